using System;
using System.Collections.Generic;

namespace Coyote
{
    /// <summary>Modifiers by name, in the order added.</summary>
    public sealed class NamedModifiers
    {
        readonly List<string> names = new List<string>();
        readonly List<Modifier> modifiers = new List<Modifier>();

        /// <summary>
        /// Keeps a copy. One of the same name is replaced, in its place. If a value does not suit the rules, it throws an
        /// ArgumentException and changes nothing.
        /// </summary>
        public void Add(string name, Modifier changes, Rules rules)
        {
            if (name == null) throw new ArgumentNullException(nameof(name));
            if (changes == null) throw new ArgumentNullException(nameof(changes));
            string fault = changes.FaultFor(rules);
            if (fault != null) throw new ArgumentException($"In the modifier {name}, {fault}.");
            var copy = new Modifier { adjustments = new List<Adjustment>(changes.adjustments), flowX = changes.flowX, flowY = changes.flowY };
            if (Has(name))
            {
                modifiers[names.IndexOf(name)] = copy;
                return;
            }
            names.Add(name);
            modifiers.Add(copy);
        }

        public void Remove(string name)
        {
            if (!Has(name)) return;
            modifiers.RemoveAt(names.IndexOf(name));
            names.Remove(name);
        }

        public bool Has(string name) => names.Contains(name);

        public void ApplyTo(Rules rules)
        {
            foreach (Modifier modifier in modifiers) modifier.ApplyTo(rules);
        }
    }
}
