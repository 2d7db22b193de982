using System.Collections.Generic;
using UnityEngine;

namespace Coyote
{
    /// <summary>
    /// Until a game has chosen its solid layers, a collider may be no part of the level at all. So one that holds the level, as a
    /// camera's bounds do, or that leaves the box no room, as a pick-up may, is passed through. Only a CoyotePlatform crushes.
    /// </summary>
    internal sealed class Bystanders
    {
        // These stay passed, or a jump out of the camera's bounds would land on them.
        readonly List<Collider2D> enclosures = new List<Collider2D>();
        // These are solid again once the box is clear of them.
        readonly List<Collider2D> squeezers = new List<Collider2D>();

        /// <summary>The last one that began to be passed.</summary>
        public Collider2D Newest;

        public void Forget()
        {
            enclosures.Clear();
            squeezers.Clear();
        }

        /// <summary>Call it in each step, while the surroundings ignore nothing.</summary>
        public void Ignore(Surroundings space, Box box)
        {
            List<Collider2D> overlapped = squeezers.Count > 0 ? space.Overlaps(box) : null;
            for (int index = squeezers.Count - 1; index >= 0; index--)
            {
                if (!overlapped.Contains(squeezers[index])) squeezers.RemoveAt(index);
            }
            space.Ignored.AddRange(squeezers);
            space.Ignored.AddRange(enclosures);
            foreach (Collider2D collider in At(space, box.Middle, box.Bottom + box.Height / 2))
            {
                if (Encloses(space, collider, box)) Pass(space, collider, enclosures);
            }
        }

        /// <summary>Call it when the box has no room. It returns whether it may stay where it is.</summary>
        public bool LetThrough(Surroundings space, Box box)
        {
            List<Collider2D> solids = space.Overlaps(box);
            solids.RemoveAll(Surroundings.IsPlank);
            if (solids.Exists(solid => solid.GetComponentInParent<CoyotePlatform>() != null)) return false;
            foreach (Collider2D solid in solids) Pass(space, solid, squeezers);
            return true;
        }

        void Pass(Surroundings space, Collider2D collider, List<Collider2D> kind)
        {
            kind.Add(collider);
            space.Ignored.Add(collider);
            Newest = collider;
        }

        // The whole box is in it, and so is other ground below. A box that has only been put in the floor is moved out.
        static bool Encloses(Surroundings space, Collider2D collider, Box box)
        {
            if (Colliders.IsPlank(collider)) return false;
            for (int corner = 0; corner < 4; corner++)
            {
                if (!At(space, corner < 2 ? box.Left : box.Right, corner % 2 == 0 ? box.Bottom : box.Top).Contains(collider)) return false;
            }
            double floor = Box.Of(collider).Bottom + space.Seam;
            return floor < box.Bottom && space.Around(new Box(box.Left, floor, box.Right, box.Bottom).Grown(0, space.Seam / 2)).Count > 1;
        }

        static List<Collider2D> At(Surroundings space, double x, double y) => space.Around(new Box(x, y, x, y));
    }
}
