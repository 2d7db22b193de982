using System;

namespace Coyote
{
    /// <summary>All that the motor knows of a character. Speeds are in units a second, and up is positive. Its fields are in State.Fields.cs.</summary>
    public sealed partial class State
    {
        /// <summary>Whether a spring would throw the character, who may be leaving one already.</summary>
        public bool CanBounce => SpringWayLeft == 0 && !(Launched && Vy > 0 && Mode != Mode.Dash);

        /// <summary>Whether a ground pound is past its pause.</summary>
        public bool IsPlunging => Mode == Mode.Pound && PoundPauseTicksLeft == 0;

        /// <summary>The animation to play. The order of the tests is their priority.</summary>
        public CharacterPose Pose
        {
            get
            {
                if (Mode == Mode.Dash) return CharacterPose.Dash;
                if (Mode == Mode.Climb) return CharacterPose.Climb;
                if (Mode == Mode.Ladder) return CharacterPose.Ladder;
                if (Mode == Mode.Ledge) return CharacterPose.Ledge;
                if (Mode == Mode.Pound) return CharacterPose.Pound;
                if (SwimActive && !Grounded) return CharacterPose.Swim;
                if (GlideActive) return CharacterPose.Glide;
                if (Lowered > 0) return CharacterPose.Crouch;
                if (WallSliding) return CharacterPose.Wall;
                // On the tick of a jump, it is still grounded. One that has just been put down has not yet sensed the ground.
                if (Vy > 0) return CharacterPose.Jump;
                bool isJustPlaced = Vy == 0 && GroundTicksAgo == LongAgo;
                if (!Grounded && !isJustPlaced) return CharacterPose.Fall;
                return Vx == 0 ? CharacterPose.Idle : CharacterPose.Run;
            }
        }

        /// <summary>Steering and braking act on this.</summary>
        internal double OwnVx => Vx - CarriedX;

        public State Copy() => (State)MemberwiseClone();

        /// <summary>Gives back its air jumps, dashes and stamina.</summary>
        public void Refill()
        {
            AirJumpsUsed = DashesUsed = 0;
            StaminaUsed = 0;
        }

        /// <summary>The share that is left, from 0 to 1.</summary>
        public double StaminaLeft(Rules rules) => rules.Stamina > 0 ? Math.Max(1 - StaminaUsed / rules.Stamina, 0) : 1;
    }
}
