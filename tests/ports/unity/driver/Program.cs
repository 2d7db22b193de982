using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using Coyote;
using UnityEngine;

static class Program
{
    static void Main(string[] args)
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
#if !ENABLE_LEGACY_INPUT_MANAGER
        Devices.HasInputManager = false;
#endif
        if (args[0] == "traces") Array.ForEach(Directory.GetFiles(args[1], "*.csv"), Trace.Run);
        else if (args[0] == "plays") Array.ForEach(Directory.GetFiles(args[1], "*.scene"), Play.Run);
        else Scenes.Run(args[1], args[2]);
    }

    public static T Named<T>(string name) => (T)Enum.Parse(typeof(T), name, true);

    /// <summary>Reads a zone's kind, flow and changes, as a trace has them.</summary>
    public static Modifier ModifierOf(string[] words)
    {
        var modifier = new Modifier { flowX = double.Parse(words[1]), flowY = double.Parse(words[2]) };
        foreach (string change in words.Skip(3))
        {
            string[] sides = change.Split('=', '*');
            var parameter = Named<Parameter>(sides[0]);
            double value = double.Parse(sides[1]);
            modifier.adjustments.Add(change.Contains("*") ? Adjustment.Scale(parameter, value) : Adjustment.Set(parameter, value));
        }
        return modifier;
    }

    /// <summary>Reads a Tuning.asset. It must have every field of the class, and no other.</summary>
    public static CoyoteTuning LoadTuning(string path)
    {
        var tuning = ScriptableObject.CreateInstance<CoyoteTuning>();
        var values = File.ReadLines(path).Where(line => line.StartsWith("  ") && !line.StartsWith("  m_"))
            .Select(line => line.Trim().Split(new[] { ':' }, 2)).ToDictionary(pair => pair[0], pair => pair[1].Trim());
        FieldInfo[] fields = typeof(CoyoteTuning).GetFields(BindingFlags.Instance | BindingFlags.Public);
        if (values.Count != fields.Length) throw new InvalidDataException($"{path} has other fields than the class");
        foreach (FieldInfo field in fields)
        {
            string text = values[field.Name];
            field.SetValue(tuning, field.FieldType == typeof(bool) ? int.Parse(text) != 0 : Convert.ChangeType(text, field.FieldType));
        }
        // The editor does this on loading, and it must change nothing.
        Player.Send(tuning, "OnValidate");
        return tuning;
    }
}
