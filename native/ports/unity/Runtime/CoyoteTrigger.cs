using UnityEngine;

namespace Coyote
{
    public enum TriggerKind { Hazard, Spring, Checkpoint, Goal, Ladder }

    /// <summary>Makes a trigger collider do something to a CoyoteCharacter, on the very tick that it is touched.</summary>
    [AddComponentMenu("Coyote/Coyote Trigger")]
    public sealed class CoyoteTrigger : MonoBehaviour
    {
        [Tooltip("A hazard kills, and a spring throws. A checkpoint is respawned at, on the middle of its bottom edge. A goal finishes, once. A ladder can be climbed: to stand on its top, put a one-way collider there.")]
        public TriggerKind kind;

        /// <summary>The collider beside a script, which is added if there is none.</summary>
        internal static Collider2D AreaOf(Component script)
        {
            Collider2D area;
            return script.TryGetComponent(out area) ? area : script.gameObject.AddComponent<BoxCollider2D>();
        }

        void Reset() => AreaOf(this).isTrigger = true;
    }
}
