namespace Coyote
{
    internal static class Stomp
    {
        /// <summary>With jump held it is a jump, from the same point of the tick, and so goes exactly as high.</summary>
        public static void Bounce(Rules rules, State state)
        {
            Modes.Enter(Mode.Free, rules, state);
            Modes.Interrupt(state);
            state.StompIsDue = state.GlideActive = state.WallSliding = false;
            state.GroundCoyoteAvailable = state.SpringBouncing = false;
            state.PressSpent = true;
            state.Refill();
            state.Vy = rules.JumpSpeed * (state.JumpHeld ? 1 : rules.StompBounceFactor);
            if (state.JumpHeld) Jump.BeginRise(rules, 0, rules.JumpHoldTime, false, state);
            state.Launched = !state.JumpHeld;
        }
    }
}
