using System;
using System.Collections.Generic;
using System.Linq;
using Coyote;
using UnityEngine;

/// <summary>The component in a game that had another player before it.</summary>
sealed partial class Scenes
{
    sealed class Listener : MonoBehaviour
    {
        public int Collisions, Entries;

        void OnCollisionEnter2D(Collision2D collision) => Collisions++;

        void OnTriggerEnter2D(Collider2D other) => Entries++;
    }

    BoxCollider2D Collider => character.GetComponent<BoxCollider2D>();

    void Put(float x, float feet) => character.transform.position = new Vector3(x, feet + (float)tuning.halfHeight, 0);

    static GameObject Trigger(float left, float bottom, float right, float top)
    {
        var area = new GameObject("area", new Vector2(left + right, bottom + top) / 2);
        var box = area.AddComponent<BoxCollider2D>();
        box.size = new Vector2(right - left, top - bottom);
        box.isTrigger = true;
        return area;
    }

    public string Steady()
    {
        Hold(1, "d");
        var strides = new List<double>();
        for (int frame = 0; frame < 60; frame++)
        {
            float before = character.transform.position.x;
            Hold(0.001, "d");
            strides.Add((character.transform.position.x - before) * 144 / tuning.topSpeed);
        }
        return $"{strides.All(stride => Math.Abs(stride - 1) < 0.01)}";
    }

    sealed class Unpause : MonoBehaviour
    {
        void Update() => Time.timeScale = Devices.WasPressed("space") ? 1 : Time.timeScale;
    }

    public string PausedScript()
    {
        // Its Update comes before the other character's.
        character.gameObject.AddComponent<Unpause>();
        var other = new GameObject("Other", new Vector2(5, (float)tuning.halfHeight)).AddComponent<CoyoteCharacter>();
        other.events.jumped.AddListener(() => heard.Add("the other jumped"));
        character.readsControls = false;
        Hold(0.3);
        Time.timeScale = 0;
        character.Input.JumpDown = true;
        Hold(0.1);
        Hold(0.3, "space");
        return Heard;
    }

    public string PutElsewhere()
    {
        var places = new List<float>();
        Action<float, double> dieAt = (x, seconds) =>
        {
            Put(x, 1);
            Hold(seconds, "d");
            character.Die();
            places.Add(character.Position.x);
            Hold(0.5);
        };
        Player.Awaken();
        dieAt(10, 0.5);
        dieAt(30, 0.5);
        dieAt(60, 0.5);
        dieAt(40, 0);
        character.Home = new Vector2(-5, 1);
        dieAt(20, 0.5);
        return string.Join(" ", places);
    }

    public string NextLevel()
    {
        Block("Checkpoint", 1, 0, 2, 1);
        Block("Goal", 3, 0, 4, 1);
        Hold(0.6, "d");
        Put(30, 0);
        Hold(0.5);
        character.Die();
        return $"{character.Position.x}";
    }

    public string Offset()
    {
        // A sprite whose pivot is at its feet.
        character.transform.position = new Vector3(0, 0, 0);
        Collider.size = new Vector2(0.5f, 1.5f);
        Collider.offset = new Vector2(0.25f, 0.75f);
        Hold(0.3);
        float standing = character.transform.position.y;
        tuning.halfHeight = 0.9;
        Hold(0.3);
        float grown = character.transform.position.y;
        character.Die();
        Hold(0.001);
        return $"{standing:F2} {grown:F2} {character.Position.x:F2} {Collider.offset.y - Collider.size.y / 2 + character.transform.position.x:F2} {string.Join("|", Debug.Messages)}";
    }

    public string AddedToAPlayer()
    {
        character.transform.position = new Vector3(0, 3, 0);
        character.gameObject.AddComponent<Collider2D>().Outlines.Add(new[] { new Vector2(-0.5f, -1), new Vector2(0.5f, -1), new Vector2(0.5f, 1), new Vector2(-0.5f, 1) });
        Player.Send(character, "Reset");
        Hold(1);
        return $"{character.transform.position.y:F2} {string.Join("|", Debug.Messages)}";
    }

    public string ScaledParent()
    {
        Transform parent = new GameObject("Level", new Vector2(3, 2)).transform;
        parent.localScale = new Vector3(3, 3, 1);
        character.transform.MoveUnder(parent);
        Hold(0.5, "d");
        Bounds bounds = Collider.bounds;
        return $"{bounds.max.x - bounds.min.x:F2} {bounds.min.y:F2} {character.IsGrounded}";
    }

    public string AbilitiesInPlay()
    {
        tuning.airJumps = 0;
        Hold(0.1);
        int before = character.AirJumpsLeft;
        character.withAbilities |= Abilities.AirJumps;
        Hold(0.1);
        return $"{before} {character.AirJumpsLeft}";
    }

#if ENABLE_INPUT_SYSTEM && COYOTE_INPUT_SYSTEM
    public string Rebound()
    {
        character.controls.jump.Saved = new[] { new UnityEngine.InputSystem.Binding { Control = "q" } };
        Hold(0.1);
        Hold(0.1, "space");
        string before = Heard;
        Hold(0.1, "q");
        return $"{before} | {Heard}";
    }

