using System.Collections.Generic;
using System.Reflection;

namespace UnityEngine
{
    public class Collision2D
    {
        public Collider2D collider { get; internal set; }
    }

    /// <summary>Sends OnTriggerEnter2D and OnCollisionEnter2D after a step, to a script whose collider a moving one has begun to touch.</summary>
    internal static class Contacts
    {
        static readonly List<Behaviour> listeners = new List<Behaviour>();
        static readonly HashSet<KeyValuePair<Behaviour, Collider2D>> touching = new HashSet<KeyValuePair<Behaviour, Collider2D>>();

        public static void Clear()
        {
            listeners.Clear();
            touching.Clear();
        }

        public static void Listen(Behaviour script)
        {
            if (Find(script, true) != null || Find(script, false) != null) listeners.Add(script);
        }

        public static void Tell(List<Collider2D> moving)
        {
            foreach (Behaviour script in listeners)
            {
                if (script.IsDestroyed) continue;
                var own = script.GetComponent<Collider2D>();
                foreach (Collider2D other in moving)
                {
                    var pair = new KeyValuePair<Behaviour, Collider2D>(script, other);
                    bool isTrigger = own.isTrigger || other.isTrigger;
                    bool touches = other != own && own.IsLive && other.IsLive && (isTrigger || Collides(own) || Collides(other)) && Touch(own, other);
                    if (!touches) touching.Remove(pair);
                    else if (touching.Add(pair)) Find(script, isTrigger)?.Invoke(script, new[] { isTrigger ? (object)other : new Collision2D { collider = other } });
                }
            }
        }

        // With no dynamic body, a contact needs a kinematic one that asks for it.
        static bool Collides(Collider2D collider)
        {
            Rigidbody2D body = collider.attachedRigidbody;
            return body != null && (body.bodyType == RigidbodyType2D.Dynamic || (body.bodyType == RigidbodyType2D.Kinematic && body.useFullKinematicContacts));
        }

        static bool Touch(Collider2D own, Collider2D other)
        {
            Bounds bounds = other.bounds;
            return System.Array.Exists(own.Shapes, shape => shape.IsNear(bounds.center, ((Vector2)bounds.max - bounds.min) / 2, 2 * Physics2D.Skin));
        }

        static MethodInfo Find(Behaviour script, bool isTrigger) =>
            script.GetType().GetMethod(isTrigger ? "OnTriggerEnter2D" : "OnCollisionEnter2D", BindingFlags.Instance | BindingFlags.NonPublic);
    }
}
