using UnityEngine;

namespace Coyote
{
    /// <summary>A trigger that kills from every side, such as a saw. A CoyotePlatform can move it. Spikes are a CoyoteTrigger.</summary>
    [AddComponentMenu("Coyote/Coyote Hazard")]
    public sealed class CoyoteHazard : MonoBehaviour
    {
        void Reset() => CoyoteTrigger.AreaOf(this).isTrigger = true;
    }
}
