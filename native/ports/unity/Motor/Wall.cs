using System;

namespace Coyote
{
    /// <summary>Sliding down a wall, and jumping off it.</summary>
    internal static class Wall
    {
        /// <summary>Notes a wall within reach of a wall jump, and returns whether the box touches one.</summary>
        public static bool Sense(Rules rules, IBody body, State state)
        {
            if (state.WallPushedOff * state.Vx >= 0) state.WallPushedOff = 0;
            if (state.Grounded) state.WallTicksAgo = State.LongAgo;
            if (state.Grounded || !rules.WallJump) return false;

            WallContact ahead = At(body, state, state.Facing);
            WallContact behind = At(body, state, -state.Facing);
            if (!ahead.Found && !behind.Found) return false;
            bool isAhead = ahead.Found && (!behind.Found || ahead.Gap <= behind.Gap);
            WallContact wall = isAhead ? ahead : behind;
            state.WallSide = isAhead ? state.Facing : -state.Facing;
            state.WallTicksAgo = 0;
            if (!Ground.IsInCoyoteTime(rules, state))
            {
                // A wall jump takes the wall's speed only where that is its own way.
                state.LiftX = wall.Vx * state.WallSide < 0 ? wall.Vx : 0;
                state.LiftY = wall.Vy;
            }
            return wall.Gap == 0;
        }

        /// <summary>Whether a slide goes on by itself, which it does until the player has pulled away for a time.</summary>
        public static bool Sticks(Rules rules, bool touchesWall, FrameInput input, State state)
        {
            if (!rules.WallStick || !touchesWall) return false;
            if (input.HoldsToward(-state.WallSide)) return state.WallSliding && state.WallStickTicksLeft > 0;
            state.WallStickTicksLeft = rules.TicksIn(rules.WallStickTime);
            return state.WallSliding;
        }

        /// <summary>before is the last tick's Vy.</summary>
        public static void Slide(Rules rules, bool holdsWall, double before, State state)
        {
            state.WallSliding = holdsWall && state.Vy < 0;
            if (!state.WallSliding) return;
            double lowest = -rules.WallSlideSpeed;
            if (rules.WallSlideRampTime > 0)
            {
                double share = Math.Min(state.WallSlideTime / rules.WallSlideRampTime, 1);
                lowest = Fall.EasedTo(rules, lowest + Math.Min(-rules.MaxFallSpeed - lowest, 0) * share, before);
            }
            state.Vy = Math.Max(state.Vy, lowest);
            state.WallSlideTime = Math.Min(state.WallSlideTime + rules.Dt, rules.WallSlideRampTime);
            if (rules.WallRefills) state.AirJumpsUsed = state.DashesUsed = 0;
        }

        public static void KickOff(Rules rules, double away, double up, bool locks, State state)
        {
            state.Vx = -state.WallSide * away + state.LiftX;
            state.CarriedX = state.LiftX;
            state.Vy = up + Math.Max(state.LiftY, 0);
            state.Facing = -state.WallSide;
            state.WallPushedOff = state.WallSide;
            // The next tick is the first of the lock.
            state.WallLockTicksLeft = locks ? rules.TicksIn(rules.WallJumpLockTime) + 1 : 0;
            state.WallSliding = false;
        }

        static WallContact At(IBody body, State state, int side) =>
            side == state.WallPushedOff ? default(WallContact) : body.Wall(state, side);
    }
}
