using System;
using UnityEngine;
#if ENABLE_INPUT_SYSTEM && COYOTE_INPUT_SYSTEM
using UnityEngine.InputSystem;
using UnityEngine.InputSystem.Controls;
#endif

namespace Coyote
{
    /// <summary>The keys and buttons of a CoyoteCharacter, in whichever input system the project has. With both, it is the new one.</summary>
    [Serializable]
    public sealed class CoyoteControls
    {
#if ENABLE_INPUT_SYSTEM && COYOTE_INPUT_SYSTEM
        public InputAction horizontal = Axis("Horizontal", "x", "leftArrow rightArrow", "a d");
        public InputAction vertical = Axis("Vertical", "y", "downArrow upArrow", "s w");
        public InputAction jump = Button("Jump", "space z c k", "buttonSouth buttonNorth");
        public InputAction dash = Button("Dash", "x leftShift rightShift j", "buttonEast buttonWest rightShoulder rightTrigger");
        public InputAction run = Button("Run", "f i", "leftTrigger");
        public InputAction grab = Button("Grab", "v l", "leftShoulder");

        double X => TiltOf(horizontal);
        double Y => TiltOf(vertical);

        internal void Listen(bool listens)
        {
            foreach (InputAction action in new[] { horizontal, vertical, jump, dash, run, grab })
            {
                if (listens) action.Enable();
                else action.Disable();
            }
        }

        // On a diagonal, each axis of a D-pad reads 0.71, which would be a slower run.
        static double TiltOf(InputAction action)
        {
            float tilt = action.ReadValue<float>();
            return action.activeControl?.parent is DpadControl ? Math.Sign(tilt) : tilt;
        }

        static bool IsHeld(InputAction action) => action.IsPressed();

        static bool WasPressed(InputAction action) => action.WasPressedThisFrame();

        static InputAction Axis(string name, string axis, params string[] pairsOfKeys)
        {
            var action = new InputAction(name, InputActionType.Value);
            foreach (string pair in pairsOfKeys)
            {
                string[] keys = pair.Split(' ');
                action.AddCompositeBinding("1DAxis").With("Negative", "<Keyboard>/" + keys[0]).With("Positive", "<Keyboard>/" + keys[1]);
            }
            action.AddBinding("<Gamepad>/leftStick/" + axis);
            action.AddBinding("<Gamepad>/dpad/" + axis);
            return ForTheInspector(action);
        }

        static InputAction Button(string name, string keys, string buttons)
        {
            var action = new InputAction(name, InputActionType.Button);
            foreach (string key in keys.Split(' ')) action.AddBinding("<Keyboard>/" + key);
            foreach (string button in buttons.Split(' ')) action.AddBinding("<Gamepad>/" + button);
            return ForTheInspector(action);
        }

        // Adding a binding gives an action a hidden map, which goes on using these bindings when a scene loads its own. A clone has none yet.
        static InputAction ForTheInspector(InputAction action) => action.Clone();
#elif ENABLE_LEGACY_INPUT_MANAGER
        [Tooltip("An axis of the Input Manager.")]
        public string horizontalAxis = "Horizontal", verticalAxis = "Vertical";
        public KeyCode[] jumpKeys = { KeyCode.Space, KeyCode.Z, KeyCode.C, KeyCode.K, KeyCode.JoystickButton0 };
        public KeyCode[] dashKeys = { KeyCode.X, KeyCode.LeftShift, KeyCode.RightShift, KeyCode.J, KeyCode.JoystickButton2 };
        public KeyCode[] runKeys = { KeyCode.F, KeyCode.I, KeyCode.JoystickButton1 };
        public KeyCode[] grabKeys = { KeyCode.V, KeyCode.L, KeyCode.JoystickButton4 };

        double X => Input.GetAxisRaw(horizontalAxis);
        double Y => Input.GetAxisRaw(verticalAxis);
        KeyCode[] jump => jumpKeys;
        KeyCode[] dash => dashKeys;
        KeyCode[] run => runKeys;
        KeyCode[] grab => grabKeys;

        // The Input Manager always listens.
        internal void Listen(bool listens) { }

        static readonly Predicate<KeyCode> IsKeyHeld = Input.GetKey, WasKeyPressed = Input.GetKeyDown;

        static bool IsHeld(KeyCode[] keys) => Array.Exists(keys, IsKeyHeld);

        static bool WasPressed(KeyCode[] keys) => Array.Exists(keys, WasKeyPressed);
#else
        const double X = 0, Y = 0;
        const bool jump = false, dash = false, run = false, grab = false;

        internal void Listen(bool listens)
        {
            if (listens) Debug.LogWarning("Coyote has no keys to read: install the Input System 1.1 or later, or turn the Input Manager on in Active Input Handling.", null);
        }

        static bool IsHeld(bool button) => button;

        static bool WasPressed(bool button) => button;
#endif

        bool wasJumpHeld;

        /// <summary>Call it once a frame. Presses are added to those that no tick has taken yet.</summary>
        internal void Read(ref FrameInput input, bool runsByDash)
        {
            bool isPressed = WasPressed(jump);
            bool isHeld = IsHeld(jump);
            input.X = X;
            input.Y = Y;
            input.JumpDown |= isPressed;
            input.JumpUp = !isHeld && (input.JumpUp || wasJumpHeld || isPressed);
            input.DashDown |= WasPressed(dash);
            input.Run = IsHeld(run) || (runsByDash && IsHeld(dash));
            input.Grab = IsHeld(grab);
            wasJumpHeld = isHeld;
        }
    }
}