    public string Diagonal()
    {
        tuning.analogSpeed = true;
        Hold(1, "dpad/right", "dpad/up");
        return $"{character.Velocity.x == (float)tuning.topSpeed}";
    }
#endif

    public string Collided()
    {
        Listener still = Block("solid", 2, 0, 3, 3).AddComponent<Listener>();
        GameObject saw = Block("solid", -3, 0, -2, 3);
        saw.AddComponent<Rigidbody2D>().bodyType = RigidbodyType2D.Kinematic;
        Listener kinematic = saw.AddComponent<Listener>();
        Hold(0.6, "d");
        Hold(1, "a");
        return $"{still.Collisions} {kinematic.Collisions}";
    }

    public string Unchosen()
    {
        // It begins near enough to an edge to be put out of it.
        GameObject bounds = Block("solid", -1.5f, -2, 40, 12);
        bounds.transform.GetComponent<Collider2D>().name = "camera";
        Block("solid", 3, 0, 4, 3).Layer = 2;
        Block("solid", 5, 0, 6, 3).Layer = 7;
        Physics2D.Apart[0] = 1 << 7;
        GameObject pickUp = Block("solid", -1, 2, 1, 2.5f);
        var body = pickUp.AddComponent<Rigidbody2D>();
        body.bodyType = RigidbodyType2D.Kinematic;
        for (int frame = 0; frame < 100; frame++)
        {
            body.MovePosition(new Vector2(0, -frame * 0.018f));
            Hold(0.001);
        }
        float x = character.Position.x;
        Hold(1.5, "d");
        return $"{x:F2} {character.Position.x > 8} {Heard} {string.Join("|", Debug.Warnings)}";
    }

    public string Buried()
    {
        Block("solid", 60, -9, 90, 0);
        Put(70, -2);
        Hold(0.5);
        return $"{Feet:F2} {Debug.Warnings.Count}";
    }

    CoyoteLook Look()
    {
        var child = new GameObject("Sprite", (Vector2)character.transform.position + new Vector2(0, 0.5f));
        child.transform.MoveUnder(character.transform);
        child.AddComponent<SpriteRenderer>();
        return character.gameObject.AddComponent<CoyoteLook>();
    }

    public string LookOfAnimator()
    {
        CoyoteLook look = Look();
        var animator = character.gameObject.AddComponent<Animator>();
        animator.runtimeAnimatorController = new RuntimeAnimatorController { States = new[] { "idle", "Walk", "Jump" } };
        look.animations.Add(new PoseAnimation { pose = "run", state = "Walk" });
        character.gameObject.AddComponent<Roll>();
        Hold(0.1);
        Hold(0.2, "a");
        Hold(1.5, "a", "space");
        Hold(0.1, "a", "x");
        Hold(1);
        return $"{string.Join(" ", animator.Played.Concat(Debug.Warnings))} | {look.sprite.flipX}";
    }

    public string LookOfSprites()
    {
        CoyoteLook look = Look();
        look.animations.Add(new PoseAnimation { pose = "Run", frames = new[] { new Sprite { name = "a" }, new Sprite { name = "b" } } });
        Hold(0.1);
        var names = new List<string>();
        foreach (double seconds in new[] { 0.1, 0.12, 0.12 })
        {
            Hold(seconds, "d");
            names.Add(look.sprite.sprite?.name);
        }
        return $"{string.Join(" ", names)} | {look.Shown}";
    }

    public string LookSquashed()
    {
        CoyoteLook look = Look();
        Transform sprite = character.transform.Children[0];
        sprite.localScale = new Vector3(2, 2, 1);
        float tallest = 0, shortest = 9, slip = 0, feetBelow = (float)tuning.halfHeight + 0.5f;
        Hold(0.5);
        double landing = 0;
        character.events.landed.AddListener(speed => landing = speed);
        Devices.Set("space", true);
        for (int frame = 0; frame < 200; frame++)
        {
            Hold(0.001);
            if (frame == 10) sprite.localScale = new Vector3(-sprite.localScale.x, sprite.localScale.y, 1);
            float tall = sprite.localScale.y / 2;
            tallest = Math.Max(tallest, tall);
            shortest = Math.Min(shortest, tall);
            slip = Math.Max(slip, Math.Abs(sprite.localPosition.y - feetBelow * tall + (float)tuning.halfHeight));
        }
        look.enabled = false;
        // Each has eased for one frame before it is drawn.
        return $"{tallest > 1.3 && tallest <= 1.34} {landing > 5 && Math.Abs(1 - shortest - landing / 60 * (1 - 13 / 144.0)) < 1e-3} {slip:F3} {sprite.localScale.x} {sprite.localScale.y} {sprite.localPosition.y}";
    }
}
