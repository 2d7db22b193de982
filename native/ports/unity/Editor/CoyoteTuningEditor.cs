using UnityEditor;
using UnityEngine;

namespace Coyote
{
    /// <summary>A tuning's inspector. Only an edit here rescales: OnValidate cannot tell one from loading, an undo or an import.</summary>
    [CustomEditor(typeof(CoyoteTuning)), CanEditMultipleObjects]
    internal sealed class CoyoteTuningEditor : Editor
    {
        static readonly GUIContent TileSize = new GUIContent("Tile Size", "The units to a tile. Changing it rescales the other values, so that the feel is kept.");
        static readonly GUIContent Live = new GUIContent("Live", "Until Unity is closed, reloads this file as soon as it changes, and saves each edit here at once. It is for coyote-playground live.");

        public override void OnInspectorGUI()
        {
            string path = AssetDatabase.GetAssetPath(target);
            if (targets.Length == 1 && !string.IsNullOrEmpty(path))
            {
                bool wasLive = LiveTuning.AssetPath == path;
                if (EditorGUILayout.Toggle(Live, wasLive) != wasLive) LiveTuning.AssetPath = wasLive ? "" : path;
            }

            serializedObject.Update();
            SerializedProperty size = serializedObject.FindProperty("tileSize");
            EditorGUI.showMixedValue = size.hasMultipleDifferentValues;
            EditorGUI.BeginChangeCheck();
            // Delayed, since typing 0.5 goes by way of 0.
            double wanted = EditorGUILayout.DelayedDoubleField(TileSize, size.doubleValue);
            EditorGUI.showMixedValue = false;
            if (EditorGUI.EndChangeCheck()) Rescale(wanted);

            DrawPropertiesExcluding(serializedObject, "m_Script", "tileSize");
            serializedObject.ApplyModifiedProperties();
        }

        void Rescale(double size)
        {
            Undo.RecordObjects(targets, "Change Tile Size");
            foreach (Object each in targets)
            {
                if (((CoyoteTuning)each).Rescale(size)) EditorUtility.SetDirty(each);
                else Debug.LogWarning($"{each.name} keeps its tile size, which must be from {CoyoteTuning.LeastTileSize} to {CoyoteTuning.MostTileSize}.", each);
            }
            serializedObject.Update();
        }
    }
}
