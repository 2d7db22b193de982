using System;

namespace Coyote
{
    /// <summary>
    /// Standing, landing and leaving the ground. On the ground, speed is relative to what the character stands on. In the
    /// air it is relative to the level, and CarriedX is the part of it that came from the ground.
    /// </summary>
    internal static class Ground
    {
        public static GroundContact Sense(Rules rules, IBody body, State state)
        {
            GroundContact ground = body.Ground(state);
            state.GroundLiftingOff = ground.Found && state.Vy > 0 && IsLeaving(ground, state);
            if (!ground.Found || state.GroundLiftingOff)
            {
                if (state.Grounded)
                {
                    state.GroundTicksAgo = 0;
                    TakeItsSpeed(rules, state);
                }
                state.Grounded = false;
                return default(GroundContact);
            }

            bool landed = !state.Grounded;
            if (landed) state.Events |= Events.Landed;
            state.Grounded = state.GroundCoyoteAvailable = true;
            state.AirJumpsUsed = state.WallLockTicksLeft = 0;
            state.StaminaUsed = state.WallSlideTime = 0;
            state.DashExitHanging = false;
            state.ArcPace = JumpPace.Standing;
            state.LiftX = ground.Vx;
            state.LiftY = ground.Vy;
            state.Vy = Math.Min(state.Vy, 0);
            if (landed || state.CarriedX != 0) Join(rules, ground, state);
            return ground;
        }

        public static bool IsInCoyoteTime(Rules rules, State state) =>
            state.GroundCoyoteAvailable && state.GroundTicksAgo < rules.TicksIn(rules.CoyoteTime);

        /// <summary>How fast the ground comes up under a box that goes along it. Ground that falls away counts as still.</summary>
        public static double RiseUnder(GroundContact ground, double vx) => Math.Max(ground.Vy + ground.Slope * vx, 0);

        public static double CosineOf(GroundContact ground) => 1 / Math.Sqrt(1 + ground.Slope * ground.Slope);

        /// <summary>Takes along the speed of the ground last stood on. Doing so twice takes it once.</summary>
        public static void TakeItsSpeed(Rules rules, State state)
        {
            double kept = state.LiftX * rules.PlatformCarry;
            state.Vx += kept - state.CarriedX;
            state.CarriedX = kept;
        }

        // Contact is ground unless the character is getting away from it. One that has had a tick to do so is wedged.
        static bool IsLeaving(GroundContact ground, State state) =>
            !state.GroundLiftingOff && state.Mode != Mode.Ladder && state.Vy > RiseUnder(ground, state.Vx);

        // The feet grip: ground that goes another way does not make the character slide back, and no landing adds up to
        // more than the top speed. So hopping on and off a platform gains nothing.
        static void Join(Rules rules, GroundContact ground, State state)
        {
            double own = state.OwnVx;
            double least = Math.Min(0, Math.Min(own, state.Vx));
            double most = Math.Max(0, Math.Max(own, state.Vx));
            double limit = Math.Max(Math.Abs(own), rules.TopSpeed);
            state.Vx = Numbers.Clamp(Numbers.Clamp(state.Vx - ground.Vx, least, most), -limit, limit);
            state.CarriedX = 0;
        }
    }
}
