using System;

namespace Coyote
{
    /// <summary>Clinging to a wall, climbing it, and hopping over its top.</summary>
    internal static class Climb
    {
        // Of all the stamina. With less than this left, the character cannot take hold again.
        const double TiredShare = 2.0 / 11;
        // Of the speed of a fall, what is left on taking hold.
        const double SlipShare = 0.2;
        const double HopTime = 0.2;

        public static void SpendStamina(Rules rules, double seconds, State state) =>
            state.StaminaUsed = Math.Min(state.StaminaUsed + seconds, rules.Stamina);

        /// <summary>Takes hold of the wall ahead, climbs it, or lets go.</summary>
        public static void Update(Rules rules, IBody body, FrameInput input, State state)
        {
            bool isClimbing = state.Mode == Mode.Climb;
            // With no wall jump to take it, a press on the tick of letting go is still a jump off the climb.
            bool grips = input.Grab || (isClimbing && input.JumpDown && !rules.WallJump);
            bool wants = rules.WallClimb && grips && state.Lowered == 0 && state.StaminaLeft(rules) > 0;
            WallContact wall = wants && (isClimbing || MayGrab(rules, state)) ? body.Wall(state, state.Facing) : default(WallContact);
            if (!wall.Found)
            {
                if (isClimbing) LetGo(rules, wants && state.ClimbSpeed > 0, state);
                return;
            }
            if (!isClimbing)
            {
                Modes.Enter(Mode.Climb, rules, state);
                state.ClimbSpeed = state.Vy * SlipShare;
                state.Events |= Events.GrabbedWall;
            }
            SetSpeed(rules, wall, input, state);
        }

        /// <summary>Carries a hop onto the ledge by the width of the box, unless the player pulls away. Returns whether it did.</summary>
        public static bool HopOver(Rules rules, FrameInput input, State state)
        {
            if (state.Grounded || input.HoldsToward(-state.WallSide)) state.HopTicksLeft = 0;
            if (state.HopTicksLeft == 0) return false;
            state.Vx = state.Facing * Math.Min(2 * rules.HalfWidth / HopTime, rules.TopSpeed) + state.CarriedX;
            return true;
        }

        static bool MayGrab(Rules rules, State state) =>
            state.Mode == Mode.Free && state.Vy <= 0 && state.ArcWindUp == WindUp.None && state.KnockbackTicksLeft == 0 &&
            state.HopTicksLeft == 0 && state.Facing * state.OwnVx >= 0 && state.StaminaLeft(rules) >= TiredShare;

        static void SetSpeed(Rules rules, WallContact wall, FrameInput input, State state)
        {
            bool mayMove = state.ClimbDelayTicksLeft == 0;
            bool goesUp = mayMove && input.HoldsUp && !wall.HazardAhead;
            bool goesDown = mayMove && input.HoldsDown && !state.Grounded;
            double wanted = goesUp ? rules.ClimbUpSpeed : goesDown ? -rules.ClimbDownSpeed : 0;
            state.ClimbSpeed = Numbers.Approach(state.ClimbSpeed, wanted, rules.Gravity * rules.Dt);
            if (wall.HazardAhead) state.ClimbSpeed = Math.Min(state.ClimbSpeed, 0);
            if (mayMove && !goesDown) SpendStamina(rules, (goesUp ? 1 : rules.HangCostFactor) * rules.Dt, state);

            // It goes along with the wall, and closes any gap to it.
            state.CarriedX = state.Grounded ? 0 : wall.Vx;
            state.Vx = state.Facing * Math.Min(wall.Gap * rules.TickRate, rules.TopSpeed) + state.CarriedX;
            state.Vy = state.ClimbSpeed + wall.Vy;
            state.WallSide = state.Facing;
            if (state.Grounded)
            {
                state.Vy = Math.Max(state.Vy, 0);
            }
            else
            {
                state.GroundCoyoteAvailable = false;
                state.LiftY = wall.Vy;
            }
        }

        static void LetGo(Rules rules, bool hops, State state)
        {
            Modes.Enter(Mode.Free, rules, state);
            state.Vx = state.CarriedX;
            state.Launched = true;
            if (state.StaminaLeft(rules) == 0) state.Events |= Events.Tired;
            if (!hops) return;
            state.Vy = Math.Max(state.Vy, rules.ClimbHopSpeed);
            state.HopTicksLeft = rules.TicksIn(HopTime);
            state.Events |= Events.HoppedOver;
        }
    }
}
