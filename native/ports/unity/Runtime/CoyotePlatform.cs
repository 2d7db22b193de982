using System;
using System.Collections.Generic;
using UnityEngine;

namespace Coyote
{
    /// <summary>Takes a platform, an enemy or a hazard from stop to stop on a timetable. A CoyoteCharacter rides any other moving collider as well.</summary>
    [AddComponentMenu("Coyote/Coyote Platform")]
    [RequireComponent(typeof(Rigidbody2D))]
    public sealed class CoyotePlatform : MonoBehaviour
    {
        [Tooltip("The places that it goes to after its own, from there.")]
        public Vector2[] stops = { new Vector2(4, 0) };
        [Tooltip("In units a second."), Min(0.01f)]
        public float speed = 3;
        [Tooltip("The wait at each stop, in seconds."), Min(0)]
        public float pause;
        [Tooltip("The share of a round trip that is already done at the start."), Range(0, 1)]
        public float phase;
        [Tooltip("Goes from the last stop straight to the first, instead of back the way it came.")]
        public bool loops;

        readonly List<Vector2> route = new List<Vector2>();
        Rigidbody2D body;
        double period, seconds;

        void Awake()
        {
            Vector2 start = transform.position;
            route.Add(start);
            foreach (Vector2 stop in stops) route.Add(start + stop);
            for (int back = loops ? 0 : stops.Length - 1; back >= 0; back--) route.Add(route[back]);
            for (int leg = 0; leg + 1 < route.Count; leg++) period += pause + Takes(leg);

            body = GetComponent<Rigidbody2D>();
            body.bodyType = RigidbodyType2D.Kinematic;
            body.interpolation = RigidbodyInterpolation2D.Interpolate;
            body.position = PlaceAt(0);
        }

        void FixedUpdate()
        {
            seconds += Time.fixedDeltaTime;
            body.MovePosition(PlaceAt(seconds));
        }

        double Takes(int leg) => (double)Vector2.Distance(route[leg], route[leg + 1]) / speed;

        Vector2 PlaceAt(double time)
        {
            double left = period > 0 ? (time + phase * period) % period : 0;
            for (int leg = 0; leg + 1 < route.Count; leg++)
            {
                left -= pause;
                if (left <= 0 || left < Takes(leg)) return Vector2.MoveTowards(route[leg], route[leg + 1], (float)(Math.Max(left, 0) * speed));
                left -= Takes(leg);
            }
            return route[0];
        }
    }
}
