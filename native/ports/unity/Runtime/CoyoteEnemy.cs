using UnityEngine;

namespace Coyote
{
    /// <summary>A trigger that kills from the side, and bounces a character that comes down on it. A CoyotePlatform can move it.</summary>
    [AddComponentMenu("Coyote/Coyote Enemy")]
    public sealed class CoyoteEnemy : CoyoteThing
    {
        void Reset() => CoyoteTrigger.AreaOf(this).isTrigger = true;
    }
}
