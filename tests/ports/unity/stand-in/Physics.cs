using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public enum RigidbodyType2D { Dynamic, Kinematic, Static }

    public enum RigidbodyInterpolation2D { None, Interpolate, Extrapolate }

    /// <summary>It has no forces, so a dynamic one stays where it is put.</summary>
    public sealed class Rigidbody2D : Component
    {
        internal Vector2 Earlier, Written;
        internal Vector2? Target;

        public RigidbodyType2D bodyType { get; set; }
        public RigidbodyInterpolation2D interpolation { get; set; }
        public Vector2 position { get; set; }
        public bool useFullKinematicContacts { get; set; }
        /// <summary>When off, nothing meets its colliders.</summary>
        public bool simulated { get; set; } = true;

        /// <summary>It gets there in the next step.</summary>
        public void MovePosition(Vector2 position) => Target = position;
    }

    public class Collider2D : Behaviour
    {
        /// <summary>From its object's place. A tilemap's collider has many.</summary>
        internal readonly List<Vector2[]> Outlines = new List<Vector2[]>();
        internal Shape[] Shapes;
        internal Vector2 Origin;

        public bool isTrigger { get; set; }
        public bool usedByEffector { get; set; }
        public Vector2 offset { get; set; }
        public Rigidbody2D attachedRigidbody { get; internal set; }
        /// <summary>As in Unity, one that is off has none.</summary>
        public Bounds bounds
        {
            get
            {
                if (!enabled) return new Bounds();
                // Out of play mode, it is where its transform is.
                Shape[] shapes = Shapes ?? ShapesAt(transform.position);
                return new Bounds
                {
                    min = new Vector3(shapes.Min(shape => shape.Low.x), shapes.Min(shape => shape.Low.y), 0),
                    max = new Vector3(shapes.Max(shape => shape.High.x), shapes.Max(shape => shape.High.y), 0),
                };
            }
        }

        internal bool IsLive => enabled && !IsDestroyed && attachedRigidbody?.simulated != false;

        internal virtual IEnumerable<Vector2[]> Polygons => Outlines;

        internal void Place(Vector2 origin)
        {
            Origin = origin;
            Shapes = ShapesAt(origin);
        }

        Shape[] ShapesAt(Vector2 origin) => Polygons.Select(corners => new Shape(this, Array.ConvertAll(corners, corner => corner + origin))).ToArray();
    }

    public sealed class BoxCollider2D : Collider2D
    {
        public Vector2 size { get; set; } = new Vector2(1, 1);

        internal override IEnumerable<Vector2[]> Polygons
        {
            get
            {
                Vector3 scale = transform.lossyScale;
                float x = offset.x * scale.x, y = offset.y * scale.y, w = Math.Abs(size.x * scale.x) / 2, h = Math.Abs(size.y * scale.y) / 2;
                yield return new[] { new Vector2(x - w, y - h), new Vector2(x + w, y - h), new Vector2(x + w, y + h), new Vector2(x - w, y + h) };
            }
        }
    }

    /// <summary>Queries take no notice of it.</summary>
    public class PlatformEffector2D : Behaviour
    {
        public bool useOneWay { get; set; } = true;
    }

    public struct ContactFilter2D
    {
        public bool useTriggers;
        bool useLayerMask;
        LayerMask layerMask;

        public void SetLayerMask(LayerMask layerMask)
        {
            this.layerMask = layerMask;
            useLayerMask = true;
        }

        internal bool Takes(Collider2D collider) =>
            collider.IsLive && (useTriggers || !collider.isTrigger) &&
            (!useLayerMask || (layerMask.Bits & (1 << collider.gameObject.Layer)) != 0);
    }

    public struct RaycastHit2D
    {
        public Collider2D collider { get; internal set; }
        public float distance { get; set; }
        public Vector2 normal { get; set; }
    }

    public class Physics2D
    {
        const float Cell = 2;
        /// <summary>How far beyond its faces each shape reaches, the query's box too. In Box2D it is the contact offset.</summary>
        internal static float Skin = 0.01f;
        internal static long Queries;

        /// <summary>For each layer, a bit for each that the collision matrix keeps from it.</summary>
        internal static readonly int[] Apart = new int[32];

        static readonly List<Rigidbody2D> bodies = new List<Rigidbody2D>();
        static readonly List<Collider2D> added = new List<Collider2D>(), moving = new List<Collider2D>();
        static readonly Dictionary<int, List<Shape>> grid = new Dictionary<int, List<Shape>>();
        static readonly List<Shape> near = new List<Shape>();

        public static float defaultContactOffset { get; set; } = 0.01f;

        public static int GetLayerCollisionMask(int layer) => ~Apart[layer];

        /// <summary>Until this or a step, physics does not know that a script has moved a transform.</summary>
        public static void SyncTransforms()
        {
            foreach (Rigidbody2D body in bodies)
            {
                Vector2 place = body.transform.position;
                if (place.x != body.Written.x || place.y != body.Written.y) body.position = body.Written = place;
            }
            PlaceMoving();
        }

        public static int OverlapBox(Vector2 point, Vector2 size, float angle, ContactFilter2D contactFilter, List<Collider2D> results)
        {
            Check(size, angle);
            results.Clear();
            foreach (Shape shape in Near(point, size / 2, contactFilter))
            {
                if (shape.IsNear(point, size / 2, 2 * Skin) && !results.Contains(shape.Collider)) results.Add(shape.Collider);
            }
            return results.Count;
        }

        /// <summary>Only along an axis, and with no true normal. Like Box2D's, it stops a little way into the skins.</summary>
        public static int BoxCast(Vector2 origin, Vector2 size, float angle, Vector2 direction, ContactFilter2D contactFilter,
            List<RaycastHit2D> results, float distance = float.PositiveInfinity)
        {
            Check(size, angle);
            if (Math.Abs(direction.x + direction.y) != 1 || direction.x * direction.y != 0) throw new NotSupportedException("A slanted cast");
            var along = new Vector2(Math.Abs(direction.x), Math.Abs(direction.y));
            results.Clear();
            foreach (Shape shape in Near(origin + direction * (distance / 2), (size + along * distance) / 2, contactFilter))
            {
                Func<float, bool> meets = length => shape.IsNear(origin + direction * (length / 2), (size + along * length) / 2, 1.5f * Skin);
                if (!meets(distance)) continue;
                float free = 0, blocked = shape.IsNear(origin, size / 2, 2 * Skin) ? 0 : distance;
                while (blocked - free > 1e-4f * Math.Max(distance, 1))
                {
                    if (meets((free + blocked) / 2)) blocked = (free + blocked) / 2;
                    else free = (free + blocked) / 2;
                }
                Keep(results, new RaycastHit2D { collider = shape.Collider, distance = blocked, normal = direction * -1 });
            }
            return results.Count;
        }

        public static int Raycast(Vector2 origin, Vector2 direction, ContactFilter2D contactFilter, List<RaycastHit2D> results,
            float distance = float.PositiveInfinity)
        {
            if (!(distance > 0)) throw new NotSupportedException("A ray of no length");
            var half = new Vector2(Math.Abs(direction.x), Math.Abs(direction.y)) * (distance / 2);
            results.Clear();
            foreach (Shape shape in Near(origin + direction * (distance / 2), half, contactFilter))
            {
                RaycastHit2D? hit = shape.Raycast(origin, direction, distance);
                if (hit != null) Keep(results, hit.Value);
            }
            return results.Count;
        }

        internal static void Clear()
        {
            bodies.Clear();
            added.Clear();
            moving.Clear();
            grid.Clear();
            Array.Clear(Apart, 0, Apart.Length);
            Contacts.Clear();
        }

        internal static void Add(Component component)
        {
            var body = component as Rigidbody2D;
            if (component is Collider2D) added.Add((Collider2D)component);
            if (body == null) return;
            body.position = body.Earlier = body.Written = body.transform.position;
            bodies.Add(body);
        }

        /// <summary>A collider with no body that can move stays where this finds it.</summary>
        internal static void Build()
        {
            foreach (Collider2D collider in added)
            {
                collider.attachedRigidbody = collider.GetComponent<Rigidbody2D>();
                collider.Place(collider.transform.position);
                if (collider.attachedRigidbody != null && collider.attachedRigidbody.bodyType != RigidbodyType2D.Static) moving.Add(collider);
                else Array.ForEach(collider.Shapes, File);
            }
            added.Clear();
        }

        internal static void Step()
        {
            SyncTransforms();
            foreach (Rigidbody2D body in bodies)
            {
                body.Earlier = body.position;
                body.position = body.Target ?? body.position;
                body.Target = null;
                if (body.simulated) Write(body, body.position);
            }
            PlaceMoving();
            Contacts.Tell(moving);
        }

        internal static void Interpolate(float share)
        {
            foreach (Rigidbody2D body in bodies)
            {
                if (body.simulated && body.interpolation == RigidbodyInterpolation2D.Interpolate) Write(body, Vector2.Lerp(body.Earlier, body.position, share));
            }
        }

        static void Write(Rigidbody2D body, Vector2 place)
        {
            body.transform.position = new Vector3(place.x, place.y, body.transform.position.z);
            body.Written = place;
        }

        static void PlaceMoving()
        {
            foreach (Collider2D collider in moving)
            {
                Vector2 place = collider.attachedRigidbody.position;
                if (place.x != collider.Origin.x || place.y != collider.Origin.y) collider.Place(place);
            }
        }

        static void Check(Vector2 size, float angle)
        {
            if (angle != 0 || !(size.x > 0 && size.y > 0)) throw new NotSupportedException("A box that is turned, or has no size");
        }

        // One hit for each collider, the nearest first.
        static void Keep(List<RaycastHit2D> results, RaycastHit2D hit)
        {
            int place = 0;
            for (; place < results.Count && results[place].distance <= hit.distance; place++)
            {
                if (results[place].collider == hit.collider) return;
            }
            for (int later = results.Count - 1; later >= place; later--)
            {
                if (results[later].collider == hit.collider) results.RemoveAt(later);
            }
            results.Insert(place, hit);
        }

        static int CellOf(float place) => (int)Math.Floor(place / Cell);

        static void File(Shape shape)
        {
            for (int x = CellOf(shape.Low.x); x <= CellOf(shape.High.x); x++)
            {
                for (int y = CellOf(shape.Low.y); y <= CellOf(shape.High.y); y++)
                {
                    if (!grid.ContainsKey(x * 10007 + y)) grid[x * 10007 + y] = new List<Shape>();
                    grid[x * 10007 + y].Add(shape);
                }
            }
        }

        static List<Shape> Near(Vector2 centre, Vector2 half, ContactFilter2D filter)
        {
            Queries++;
            near.Clear();
            float margin = 2 * Skin + 0.001f;
            int right = CellOf(centre.x + half.x + margin), bottom = CellOf(centre.y - half.y - margin), top = CellOf(centre.y + half.y + margin);
            for (int x = CellOf(centre.x - half.x - margin); x <= right; x++)
            {
                for (int y = bottom; y <= top; y++)
                {
                    List<Shape> shapes;
                    if (!grid.TryGetValue(x * 10007 + y, out shapes)) continue;
                    foreach (Shape shape in shapes)
                    {
                        if (shape.Seen != Queries && shape.IsAbout(centre, half, margin) && filter.Takes(shape.Collider)) near.Add(shape);
                        shape.Seen = Queries;
                    }
                }
            }
            foreach (Collider2D collider in moving)
            {
                foreach (Shape shape in collider.Shapes)
                {
                    if (shape.IsAbout(centre, half, margin) && filter.Takes(collider)) near.Add(shape);
                }
            }
            return near;
        }
    }
}
