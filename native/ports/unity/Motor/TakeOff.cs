using System;

namespace Coyote
{
    /// <summary>The speeds with which a jump leaves the ground. In coyote time, there is no ground.</summary>
    internal static class TakeOff
    {
        public static void FromFeet(Rules rules, GroundContact ground, FrameInput input, bool fromDash, State state)
        {
            double own = state.OwnVx;
            state.ArcPace = PaceAt(rules, Math.Abs(own));
            double up = rules.JumpSpeed * (state.ArcPace == JumpPace.Running ? rules.RunningJumpSpeedFactor : 1);
            // A dash sets the speed afresh, so a jump out of one has its boost even where boosts do not add up.
            double limit = fromDash || rules.BoostsAddUp ? rules.SpeedLimit : Math.Max(Math.Abs(own), rules.TopSpeed + rules.JumpBoost);
            double boost = state.CrouchCramped ? 0 : input.X * rules.JumpBoost;
            Leave(rules, ground, Numbers.Clamp(own + boost, -limit, limit), up, state);
        }

        /// <summary>A jump out of a level dash or a slide goes the way that is held, which may be back. side is the dash's own.</summary>
        public static void FromLevelDash(Rules rules, GroundContact ground, FrameInput input, int side, bool fromSlide, State state)
        {
            state.Facing = input.X != 0 ? Math.Sign(input.X) : side;
            if (fromSlide) Leave(rules, ground, state.Facing * rules.SlideJumpSpeedX, rules.SlideJumpSpeedY, state);
            else Leave(rules, ground, state.Facing * rules.DashJumpSpeed, rules.JumpSpeed, state);
        }

        static JumpPace PaceAt(Rules rules, double speed)
        {
            if (!rules.JumpBySpeed) return JumpPace.Standing;
            if (speed >= rules.RunningJumpFrom) return JumpPace.Running;
            return speed >= rules.WalkingJumpFrom ? JumpPace.Walking : JumpPace.Standing;
        }

        // along is relative to the ground, whose own speed is added.
        static void Leave(Rules rules, GroundContact ground, double along, double up, State state)
        {
            state.Vx = along + state.CarriedX;
            Ground.TakeItsSpeed(rules, state);
            ground.Vy *= rules.PlatformLift;
            if (!ground.Found) state.Vy = up + Math.Max(state.LiftY, 0) * rules.PlatformLift;
            else if (rules.SlopePhysics) LeaveAtRightAngles(ground, up, state);
            else state.Vy = WithRiseOfGround(rules, ground, along, up);
        }

        // It always rises a little, or a jump downhill would be lost.
        static void LeaveAtRightAngles(GroundContact ground, double up, State state)
        {
            double rise = ground.Slope * state.OwnVx + Math.Max(ground.Vy, 0);
            state.Vx -= up * ground.Slope * Ground.CosineOf(ground);
            state.Vy = Math.Max(up * Ground.CosineOf(ground) + rise, up / 4);
        }

        // A jump adds the speed at which the ground was lifting the box. Up a hill, faster than a run, only their heights add.
        static double WithRiseOfGround(Rules rules, GroundContact ground, double along, double up)
        {
            double running = rules.TopSpeed + rules.JumpBoost;
            double sum = up + Ground.RiseUnder(ground, Numbers.Clamp(along, -running, running));
            double rise = Ground.RiseUnder(ground, along);
            return Math.Abs(along) > running && ground.Slope * along > 0 ? Math.Max(sum, Math.Sqrt(up * up + rise * rise)) : sum;
        }
    }
}
