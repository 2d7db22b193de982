namespace Coyote
{
    /// <summary>What is under the feet. Its default is none.</summary>
    public struct GroundContact
    {
        public bool Found;
        /// <summary>False if all of it can be dropped through.</summary>
        public bool Firm;
        public double Vx, Vy;
        /// <summary>Its rise for each unit to the right.</summary>
        public double Slope;
    }

    /// <summary>An upright face within reach of a wall jump. Its default is none.</summary>
    public struct WallContact
    {
        public bool Found;
        /// <summary>0 if the box touches it.</summary>
        public double Gap;
        public double Vx, Vy;
        /// <summary>A hop over its top would end in a hazard, so a climb stops here.</summary>
        public bool HazardAhead;
    }

    /// <summary>Its default is none.</summary>
    public struct LadderContact
    {
        public bool Found;
        /// <summary>From the middle of the box.</summary>
        public double ToMiddle;
        /// <summary>From the feet.</summary>
        public double ToTop;
    }

    /// <summary>The top corner of a wall. Its default is none.</summary>
    public struct LedgeContact
    {
        public bool Found;
        /// <summary>0 if the box touches it.</summary>
        public double Gap;
        /// <summary>From the feet.</summary>
        public double ToTop;
        public double Vx, Vy;
        /// <summary>The box can hang, climb up and stand there, and touch no hazard.</summary>
        public bool HasRoom;
    }

    /// <summary>What the motor asks of collision. A side is 1 for right or -1 for left.</summary>
    public interface IBody
    {
        GroundContact Ground(State state);

        WallContact Wall(State state, int side);

        /// <summary>The ladder that the box is at, or with below, the one that goes down from its feet.</summary>
        LadderContact Ladder(State state, bool below);

        /// <summary>Whether something stops the box from going that way. What a nudge gets past does not.</summary>
        bool BlockedBeside(State state, int side, Nudges nudges);

        bool BlockedAbove(State state, Nudges nudges);

        /// <summary>Whether the box has room to be shorter than standing by only this much.</summary>
        bool Fits(double lowered);

        /// <summary>Puts the feet just below ground that is not firm.</summary>
        void DropThrough(State state);

        /// <summary>Moves the box, sliding along what it meets, and returns how far it rose. It adds what it touched to the state's events.</summary>
        double Move(State state, double dx, double dy, Nudges nudges);

        /// <summary>A body that can move without changing the game. The motor runs one ahead to see whether a landing will serve a press.</summary>
        IBody Copy();
    }

    /// <summary>Only on such a body can the character grab a ledge.</summary>
    public interface IBodyWithLedges : IBody
    {
        /// <summary>The highest that the character faces and touches, from its feet up to LedgeReach above its head.</summary>
        LedgeContact Ledge(State state);
    }
}
