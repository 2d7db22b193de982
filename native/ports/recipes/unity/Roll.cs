using Coyote;
using UnityEngine;

// Put it on the character. On the ground, dash is a low roll.
public class Roll : CoyoteMove
{
    public float speed = 14, length = 0.4f;
    float secondsLeft;

    public override bool Falls => true;
    public override bool Crouches => true;
    public override bool Starts(CoyoteCharacter character, FrameInput input) => input.DashDown && character.IsGrounded;

    public override void Begin(CoyoteCharacter character)
    {
        secondsLeft = length;
        character.AddModifier("roll", Adjustment.Set(Parameter.Crouch, 1)); // For a tuning that has no crouch.
    }

    public override bool Step(CoyoteCharacter character, FrameInput input, float seconds)
    {
        secondsLeft -= seconds;
        character.Velocity = new Vector2(character.Facing * speed, character.Velocity.y);
        return secondsLeft > 0;
    }

    public override void End(CoyoteCharacter character) => character.RemoveModifier("roll");
}
