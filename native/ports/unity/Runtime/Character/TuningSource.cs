using UnityEngine;

namespace Coyote
{
    /// <summary>Follows a character's tuning through an import, which may destroy the object and make another.</summary>
    internal sealed class TuningSource
    {
        CoyoteTuning last;
#if UNITY_EDITOR
        string path;
#endif

        /// <summary>The tuning to use in place of one that may be missing. While an asset is away, it stays the destroyed one.</summary>
        public CoyoteTuning Living(CoyoteTuning tuning)
        {
            bool isSame = !ReferenceEquals(last, null) && ReferenceEquals(tuning, last);
#if UNITY_EDITOR
            if (isSame && tuning == null && !string.IsNullOrEmpty(path))
            {
                var imported = UnityEditor.AssetDatabase.LoadAssetAtPath<CoyoteTuning>(path);
                if (imported != null) last = imported;
                return last;
            }
            if (!isSame) path = tuning != null ? UnityEditor.AssetDatabase.GetAssetPath(tuning) : null;
#endif
            if (!isSame || tuning == null) last = tuning != null ? tuning : ScriptableObject.CreateInstance<CoyoteTuning>();
            return last;
        }
    }
}
