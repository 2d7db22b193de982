using UnityEngine;

namespace Coyote
{
    /// <summary>A trigger that gives back dashes and air jumps, if any are used, and is then gone for the tuning's return time.</summary>
    [AddComponentMenu("Coyote/Coyote Refill")]
    public sealed class CoyoteRefill : CoyoteThing
    {
        void Reset() => CoyoteTrigger.AreaOf(this).isTrigger = true;
    }
}
