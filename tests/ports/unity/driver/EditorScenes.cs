using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using Coyote;
using UnityEditor;
using UnityEngine;

/// <summary>A tuning in the editor, while the game plays.</summary>
sealed partial class Scenes
{
    static readonly Type[] EditorTypes = Assembly.Load("Coyote.Editor").GetTypes();
    static readonly FieldInfo[] TuningFields = typeof(CoyoteTuning).GetFields(BindingFlags.Instance | BindingFlags.Public);

    string Values => string.Join(" ", TuningFields.Select(field => field.GetValue(tuning)));

    void Type(string label, object value)
    {
        var inspector = (Editor)Activator.CreateInstance(EditorTypes.Single(type => type.GetCustomAttribute<CustomEditor>()?.Inspected == typeof(CoyoteTuning)));
        inspector.targets = new UnityEngine.Object[] { tuning };
        EditorGUILayout.Typed[label] = value;
        inspector.OnInspectorGUI();
    }

    // An import fills the object that is loaded.
    void Import(string path)
    {
        CoyoteTuning read = Program.LoadTuning(path);
        foreach (FieldInfo field in TuningFields) field.SetValue(tuning, field.GetValue(read));
        Player.Send(tuning, "OnValidate");
    }

    public string Rescaled()
    {
        string first = Values;
        Hold(0.1);
        double high = Hold(1.5, "space");
        Type("Tile Size", 0.5);
        Player.Send(tuning, "OnValidate");
        Hold(0.1);
        string kept = $"{Math.Abs(Hold(1.5, "space") / high - 0.5) < 1e-3} {(EditorUtility.Dirty.Remove(tuning) ? 1 : 0)}";
        Undo.Revert();
        bool isUndone = Values == first;
        foreach (double size in new[] { 0.16, 0, 1 }) Type("Tile Size", size);
        bool isBack = Values == first;
        Type("Tile Size", 3.0);
        Import(asset);
        return $"{kept} | {isUndone} | {isBack && Values == first} {Debug.Warnings.Count}";
    }

    public string Live()
    {
        string path = Path.Combine(Path.GetDirectoryName(asset), "..", $"live-{System.Diagnostics.Process.GetCurrentProcess().Id}.asset");
        int writes = 0;
        Action<int> write = jumps =>
        {
            File.WriteAllText(path, Regex.Replace(File.ReadAllText(asset), @"airJumps: \d+", $"airJumps: {jumps}"));
            File.SetLastWriteTimeUtc(path, new DateTime(2030, 1, 1).AddSeconds(++writes));
        };
        Action wait = () =>
        {
            EditorApplication.timeSinceStartup += 0.1;
            EditorApplication.update();
            Hold(0.1);
        };
        AssetDatabase.Assets.Clear();
        AssetDatabase.Assets[path] = tuning;
        AssetDatabase.Read = Import;
        AssetDatabase.Write = _ => write(tuning.airJumps);
        foreach (MethodInfo method in EditorTypes.SelectMany(type => type.GetMethods(BindingFlags.Static | BindingFlags.NonPublic)))
        {
            if (method.GetCustomAttribute<InitializeOnLoadMethodAttribute>() != null) method.Invoke(null, null);
        }
        tuning.airJumps = 0;
        Hold(0.5, "d");
        Hold(0.5);
        Vector2 place = character.Position;

        write(2);
        wait();
        int unasked = character.AirJumpsLeft;
        Type("Live", true);
        write(3);
        wait();
        string taken = $"{character.AirJumpsLeft} {character.Position == place}";
        tuning.airJumps = 4;
        EditorUtility.SetDirty(tuning);
        wait();
        int saved = Program.LoadTuning(path).airJumps;
        tuning.airJumps = 1;
        EditorUtility.SetDirty(tuning);
        write(5);
        wait();
        Type("Live", false);
        return $"{unasked} | {taken} | {saved} | {character.AirJumpsLeft} {Debug.Warnings.Count}";
    }

    public string Replaced()
    {
        tuning.airJumps = 3;
        Hold(0.1);
        int before = character.AirJumpsLeft;
        string path = AssetDatabase.GetAssetPath(tuning);
        tuning.IsDestroyed = true;
        Hold(0.1);
        int meanwhile = character.AirJumpsLeft;
        CoyoteTuning imported = Program.LoadTuning(asset);
        imported.airJumps = 5;
        AssetDatabase.Assets[path] = imported;
        Hold(0.1);
        return $"{before} {meanwhile} {character.AirJumpsLeft}";
    }
}
