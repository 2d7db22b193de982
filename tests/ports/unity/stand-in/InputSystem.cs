// The part of the Input System package that is used, with a keyboard and no gamepad.
using System;
using System.Collections.Generic;

namespace UnityEngine.InputSystem
{
    public enum InputActionType { Value, Button, PassThrough }

    [Serializable]
    public sealed class InputAction
    {
        internal readonly List<string> Keys = new List<string>(), NegativeKeys = new List<string>();
        bool isEnabled;

        public InputAction(string name = null, InputActionType type = InputActionType.Value, string binding = null,
            string interactions = null, string processors = null, string expectedControlType = null) { }

        public void Enable() => isEnabled = true;

        public void Disable() => isEnabled = false;

        public bool IsPressed() => isEnabled && Keys.Exists(Devices.IsHeld);

        public bool WasPressedThisFrame() => isEnabled && Keys.Exists(Devices.WasPressed);

        public TValue ReadValue<TValue>() where TValue : struct =>
            (TValue)(object)((IsPressed() ? 1f : 0f) - (isEnabled && NegativeKeys.Exists(Devices.IsHeld) ? 1f : 0f));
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
                Bind(name == "Negative" ? Action.NegativeKeys : Action.Keys, binding);
                return this;
            }
        }

        public static BindingSyntax AddBinding(this InputAction action, string path, string interactions = null,
            string processors = null, string groups = null)
        {
            Bind(action.Keys, path);
            return default(BindingSyntax);
        }

        public static CompositeSyntax AddCompositeBinding(this InputAction action, string composite, string interactions = null,
            string processors = null)
        {
            if (composite != "1DAxis") throw new NotSupportedException(composite);
            return new CompositeSyntax { Action = action };
        }

        static void Bind(List<string> keys, string path)
        {
            const string keyboard = "<Keyboard>/";
            if (path.StartsWith(keyboard)) keys.Add(path.Substring(keyboard.Length).ToLowerInvariant());
            else if (!path.StartsWith("<Gamepad>/")) throw new NotSupportedException(path);
        }
    }
}
