using Coyote;
using UnityEngine;

// Put it on the character. Hold grab near the hook to be pulled to it.
public class Grapple : CoyoteMove
{
    public Transform hook;
    public float reach = 10, speed = 20;

    public override bool Starts(CoyoteCharacter character, FrameInput input)
    {
        if (!input.Grab || hook == null) return false;
        float distance = Vector2.Distance(hook.position, character.Position);
        return distance > 2 && distance < reach;
    }

    public override bool Step(CoyoteCharacter character, FrameInput input, float seconds)
    {
        if (!input.Grab || hook == null) return false; // It flies on, with the speed that it has.
        Vector2 rope = (Vector2)hook.position - character.Position;
        if (rope.magnitude < 0.5f) return false;
        character.Velocity = rope.normalized * speed;
        return true;
    }
}
