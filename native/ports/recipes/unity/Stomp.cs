using Coyote;
using UnityEngine;

// Put it on an enemy of your own, whose collider is a trigger. Coming down on it is a stomp, and any other touch kills.
public class Stomp : MonoBehaviour
{
    void OnTriggerEnter2D(Collider2D other)
    {
        if (!other.TryGetComponent(out CoyoteCharacter character)) return;
        if (character.Velocity.y < 0 && character.Position.y > transform.position.y)
        {
            character.Stomp(); // As high as a jump, if jump is held.
            Destroy(gameObject);
        }
        else
        {
            character.Die();
        }
    }
}
