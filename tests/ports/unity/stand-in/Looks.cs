using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public sealed class Sprite : Object { }

    public sealed class SpriteRenderer : Renderer
    {
        public Sprite sprite { get; set; }
        public bool flipX { get; set; }
    }

    public class RuntimeAnimatorController : Object
    {
        internal string[] States = { };
    }

    /// <summary>It has one layer, and only notes what it is told to play.</summary>
    public class Animator : Behaviour
    {
        internal readonly List<string> Played = new List<string>();

        public RuntimeAnimatorController runtimeAnimatorController { get; set; }

        public static int StringToHash(string name) => name.GetHashCode();

        public bool HasState(int layerIndex, int stateID) => NameOf(stateID) != null;

        public void Play(int stateNameHash, int layer)
        {
            if (!HasState(layer, stateNameHash)) Debug.LogWarning("The state could not be found", this);
            Played.Add(NameOf(stateNameHash));
        }

        string NameOf(int hash) => Array.Find(runtimeAnimatorController.States, state => StringToHash(state) == hash);
    }

    public class GUIContent
    {
        internal readonly string Text;

        public GUIContent(string text, string tooltip) { Text = text; }
    }

    public sealed class GUILayoutOption { }
}
