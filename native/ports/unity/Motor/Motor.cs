using System;

namespace Coyote
{
    /// <summary>
    /// Turns input and contacts into speed. It sees an IBody, and nothing of Unity. A tick steers, serves a press of jump,
    /// and travels. Each move has a file beside this one.
    /// </summary>
    public static class Motor
    {
        // In tiles. Under a low ceiling the box may never get this far from a spring, which then waits for it to land.
        const double SpringHeight = 0.375;

        /// <summary>Advances the state by one tick, and moves the body.</summary>
        public static void Tick(Rules rules, IBody body, FrameInput input, State state)
        {
            state.Events = Events.None;
            GroundContact ground = Steer(rules, body, input, state);
            if (state.StompIsDue) Stomp.Bounce(rules, state);
            if (state.PressTicksAgo < rules.BufferTicks) ServePress(rules, body, ground, input, state);
            Travel(rules, body, input, state);
        }

        /// <summary>
        /// In place of Tick, while a game's own move has the character. The body still collides, rides and lands, and a press of
        /// jump waits in the buffer. To hand back, call Tick again: the speed is kept, and letting go does not cut it.
        /// </summary>
        public static void Drive(Rules rules, IBody body, FrameInput input, State state, double vx, double vy, bool falls, bool crouches)
        {
            state.Events = Events.None;
            state.AdvanceTimers();
            Jump.NoteButton(rules, input, state);
            TakeOver(rules, vx, vy, state);
            Ground.Sense(rules, body, state);
            Wall.Sense(rules, body, state);
            EndBounceIfSpent(state);
            if (state.Grounded) state.DashesUsed = 0;
            // Leaving or joining moving ground has added to the speed, which is the move's to say.
            state.Vx = vx;
            state.CarriedX = 0;
            Crouch.Update(rules, body, new FrameInput { Y = crouches ? -1 : 0 }, state);
            if (falls)
            {
                Fall.FindApex(rules, state);
                Fall.Apply(rules, default(FrameInput), state);
            }
            else if (state.Grounded)
            {
                state.Vy = Math.Max(state.Vy, 0);
            }
            StopAtWall(rules, body, input, state);
            Travel(rules, body, input, state);
        }

        /// <summary>Ends whichever move had the character, and sets its speed.</summary>
        public static void TakeOver(Rules rules, double vx, double vy, State state)
        {
            Modes.Enter(Mode.Free, rules, state);
            Launch(state);
            state.Vx = vx;
            state.Vy = vy;
            state.Apex = state.CarriedX = 0;
            state.WallSliding = state.GlideActive = state.SwimActive = state.StompIsDue = state.SpringBouncing = false;
            state.WallLockTicksLeft = state.KnockbackTicksLeft = 0;
            if (vy > 0) state.GroundCoyoteAvailable = false;
        }

        /// <summary>Adds to the speed between two ticks, as for knockback. It ends a dash or a climb, and letting go does not cut it.</summary>
        public static void Push(Rules rules, double vx, double vy, State state)
        {
            if (vx == 0 && vy == 0) return;
            if (state.Mode == Mode.Ladder) state.LadderRegrabTicksLeft = rules.TicksIn(Rules.DropTime);
            Modes.Enter(Mode.Free, rules, state);
            state.Vx += vx;
            state.Vy += vy;
            LimitSpeed(rules, state);
            // The next tick is the first of the knockback.
            if (rules.KnockbackTime > 0) state.KnockbackTicksLeft = rules.TicksIn(rules.KnockbackTime) + 1;
            if (vy != 0) Launch(state);
            if (vy > 0) state.GroundCoyoteAvailable = false;
        }

        /// <summary>A push to a given speed, with its own knockback time.</summary>
        public static void KnockBack(Rules rules, double vx, double vy, double seconds, State state)
        {
            Push(rules, vx - state.Vx, vy - state.Vy, state);
            state.KnockbackTicksLeft = rules.TicksIn(seconds) + 1;
        }

        /// <summary>Throws the character up as a spring does, and gives back its air jumps, dashes and stamina.</summary>
        public static void Bounce(Rules rules, double speed, State state)
        {
            Modes.Enter(Mode.Free, rules, state);
            Launch(state);
            state.Vy = speed;
            state.SpringWayLeft = SpringHeight * rules.TileSize;
            state.SpringBouncing = state.PressSpent = true;
            state.GroundCoyoteAvailable = state.GlideActive = false;
            state.Refill();
        }

