using System;

namespace Coyote
{
    /// <summary>Hanging from a ledge, and climbing onto it.</summary>
    internal static class Ledge
    {
        // In tiles a second.
        const double PullSpeed = 12, Settling = 0.5;

        /// <summary>Takes hold of the ledge ahead, hangs, climbs or lets go. With no body, there are no ledges.</summary>
        public static void Update(Rules rules, IBodyWithLedges body, FrameInput input, State state)
        {
            bool isOn = state.Mode == Mode.Ledge;
            if (isOn && state.LedgeStage == LedgeStage.Crossing)
            {
                if (state.LedgeCrossTicksLeft > 0) StepOnto(rules, state);
                else LetGo(rules, state);
                return;
            }
            bool holds = isOn ? !input.HoldsDown && (!state.Grounded || state.LedgeStage == LedgeStage.Rising) : Wants(rules, input, state);
            LedgeContact ledge = rules.LedgeGrab && holds && body != null ? body.Ledge(state) : default(LedgeContact);
            if (!ledge.Found)
            {
                if (isOn) LetGo(rules, state);
                return;
            }
            if (!isOn)
            {
                // A fast fall would pass the hands' reach within a tick.
                double fall = (ledge.Vy - state.Vy) * rules.Dt;
                bool isInReach = 2 * rules.HalfHeight - ledge.ToTop <= Math.Max(rules.LedgeReach, fall);
                if (fall < 0 || !isInReach || !ledge.HasRoom) return;
                Modes.Enter(Mode.Ledge, rules, state);
                state.Events |= Events.GrabbedWall;
            }
            else if (!ledge.HasRoom)
            {
                state.LedgeStage = LedgeStage.Hanging;
            }
            else if (state.LedgeStage == LedgeStage.Hanging && input.HoldsUp)
            {
                state.LedgeStage = LedgeStage.Rising;
            }
            else if (state.LedgeStage == LedgeStage.Rising && ledge.ToTop <= 0)
            {
                state.LedgeStage = LedgeStage.Crossing;
                state.LedgeCrossTicksLeft = Math.Max(rules.TicksIn(rules.LedgeClimbTime / 2), 1);
                state.Events |= Events.HoppedOver;
                StepOnto(rules, state);
                return;
            }
            Hold(rules, ledge, state);
        }

        static bool Wants(Rules rules, FrameInput input, State state) =>
            state.Mode == Mode.Free && !state.Grounded && input.HoldsToward(state.Facing) && !input.HoldsDown &&
            state.LedgeRegrabTicksLeft == 0 && state.Lowered == 0 && state.ArcWindUp == WindUp.None && state.KnockbackTicksLeft == 0 &&
            state.HopTicksLeft == 0 && !(input.Grab && rules.WallClimb) && !state.StompIsDue;

        // It goes along with the ledge, and brings its hands or its feet level with the top.
        static void Hold(Rules rules, LedgeContact ledge, State state)
        {
            double height = 2 * rules.HalfHeight, pull = PullSpeed * rules.TileSize;
            bool climbs = state.LedgeStage == LedgeStage.Rising;
            double way = climbs ? ledge.ToTop + 2 * Math.Abs(ledge.Vy) * rules.Dt : ledge.ToTop - height;
            // A hair more, so that rounding does not decide on which tick the feet arrive.
            double fastest = climbs ? 1.001 * height / HalfOfClimb(rules) : pull;
            state.LiftX = state.CarriedX = ledge.Vx;
            state.LiftY = ledge.Vy;
            state.Vx = state.Facing * Math.Min(ledge.Gap * rules.TickRate, pull) + ledge.Vx;
            state.Vy = Numbers.Clamp(way * rules.TickRate, -fastest, fastest) + ledge.Vy;
            state.AirJumpsUsed = state.DashesUsed = 0;
            state.GroundCoyoteAvailable = false;
        }

        // The second half of a climb. The ledge is under the feet now, and no longer beside them.
        static void StepOnto(Rules rules, State state)
        {
            state.CarriedX = state.Grounded ? 0 : state.LiftX;
            state.Vx = state.Facing * Math.Min(2 * rules.HalfWidth, rules.TileSize) / HalfOfClimb(rules) + state.CarriedX;
            state.Vy = state.Grounded ? 0 : Math.Min(state.LiftY, 0) - Settling * rules.TileSize;
        }

        static void LetGo(Rules rules, State state)
        {
            Modes.Enter(Mode.Free, rules, state);
            state.Vx = state.CarriedX;
            state.Vy = state.Grounded ? 0 : state.LiftY;
        }

        static double HalfOfClimb(Rules rules) => Math.Max(rules.LedgeClimbTime / 2, rules.Dt);
    }
}
