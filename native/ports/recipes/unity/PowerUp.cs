using Coyote;
using UnityEngine;

// Put it on a trigger. Its boots give a faster run and two air jumps, for ten seconds.
public class PowerUp : MonoBehaviour
{
    public float secondsLeft = 10;
    CoyoteCharacter wearer;

    void OnTriggerEnter2D(Collider2D other)
    {
        if (wearer != null || !other.TryGetComponent(out wearer)) return;
        wearer.AddModifier("boots", Adjustment.Scale(Parameter.TopSpeed, 1.5), Adjustment.Set(Parameter.AirJumps, 2));
        GetComponent<Renderer>().enabled = false;
    }

    void Update()
    {
        if (wearer != null) secondsLeft -= Time.deltaTime;
        if (secondsLeft <= 0) Destroy(gameObject);
    }

    void OnDestroy()
    {
        if (wearer != null) wearer.RemoveModifier("boots");
    }
}
