using System;

namespace Coyote
{
    /// <summary>A tuning as the motor reads it. Its fields are in Rules.Fields.cs, and what modifiers do to them in Rules.Modifiers.cs.</summary>
    public sealed partial class Rules
    {
        /// <summary>How long a plank or ladder that was dropped from is ignored, in seconds.</summary>
        public const double DropTime = 0.3;

        /// <summary>The sum of the flows that the character is in, in units a second.</summary>
        public double FlowX, FlowY;
        /// <summary>Whether the centre of the box is.</summary>
        public bool IsInWater;
        /// <summary>Of the centre of the box.</summary>
        public double WaterDepth;

        /// <summary>The length of a tick, in seconds.</summary>
        public double Dt => 1.0 / TickRate;

        /// <summary>No combination of boosts takes either speed past this.</summary>
        internal double SpeedLimit => 400 * TileSize;

        /// <summary>A press always counts on its own tick.</summary>
        internal int BufferTicks => Math.Max(TicksIn(JumpBufferTime), 1);

        /// <summary>The ticks that a window covers: its event's tick and the ones after it, whatever the rounding.</summary>
        public int TicksIn(double seconds) => (int)Math.Ceiling(seconds * TickRate - 1e-6);
    }
}
