using System;

namespace Coyote
{
    internal static class Ladder
    {
        /// <summary>Takes hold of a ladder, climbs it, or steps off at either end.</summary>
        public static void Update(Rules rules, IBody body, GroundContact ground, FrameInput input, State state)
        {
            bool isOn = state.Mode == Mode.Ladder;
            if (!isOn && !MayTake(input, state)) return;
            bool descends = state.Grounded && input.HoldsDown;
            bool wants = rules.Ladders && (!state.Grounded || input.HoldsUp || descends);
            LadderContact ladder = wants ? body.Ladder(state, descends) : default(LadderContact);
            if (!ladder.Found)
            {
                if (!isOn) return;
                Modes.Enter(Mode.Free, rules, state);
                state.Vx = 0;
                state.Vy = Math.Min(state.Vy, 0);
                return;
            }
            if (!isOn) state.Events |= Events.TookLadder;
            Modes.Enter(Mode.Ladder, rules, state);
            state.Refill();
            state.GroundCoyoteAvailable &= state.Grounded;

            // It moves to the middle, and stops with its feet on the top.
            double across = Math.Max(rules.TopSpeed, rules.TileSize);
            state.Vx = Numbers.Clamp(ladder.ToMiddle * rules.TickRate, -across, across);
            state.CarriedX = 0;
            state.Vy = input.HoldsUp ? Math.Min(rules.LadderUpSpeed, ladder.ToTop * rules.TickRate) : 0;
            if (input.HoldsDown && !(descends && ground.Firm)) state.Vy = -rules.LadderDownSpeed;
            if (descends && !ground.Firm)
            {
                body.DropThrough(state);
                state.Events |= Events.Dropped;
            }
        }

        static bool MayTake(FrameInput input, State state) =>
            (input.HoldsUp || input.HoldsDown) && state.Mode == Mode.Free && state.LadderRegrabTicksLeft == 0 &&
            state.Lowered == 0 && state.ArcWindUp == WindUp.None;
    }
}
