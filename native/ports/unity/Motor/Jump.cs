using System;

namespace Coyote
{
    internal enum JumpRule { None, Drop, Ground, Coyote, Wall, Air, Climb, Ladder, Ledge, Stroke, Surface }

    /// <summary>What a press of jump does.</summary>
    internal static class Jump
    {
        public static void NoteButton(Rules rules, FrameInput input, State state)
        {
            if (input.JumpDown)
            {
                state.PressTicksAgo = 0;
                state.PressSpent = false;
                state.JumpHeld = true;
            }
            if (input.JumpUp)
            {
                state.JumpHeld = false;
                state.JumpReleaseTicksLeft = rules.TicksIn(rules.ReleaseDelay);
            }
        }

        /// <summary>Which rule takes the pending press. The order of the tests is their priority.</summary>
        public static JumpRule ChooseRule(Rules rules, GroundContact ground, FrameInput input, State state)
        {
            if (state.ArcWindUp != WindUp.None) return JumpRule.None;
            if (!rules.JumpEndsDash && (state.Mode == Mode.Dash || state.DashExitTicksLeft > 0)) return JumpRule.None;
            if (state.SwimActive && !(state.Grounded && input.HoldsDown && !ground.Firm))
            {
                if (state.PressSpent) return JumpRule.None;
                return Swim.IsAtSurface(rules) ? JumpRule.Surface : rules.StrokeSpeed > 0 ? JumpRule.Stroke : JumpRule.None;
            }
            if (state.Grounded)
            {
                if (state.PressSpent && rules.OneJumpPerPress) return JumpRule.None;
                if (!input.HoldsDown || ground.Firm || state.DashSliding) return JumpRule.Ground;
                return state.PressSpent ? JumpRule.None : JumpRule.Drop;
            }
            if (state.PressSpent || state.Mode == Mode.Pound) return JumpRule.None;
            if (state.Mode == Mode.Ladder) return JumpRule.Ladder;
            if (state.Mode == Mode.Ledge) return JumpRule.Ledge;
            if (input.JumpDown && Ground.IsInCoyoteTime(rules, state)) return JumpRule.Coyote;
            if (GoesUpWall(rules, input, state)) return JumpRule.Climb;
            // A wall in reach always counts on its own tick.
            if (rules.WallJump && state.WallTicksAgo < Math.Max(rules.TicksIn(rules.WallCoyoteTime), 1)) return JumpRule.Wall;
            // An air jump would add nothing to this bounce yet, so the press waits.
            if (state.SpringBouncing && state.Vy > rules.AirJumpSpeed) return JumpRule.None;
            return state.AirJumpsUsed < rules.AirJumps ? JumpRule.Air : JumpRule.None;
        }

        public static void Drop(IBody body, State state)
        {
            body.DropThrough(state);
            SpendPress(state);
            state.PressTicksAgo = State.LongAgo;
            state.Vy += Math.Min(state.LiftY, 0);
            state.Events |= Events.Dropped;
        }

