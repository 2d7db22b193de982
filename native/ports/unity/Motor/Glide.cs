using System;

namespace Coyote
{
    internal static class Glide
    {
        // In tiles and seconds.
        const double SlowestFall = 0.5, LeastBraking = 150;

        /// <summary>Slows a fall while jump is held. before is the last tick's Vy.</summary>
        public static void Update(Rules rules, FrameInput input, double before, State state)
        {
            state.GlideActive = rules.Glide && state.JumpHeld && !state.Grounded && state.Vy < 0 && !state.WallSliding && !input.HoldsDown;
            if (!state.GlideActive) return;
            double limit = -Math.Max(rules.TopSpeed * rules.AirTopSpeedFactor / rules.GlideRatio, SlowestFall * rules.TileSize);
            state.Vy = Math.Max(state.Vy, Math.Min(before + LeastBraking * rules.TileSize * rules.Dt, limit));
        }
    }
}
