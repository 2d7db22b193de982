using System;
using UnityEngine;

namespace Coyote
{
    /// <summary>
    /// A platformer character with the feel of a CoyoteTuning. It moves itself, in FixedUpdate. Its position is the middle
    /// of its standing box, and the tuning sets the box's size. Set transform.position to move it, and call Push to throw it.
    /// </summary>
    [AddComponentMenu("Coyote/Coyote Character")]
    [DisallowMultipleComponent]
    [RequireComponent(typeof(Rigidbody2D), typeof(BoxCollider2D))]
    public sealed class CoyoteCharacter : MonoBehaviour
    {
        [Tooltip("How it moves. With none, it has the playground's default preset.")]
        public CoyoteTuning tuning;
        [Tooltip("Abilities that are off, whatever the tuning says.")]
        public Abilities withoutAbilities;
        [Tooltip("Abilities that are on, whatever the tuning says.")]
        public Abilities withAbilities;
        [Tooltip("And after each respawn.")]
        public bool startsFacingLeft;
        [Tooltip("Sets the game's fixed timestep to the tuning's tick. Without this the feel is the same, but at another rate it judders.")]
        public bool setsFixedTimestep = true;

        [Header("Collision")]
        [Tooltip("What it stands on and is stopped by. Triggers, and its own colliders, never count.")]
        public LayerMask solidLayers = ~0;
        [Tooltip("Where it looks for triggers, zones, coins, refills, enemies and hazards.")]
        public LayerMask triggerLayers = ~0;
        [Tooltip("It slips down ground that is steeper than this, in degrees."), Range(1, 85)]
        public float steepestSlope = 45;

        [Header("Input")]
        [Tooltip("When off, a script drives the character through Input. Turning it off lets go of what was held.")]
        public bool readsControls = true;
        public CoyoteControls controls = new CoyoteControls();

        [Header("Death")]
        [Tooltip("When off, a dead character waits for Respawn.")]
        public bool respawns = true;
        [Tooltip("Whether falling past the fall limit kills.")]
        public bool diesOfFalling;
        [Tooltip("The y, in the world, that the whole box must be below.")]
        public float fallLimit = -20;

        [Space]
        public CoyoteEvents events = new CoyoteEvents();

        /// <summary>What the next tick is given. The tick clears its presses.</summary>
        [NonSerialized] public FrameInput Input;
        /// <summary>After every tick, with all that happened in it.</summary>
        public event Action<Events> Ticked;

        /// <summary>All that the motor knows.</summary>
        public State State { get; private set; } = new State();
        /// <summary>Where it respawns until it reaches a checkpoint. At first, this is where it woke.</summary>
        public Vector2 Home { get; set; }
        public bool IsDead { get; private set; }
        /// <summary>As of the last tick. The transform is drawn a little behind it.</summary>
        public Vector2 Position => new Vector2((float)body.X, (float)(body.Y + rules.HalfHeight));
        /// <summary>On a moving platform, it is relative to that.</summary>
        public Vector2 Velocity => new Vector2((float)State.Vx, (float)State.Vy);
        public bool IsGrounded => State.Grounded && State.Vy <= 0;
        public bool IsOnLedge => State.Mode == Mode.Ledge;
        public bool IsGliding => State.GlideActive;
        public bool IsPounding => State.Mode == Mode.Pound;
        public bool IsSwimming => State.SwimActive;
        /// <summary>How many it has collected since the start, or Restart.</summary>
        public int Coins => encounters.Coins;
        /// <summary>1 for right and -1 for left.</summary>
        public int Facing => State.Facing;
        public int AirJumpsLeft => Math.Max(rules.AirJumps - State.AirJumpsUsed, 0);
        public int DashesLeft => Math.Max(rules.Dashes - State.DashesUsed, 0);
        /// <summary>The share that is left, from 0 to 1.</summary>
        public float Stamina => (float)State.StaminaLeft(rules);

        public CharacterPose Pose => IsDead ? CharacterPose.Dead : State.Pose;

        // Another script's Awake may come before this one's, and use it.
        readonly PhysicsBody body = new PhysicsBody(new Rules());
        readonly Zones zones = new Zones();
        readonly Encounters encounters;
        // The tuning, as this character's abilities limit it.
        readonly Rules tuned = new Rules();
        // A copy of that, with the modifiers on top.
        Rules rules => body.Rules;
        Rigidbody2D rigid;
        BoxCollider2D box;
        double ticksOwed;
        int rateSet;
        bool hasWarned;
        FrameInput? lastRead;
        float fallSpeed;
        // It is drawn between these two.
        Vector2 earlier, later;
        // What was last written to the transform. Anything else there was put by a script.
        Vector2 shown;

