namespace Coyote
{
    /// <summary>The character is in one mode. All that must be reset on leaving or entering one is here.</summary>
    internal static class Modes
    {
        public static void Enter(Mode mode, Rules rules, State state)
        {
            if (state.Mode == mode) return;
            switch (state.Mode)
            {
                case Mode.Free:
                    state.WallSliding = state.GlideActive = state.SwimActive = false;
                    break;
                case Mode.Dash:
                    state.ResetDash();
                    state.NextDashCooldownTicksLeft = rules.TicksIn(rules.DashCooldown);
                    break;
                case Mode.Climb:
                    state.ResetClimb();
                    break;
                case Mode.Ledge:
                    state.ResetLedge();
                    state.LedgeRegrabTicksLeft = rules.TicksIn(Rules.DropTime);
                    break;
                case Mode.Pound:
                    state.PoundPauseTicksLeft = 0;
                    break;
            }
            state.Mode = mode;
            switch (mode)
            {
                case Mode.Free:
                    return;
                case Mode.Dash:
                    state.DashTicksLeft = rules.TicksIn(rules.DashTime) + rules.TicksIn(rules.DashDelay);
                    break;
                case Mode.Climb:
                    state.ClimbDelayTicksLeft = rules.TicksIn(rules.ClimbDelay);
                    break;
                case Mode.Pound:
                    state.PoundPauseTicksLeft = rules.TicksIn(rules.PoundPauseTime);
                    break;
            }
            Interrupt(state);
            state.Launched = mode == Mode.Dash;
            state.CarriedX = 0;
            state.SpringBouncing = false;
            state.WallLockTicksLeft = 0;
        }

        /// <summary>Whatever was shaping the speed lets go of it, because something else is about to set it.</summary>
        public static void Interrupt(State state)
        {
            state.ResetArc();
            state.ArcCut = false;
            state.ResetDashExit();
            state.ResetHop();
            state.RunSlopeShare = 1;
        }
    }
}
