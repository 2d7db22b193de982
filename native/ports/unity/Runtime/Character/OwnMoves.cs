using System.Collections.Generic;

namespace Coyote
{
    /// <summary>One character's own moves. Each call of a move's may change anything here.</summary>
    internal sealed class OwnMoves
    {
        // Two moves that hand over to each other for ever must not hang the game.
        const int MostHandOvers = 8;

        readonly CoyoteCharacter character;
        readonly List<CoyoteMove> added = new List<CoyoteMove>();
        // Tells one run of a move from the next.
        int starts;
        int calls, interruptions;

        public OwnMoves(CoyoteCharacter character)
        {
            this.character = character;
        }

        public CoyoteMove Running { get; private set; }
        /// <summary>Whether a move's Begin, Step or End is under way.</summary>
        public bool IsCalling => calls > 0;

        bool MayRun => !character.IsDead && !character.IsSuspended;

        public void Add(CoyoteMove move)
        {
            if (!added.Contains(move)) added.Add(move);
        }

        public void Remove(CoyoteMove move)
        {
            added.Remove(move);
            if (ReferenceEquals(move, Running)) End();
        }

        public bool Start(CoyoteMove move)
        {
            if (interruptions > 0 || !MayRun) return false;
            Interrupt();
            if (!MayRun) return false;
            Running = move;
            starts++;
            calls++;
            try { move.Begin(character); }
            finally { calls--; }
            return true;
        }

        public void End()
        {
            CoyoteMove move = Running;
            if (ReferenceEquals(move, null)) return;
            Running = null;
            calls++;
            try { move.End(character); }
            finally { calls--; }
        }

        /// <summary>Ends the running move, and lets none take its place.</summary>
        public void Interrupt()
        {
            interruptions++;
            try { End(); }
            finally { interruptions--; }
        }

        /// <summary>Call it before each tick.</summary>
        public void Play(FrameInput input, float seconds)
        {
            // One that was on another object does not know to remove itself as it is destroyed.
            if (Running == null) End();
            added.RemoveAll(move => move == null);
            // A stomp has its bounce first.
            for (int index = 0; index < added.Count && Running == null && MayRun && !character.State.StompIsDue; index++)
            {
                CoyoteMove move = added[index];
                if (move.Starts(character, input)) Start(move);
            }
            // A move that another hands over to has its first step at once.
            for (int turn = 0; Running != null && turn < MostHandOvers; turn++)
            {
                int run = starts;
                if (!Step(input, seconds) && starts == run) End();
                if (starts == run) return;
            }
        }

        bool Step(FrameInput input, float seconds)
        {
            calls++;
            try { return Running.Step(character, input, seconds); }
            finally { calls--; }
        }
    }
}
