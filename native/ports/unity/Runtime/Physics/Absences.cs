using System.Collections.Generic;
using UnityEngine;

namespace Coyote
{
    /// <summary>The blocks that one character has cracked, and the blocks, refills and enemies that it has sent away. Its ticks time them.</summary>
    internal sealed class Absences
    {
        sealed class Absence
        {
            public CoyoteThing Thing;
            public Collider2D Collider;
            public int TicksLeft;
        }

        readonly List<Absence> all = new List<Absence>();
        // A thing's listener may respawn the character, which empties the list in the middle of a count.
        readonly List<Absence> counted = new List<Absence>();

        public void Crack(CoyoteCrumblingBlock block, Collider2D collider, Rules rules)
        {
            Add(block, collider, rules.TicksIn(rules.CrumbleTime));
            block.Crack();
        }

        public void SendAway(CoyoteThing thing, Collider2D collider, Rules rules)
        {
            Add(thing, collider, rules.TicksIn(rules.ReturnTime));
            thing.Go(collider);
        }

        public Events CountDown(Rules rules, Box box, double grain)
        {
            Events events = Events.None;
            counted.Clear();
            counted.AddRange(all);
            foreach (Absence absence in counted)
            {
                if (absence.Thing == null || absence.Collider == null) all.Remove(absence);
                if (--absence.TicksLeft > 0 || !all.Contains(absence)) continue;
                if (!absence.Thing.IsGone)
                {
                    // Another character may have brought it back.
                    all.Remove(absence);
                    if ((absence.Thing as CoyoteCrumblingBlock)?.IsCracked != true) continue;
                    SendAway(absence.Thing, absence.Collider, rules);
                    events |= Events.Crumbled;
                }
                else if (!IsInTheWay(absence.Thing, box, rules.TileSize, grain))
                {
                    all.Remove(absence);
                    absence.Thing.ComeBack();
                }
            }
            return events;
        }

        public void BringBack()
        {
            while (all.Count > 0)
            {
                CoyoteThing thing = all[0].Thing;
                all.RemoveAt(0);
                if (thing != null) thing.ComeBack();
            }
        }

        void Add(CoyoteThing thing, Collider2D collider, int ticks)
        {
            all.RemoveAll(absence => ReferenceEquals(absence.Thing, thing));
            all.Add(new Absence { Thing = thing, Collider = collider, TicksLeft = ticks });
        }

        // A block or an enemy does not come back onto the character.
        static bool IsInTheWay(CoyoteThing thing, Box box, double tileSize, double grain)
        {
            double margin = thing is CoyoteEnemy ? tileSize : 0;
            return !(thing is CoyoteRefill) && thing.Place.Grown(margin, margin).Overlaps(box, 2 * grain);
        }
    }
}
