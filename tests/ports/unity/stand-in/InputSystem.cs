// The part of the Input System package that is used, with a keyboard and a D-pad.
using System;
using System.Linq;

[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("Driver")]

namespace UnityEngine.InputSystem
{
    public enum InputActionType { Value, Button, PassThrough }

    /// <summary>A key or a button, which counts against the action if it is a composite's negative part, or an axis of the D-pad.</summary>
    internal struct Binding
    {
        public string Control;
        public bool IsNegative;

        public float Value => Control == "dpad/x" ? Along("left", "right", "down", "up") : Control == "dpad/y" ? Along("down", "up", "left", "right")
            : !Devices.IsHeld(Control) ? 0 : IsNegative ? -1 : 1;

        // As DpadControl.MakeDpadVector has it.
        static float Along(string less, string more, string otherLess, string otherMore) => Axis(less, more) * (Axis(otherLess, otherMore) != 0 ? 0.707107f : 1);

        static int Axis(string less, string more) => (Devices.IsHeld("dpad/" + more) ? 1 : 0) - (Devices.IsHeld("dpad/" + less) ? 1 : 0);
    }

    [Serializable]
    public sealed class InputAction
    {
        /// <summary>Its m_SingletonActionBindings, which loading a scene replaces.</summary>
        internal Binding[] Saved = { };
        // Those of its hidden map, which is made on first use, is not saved, and is what it reads.
        Binding[] map;
        bool isEnabled;

        public InputAction(string name = null, InputActionType type = InputActionType.Value, string binding = null,
            string interactions = null, string processors = null, string expectedControlType = null) { }

        Binding[] Map => map ?? (map = Saved);

        public InputControl activeControl
        {
            get
            {
                string control = Array.Find(Map, binding => binding.Value != 0).Control;
                return !isEnabled || control == null ? null : new InputControl { parent = control.StartsWith("dpad/") ? new Controls.DpadControl() : new InputControl() };
            }
        }

        public InputAction Clone() => new InputAction { Saved = Map.ToArray() };

        public void Enable() => isEnabled = Map != null;

        public void Disable() => isEnabled = false;

        public bool IsPressed() => isEnabled && Array.Exists(Map, binding => binding.Value != 0);

        public bool WasPressedThisFrame() => isEnabled && Array.Exists(Map, binding => Devices.WasPressed(binding.Control));

        public TValue ReadValue<TValue>() where TValue : struct =>
            (TValue)(object)(isEnabled ? Math.Min(Math.Max(Map.Sum(binding => binding.Value), -1), 1) : 0f);

        internal void Bind(string path, bool isNegative)
        {
            if (!path.StartsWith("<Keyboard>/") && !path.StartsWith("<Gamepad>/")) throw new NotSupportedException(path);
            var binding = new Binding { Control = path.Substring(path.IndexOf('/') + 1).ToLowerInvariant(), IsNegative = isNegative };
            Saved = map = Map.Concat(new[] { binding }).ToArray();
        }
    }

    public class InputControl
    {
        public InputControl parent { get; internal set; }
    }

    public class Keyboard
    {
        public static Keyboard current { get; } = new Keyboard();

        public Controls.KeyControl leftArrowKey { get; } = new Controls.KeyControl("leftarrow");
        public Controls.KeyControl rightArrowKey { get; } = new Controls.KeyControl("rightarrow");
        public Controls.KeyControl aKey { get; } = new Controls.KeyControl("a");
        public Controls.KeyControl dKey { get; } = new Controls.KeyControl("d");
        public Controls.KeyControl spaceKey { get; } = new Controls.KeyControl("space");
    }

    namespace Controls
    {
        public class DpadControl : InputControl { }

        public class KeyControl
        {
            readonly string key;

            internal KeyControl(string key) { this.key = key; }

            public bool isPressed => Devices.IsHeld(key);
        }
    }

    public static class InputActionSetupExtensions
    {
        public struct BindingSyntax { }

        public struct CompositeSyntax
        {
            internal InputAction Action;

            public CompositeSyntax With(string name, string binding, string groups = null, string processors = null)
            {
                if (name != "Negative" && name != "Positive") throw new ArgumentException($"An axis has no part {name}");
                Action.Bind(binding, name == "Negative");
                return this;
            }
        }

        public static BindingSyntax AddBinding(this InputAction action, string path, string interactions = null,
            string processors = null, string groups = null)
        {
            action.Bind(path, false);
            return default(BindingSyntax);
        }

        public static CompositeSyntax AddCompositeBinding(this InputAction action, string composite, string interactions = null,
            string processors = null)
        {
            if (composite != "1DAxis") throw new NotSupportedException(composite);
            return new CompositeSyntax { Action = action };
        }
    }
}
