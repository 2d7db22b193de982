using System;
using System.Collections.Generic;
using UnityEngine;

namespace Coyote
{
    /// <summary>The character's box on Physics2D. It senses by contact, and slides along what it meets.</summary>
    internal sealed class PhysicsBody : IBodyWithLedges
    {
        // Colliders within this many tiles have their speed measured. Nothing comes from further in one step.
        const double WatchedReach = 8;
        static readonly Predicate<Collider2D> IsBarrier = Colliders.IsBarrier;

        /// <summary>The middle of the feet.</summary>
        public double X, Y;
        /// <summary>A box that is wholly below this dies.</summary>
        public double Lowest = double.NegativeInfinity;
        /// <summary>What the last CatchUp found the box too deep inside to get out of, if it was not crushed.</summary>
        public Collider2D Trap;
        /// <summary>Whether every solid is known to be part of the level. If not, Bystanders are passed.</summary>
        public bool TrustsSolids = true;
        public readonly Bystanders Bystanders = new Bystanders();
        public readonly Triggers Triggers = new Triggers();
        public readonly Surroundings Space;

        readonly Rules rules;
        readonly Colliders colliders;
        readonly List<Collider2D> underfoot = new List<Collider2D>();
        readonly List<Collider2D> dropped = new List<Collider2D>();
        int dropTicksLeft;
        double goneAlong;
        bool isJustPlaced;
        PhysicsBody ahead;

        public PhysicsBody(Rules rules) : this(rules, new Surroundings(), new Colliders()) { }

        PhysicsBody(Rules rules, Surroundings space, Colliders colliders)
        {
            this.rules = rules;
            this.colliders = colliders;
            Space = space;
        }

        public Rules Rules => rules;

        /// <summary>How far its ground will take it in the world's next step, if that is like the last.</summary>
        public Vector2 NextRide => colliders.StepOfGround(underfoot);

        /// <summary>Puts the middle of the feet somewhere else, with no move between.</summary>
        public void Place(double x, double y)
        {
            X = x;
            Y = y;
            underfoot.Clear();
            dropTicksLeft = 0;
            isJustPlaced = true;
            Bystanders.Forget();
        }

        public Box BoxLoweredBy(double lowered) =>
            new Box(X - rules.HalfWidth, Y, X + rules.HalfWidth, Y + Math.Max(2 * rules.HalfHeight - lowered, rules.TileSize / 16));

        /// <summary>Call it in each step, after Space.Look. It returns the events that the world's last step caused, such as a crush.</summary>
        public Events CatchUp(State state, Nudges nudges, float seconds)
        {
            Space.Ignored.Clear();
            if (!TrustsSolids) Bystanders.Ignore(Space, BoxLoweredBy(state.Lowered));
            // As at a checkpoint in a tunnel.
            if (isJustPlaced && rules.Crouch && !Fits(0) && Fits(Crouch.Depth(rules))) state.Lowered = Crouch.Depth(rules);
            isJustPlaced = false;
            Box box = BoxLoweredBy(state.Lowered);
            colliders.Watch(Space.Around(box.Grown(WatchedReach * rules.TileSize, WatchedReach * rules.TileSize)), seconds);
            if (dropTicksLeft > 0) Space.Ignored.AddRange(dropped);
            var sweep = new Sweep(Space, box, nudges, Triggers, state);
            Vector2 step = colliders.StepOfGround(underfoot);
            // A box that has just landed has gone along with its platform already, unless that would leave it behind.
            double dx = step.x - Math.Min(Math.Max(goneAlong, Math.Min(step.x, 0)), Math.Max(step.x, 0));
            if (dx != step.x && !Space.Touches(box.Moved(dx, step.y), Way.Down)) dx = step.x;
            if (step.x != 0 || step.y != 0) Carry.Ride(Space, colliders, ref sweep, underfoot, dx, step.y);
            goneAlong = 0;
            Box? place = Carry.MakeRoom(Space, colliders, rules, sweep.Box);
            if (place == null && !TrustsSolids && Bystanders.LetThrough(Space, sweep.Box)) place = sweep.Box;
            Trap = place == null ? Carry.StillSolidIn(Space, colliders, sweep.Box) : null;
            if (place == null) return Events.Died;
            Take(place.Value);
            return sweep.Events;
        }

        public GroundContact Ground(State state)
        {
            Box box = BoxLoweredBy(state.Lowered);
            List<Collider2D> hits = Space.Touching(box, Way.Down);
            if (hits.Count == 0 || Moves.WayOffSteepGround(Space, box) != 0) return default(GroundContact);
            Vector2 speed = colliders.SpeedOf(colliders.StepOfGround(hits));
            return new GroundContact
            {
                Found = true,
                Firm = !hits.TrueForAll(Surroundings.IsPlank),
                Vx = speed.x,
                Vy = speed.y,
                Slope = Moves.SlopeUnder(Space, box, state.Vx != 0 ? Math.Sign(state.Vx) : state.Facing),
            };
        }

