using System;

namespace Coyote
{
    /// <summary>The dash, and the slide that it can become.</summary>
    internal static class Dash
    {
        static readonly double Diagonal = Math.Sqrt(0.5);
        // tan 22.5 degrees, which gives each of the eight directions an equal share of a stick.
        static readonly double SectorEdge = Math.Sqrt(2) - 1;

        /// <summary>Ends a dash whose time is up, and begins one that is asked for.</summary>
        public static void BeginOrEnd(Rules rules, FrameInput input, State state)
        {
            if (input.DashDown) state.NextDashPressTicksLeft = rules.TicksIn(rules.DashBufferTime);
            if (state.Mode == Mode.Dash)
            {
                if (state.DashTicksLeft > 0) return;
                End(rules, state);
            }
            if (state.Grounded) state.DashesUsed = 0;
            bool isAsked = input.DashDown || state.NextDashPressTicksLeft > 0;
            bool isReady = state.DashesUsed < rules.Dashes && state.NextDashCooldownTicksLeft == 0;
            if (isAsked && isReady && rules.TicksIn(rules.DashTime) > 0) Begin(rules, input, state);
        }

        /// <summary>A dash that is under way can be aimed in its wind-up, be refilled, and become a slide.</summary>
        public static void Steer(Rules rules, FrameInput input, State state)
        {
            int ticksIn = rules.TicksIn(rules.DashTime) - state.DashTicksLeft;
            bool mayAim = rules.DashDelay > 0 && ticksIn <= 0 && !rules.LevelDash;
            if (mayAim && (input.X != 0 || input.Y != 0)) Aim(rules, input.X, input.Y, state);
            if (!state.Grounded) return;
            if (rules.DashRefillTime < rules.DashTime && ticksIn >= rules.TicksIn(rules.DashRefillTime)) state.DashesUsed = 0;
            if (!rules.DashJumps || state.DashX == 0 || state.DashY >= 0) return;
            state.DashY = 0;
            state.DashSliding = true;
        }

        public static void SetSpeed(Rules rules, State state)
        {
            bool waits = rules.DashDelay > 0 && state.DashTicksLeft > rules.TicksIn(rules.DashTime);
            GoAt(waits ? 0 : state.DashSliding ? rules.SlideSpeed : rules.DashSpeed, state);
            if (!waits && state.DashKeptVx * state.DashX > Math.Abs(state.OwnVx)) state.Vx = state.DashKeptVx + state.CarriedX;
            if (state.Grounded) state.Vy = Math.Max(state.Vy, 0);
            if (state.DashY > 0) state.GroundCoyoteAvailable = false;
        }

        static void Begin(Rules rules, FrameInput input, State state)
        {
            // A level dash into the wall that is being slid down would go nowhere.
            bool leavesWall = rules.LevelDash && state.WallSliding;
            if (leavesWall) state.Facing = -state.WallSide;
            double speed = state.OwnVx;
            Modes.Enter(Mode.Dash, rules, state);
            Aim(rules, leavesWall ? 0 : input.X, rules.LevelDash ? 0 : input.Y, state);
            if (rules.DashKeepsSpeed) state.DashKeptVx = speed;
            state.DashesUsed++;
            state.NextDashPressTicksLeft = 0;
            // In the air, a press on this tick would end the dash before it began.
            if (!state.Grounded || state.DashY > 0) state.PressSpent = true;
            state.Events |= Events.Dashed;
        }

        static void End(Rules rules, State state)
        {
            if (!rules.DashKeepsSpeed || state.DashY >= 0) GoAt(rules.DashExitSpeed, state);
            if (state.Vy > 0) state.Vy *= rules.DashExitUpFactor;
            Modes.Enter(Mode.Free, rules, state);
            state.DashExitTicksLeft = rules.TicksIn(rules.DashExitTime);
            state.DashExitHanging = rules.DashHang;
        }

        // With no direction held, it goes the way that the character faces.
        static void Aim(Rules rules, double x, double y, State state)
        {
            state.DashX = Math.Abs(x) > SectorEdge * Math.Abs(y) ? Math.Sign(x) : 0;
            state.DashY = Math.Abs(y) > SectorEdge * Math.Abs(x) ? Math.Sign(y) : 0;
            if (state.DashX == 0 && state.DashY == 0) state.DashX = state.Facing;
            state.DashSliding = false;
            bool goesUp = state.DashX == 0 && state.DashY > 0;
            state.WallBounceTicksLeft = rules.DashJumps && goesUp ? rules.TicksIn(rules.WallBounceTime) : 0;
        }

        static void GoAt(double speed, State state)
        {
            double each = state.DashX != 0 && state.DashY != 0 ? speed * Diagonal : speed;
            state.Vx = state.DashX * each + state.CarriedX;
            state.Vy = state.DashY * each;
        }
    }
}
