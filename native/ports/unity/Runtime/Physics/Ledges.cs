using System;
using System.Collections.Generic;
using UnityEngine;

namespace Coyote
{
    /// <summary>Finds the top corner of the wall beside a box.</summary>
    internal static class Ledges
    {
        // In tiles. A ledge further off than this is not being touched.
        const double SideReach = 0.125;
        static readonly Predicate<Collider2D> IsBarrier = Colliders.IsBarrier;

        public static LedgeContact Beside(Surroundings space, Colliders colliders, Rules rules, Box box, int side)
        {
            Way way = Ways.Toward(side);
            // A ledge that moves may have got away from the hands by a few of its steps.
            double stepX = 0, stepY = 0;
            foreach (Collider2D near in space.Around(box.Grown(rules.TileSize, rules.TileSize)))
            {
                stepX = Math.Max(stepX, Math.Abs(colliders.StepOf(near).x));
                stepY = Math.Max(stepY, Math.Abs(colliders.StepOf(near).y));
            }
            double reach = SideReach * rules.TileSize + space.Grain;
            double lowest = box.Bottom - space.Room(box, Way.Down, 4 * stepY + space.Sink);
            var span = new Box(box.Left, lowest, box.Right, box.Top + space.Room(box, Way.Up, rules.LedgeReach));
            List<Collider2D> walls = space.InTheWay(span, way, reach + 2 * stepX);
            walls.RemoveAll(IsBarrier);
            if (walls.Count == 0) return default(LedgeContact);

            double gap = space.DistanceTo(walls, span, way, reach + 2 * stepX);
            Box? hand = HandOn(space, walls, span.Shifted(way, gap), side, box.Height / 2);
            Collider2D ledge = hand == null ? null : FirstOf(space.Touching(hand.Value, Way.Down), walls);
            if (ledge == null) return default(LedgeContact);
            Vector2 step = colliders.StepOf(ledge), speed = colliders.SpeedOf(step);
            double top = hand.Value.Bottom - box.Bottom;
            if (gap > reach + 2 * Math.Abs(step.x) || top < -4 * Math.Abs(step.y) - space.Sink) return default(LedgeContact);
            if (gap <= space.Grain) gap = 0;
            if (Math.Abs(top) <= space.Grain) top = 0;
            // Or else one that hangs would have a trace of speed, which may count as a fall when it lets go.
            if (Math.Abs(top - 2 * rules.HalfHeight) <= space.Grain) top = 2 * rules.HalfHeight;
            bool hasRoom = HasRoom(space, rules, box.Shifted(way, gap), way, top);
            return new LedgeContact { Found = true, Gap = gap, ToTop = top, Vx = speed.x, Vy = speed.y, HasRoom = hasRoom };
        }

        // A small box is let down onto the wall from the highest opening in it. It lies across the face, since a composite's
        // outline has no inside.
        static Box? HandOn(Surroundings space, List<Collider2D> walls, Box span, int side, double stride)
        {
            double size = 2 * space.CornerDepth;
            double left = side > 0 ? span.Right - space.Sink : span.Left - size;
            for (double height = span.Top; height > span.Bottom; height -= stride)
            {
                var hand = new Box(left, height, left + size + space.Sink, height + size);
                if (!space.IsFree(hand)) continue;
                double drop = space.DistanceTo(walls, hand, Way.Down, height - span.Bottom);
                return drop < height - span.Bottom - space.Grain ? hand.Moved(0, -drop) : (Box?)null;
            }
            return null;
        }

        // Whether the box can go up beside the edge and then stand on it, with nothing in the way and no spikes.
        static bool HasRoom(Surroundings space, Rules rules, Box beside, Way way, double top)
        {
            Box raised = beside.Moved(0, top);
            Box upright = beside.Joined(raised);
            Box across = raised.Joined(raised.Shifted(way, Math.Min(beside.Width, rules.TileSize)));
            return space.IsFree(upright) && space.IsFree(across) && !Triggers.HasHazard(space, upright.Joined(raised.Moved(0, -beside.Height))) &&
                !Triggers.HasHazard(space, across.Grown(SideReach * rules.TileSize, 0));
        }

        static Collider2D FirstOf(List<Collider2D> some, List<Collider2D> among)
        {
            foreach (Collider2D collider in some)
            {
                if (among.Contains(collider)) return collider;
            }
            return null;
        }
    }
}