        public WallContact Wall(State state, int side)
        {
            Way way = Ways.Toward(side);
            Box box = BoxLoweredBy(state.Lowered);
            Box feelers = box.Grown(0, -Math.Min(rules.WallInset, box.Height / 2 - Space.Feeler));
            double reach = rules.WallReach + Space.Grain;
            List<Collider2D> hits = Space.InTheWay(feelers, way, reach);
            if (hits.TrueForAll(IsBarrier)) return default(WallContact);
            double gap = Space.DistanceTo(hits, feelers, way, reach);
            if (Space.SlopeAhead(feelers.Shifted(way, gap), side) > 0) return default(WallContact);
            Vector2 step = colliders.StepOf(hits[0]);
            Vector2 speed = colliders.SpeedOf(step);
            // A wall that has just moved off by its own step is still being touched.
            gap -= Math.Max(step.x * side, 0);
            if (gap <= Space.Grain) gap = 0;
            bool hazardAhead = rules.WallClimb && Triggers.HasHazard(Space, box.Shifted(way, gap + Math.Min(2 * rules.HalfWidth, rules.TileSize)));
            return new WallContact { Found = true, Gap = gap, Vx = speed.x, Vy = speed.y, HazardAhead = hazardAhead };
        }

        public LadderContact Ladder(State state, bool below) =>
            Triggers.LadderAt(Space, BoxLoweredBy(state.Lowered), below, state.Facing, rules.TileSize);

        public LedgeContact Ledge(State state) => Ledges.Beside(Space, colliders, rules, BoxLoweredBy(state.Lowered), state.Facing);

        public bool BlockedBeside(State state, int side, Nudges nudges)
        {
            Box box = BoxLoweredBy(state.Lowered);
            if (!Moves.IsStopped(Space, box, side, state.Grounded)) return false;
            // A wall that is moving away takes no speed: the box follows it.
            foreach (Collider2D wall in Space.Touching(box, Ways.Toward(side)))
            {
                if (colliders.StepOf(wall).x * side > 0) return false;
            }
            return Moves.NudgeUpOrDown(Space, box, side, nudges) == null;
        }

        public bool BlockedAbove(State state, Nudges nudges)
        {
            Box box = BoxLoweredBy(state.Lowered);
            return Space.Touches(box, Way.Up) && Moves.NudgeSideways(Space, box, Way.Up, nudges) == null;
        }

        public bool Fits(double lowered) => Space.IsFree(BoxLoweredBy(lowered)) && !Triggers.HasHazard(Space, BoxLoweredBy(lowered));

        public void DropThrough(State state)
        {
            dropped.Clear();
            // Feet below its top are all that a plank needs to let go. One that can move must also be ignored for a time.
            foreach (Collider2D plank in Space.Touching(BoxLoweredBy(state.Lowered), Way.Down))
            {
                Rigidbody2D body = plank.attachedRigidbody;
                if (colliders.Moves(plank) || (body != null && body.bodyType != RigidbodyType2D.Static)) dropped.Add(plank);
            }
            Y -= Space.Sink;
            dropTicksLeft = rules.TicksIn(Rules.DropTime);
            Space.Ignored.AddRange(dropped);
        }

        public double Move(State state, double dx, double dy, Nudges nudges)
        {
            double before = Y;
            var sweep = new Sweep(Space, BoxLoweredBy(state.Lowered), nudges, Triggers, state);
            sweep.Run(dx, dy, state.Grounded && dy <= 0, rules.TileSize);
            Take(sweep.Box);
            state.Events |= sweep.Events | (Y + 2 * rules.HalfHeight < Lowest ? Events.Died : Events.None);
            // A box that is rising is only pushed by a platform, and does not ride it.
            underfoot.Clear();
            if (dy <= 0) underfoot.AddRange(Space.Touching(sweep.Box, Way.Down));
            goneAlong = state.CarriedX * rules.Dt;
            dropTicksLeft = Math.Max(dropTicksLeft - 1, 0);
            return Y - before;
        }

        public IBody Copy()
        {
            ahead = ahead ?? new PhysicsBody(rules, Space, colliders);
            ahead.Lowest = Lowest;
            ahead.Place(X, Y);
            return ahead;
        }

        void Take(Box box)
        {
            X = box.Middle;
            Y = box.Bottom;
        }
    }
}
