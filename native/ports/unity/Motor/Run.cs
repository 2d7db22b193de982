using System;

namespace Coyote
{
    /// <summary>Speed from side to side.</summary>
    internal static class Run
    {
        const double SlipTime = 0.5;
        // The share of its speed at which a character with no room to stand can always creep out.
        const double LeastCreep = 0.3;

        public static void Turn(Rules rules, FrameInput input, State state)
        {
            bool isHeld = state.WallLockTicksLeft > 0 || state.DashTicksLeft > 0 || state.Mode == Mode.Climb || state.Mode == Mode.Ledge;
            bool turnsLater = rules.FixedAirFacing && state.Mode == Mode.Free;
            if (input.X != 0 && !isHeld && !turnsLater) state.Facing = Math.Sign(input.X);
        }

        /// <summary>x is the direction to steer in. There is no ground on the tick of a delayed take-off.</summary>
        public static void Steer(Rules rules, GroundContact ground, FrameInput input, double x, State state)
        {
            bool onGround = ground.Found;
            double speed = state.OwnVx;
            if (onGround && rules.SlopePhysics)
            {
                speed = PulledBySlope(rules, ground, speed / state.RunSlopeShare, state);
                state.RunSlopeShare = Ground.CosineOf(ground);
                if (state.RunSlipTicksLeft > 0) x = 0;
            }
            else
            {
                state.RunSlopeShare = 1;
            }

            var pace = new Pace(rules, x, state, onGround, speed);
            bool turns = (rules.FixedAirFacing ? state.Facing : x) * speed < 0;
            if (rules.FixedAirFacing) PaceByFacing(rules, turns, onGround, ref pace, state);
            if (!onGround) PaceInAir(rules, turns, ref pace, state);
            // With no room to stand, hopping is no faster than crawling.
            if (state.CrouchCramped) pace.Top = rules.TopSpeed;
            if (state.CrouchCramped || (onGround && state.Lowered > 0)) PaceCrouched(rules, input, ref pace);
            if (rules.RunButton) PaceByRunButton(rules, input, onGround, RoundedDown(rules, speed), ref pace, state);
            if (onGround) PaceFromRest(rules, speed, ref pace, state);
            if (state.WallLockTicksLeft > 0) PaceInLock(rules, ref pace, state);
            // Speed that a run or a hill gave is lost by skidding, and not clipped.
            bool skids = pace.X * speed < 0;
            if (skids && (rules.RunButton || rules.SlopePhysics))
            {
                pace.KeepsMomentum = true;
                if (!rules.KeepMomentum) pace.Fade = 0;
            }

            if (skids && onGround && Math.Abs(RoundedDown(rules, speed)) < rules.SkidStopSpeed) speed = 0;
            PaceInSteps(rules, speed, ref pace);

            double next = pace.AppliedTo(speed, rules, state);
            if (skids && onGround && rules.SkidExitSpeed > 0 && next * Math.Sign(pace.X) > Numbers.Slack)
                next = Math.Sign(pace.X) * rules.SkidExitSpeed;
            state.Vx = next * state.RunSlopeShare + state.CarriedX;
        }

        /// <summary>The part of Vx that moves the character.</summary>
        public static double MovingSpeed(Rules rules, State state) =>
            rules.SpeedStep == 0 || state.Mode != Mode.Free ? state.Vx : RoundedDown(rules, state.OwnVx) + state.CarriedX;

        public static void DragNearApex(Rules rules, State state)
        {
            if (state.Mode == Mode.Free && state.Vy > 0 && state.Vy <= rules.ApexThreshold)
                state.Vx -= state.OwnVx * rules.ApexDrag * rules.Dt;
        }

        // To a multiple of the speed step.
        static double RoundedDown(Rules rules, double speed) =>
            rules.SpeedStep > Numbers.Slack ? Math.Floor(speed / rules.SpeedStep + Numbers.Slack) * rules.SpeedStep : speed;

        // The speed along the ground after a tick of its pull.
        static double PulledBySlope(Rules rules, GroundContact ground, double speed, State state)
        {
            if (state.RunSlipTicksLeft == 0 && Math.Abs(ground.Slope) >= 1 && Math.Abs(speed) < rules.SlipSpeed)
                state.RunSlipTicksLeft = rules.TicksIn(SlipTime);
            if (speed == 0 && state.RunSlipTicksLeft == 0) return 0;
            return speed - rules.SlopeGravity * ground.Slope * Ground.CosineOf(ground) * rules.Dt;
        }

