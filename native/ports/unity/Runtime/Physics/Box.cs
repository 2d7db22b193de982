using System;
using UnityEngine;

namespace Coyote
{
    internal enum Way { Up, Right, Left, Down }

    internal static class Ways
    {
        public static Way Toward(int side) => side > 0 ? Way.Right : Way.Left;

        public static int X(this Way way) => way == Way.Right ? 1 : way == Way.Left ? -1 : 0;

        public static int Y(this Way way) => way == Way.Up ? 1 : way == Way.Down ? -1 : 0;

        public static Way Back(this Way way) =>
            way == Way.Up ? Way.Down : way == Way.Down ? Way.Up : way == Way.Right ? Way.Left : Way.Right;
    }

    /// <summary>An upright box in the world. A Rect has only floats, which would add up to a visible error over a run.</summary>
    internal struct Box
    {
        public readonly double Left, Bottom, Right, Top;

        public Box(double left, double bottom, double right, double top)
        {
            Left = left;
            Bottom = bottom;
            Right = right;
            Top = top;
        }

        public static Box Of(Collider2D collider)
        {
            Bounds bounds = collider.bounds;
            return new Box(bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y);
        }

        public double Middle => (Left + Right) / 2;
        public double Width => Right - Left;
        public double Height => Top - Bottom;

        public Box Moved(double dx, double dy) => new Box(Left + dx, Bottom + dy, Right + dx, Top + dy);

        public Box Shifted(Way way, double distance) => Moved(way.X() * distance, way.Y() * distance);

        public Box Grown(double x, double y) => new Box(Left - x, Bottom - y, Right + x, Top + y);

        /// <summary>The smallest box that holds both.</summary>
        public Box Joined(Box other) => new Box(
            Math.Min(Left, other.Left), Math.Min(Bottom, other.Bottom), Math.Max(Right, other.Right), Math.Max(Top, other.Top));

        /// <summary>Whether they overlap by more than a depth, both ways.</summary>
        public bool Overlaps(Box other, double depth) =>
            Left + depth < other.Right && other.Left + depth < Right && Bottom + depth < other.Top && other.Bottom + depth < Top;

        public bool Holds(double x, double y) => Left <= x && x < Right && Bottom <= y && y < Top;

        /// <summary>How far along a way its leading face is.</summary>
        public double Face(Way way) => way == Way.Right ? Right : way == Way.Left ? -Left : way == Way.Up ? Top : -Bottom;
    }
}
