namespace Coyote
{
    public static class Crouch
    {
        /// <summary>How much shorter than standing a crouch is.</summary>
        public static double Depth(Rules rules) => rules.Crouch ? 2 * rules.HalfHeight * (1 - rules.CrouchHeightFactor) : 0;

        /// <summary>The box grows again only where it fits.</summary>
        internal static void Update(Rules rules, IBody body, FrameInput input, State state)
        {
            bool ducks = state.Mode == Mode.Free && input.HoldsDown && (state.Grounded || state.Lowered > 0);
            double wanted = ducks || state.DashSliding ? Depth(rules) : 0;
            if (wanted > state.Lowered || (wanted < state.Lowered && body.Fits(wanted)))
            {
                if (state.Lowered == 0) state.Events |= Events.Crouched;
                state.Lowered = wanted;
            }
            state.CrouchCramped = state.Lowered > 0 && !body.Fits(0);
        }
    }
}
