using System;
using System.Collections.Generic;

namespace Coyote
{
    /// <summary>Sets one value of a tuning, or multiplies it. A switch is 0 or 1.</summary>
    [Serializable]
    public struct Adjustment
    {
        public Parameter parameter;
        /// <summary>Or else it sets.</summary>
        public bool scales;
        public double value;

        public static Adjustment Set(Parameter parameter, double value) => new Adjustment { parameter = parameter, value = value };

        public static Adjustment Scale(Parameter parameter, double factor) => new Adjustment { parameter = parameter, scales = true, value = factor };

        internal double AppliedTo(double old, double least, double most) => Numbers.Clamp(scales ? old * value : value, least, most);

        internal string FaultUnless(double least, double most, bool isWhole)
        {
            if (scales) return value >= 0 && value <= 1000 ? null : $"the factor of {parameter} must be from 0 to 1000, not {value}";
            if (value >= least && value <= most && (!isWhole || value % 1 == 0)) return null;
            return $"{parameter} must be {(isWhole ? "a whole number " : "")}from {least} to {most}, not {value}";
        }
    }

    /// <summary>
    /// The rules of a tick are the tuning with modifiers on top. They are applied to one character's copy, so taking one away
    /// leaves no trace.
    /// </summary>
    [Serializable]
    public sealed class Modifier
    {
        // In tiles a second, each way.
        const double FastestFlow = 100;

        /// <summary>In order. Each result is held within its parameter's range.</summary>
        public List<Adjustment> adjustments = new List<Adjustment>();
        /// <summary>A speed that carries the character along, in units a second.</summary>
        public double flowX, flowY;

        /// <summary>What is wrong with it, or null.</summary>
        internal string FaultFor(Rules rules)
        {
            double fastest = FastestFlow * rules.TileSize;
            string fault = Math.Abs(flowX) <= fastest && Math.Abs(flowY) <= fastest ? null : $"the flow must be from {-fastest} to {fastest} each way";
            foreach (Adjustment adjustment in adjustments) fault = fault ?? rules.FaultOf(adjustment);
            return fault;
        }

        /// <summary>Lays it on top of some rules, with whatever a zone of that kind does besides.</summary>
        public void ApplyTo(Rules rules, ZoneKind kind = ZoneKind.Custom)
        {
            // These come first, so that one stretch of ice can have its own grip.
            foreach (Adjustment adjustment in adjustments) rules.Adjust(adjustment);
            double strength = rules.ActAs(kind), fastest = FastestFlow * rules.TileSize;
            rules.FlowX = Numbers.Clamp(rules.FlowX + flowX * strength, -fastest, fastest);
            rules.FlowY = Numbers.Clamp(rules.FlowY + flowY * strength, -fastest, fastest);
        }
    }
}
