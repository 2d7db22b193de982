// The part of UnityEditor that the package uses. An inspector draws nothing: the driver says what is typed into it.
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("Driver")]

namespace UnityEditor
{
    public enum ImportAssetOptions { Default, ForceUpdate }

    public sealed class AssetDatabase
    {
        /// <summary>By GUID, which here is the path as well.</summary>
        internal static readonly Dictionary<string, Object> Assets = new Dictionary<string, Object>();
        /// <summary>The driver reads and writes the files.</summary>
        internal static Action<string> Read = null, Write = null;

        public static string GUIDToAssetPath(string guid) => Assets.ContainsKey(guid) ? guid : "";

        public static string GetAssetPath(Object assetObject) => Assets.LastOrDefault(pair => ReferenceEquals(pair.Value, assetObject)).Key ?? "";

        public static T LoadAssetAtPath<T>(string assetPath) where T : Object => Assets.ContainsKey(assetPath) ? Assets[assetPath] as T : null;

        public static void ImportAsset(string path, ImportAssetOptions options)
        {
            Read(path);
            EditorUtility.Dirty.Remove(Assets[path]);
        }

        public static void SaveAssetIfDirty(Object obj)
        {
            if (EditorUtility.Dirty.Remove(obj)) Write(GetAssetPath(obj));
        }
    }

    public class FileUtil
    {
        public static string GetPhysicalPath(string path) => path;
    }

    public class EditorUtility
    {
        internal static readonly HashSet<Object> Dirty = new HashSet<Object>();

        public static void SetDirty(Object target) => Dirty.Add(target);

        public static bool IsDirty(Object target) => Dirty.Contains(target);
    }

    public class SessionState
    {
        static readonly Dictionary<string, string> values = new Dictionary<string, string>();

        public static void SetString(string key, string value) => values[key] = value;

        public static string GetString(string key, string defaultValue) => values.ContainsKey(key) ? values[key] : defaultValue;
    }

    public sealed class EditorApplication
    {
        public delegate void CallbackFunction();

        public static CallbackFunction update;

        public static double timeSinceStartup { get; internal set; }
        public static bool isCompiling => false;
        public static bool isUpdating => false;
    }

    public class Undo
    {
        /// <summary>Puts back what was last recorded.</summary>
        internal static Action Revert;

        public static void RecordObjects(Object[] objectsToUndo, string name)
        {
            var values = objectsToUndo.SelectMany(one => one.GetType().GetFields().Where(field => !field.IsStatic)
                .Select(field => new { one, field, value = field.GetValue(one) })).ToList();
            Revert = () =>
            {
                values.ForEach(each => each.field.SetValue(each.one, each.value));
                foreach (Object one in objectsToUndo) Player.Send(one, "OnValidate");
            };
        }
    }

    public class SerializedObject
    {
        internal Object[] Targets;

        public void Update() { }

        public bool ApplyModifiedProperties() => false;

        public SerializedProperty FindProperty(string propertyPath) =>
            new SerializedProperty { Values = Array.ConvertAll(Targets, one => (double)one.GetType().GetField(propertyPath).GetValue(one)) };
    }

    public class SerializedProperty
    {
        internal double[] Values;

        public double doubleValue => Values[0];
        public bool hasMultipleDifferentValues => Values.Distinct().Count() > 1;
    }

    public class Editor : ScriptableObject
    {
        public Object[] targets { get; internal set; }
        public Object target => targets[0];
        public SerializedObject serializedObject => new SerializedObject { Targets = targets };

        public virtual void OnInspectorGUI() { }

        protected internal static void DrawPropertiesExcluding(SerializedObject obj, params string[] propertyToExclude) { }
    }

    public sealed class EditorGUI
    {
        internal static bool HasChanged;

        public static bool showMixedValue { get; set; }

        public static void BeginChangeCheck() => HasChanged = false;

        public static bool EndChangeCheck() => HasChanged;
    }

    public sealed class EditorGUILayout
    {
        /// <summary>By label. Each is taken once.</summary>
        internal static readonly Dictionary<string, object> Typed = new Dictionary<string, object>();

        public static bool Toggle(GUIContent label, bool value, params GUILayoutOption[] options) => Field(label, value);

        public static double DelayedDoubleField(GUIContent label, double value, params GUILayoutOption[] options) => Field(label, value);

        static T Field<T>(GUIContent label, T value)
        {
            object typed;
            if (!Typed.TryGetValue(label.Text, out typed)) return value;
            EditorGUI.HasChanged = Typed.Remove(label.Text);
            return (T)typed;
        }
    }

    [AttributeUsage(AttributeTargets.Class)]
    public class CustomEditor : Attribute
    {
        internal readonly Type Inspected;

        public CustomEditor(Type inspectedType) { Inspected = inspectedType; }
    }

    public sealed class CanEditMultipleObjects : Attribute { }

    [AttributeUsage(AttributeTargets.Method)]
    public class InitializeOnLoadMethodAttribute : Attribute { }
}
