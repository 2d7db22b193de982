using UnityEngine;
using UnityEngine.Events;

namespace Coyote
{
    /// <summary>A solid that gives way after it is stood on or clung to, or at once under a ground pound. The tuning has its times.</summary>
    [AddComponentMenu("Coyote/Coyote Crumbling Block")]
    public sealed class CoyoteCrumblingBlock : CoyoteThing
    {
        [Tooltip("It has begun to crumble.")]
        public UnityEvent cracked = new UnityEvent();

        /// <summary>From the first touch until it is whole again.</summary>
        public bool IsCracked { get; private set; }

        internal void Crack()
        {
            IsCracked = true;
            cracked.Invoke();
        }

        internal override void ComeBack()
        {
            IsCracked = false;
            base.ComeBack();
        }

        void Reset() => CoyoteTrigger.AreaOf(this).isTrigger = false;
    }
}
