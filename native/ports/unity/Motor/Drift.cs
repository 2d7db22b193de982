using System;

namespace Coyote
{
    /// <summary>
    /// A flow, as of a wind, a current or a conveyor. It moves the character by a drift that is kept apart from its own speed,
    /// so that steering, braking and jumping feel as they always do.
    /// </summary>
    internal static class Drift
    {
        // In tiles a second, each second. A jump off a conveyor keeps its speed for a moment.
        const double Grip = 40, FadeInAir = 10;

        public static void Update(Rules rules, State state)
        {
            if (state.Mode != Mode.Free && state.Mode != Mode.Dash)
            {
                state.ResetDrift();
                return;
            }
            bool coasts = !state.Grounded && rules.FlowX == 0;
            state.DriftX = coasts ? Numbers.Approach(state.DriftX, 0, FadeInAir * rules.TileSize * rules.Dt) : Followed(rules, state.DriftX, rules.FlowX);
            // A wind does not lift a character that stands, as a current does.
            bool stands = state.Grounded && state.Vy <= 0 && !rules.IsInWater;
            state.DriftY = stands ? 0 : Followed(rules, state.DriftY, rules.FlowY);
        }

        // However fast a flow is, it is reached in a third of a second.
        static double Followed(Rules rules, double now, double flow) =>
            Numbers.Approach(now, flow, Math.Max(Grip * rules.TileSize, 3 * Math.Max(Math.Abs(flow), Math.Abs(now))) * rules.Dt);
    }
}
