using System;

namespace Coyote
{
    /// <summary>Gravity, the apex of a jump, and what letting go of jump does.</summary>
    internal static class Fall
    {
        public static void FindApex(Rules rules, State state)
        {
            bool isNear = !state.Grounded && Math.Abs(state.ObservedVy) < rules.ApexThreshold;
            state.Apex = isNear ? 1 - Math.Abs(state.ObservedVy) / rules.ApexThreshold : 0;
        }

        public static void Apply(Rules rules, FrameInput input, State state)
        {
            if (state.DashExitHanging && state.DashExitTicksLeft > 0 && !state.Grounded) return;
            bool isTooSoon = state.ArcLeastTicksLeft > 0;
            bool held = state.JumpHeld || state.DashExitHanging || isTooSoon;
            bool cut = state.ArcCut && !isTooSoon;
            bool falls = state.Vy < 0;
            double scale = falls && input.HoldsDown ? rules.FastFallFactor : 1;
            double lowest = -rules.MaxFallSpeed * scale;
            if (rules.FastFallAcceleration > 0)
            {
                bool dives = input.HoldsDown && state.Vy <= -rules.MaxFallSpeed;
                double wanted = dives ? rules.MaxFallSpeed * (rules.FastFallFactor - 1) : 0;
                state.ArcDive = Numbers.Approach(state.ArcDive, wanted, rules.FastFallAcceleration * rules.Dt);
                scale = 1;
                lowest = EasedTo(rules, -rules.MaxFallSpeed - state.ArcDive, state.Vy);
            }
            if (rules.JumpBySpeed)
            {
                // The fall has begun at the very top, whichever way the speed has been rounded.
                if (Math.Abs(state.Vy) < Numbers.Slack) state.Vy = 0;
                falls = state.Vy <= 0;
                scale *= GravityByPace(rules, state.ArcPace, !falls && !cut);
            }

            bool keepsSpeed = state.ArcHoldTicksLeft > 0 && held && !cut && state.Vy > 0;
            if (state.Grounded)
            {
                state.Vy = Math.Max(state.Vy, 0);
            }
            else if (!keepsSpeed)
            {
                state.ArcHoldTicksLeft = 0;
                double gravity = (rules.Gravity + (rules.ApexGravity - rules.Gravity) * state.Apex) * scale;
                if (cut && state.Vy > 0) gravity *= rules.EarlyReleaseGravityFactor;
                if (falls) gravity *= rules.FallGravityFactor;
                if (held && state.Apex > 0) gravity *= rules.ApexHangGravityFactor;
                state.Vy = Math.Max(state.Vy - gravity * rules.Dt, lowest);
            }
            if (rules.FallResetSpeed > 0 && state.Vy <= lowest + Numbers.Slack)
                state.Vy = Math.Max(state.Vy, -rules.FallResetSpeed);
        }

        /// <summary>From now on, the rise has the early release gravity.</summary>
        public static void CutJump(FrameInput input, State state)
        {
            if (input.JumpUp && !state.Grounded && state.ObservedVy > 0 && !state.Launched) state.ArcCut = true;
        }

        /// <summary>A cut also takes a share of the rising speed, once.</summary>
        public static void SlowOnRelease(Rules rules, State state)
        {
            if (rules.ReleaseFactor == 1 || state.ArcSlowed || !state.ArcCut) return;
            if (state.ArcLeastTicksLeft > 0 || state.Vy <= 0 || state.Launched || state.SwimActive) return;
            state.Vy *= rules.ReleaseFactor;
            state.ArcSlowed = true;
        }

        /// <summary>The third way to end a jump early, which caps the speed at once.</summary>
        public static void CapOnRelease(Rules rules, State state)
        {
            bool isHeld = state.JumpHeld || state.ArcLeastTicksLeft > 0 || state.JumpReleaseTicksLeft > 0;
            if (!rules.ReleaseCut || isHeld || state.Launched || state.Mode != Mode.Free || state.SwimActive) return;
            if (state.Vy > rules.ReleaseCutsAbove) state.Vy = Math.Min(state.Vy, rules.ReleaseSpeed);
        }

        /// <summary>A fall that is faster than its limit slows to it, as quickly as gravity pulls. before is the last tick's Vy.</summary>
        public static double EasedTo(Rules rules, double lowest, double before) =>
            Math.Min(before + rules.Gravity * rules.Dt, lowest);

        static double GravityByPace(Rules rules, JumpPace pace, bool rises)
        {
            if (pace == JumpPace.Running) return rises ? rules.RunningJumpGravityFactor : rules.RunningJumpFallFactor;
            if (pace == JumpPace.Walking) return rises ? rules.WalkingJumpGravityFactor : rules.WalkingJumpFallFactor;
            return 1;
        }
    }
}
