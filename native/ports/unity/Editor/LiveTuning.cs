using System.IO;
using UnityEditor;
using UnityEngine;

namespace Coyote
{
    /// <summary>Keeps one tuning and its file alike, in play mode too. By itself, Unity reloads a file only as its window gets the focus.</summary>
    internal static class LiveTuning
    {
        const string PathKey = "Coyote.LiveTuning", WrittenKey = "Coyote.LiveTuning.Written";
        const double SecondsBetweenLooks = 0.05;

        static double nextLook;

        /// <summary>Empty for none. Entering play mode resets static fields, and not the session's state.</summary>
        public static string AssetPath
        {
            get { return SessionState.GetString(PathKey, ""); }
            set
            {
                SessionState.SetString(PathKey, value);
                if (value != "") NoteWritten(value);
            }
        }

        [InitializeOnLoadMethod]
        static void Listen() => EditorApplication.update += Look;

        static void Look()
        {
            if (EditorApplication.timeSinceStartup < nextLook || EditorApplication.isCompiling || EditorApplication.isUpdating) return;
            nextLook = EditorApplication.timeSinceStartup + SecondsBetweenLooks;
            string path = AssetPath;
            if (path == "" || !File.Exists(FileUtil.GetPhysicalPath(path))) return;
            var tuning = AssetDatabase.LoadAssetAtPath<CoyoteTuning>(path);
            bool isEdited = EditorUtility.IsDirty(tuning);
            if (WrittenAt(path) != SessionState.GetString(WrittenKey, ""))
            {
                // Before the import, so that a write in the middle of it is seen next time.
                NoteWritten(path);
                if (isEdited) Debug.LogWarning($"{path} changed while an edit in the inspector was not saved yet. The file's values are used, so make that edit again.", tuning);
                AssetDatabase.ImportAsset(path, ImportAssetOptions.ForceUpdate);
            }
            else if (isEdited)
            {
                AssetDatabase.SaveAssetIfDirty(tuning);
                NoteWritten(path);
            }
        }

        static string WrittenAt(string path) => File.GetLastWriteTimeUtc(FileUtil.GetPhysicalPath(path)).Ticks.ToString();

        static void NoteWritten(string path) => SessionState.SetString(WrittenKey, WrittenAt(path));
    }
}
