// Records the player for Coyote's Match. Add it beside your Rigidbody2D, and play with the
// arrows or A and D, and Space. It writes 16 pixels to a tile, with y down.
using System.IO;
using UnityEngine;
#if !ENABLE_LEGACY_INPUT_MANAGER
using UnityEngine.InputSystem;
#endif

[RequireComponent(typeof(Rigidbody2D))]
public class CoyoteRecorder : MonoBehaviour
{
    public float unitsPerTile = 1;

    StreamWriter file;
    string held = "0,0,0", heldInLastStep = "0,0,0";

    void OnEnable()
    {
        file = new StreamWriter("recording.csv");
        file.WriteLine("time,x,y,left,right,jump");
        Debug.Log("Recording to " + Path.GetFullPath("recording.csv"), this);
    }

    void OnDisable() => file.Dispose();

    void Update()
    {
#if ENABLE_LEGACY_INPUT_MANAGER
        float x = Input.GetAxisRaw("Horizontal");
        bool left = x < 0, right = x > 0, jump = Input.GetKey(KeyCode.Space);
#else
        Keyboard keys = Keyboard.current;
        bool left = keys.leftArrowKey.isPressed || keys.aKey.isPressed;
        bool right = keys.rightArrowKey.isPressed || keys.dKey.isPressed, jump = keys.spaceKey.isPressed;
#endif
        held = $"{(left ? 1 : 0)},{(right ? 1 : 0)},{(jump ? 1 : 0)}";
    }

    // Physics steps after this, so the body is where the last step left it.
    void FixedUpdate()
    {
        Vector2 place = GetComponent<Rigidbody2D>().position;
        float x = place.x * 16 / unitsPerTile, y = -place.y * 16 / unitsPerTile;
        file.WriteLine(System.FormattableString.Invariant($"{Time.fixedTimeAsDouble:F5},{x:F3},{y:F3},{heldInLastStep}"));
        heldInLastStep = held;
    }
}