        public CoyoteCharacter()
        {
            encounters = new Encounters(body.Space, rules);
        }

        /// <summary>Adds to the speed. It ends a dash or a climb.</summary>
        public void Push(Vector2 speed) => Motor.Push(tuned, speed.x, speed.y, State);

        /// <summary>Throws it at a speed, whatever speed it had, and takes away steering and braking for a time.</summary>
        public void KnockBack(Vector2 speed, float seconds = 0.25f) => Motor.KnockBack(tuned, speed.x, speed.y, seconds, State);

        /// <summary>Throws it up as a spring does, and gives back its air jumps and dashes.</summary>
        public void Bounce(float speed) => Motor.Bounce(rules, speed, State);

        /// <summary>Bounces it on its next tick, as off a CoyoteEnemy: as high as a jump, if jump is held.</summary>
        public void Stomp() => State.StompIsDue = true;

        public void Die()
        {
            if (!IsDead) Announce(Events.Died);
        }

        /// <summary>Puts it, at rest, at its checkpoint or at Home. What it has broken, used or stomped comes back.</summary>
        public void Respawn()
        {
            Collider2D checkpoint = body.Triggers.Checkpoint;
            State = new State { JumpHeld = State.JumpHeld, Facing = startsFacingLeft ? -1 : 1 };
            IsDead = false;
            if (checkpoint != null) PlaceFeet(checkpoint.bounds.center.x, checkpoint.bounds.min.y);
            else PlaceFeet(Home.x, Home.y - rules.HalfHeight);
            encounters.Reset();
            events.respawned.Invoke();
        }

        /// <summary>Forgets its checkpoint and that it has finished, puts its coins back, and respawns.</summary>
        public void Restart()
        {
            body.Triggers.Checkpoint = null;
            body.Triggers.HasFinished = false;
            encounters.ReturnCoins();
            Respawn();
        }

        void Reset()
        {
#if UNITY_EDITOR
            tuning = UnityEditor.AssetDatabase.LoadAssetAtPath<CoyoteTuning>(UnityEditor.AssetDatabase.GUIDToAssetPath(CoyoteTuning.ExportedGuid));
#endif
            GetComponent<Rigidbody2D>().bodyType = RigidbodyType2D.Kinematic;
            if (tuning != null) tuning.CopyTo(rules);
            box = GetComponent<BoxCollider2D>();
            FitCollider();
        }

        void Awake()
        {
            box = GetComponent<BoxCollider2D>();
            rigid = GetComponent<Rigidbody2D>();
            rigid.bodyType = RigidbodyType2D.Kinematic;
            // Update draws it between two ticks by itself.
            rigid.interpolation = RigidbodyInterpolation2D.None;
            Retune();
            Home = transform.position;
            State.Facing = startsFacingLeft ? -1 : 1;
            PlaceFeet(Home.x, Home.y - rules.HalfHeight);
        }

        // Not in Awake, which comes before a script that has added the component can set its fields.
        void Start()
        {
            Retune();
            SetTimestep();
        }

        void OnEnable() => controls.Listen(true);

        void OnDisable() => controls.Listen(false);

        // Only its ticks would bring back what it has sent away.
        void OnDestroy() => encounters.Reset();

        void Update()
        {
            // What a script has set since it turned the controls off is kept.
            if (!readsControls && lastRead.HasValue && Input.Held.Equals(lastRead.Value)) Input = new FrameInput { JumpDown = Input.JumpDown, DashDown = Input.DashDown, JumpUp = State.JumpHeld };
            // As in the playground, a tuning with a run and no dash runs by the dash's keys too.
            if (readsControls) controls.Read(ref Input, rules.Dashes == 0);
            lastRead = readsControls ? Input.Held : (FrameInput?)null;
            // A press in a pause menu, or while dead, is not kept for later.
            if (readsControls && (IsDead || Time.timeScale == 0)) Input.JumpDown = Input.DashDown = false;
            TakeTeleport();
            Show(Vector2.Lerp(earlier, later, (float)((Time.timeAsDouble - Time.fixedTimeAsDouble) / Time.fixedDeltaTime)));
        }