        // All of a tick that comes before the jump.
        static GroundContact Steer(Rules rules, IBody body, FrameInput input, State state)
        {
            state.AdvanceTimers();
            Jump.NoteButton(rules, input, state);
            Run.Turn(rules, input, state);
            GroundContact ground = Ground.Sense(rules, body, state);
            bool touchesWall = Wall.Sense(rules, body, state);
            EndBounceIfSpent(state);

            Dash.BeginOrEnd(rules, input, state);
            Ladder.Update(rules, body, ground, input, state);
            if (state.Mode == Mode.Dash) Dash.Steer(rules, input, state);
            Climb.Update(rules, body, input, state);
            Ledge.Update(rules, body as IBodyWithLedges, input, state);
            Pound.BeginOrEnd(rules, input, state);
            Swim.Sense(rules, state);
            Crouch.Update(rules, body, input, state);

            if (state.Mode == Mode.Free)
            {
                if (state.SwimActive) Swim.SetSpeed(rules, input, state);
                else MoveFreely(rules, ground, touchesWall, input, state);
            }
            else if (state.Mode == Mode.Pound)
            {
                Pound.SetSpeed(rules, state);
            }
            else
            {
                if (state.Mode == Mode.Dash) Dash.SetSpeed(rules, state);
                Fall.FindApex(rules, state);
            }
            StopAtWall(rules, body, input, state);
            return ground;
        }

        static void EndBounceIfSpent(State state)
        {
            if (state.Vy <= 0) state.SpringBouncing = false;
            if (state.Grounded) state.SpringWayLeft = 0;
        }

        static void StopAtWall(Rules rules, IBody body, FrameInput input, State state)
        {
            if (state.Vx != 0 && body.BlockedBeside(state, Math.Sign(state.Vx), new Nudges(rules, input, state)))
                state.Vx = state.CarriedX = 0;
        }

        static void MoveFreely(Rules rules, GroundContact ground, bool touchesWall, FrameInput input, State state)
        {
            bool launches = Jump.LaunchIfWoundUp(rules, ground, input, state);
            bool sticks = Wall.Sticks(rules, touchesWall, input, state);
            bool beginsStill = rules.WindUpHolds && rules.WindUpTime > 0 && state.Grounded && input.JumpDown;
            bool coasts = state.DashExitTicksLeft > 0 || state.KnockbackTicksLeft > 0 || Jump.HoldsStill(rules, state) || beginsStill;
            if (!Climb.HopOver(rules, input, state) && !coasts)
                Run.Steer(rules, launches ? default(GroundContact) : ground, input, sticks ? 0 : input.X, state);
            Fall.FindApex(rules, state);
            double before = state.Vy;
            if (!launches) Fall.Apply(rules, input, state);
            Wall.Slide(rules, sticks || (touchesWall && input.HoldsToward(state.WallSide)), before, state);
            Glide.Update(rules, input, before, state);
        }

        static void ServePress(Rules rules, IBody body, GroundContact ground, FrameInput input, State state)
        {
            JumpRule rule = Jump.ChooseRule(rules, ground, input, state);
            // If the landing will serve the press, the player keeps the air jump.
            if (rule == JumpRule.Air && LandsWithinBuffer(rules, body.Copy(), input.Held, state.Copy())) return;
            if (rule == JumpRule.Drop) Jump.Drop(body, state);
            else if (rule != JumpRule.None) Jump.Make(rules, ground, rule, input, state);
        }

        // All of a tick that comes after the jump.
        static void Travel(Rules rules, IBody body, FrameInput input, State state)
        {
            var nudges = new Nudges(rules, input, state);
            Fall.CutJump(input, state);
            if (state.Vy > 0 && body.BlockedAbove(state, nudges)) state.Vy = 0;
            LimitSpeed(rules, state);
            Fall.SlowOnRelease(rules, state);
            Fall.CapOnRelease(rules, state);
            Run.DragNearApex(rules, state);

            Drift.Update(rules, state);
            double vx = (Jump.HoldsStill(rules, state) ? 0 : Run.MovingSpeed(rules, state)) + state.DriftX;
            if (state.DriftX != 0) vx = Limited(rules, vx);
            // A spring goes by the speed at which the box moves, which may not be the one that the character keeps.
            double kept = state.Vy;
            state.Vy = Limited(rules, kept + state.DriftY);
            state.ObservedVy = body.Move(state, vx * rules.Dt, state.Vy * rules.Dt, nudges) * rules.TickRate;
            state.Vy = kept;
            if ((state.Events & Events.Sprung) != 0) Bounce(rules, rules.SpringSpeed, state);
            else state.SpringWayLeft = Math.Max(state.SpringWayLeft - Math.Abs(state.ObservedVy) * rules.Dt, 0);
        }

        // Runs copies on, to find out whether the present motion lands while the pending press still counts.
        static bool LandsWithinBuffer(Rules rules, IBody body, FrameInput held, State state)
        {
            while (state.PressTicksAgo + 1 < rules.BufferTicks)
            {
                Travel(rules, body, held, state);
                if ((state.Events & (Events.Died | Events.Sprung)) != 0) return false;
                if (Steer(rules, body, held, state).Found) return true;
            }
            return false;
        }

        static void Launch(State state)
        {
            Modes.Interrupt(state);
            state.Launched = true;
            state.GroundLiftingOff = false;
        }

        static void LimitSpeed(Rules rules, State state)
        {
            state.Vx = Limited(rules, state.Vx);
            state.Vy = Limited(rules, state.Vy);
        }

        static double Limited(Rules rules, double speed) => Numbers.Clamp(speed, -rules.SpeedLimit, rules.SpeedLimit);
    }
}
