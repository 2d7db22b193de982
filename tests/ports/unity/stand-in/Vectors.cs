using System;

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y)
        {
            this.x = x;
            this.y = y;
        }

        public static Vector2 zero => new Vector2(0, 0);
        public static Vector2 down => new Vector2(0, -1);
        public float magnitude => Distance(this, zero);
        public Vector2 normalized => magnitude > 1e-5f ? this / magnitude : zero;

        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
        public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.x - b.x, a.y - b.y);
        public static Vector2 operator *(Vector2 a, float d) => new Vector2(a.x * d, a.y * d);
        public static Vector2 operator /(Vector2 a, float d) => new Vector2(a.x / d, a.y / d);
        // Unity's is not exact either.
        public static bool operator ==(Vector2 lhs, Vector2 rhs) => Distance(lhs, rhs) < 1e-5f;
        public static bool operator !=(Vector2 lhs, Vector2 rhs) => !(lhs == rhs);
        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);

        public override bool Equals(object other) => other is Vector2 && x == ((Vector2)other).x && y == ((Vector2)other).y;

        public override int GetHashCode() => (x + 31 * y).GetHashCode();

        public static float Distance(Vector2 a, Vector2 b) => (float)Math.Sqrt(Dot(a - b, a - b));

        public static Vector2 Scale(Vector2 a, Vector2 b) => new Vector2(a.x * b.x, a.y * b.y);

        public static Vector2 Lerp(Vector2 a, Vector2 b, float t) => a + (b - a) * Math.Min(Math.Max(t, 0), 1);

        public static Vector2 MoveTowards(Vector2 current, Vector2 target, float maxDistanceDelta)
        {
            float left = Distance(current, target);
            return left <= maxDistanceDelta ? target : current + (target - current) / left * maxDistanceDelta;
        }

        internal static float Dot(Vector2 a, Vector2 b) => a.x * b.x + a.y * b.y;
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z)
        {
            this.x = x;
            this.y = y;
            this.z = z;
        }
    }

    public struct Bounds
    {
        public Vector3 center => new Vector3((min.x + max.x) / 2, (min.y + max.y) / 2, 0);
        public Vector3 min { get; internal set; }
        public Vector3 max { get; internal set; }
    }

    public struct LayerMask
    {
        internal int Bits;

        public static implicit operator int(LayerMask mask) => mask.Bits;
        public static implicit operator LayerMask(int intVal) => new LayerMask { Bits = intVal };
    }
}
