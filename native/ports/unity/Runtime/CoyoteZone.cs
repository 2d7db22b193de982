using UnityEngine;

namespace Coyote
{
    /// <summary>A modifier with a place, which is the bounds of its trigger collider.</summary>
    [AddComponentMenu("Coyote/Coyote Zone")]
    public sealed class CoyoteZone : MonoBehaviour
    {
        [Tooltip("Ice, mud and a conveyor act on ground that is inside the zone. The others act on a character whose centre is. The tuning has their strengths.")]
        public ZoneKind kind;
        [Tooltip("Values of the tuning to set or multiply, and a flow in units a second, which a conveyor or a wind needs.")]
        public Modifier modifier = new Modifier();
        [Tooltip("Zones that overlap act from the lowest order up. Flows add. Of each kind that acts on ground, only the last counts.")]
        public int order;

        static int woken;
        int number;

        /// <summary>Zones of one order act as they woke.</summary>
        internal bool ComesAfter(CoyoteZone other) => order != other.order ? order > other.order : number > other.number;

        void Awake() => number = ++woken;

        void Reset() => CoyoteTrigger.AreaOf(this).isTrigger = true;
    }
}
