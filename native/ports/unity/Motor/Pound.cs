using System;

namespace Coyote
{
    /// <summary>The ground pound: a press of down in the air, a pause, and a straight drop.</summary>
    internal static class Pound
    {
        public static void BeginOrEnd(Rules rules, FrameInput input, State state)
        {
            if (!rules.GroundPound && state.Mode != Mode.Pound) return;
            bool isPressed = state.PoundIsArmed && input.HoldsDown;
            state.PoundIsArmed = rules.GroundPound && !input.HoldsDown;
            if (state.Mode != Mode.Pound)
            {
                bool isFree = state.Mode == Mode.Free && state.ArcWindUp == WindUp.None;
                if (isPressed && isFree && !state.Grounded && !rules.IsInWater && state.Lowered == 0) Modes.Enter(Mode.Pound, rules, state);
                return;
            }
            if (rules.GroundPound && !state.Grounded) return;
            Modes.Enter(Mode.Free, rules, state);
            if (!state.Grounded) return;
            state.Events |= Events.Pounded;
            if (rules.PoundBounceSpeed == 0) return;
            state.Vy = rules.PoundBounceSpeed + Math.Max(state.LiftY, 0);
            state.Launched = true;
            state.GroundCoyoteAvailable = false;
        }

        public static void SetSpeed(Rules rules, State state)
        {
            state.Vx = 0;
            state.Vy = state.IsPlunging ? -rules.PoundSpeed : 0;
        }
    }
}
