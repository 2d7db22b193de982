using System;
using UnityEngine;

namespace Coyote
{
    /// <summary>Applies the triggers that the box passes through, and keeps the progress that they make.</summary>
    internal sealed class Triggers
    {
        // How far from a ladder's side the middle of the box may be, in tiles.
        const double LadderReach = 0.25;
        // The fastest climb goes less far than this in a tick, in tiles.
        const double LadderLookAhead = 8;

        public Collider2D Checkpoint;
        public bool HasFinished;

        public Events Touch(Surroundings space, Box path, State state)
        {
            bool launches = false, finishes = false, isAtCheckpoint = false;
            Collider2D checkpoint = null;
            foreach (Collider2D collider in space.AllIn(path))
            {
                TriggerKind? kind = KindOf(collider);
                if (kind == TriggerKind.Hazard) return Events.Died;
                launches |= kind == TriggerKind.Spring;
                finishes |= kind == TriggerKind.Goal;
                if (kind != TriggerKind.Checkpoint) continue;
                checkpoint = collider;
                isAtCheckpoint |= collider == Checkpoint;
            }
            Events events = launches && state.CanBounce ? Events.Sprung : Events.None;
            if (checkpoint != null && !isAtCheckpoint)
            {
                Checkpoint = checkpoint;
                events |= Events.Checkpoint;
            }
            if (finishes && !HasFinished)
            {
                HasFinished = true;
                events |= Events.Finished;
            }
            return events;
        }

        public static bool HasHazard(Surroundings space, Box box)
        {
            foreach (Collider2D collider in space.AllIn(box))
            {
                if (KindOf(collider) == TriggerKind.Hazard) return true;
            }
            return false;
        }

        /// <summary>The nearest ladder that the middle of the box is at, or with below, that goes down from its feet.</summary>
        public static LadderContact LadderAt(Surroundings space, Box box, bool below, int facing, double tileSize)
        {
            double reach = LadderReach * tileSize;
            double low = below ? box.Bottom - space.Seam : box.Bottom;
            var ladder = new LadderContact { ToMiddle = double.PositiveInfinity };
            foreach (Collider2D collider in space.AllIn(new Box(box.Middle - reach, low, box.Middle + reach, below ? box.Bottom + space.Seam : box.Top)))
            {
                Bounds bounds = collider.bounds;
                double toMiddle = bounds.center.x - box.Middle;
                double nearer = Math.Abs(ladder.ToMiddle) - Math.Abs(toMiddle);
                bool isBetter = nearer > 0 || (nearer == 0 && toMiddle * facing > 0);
                if (KindOf(collider) != TriggerKind.Ladder || !isBetter || (below && bounds.min.y > low)) continue;
                ladder = new LadderContact { Found = true, ToMiddle = toMiddle, ToTop = bounds.max.y - box.Bottom };
            }
            if (!ladder.Found) return ladder;

            // A ladder may be made of many colliders, one on another.
            double middle = box.Middle + ladder.ToMiddle;
            var above = space.AllIn(new Box(middle - reach, box.Bottom, middle + reach, box.Top + LadderLookAhead * tileSize));
            for (int pass = 0; pass < above.Count; pass++)
            {
                foreach (Collider2D collider in above)
                {
                    bool joins = KindOf(collider) == TriggerKind.Ladder && collider.bounds.min.y <= box.Bottom + ladder.ToTop + space.Feeler;
                    if (joins) ladder.ToTop = Math.Max(ladder.ToTop, collider.bounds.max.y - box.Bottom);
                }
            }
            return ladder;
        }

        static TriggerKind? KindOf(Collider2D collider)
        {
            CoyoteTrigger trigger;
            return collider.isTrigger && collider.TryGetComponent(out trigger) && trigger.enabled ? trigger.kind : (TriggerKind?)null;
        }
    }
}
