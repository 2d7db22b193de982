using System;
using System.Collections.Generic;
using UnityEngine;

namespace Coyote
{
    /// <summary>The zones that act on one character.</summary>
    internal sealed class Zones
    {
        readonly List<CoyoteZone> acting = new List<CoyoteZone>();
        double? waterDepth;

        public void Find(Surroundings space, Box box, int facing)
        {
            acting.Clear();
            waterDepth = null;
            // On the very edge of a zone, it is on the side that it faces.
            double x = box.Middle + facing * space.Grain, y = box.Bottom + box.Height / 2;
            foreach (Collider2D collider in space.AllIn(box.Grown(space.CornerDepth, space.CornerDepth + space.Seam)))
            {
                CoyoteZone zone = Colliders.ScriptOn<CoyoteZone>(collider);
                if (zone == null || acting.Contains(zone)) continue;
                Box area = Box.Of(collider);
                if (!(Rules.ActsOnGround(zone.kind) ? HasGroundOf(space, area, box) : area.Holds(x, y))) continue;
                int place = acting.Count;
                while (place > 0 && acting[place - 1].ComesAfter(zone)) place--;
                acting.Insert(place, zone);
                if (zone.kind == ZoneKind.Water) waterDepth = SurfaceOf(space, x, area.Top) - y;
            }
        }

        public void ApplyTo(Rules rules)
        {
            for (int index = 0; index < acting.Count; index++)
            {
                if (!IsCovered(index)) acting[index].modifier.ApplyTo(rules, acting[index].kind);
            }
            rules.IsInWater = waterDepth.HasValue;
            rules.WaterDepth = waterDepth ?? 0;
        }

        // Two stretches of ice that meet under the feet are not twice as slippery.
        bool IsCovered(int index)
        {
            ZoneKind kind = acting[index].kind;
            for (int later = index + 1; later < acting.Count && Rules.ActsOnGround(kind); later++)
            {
                if (acting[later].kind == kind) return true;
            }
            return false;
        }

        static bool HasGroundOf(Surroundings space, Box area, Box box) =>
            area.Overlaps(new Box(box.Left, box.Bottom - space.Seam, box.Right, box.Bottom - space.Grain), space.Grain) && space.Touches(box, Way.Down);

        // Pools that are stacked have one surface.
        static double SurfaceOf(Surroundings space, double x, double surface)
        {
            for (double below = double.NegativeInfinity; below < surface;)
            {
                below = surface;
                foreach (Collider2D collider in space.AllIn(new Box(x, below, x, below).Grown(space.Seam, space.Seam)))
                {
                    bool isWater = Colliders.ScriptOn<CoyoteZone>(collider)?.kind == ZoneKind.Water;
                    if (isWater && Box.Of(collider).Holds(x, below + space.Feeler)) surface = Math.Max(surface, Box.Of(collider).Top);
                }
            }
            return surface;
        }
    }
}