        void FixedUpdate()
        {
            TakeTeleport();
            earlier = later;
            if (IsDead) return;
            float seconds = Time.fixedDeltaTime;
            Retune();
            SetTimestep();
            Physics2D.SyncTransforms();
            body.Lowest = diesOfFalling ? fallLimit : double.NegativeInfinity;
            body.Space.Look(rigid, body.BoxLoweredBy(0), solidLayers, triggerLayers, steepestSlope, rules.TileSize);
            Events caused = body.CatchUp(State, new Nudges(rules, Input, State), seconds);
            if (body.Trap != null) WarnOf(body.Trap);
            if ((caused & Events.Sprung) != 0) Motor.Bounce(rules, rules.SpringSpeed, State);
            encounters.Watch(seconds);
            Show(Position);
            Announce(caused);

            // At another fixed timestep, a step has no tick or several. Rounding must not cost it one.
            ticksOwed = Math.Round((ticksOwed + seconds * rules.TickRate) * 4096) / 4096;
            for (; ticksOwed >= 1 && !IsDead; ticksOwed--) Tick();
            // Physics moves a platform after this, and draws it there. The character must not be drawn a step behind it.
            later = Position + body.NextRide;
            FitCollider();
        }

        void Tick()
        {
            TakeTeleport();
            if (!State.Grounded) fallSpeed = (float)Math.Max(-State.Vy, 0);
            zones.Find(body.Space, body.BoxLoweredBy(State.Lowered), State.Facing);
            Modify();
            // A thing's listener may respawn the character, which gives it another.
            State state = State;
            Motor.Tick(rules, body, Input, state);
            Input = Input.Held;
            Show(Position);
            if ((state.Events & Events.Died) == 0) encounters.Meet(body.BoxLoweredBy(state.Lowered), state);
            Events happened = state.Events;
            Announce(happened);
            Ticked?.Invoke(happened);
        }

        // It is done in every step, so that a change in the inspector is felt at once.
        void Retune()
        {
            if (tuning == null) tuning = ScriptableObject.CreateInstance<CoyoteTuning>();
            tuning.CopyTo(tuned);
            tuned.Limit(withAbilities, withoutAbilities);
            Modify();
        }

        void Modify()
        {
            rules.CopyFrom(tuned);
            zones.ApplyTo(rules);
        }

        // Only once for each rate, so that it fights neither the game nor another character over the timestep.
        void SetTimestep()
        {
            if (!setsFixedTimestep || rules.TickRate == rateSet) return;
            rateSet = rules.TickRate;
            if (Math.Abs(Time.fixedDeltaTime * rules.TickRate - 1) < 1e-4) return;
            Time.fixedDeltaTime = 1f / rules.TickRate;
            Debug.Log($"Coyote set the fixed timestep to 1/{rules.TickRate} s, the tick that the feel was tuned at.", this);
        }

        void WarnOf(Collider2D trap)
        {
            if (!hasWarned) Debug.LogWarning($"{name} died deep inside {trap.name}. If that is not a solid, make it a trigger or take its layer out of Solid Layers.", trap);
            hasWarned = true;
        }

        void Announce(Events happened)
        {
            IsDead |= (happened & Events.Died) != 0;
            events.Announce(happened, fallSpeed);
            if (IsDead && respawns) Respawn();
            if (IsDead) State.Vx = State.Vy = 0;
        }

        void TakeTeleport()
        {
            Vector2 now = transform.position;
            // Physics writes the place back after each step, and under a parent that can round it.
            if (Vector2.Distance(now, shown) > 4 * body.Space.Grain) PlaceFeet(now.x, now.y - rules.HalfHeight);
        }

        void PlaceFeet(double x, double y)
        {
            body.Place(x, y);
            encounters.Place(body.BoxLoweredBy(State.Lowered));
            earlier = later = Position;
            Show(Position);
        }

        void Show(Vector2 place)
        {
            transform.position = new Vector3(place.x, place.y, transform.position.z);
            shown = transform.position;
        }

        // The collider is for the rest of the game to meet. It keeps its size in the world, whatever the scale.
        void FitCollider()
        {
            Vector3 scale = transform.lossyScale;
            if (scale.x == 0 || scale.y == 0) return;
            var size = new Vector2((float)(2 * rules.HalfWidth) / Math.Abs(scale.x), (float)(2 * rules.HalfHeight - State.Lowered) / Math.Abs(scale.y));
            var offset = new Vector2(0, (float)(-State.Lowered / 2) / scale.y);
            if (box.size != size) box.size = size;
            if (box.offset != offset) box.offset = offset;
        }
    }
}