        // The character turns round only on the ground, and after this tick's steering. Moving backward is what skids.
        static void PaceByFacing(Rules rules, bool turns, bool onGround, ref Pace pace, State state)
        {
            pace.Turning = turns ? rules.TurnFactor : 1;
            pace.Braking *= pace.Turning;
            if (onGround && pace.X != 0) state.Facing = Math.Sign(pace.X);
        }

        static void PaceInAir(Rules rules, bool turns, ref Pace pace, State state)
        {
            if (turns) pace.Turning *= rules.AirTurnFactor;
            pace.Top *= rules.AirTopSpeedFactor;
            pace.Fade *= rules.AirMomentumFadeFactor;
            state.RunSlowTicksLeft = 0;
        }

        static void PaceCrouched(Rules rules, FrameInput input, ref Pace pace)
        {
            double share = input.HoldsDown ? rules.CrawlSpeedFactor : Math.Max(rules.CrawlSpeedFactor, LeastCreep);
            pace.Braking *= rules.CrouchBrakingFactor;
            if (share == 0) pace.X = 0;
            if (pace.X != 0) pace.Top *= share;
        }

        static void PaceByRunButton(Rules rules, FrameInput input, bool onGround, double speed, ref Pace pace, State state)
        {
            bool goesForward = pace.X != 0 && pace.X * speed >= 0;
            bool readsButton = (onGround && !input.JumpDown) || rules.RunInAir;
            if (readsButton && input.Run && state.Lowered == 0 && goesForward)
                state.RunButtonTicksLeft = rules.TicksIn(rules.RunLingerTime) + 1;
            if (onGround)
            {
                // A quarter of the way from a walk to a run counts as having run.
                bool isFast = Math.Abs(speed) >= (3 * rules.TopSpeed + rules.RunSpeed) / 4;
                state.RunWasFast = isFast || (state.RunWasFast && !goesForward);
            }
            double grip = state.RunWasFast ? rules.RunGripFactor : 1;
            // Where the button is not read, a run goes on. Speed from a jump's boost or from rounding is no run.
            bool isPastWalk = Math.Abs(speed) > pace.Top + Numbers.Slack && Math.Abs(speed) > pace.Top + rules.SpeedStep - Numbers.Slack;
            bool goesOn = state.RunUnderWay && isPastWalk;
            bool runs = readsButton ? goesForward && state.RunButtonTicksLeft > 0 : goesOn;
            state.RunUnderWay = runs || goesOn;
            pace.Braking *= grip;
            pace.Acceleration = runs ? rules.RunAcceleration : pace.Acceleration * grip;
            if (runs) pace.Top += (rules.RunSpeed - rules.TopSpeed) * (onGround ? 1 : rules.AirTopSpeedFactor);
            // A run that is slower than a walk can take more than a crawl has.
            pace.Top = Math.Max(pace.Top, 0);
        }

        static void PaceFromRest(Rules rules, double speed, ref Pace pace, State state)
        {
            if (pace.X == 0) state.RunSlowTicksLeft = 0;
            else if (speed == 0) state.RunSlowTicksLeft = rules.TicksIn(rules.SlowStartTime);
            if (state.RunSlowTicksLeft > 0) pace.Top = Math.Min(pace.Top, rules.SlowStartSpeed);
        }

        static void PaceInLock(Rules rules, ref Pace pace, State state)
        {
            int locked = rules.TicksIn(rules.WallJumpLockTime) + 1 - state.WallLockTicksLeft;
            bool endsEarly = rules.WallJumpLeastLockTime < rules.WallJumpLockTime && pace.X * state.Facing < 0;
            if (endsEarly && locked >= rules.TicksIn(rules.WallJumpLeastLockTime)) state.WallLockTicksLeft = 0;
            if (state.WallLockTicksLeft == 0 || rules.WallJumpFade == 0) return;
            pace.KeepsMomentum = true;
            pace.Fade = rules.WallJumpFade;
        }

        // The top speed limits whole steps of speed, and leaves what there is of the next one.
        static void PaceInSteps(Rules rules, double speed, ref Pace pace)
        {
            double next = speed + pace.X * pace.Acceleration * pace.Steering * pace.Turning * rules.Dt;
            pace.Top = Math.Max(pace.Top + Math.Sign(pace.X) * (next - RoundedDown(rules, next)), 0);
        }
    }
}
