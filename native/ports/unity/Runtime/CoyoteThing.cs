using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;

namespace Coyote
{
    /// <summary>Something that a CoyoteCharacter can take away. While it is gone, its collider is off, and its object stays active.</summary>
    public abstract class CoyoteThing : MonoBehaviour
    {
        [Tooltip("Turns its renderers off while it is gone. Without this, show that yourself, from the events.")]
        public bool hides = true;
        [Tooltip("It has been collected, used, broken or stomped.")]
        public UnityEvent went = new UnityEvent();
        public UnityEvent cameBack = new UnityEvent();

        readonly List<Renderer> hidden = new List<Renderer>();
        Collider2D area;
        // From the transform. A collider that is off has no bounds.
        Box bounds;

        public bool IsGone { get; private set; }

        /// <summary>Where one that is gone would come back.</summary>
        internal Box Place => bounds.Moved(transform.position.x, transform.position.y);

        internal void Go(Collider2D collider)
        {
            IsGone = true;
            area = collider;
            bounds = Box.Of(collider).Moved(-transform.position.x, -transform.position.y);
            area.enabled = false;
            if (hides) GetComponentsInChildren(hidden);
            hidden.RemoveAll(shown => !shown.enabled);
            foreach (Renderer shown in hidden) shown.enabled = false;
            went.Invoke();
        }

        internal virtual void ComeBack()
        {
            if (!IsGone) return;
            IsGone = false;
            if (area != null) area.enabled = true;
            foreach (Renderer shown in hidden)
            {
                if (shown != null) shown.enabled = true;
            }
            hidden.Clear();
            cameBack.Invoke();
        }
    }
}
