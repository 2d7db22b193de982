using System;

namespace Coyote
{
    /// <summary>The playground's squash and stretch, as its native/render/actor.cpp has it.</summary>
    internal sealed class Squash
    {
        // Above 0 is tall and thin.
        double stretch;
        // As the last tick ended.
        double vy;
        bool wasWoundUp, wasBouncing;
        bool isThrown;

        public void BeforeTick(State state) => isThrown = state.StompIsDue || (state.SpringBouncing && !wasBouncing);

        public void AfterTick(State state, double tileSize)
        {
            bool isWoundUp = state.ArcWindUp != WindUp.None;
            if ((state.Events & Events.Landed) != 0) stretch = Math.Max(vy / 60, -0.42);
            if ((state.Events & (Events.AnyJump | Events.Sprung)) != 0) stretch = 0.34;
            if (state.Mode == Mode.Dash) stretch = state.DashX == 0 ? 0.3 : -0.25;
            if (isWoundUp || wasWoundUp) stretch = isWoundUp ? -0.3 : 0.34;
            if (state.Mode == Mode.Pound) stretch = state.IsPlunging ? 0.3 : -0.3;
            if (isThrown) stretch = 0.34;
            vy = state.Vy / tileSize;
            wasWoundUp = isWoundUp;
            wasBouncing = state.SpringBouncing;
        }

        public void Respawn()
        {
            stretch = -0.5;
            vy = 0;
            wasWoundUp = false;
        }

        /// <summary>Call it once a frame.</summary>
        public void Ease(State state, double tileSize, double seconds)
        {
            bool holdsOn = state.Grounded || state.WallSliding || state.Mode == Mode.Climb || state.Mode == Mode.Ladder || state.Mode == Mode.Ledge;
            double target = holdsOn ? 0 : Math.Min(Math.Abs(state.Vy) / tileSize / 200, 0.14);
            stretch += (target - stretch) * Math.Min(seconds * 13, 1);
        }

        /// <summary>What the height is multiplied by.</summary>
        public float Tall(float amount) => (float)Math.Min(Math.Max(1 + stretch * amount, 0.35), 2);

        public float Wide(float amount) => 1 + (1 / Tall(amount) - 1) * 0.8f;
    }
}
