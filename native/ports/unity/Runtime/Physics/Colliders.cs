using System.Collections.Generic;
using UnityEngine;

namespace Coyote
{
    /// <summary>What a collider is, and how it moves. Its speed is measured, so it does not matter what moves it.</summary>
    internal sealed class Colliders
    {
        Dictionary<Collider2D, Vector2> places = new Dictionary<Collider2D, Vector2>();
        Dictionary<Collider2D, Vector2> earlierPlaces = new Dictionary<Collider2D, Vector2>();
        float seconds = 1;

        /// <summary>Whether it has a one-way PlatformEffector2D.</summary>
        public static bool IsPlank(Collider2D collider)
        {
            PlatformEffector2D effector;
            return collider.usedByEffector && collider.TryGetComponent(out effector) && effector.enabled && effector.useOneWay;
        }

        public static bool IsBarrier(Collider2D collider)
        {
            CoyoteBarrier barrier;
            return collider.TryGetComponent(out barrier);
        }

        /// <summary>Its script of a type, if it has one that is on. A listener may have destroyed the collider since it was found.</summary>
        public static T ScriptOn<T>(Collider2D collider) where T : MonoBehaviour
        {
            T script;
            return collider != null && collider.TryGetComponent(out script) && script.enabled ? script : null;
        }

        /// <summary>Whether physics pushes it about.</summary>
        public static bool IsLoose(Collider2D collider) =>
            collider.attachedRigidbody != null && collider.attachedRigidbody.bodyType == RigidbodyType2D.Dynamic;

        /// <summary>Call it once in each step, with all that the character could meet in the next.</summary>
        public void Watch(List<Collider2D> near, float step)
        {
            var spare = earlierPlaces;
            earlierPlaces = places;
            places = spare;
            places.Clear();
            seconds = step;
            foreach (Collider2D collider in near)
            {
                Rigidbody2D body = collider.attachedRigidbody;
                places[collider] = body != null ? body.position : (Vector2)collider.transform.position;
            }
        }

        /// <summary>How far it went in the last step.</summary>
        public Vector2 StepOf(Collider2D collider)
        {
            Vector2 now, before;
            return places.TryGetValue(collider, out now) && earlierPlaces.TryGetValue(collider, out before) ? now - before : Vector2.zero;
        }

        public bool Moves(Collider2D collider)
        {
            Vector2 step = StepOf(collider);
            return step.x != 0 || step.y != 0;
        }

        public Vector2 SpeedOf(Vector2 step) => step / seconds;

        /// <summary>With a foot on still ground, the box stays on that, unless it is lifted off.</summary>
        public Vector2 StepOfGround(List<Collider2D> ground)
        {
            Vector2? highest = null;
            foreach (Collider2D collider in ground)
            {
                Vector2 step = StepOf(collider);
                if (highest == null || step.y > highest.Value.y || (step.y == highest.Value.y && step.x == 0)) highest = step;
            }
            return highest ?? Vector2.zero;
        }
    }
}
