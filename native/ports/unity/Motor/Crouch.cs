namespace Coyote
{
    internal static class Crouch
    {
        /// <summary>The box grows again only where it fits.</summary>
        public static void Update(Rules rules, IBody body, FrameInput input, State state)
        {
            bool ducks = state.Mode == Mode.Free && input.HoldsDown && (state.Grounded || state.Lowered > 0);
            double wanted = rules.Crouch && (ducks || state.DashSliding) ? 2 * rules.HalfHeight * (1 - rules.CrouchHeightFactor) : 0;
            if (wanted == state.Lowered || (wanted < state.Lowered && !body.Fits(wanted))) return;
            if (state.Lowered == 0) state.Events |= Events.Crouched;
            state.Lowered = wanted;
        }
    }
}