        /// <summary>The event of a jump with a wind-up comes with the press, and its speed later.</summary>
        public static void Make(Rules rules, GroundContact ground, JumpRule rule, FrameInput input, State state)
        {
            SpendPress(state);
            double before = state.Vy;
            bool fromDash = state.Mode == Mode.Dash;
            bool fromSlide = state.DashSliding;
            int dashSide = rules.DashJumps && state.DashY == 0 ? state.DashX : 0;
            double slopeShare = state.RunSlopeShare;
            // What moves a climber sideways is no speed of its own.
            if (state.Mode != Mode.Free && state.Mode != Mode.Dash) state.Vx = state.CarriedX;
            if (state.Mode == Mode.Ladder) state.LadderRegrabTicksLeft = rules.TicksIn(Rules.DropTime);
            Modes.Enter(Mode.Free, rules, state);
            Modes.Interrupt(state);
            state.GlideActive = false;
            if (state.PressTicksAgo > 0) state.Events |= Events.Buffered;

            double hold = rules.JumpHoldTime;
            switch (rule)
            {
                case JumpRule.Ground:
                case JumpRule.Coyote:
                    state.Events |= rule == JumpRule.Ground ? Events.GroundJump : Events.CoyoteJump;
                    if (dashSide != 0)
                    {
                        TakeOff.FromLevelDash(rules, ground, input, dashSide, fromSlide, state);
                        state.Events |= Events.DashJump | (fromSlide ? Events.SlideJump : Events.None);
                    }
                    else if (rule == JumpRule.Ground && !fromDash && WindsUp(rules, WindUp.Ground, rules.WindUpTime, state))
                    {
                        state.RunSlopeShare = slopeShare;
                        return;
                    }
                    else
                    {
                        TakeOff.FromFeet(rules, ground, input, fromDash, state);
                    }
                    break;
                case JumpRule.Wall:
                    state.Events |= Events.WallJump;
                    if (rules.DashJumps && state.WallBounceTicksLeft > 0)
                    {
                        Wall.KickOff(rules, rules.WallBounceSpeedX, rules.WallBounceSpeedY, false, state);
                        hold = rules.WallBounceHoldTime;
                        state.Events |= Events.WallBounce;
                    }
                    else
                    {
                        Wall.KickOff(rules, rules.WallJumpSpeedX, rules.WallJumpSpeedY, !rules.NeutralWallJump || input.X != 0, state);
                    }
                    break;
                case JumpRule.Air:
                    state.Events |= Events.AirJump;
                    state.AirJumpsUsed++;
                    if (WindsUp(rules, WindUp.Air, rules.AirJumpDelay, state)) return;
                    state.Vy = rules.AirJumpSpeed;
                    hold *= rules.AirJumpHoldFactor;
                    break;
                case JumpRule.Climb:
                    state.Events |= Events.ClimbJump;
                    Climb.SpendStamina(rules, rules.ClimbJumpCost, state);
                    state.Vy = rules.JumpSpeed + Math.Max(state.LiftY, 0);
                    state.WallSliding = false;
                    break;
                case JumpRule.Ladder:
                    state.Events |= Events.LadderJump;
                    state.Vy = rules.JumpSpeed * rules.LadderJumpFactor;
                    break;
                case JumpRule.Ledge:
                    state.Events |= Events.ClimbJump;
                    state.Vy = rules.JumpSpeed + Math.Max(state.LiftY, 0);
                    break;
                case JumpRule.Stroke:
                    state.Events |= Events.Swam;
                    state.Vy = Math.Max(state.Vy, rules.StrokeSpeed);
                    return;
                case JumpRule.Surface:
                    state.Events |= Events.Swam;
                    state.Vy = rules.JumpSpeed * rules.WaterJumpFactor;
                    state.SwimActive = false;
                    state.SwimLeaping = true;
                    break;
            }
            state.WallBounceTicksLeft = 0;
            BeginRise(rules, before, hold, rules.ReleasedPressHops, state);
        }

        /// <summary>Makes a jump whose wind-up is over, and returns whether it did.</summary>
        public static bool LaunchIfWoundUp(Rules rules, GroundContact ground, FrameInput input, State state)
        {
            if (state.ArcWindUp == WindUp.None || state.JumpWindUpTicksLeft > 0) return false;
            double before = state.Vy;
            bool fromGround = state.ArcWindUp == WindUp.Ground;
            if (fromGround) TakeOff.FromFeet(rules, ground, input, false, state);
            else state.Vy = rules.AirJumpSpeed;
            state.ArcWindUp = WindUp.None;
            state.GroundCoyoteAvailable = false;
            BeginRise(rules, before, rules.JumpHoldTime * (fromGround ? 1 : rules.AirJumpHoldFactor), true, state);
            return true;
        }

        public static bool HoldsStill(Rules rules, State state) => rules.WindUpHolds && state.ArcWindUp == WindUp.Ground;

        // With grab held, a jump at a wall that the character faces goes straight up it.
        static bool GoesUpWall(Rules rules, FrameInput input, State state)
        {
            if (state.Mode == Mode.Climb) return !rules.WallJump || !input.HoldsToward(-state.Facing);
            return input.Grab && rules.WallClimb && state.Mode == Mode.Free && state.WallTicksAgo == 0 &&
                state.WallSide == state.Facing && state.StaminaLeft(rules) > 0;
        }

        static void SpendPress(State state)
        {
            state.PressSpent = true;
            state.GroundCoyoteAvailable = false;
            state.WallTicksAgo = State.LongAgo;
        }

        // Returns whether the jump must wait.
        static bool WindsUp(Rules rules, WindUp kind, double seconds, State state)
        {
            state.JumpWindUpTicksLeft = rules.TicksIn(seconds);
            if (state.JumpWindUpTicksLeft > 0) state.ArcWindUp = kind;
            return state.JumpWindUpTicksLeft > 0;
        }

        /// <summary>Begins the rise whose speed has just been set. before is the Vy that this replaced.</summary>
        public static void BeginRise(Rules rules, double before, double holdTime, bool cutsIfLetGo, State state)
        {
            // A jump never lowers a bounce, and letting go of it does not cut one.
            if (state.SpringBouncing) state.Vy = Math.Max(state.Vy, before);
            state.Launched = state.SpringBouncing;
            state.ArcCut = cutsIfLetGo && !state.JumpHeld && !state.Launched;
            // The take-off tick is the first of each.
            state.ArcHoldTicksLeft = rules.TicksIn(holdTime);
            state.ArcLeastTicksLeft = rules.TicksIn(rules.MinJumpTime);
            state.WallSlideTime = 0;
        }
    }
}
