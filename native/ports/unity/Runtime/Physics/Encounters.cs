using System;
using System.Collections.Generic;
using UnityEngine;

namespace Coyote
{
    /// <summary>What a tick's move does to coins, refills, crumbling blocks, enemies and hazards, and they to the character.</summary>
    internal sealed class Encounters
    {
        // Foes within this many tiles have their speed measured.
        const double WatchedReach = 3;
        static readonly Predicate<Collider2D> IsNoFoe =
            collider => Colliders.ScriptOn<CoyoteEnemy>(collider) == null && Colliders.ScriptOn<CoyoteHazard>(collider) == null;

        readonly Surroundings space;
        readonly Rules rules;
        readonly Colliders foes = new Colliders();
        readonly Absences away = new Absences();
        readonly List<CoyoteCoin> purse = new List<CoyoteCoin>();
        Box from, to;
        // It has respawned inside a foe, and has not been clear of it yet.
        bool isShielded;

        public Encounters(Surroundings space, Rules rules)
        {
            this.space = space;
            this.rules = rules;
        }

        public int Coins => purse.Count;

        /// <summary>The box has been put somewhere else, with no move between.</summary>
        public void Place(Box box) => from = to = box;

        /// <summary>Call it once in each step.</summary>
        public void Watch(float seconds)
        {
            List<Collider2D> near = space.AllIn(to.Grown(WatchedReach * rules.TileSize, WatchedReach * rules.TileSize));
            near.RemoveAll(IsNoFoe);
            foes.Watch(near, seconds);
        }

        /// <summary>Call it after the motor's tick, with where that has left the box. It adds to the state's events.</summary>
        public void Meet(Box box, State state)
        {
            from = to;
            to = box;
            state.Events |= away.CountDown(rules, to, space.Grain);
            // No foe goes further than a tile in a tick.
            List<Collider2D> near = space.AllIn(from.Joined(to).Grown(rules.TileSize, rules.TileSize));
            bool hasSpent = state.AirJumpsUsed + state.DashesUsed > 0;
            foreach (Collider2D collider in near) PickUp(collider, hasSpent, state);
            WearBlocks(state);
            MeetFoes(near, state);
        }

        /// <summary>A tick in which the character meets nothing. Blocks still crumble, and what is away still comes back.</summary>
        public Events Wait() => away.CountDown(rules, to, space.Grain);

        /// <summary>Brings back all but the coins.</summary>
        public void Reset()
        {
            isShielded = true;
            away.BringBack();
        }

        public void ReturnCoins()
        {
            CoyoteCoin[] coins = purse.ToArray();
            purse.Clear();
            foreach (CoyoteCoin coin in coins)
            {
                if (coin != null) coin.ComeBack();
            }
        }

        void PickUp(Collider2D collider, bool hasSpent, State state)
        {
            CoyoteThing thing = Colliders.ScriptOn<CoyoteThing>(collider);
            bool isWanted = thing is CoyoteCoin || (thing is CoyoteRefill && hasSpent);
            if (!isWanted || thing.IsGone || FirstTouch(to.Left - from.Left, to.Bottom - from.Bottom, Box.Of(collider)) == null) return;
            if (thing is CoyoteCoin)
            {
                purse.Add((CoyoteCoin)thing);
                state.Events |= Events.Collected;
                thing.Go(collider);
            }
            else
            {
                state.Refill();
                state.Events |= Events.Refilled;
                away.SendAway(thing, collider, rules);
            }
        }

        // One that is stood on or clung to begins to crumble, and a pound breaks it at once.
        void WearBlocks(State state)
        {
            bool clings = state.Mode == Mode.Climb || state.Mode == Mode.Ledge;
            if (!clings && state.Vy > 0) return;
            foreach (Collider2D collider in clings ? space.InTheWay(to, Ways.Toward(state.Facing), rules.TileSize / 8) : space.Touching(to, Way.Down))
            {
                CoyoteCrumblingBlock block = Colliders.ScriptOn<CoyoteCrumblingBlock>(collider);
                if (block == null || block.IsGone) continue;
                if (state.IsPlunging)
                {
                    state.Events |= Events.Crumbled;
                    away.SendAway(block, collider, rules);
                }
                else if (!block.IsCracked)
                {
                    away.Crack(block, collider, rules);
                }
            }
        }

        // A near miss is in the player's favour: a foe is a little smaller than it looks, but for the top of an enemy.
        void MeetFoes(List<Collider2D> near, State state)
        {
            bool isHit = false, isHitByEnemy = false;
            foreach (Collider2D collider in near)
            {
                if (IsNoFoe(collider)) continue;
                CoyoteEnemy enemy = Colliders.ScriptOn<CoyoteEnemy>(collider);
                if (enemy != null && enemy.IsGone) continue;
                Box foe = Box.Of(collider);
                Vector2 speed = foes.SpeedOf(foes.StepOf(collider));
                double dx = to.Left - from.Left - speed.x * rules.Dt, dy = to.Bottom - from.Bottom - speed.y * rules.Dt;
                double margin = Math.Min(Math.Min(foe.Width, foe.Height), rules.TileSize) / 8;
                var deadly = new Box(foe.Left + margin, foe.Bottom + margin, foe.Right - margin, foe.Top - (enemy != null ? 3 : 1) * margin);
                Box? above = enemy != null && dy < -space.Grain ? FirstTouch(dx, dy, foe) : null;
                if (above?.Bottom >= deadly.Top)
                {
                    state.StompIsDue = true;
                    state.Events |= Events.Stomped;
                    away.SendAway(enemy, collider, rules);
                }
                else if (FirstTouch(dx, dy, deadly) != null)
                {
                    isHitByEnemy |= enemy != null;
                    isHit |= enemy == null;
                }
            }
            isHit |= isHitByEnemy && (state.Events & Events.Stomped) == 0;
            isShielded &= isHit;
            if (isHit && !isShielded) state.Events |= Events.Died;
        }

        // If the box overlaps a still one anywhere on its way by dx and dy, the place just before that.
        Box? FirstTouch(double dx, double dy, Box still)
        {
            int parts = 1 + (int)(Math.Max(Math.Abs(dx), Math.Abs(dy)) * 8 / rules.TileSize);
            Box before = from;
            for (int part = 1; part <= parts; part++)
            {
                Box place = from.Moved(dx * part / parts, dy * part / parts);
                if (place.Overlaps(still, space.Grain)) return before;
                before = place;
            }
            return null;
        }
    }
}
