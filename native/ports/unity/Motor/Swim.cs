using System;

namespace Coyote
{
    /// <summary>Swimming takes the place of running and falling while the centre of the box is in water.</summary>
    internal static class Swim
    {
        // In tiles. The centre floats this far under the surface.
        const double FloatingDepth = 0.1;
        // In tiles a second. Drag alone would never quite stop it.
        const double Still = 0.05;
        const double LeastThrust = 3;

        public static bool IsAtSurface(Rules rules) => rules.WaterDepth <= rules.HalfHeight + 0.25 * rules.TileSize;

        /// <summary>A jump out goes as any jump does, though it begins under water.</summary>
        public static void Sense(Rules rules, State state)
        {
            if (state.Vy <= 0 || !rules.IsInWater) state.SwimLeaping = false;
            if (rules.IsInWater && state.Mode == Mode.Pound) Modes.Enter(Mode.Free, rules, state);
            state.SwimActive = rules.IsInWater && state.Mode == Mode.Free && !state.SwimLeaping;
            if (!state.SwimActive) return;
            Modes.Interrupt(state);
            state.Refill();
            state.WallSliding = state.GlideActive = false;
            state.GroundCoyoteAvailable &= state.Grounded;
            if (state.Vy <= 0) state.Launched = false;
        }

        public static void SetSpeed(Rules rules, FrameInput input, State state)
        {
            state.CarriedX = state.Apex = 0;
            state.Vx = Paddled(rules, state.Vx, state.KnockbackTicksLeft > 0 ? 0 : input.X * rules.SwimSpeed);
            if (input.X == 0 && Math.Abs(state.Vx) < Still * rules.TileSize) state.Vx = 0;
            double steering = rules.FreeSwimming ? input.Y * rules.SwimSpeed : 0;
            double weight = steering == 0 ? rules.Gravity * (1 - rules.Buoyancy) : 0;
            state.Vy = Paddled(rules, state.Vy - weight * rules.Dt, steering);
            if (state.Grounded) state.Vy = Math.Max(state.Vy, 0);
            // Only a jump, a dash or a spring gets out.
            if (!state.Launched) state.Vy = Math.Min(state.Vy, (rules.WaterDepth - FloatingDepth * rules.TileSize) * rules.TickRate);
        }

        // A tick of drag, and of paddling toward a speed.
        static double Paddled(Rules rules, double speed, double wanted)
        {
            double dragged = speed / (1 + rules.WaterDrag * rules.Dt);
            if (wanted == 0 || dragged * Math.Sign(wanted) >= Math.Abs(wanted)) return dragged;
            return Numbers.Approach(dragged, wanted, (rules.WaterDrag + LeastThrust) * Math.Abs(wanted) * rules.Dt);
        }
    }
}
