using Coyote;
using UnityEngine;

// Put it on a trigger. It carries the character to the exit, through whatever is in the way, as down a pipe.
public class Cutscene : MonoBehaviour
{
    public Transform exit;
    public float speed = 6;
    CoyoteCharacter carried;

    void OnTriggerEnter2D(Collider2D other)
    {
        if (other.TryGetComponent(out CoyoteCharacter character))
        {
            carried = character;
            carried.Suspend("Crouch");
        }
    }

    void Update()
    {
        if (carried == null) return;
        if (carried.IsSuspended) carried.Position = Vector2.MoveTowards(carried.Position, exit.position, speed * Time.deltaTime);
        if (Vector2.Distance(carried.Position, exit.position) < 0.001f) carried.Resume();
        if (!carried.IsSuspended) carried = null; // A respawn ends it too.
    }
}
