using System;

namespace Coyote
{
    /// <summary>What steering and braking go by on one tick. Each rule of running adjusts it, and then it is applied once.</summary>
    internal struct Pace
    {
        /// <summary>The direction that is held.</summary>
        public double X;
        public double Top, Acceleration, Braking, Fade;
        /// <summary>It multiplies the acceleration.</summary>
        public double Steering, Turning;
        public bool KeepsMomentum;

        public Pace(Rules rules, double x, State state, bool onGround, double speed)
        {
            X = x;
            Top = rules.TopSpeed + rules.ApexSpeedBonus * state.Apex;
            Acceleration = rules.Acceleration;
            Steering = onGround ? 1 : rules.AirAccelerationFactor;
            Turning = x * speed < 0 ? rules.TurnFactor : 1;
            Braking = rules.Braking * (onGround ? 1 : rules.AirBrakingFactor);
            Fade = rules.MomentumFade;
            KeepsMomentum = rules.KeepMomentum;
        }

        /// <summary>What a tick of steering or braking makes of a speed.</summary>
        public double AppliedTo(double speed, Rules rules, State state)
        {
            double control = state.WallLockTicksLeft > 0 ? rules.WallJumpControlFactor : 1;
            double wanted = Top * (rules.AnalogSpeed && X != 0 ? Math.Abs(X) : 1);
            double limit = KeepsMomentum ? Math.Max(wanted, Math.Abs(speed) - Fade * rules.Dt) : wanted;

            if (X == 0)
            {
                double loss = Braking * control * rules.Dt;
                double braked = Math.Abs(speed) > loss ? speed - Math.Sign(speed) * loss : 0;
                return KeepsMomentum ? Numbers.Clamp(braked, -limit, limit) : braked;
            }
            double limited = Numbers.Clamp(speed + X * Acceleration * (Steering * Turning * control) * rules.Dt, -limit, limit);
            // This comes after the limit. Adding it to fading speed would let that grow without end.
            bool hasBonus = state.Apex > 0 && limit == wanted;
            return hasBonus ? limited + Math.Sign(X) * rules.ApexAcceleration * state.Apex * control * rules.Dt : limited;
        }
    }
}
