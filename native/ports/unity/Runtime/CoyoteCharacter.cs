using System;
using System.Collections.Generic;
using UnityEngine;

namespace Coyote
{
    /// <summary>
    /// A platformer character with the feel of a CoyoteTuning. It moves itself, in FixedUpdate. The tuning sets its box's
    /// size. Set transform.position to move it, call Push to throw it, and add a CoyoteMove for a move of your own.
    /// </summary>
    [AddComponentMenu("Coyote/Coyote Character")]
    [DisallowMultipleComponent]
    [RequireComponent(typeof(Rigidbody2D), typeof(BoxCollider2D))]
    public sealed class CoyoteCharacter : MonoBehaviour
    {
        /// <summary>Solid Layers as it comes: all but Unity's own TransparentFX, Ignore Raycast, Water and UI.</summary>
        public const int UnchosenLayers = ~(1 << 1 | 1 << 2 | 1 << 4 | 1 << 5);
        static readonly string[] PoseNames = Enum.GetNames(typeof(CharacterPose));

        [Tooltip("How it moves. With none, it has the playground's default preset.")]
        public CoyoteTuning tuning;
        [Tooltip("Abilities that are off, whatever the tuning says.")]
        public Abilities withoutAbilities;
        [Tooltip("Abilities that are on, whatever the tuning says.")]
        public Abilities withAbilities;
        [Tooltip("And after each respawn.")]
        public bool startsFacingLeft;
        [Tooltip("Sets the whole game's fixed timestep to the tuning's tick. Without this the moves are the same, and are drawn up to a tick later.")]
        public bool setsFixedTimestep;

        [Header("Collision")]
        [Tooltip("What it stands on and is stopped by. Triggers, and its own colliders, never count. Until you change this, it also follows the layer collision matrix, and only a Coyote Platform can crush it.")]
        public LayerMask solidLayers = UnchosenLayers;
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
        /// <summary>Where its transform respawns until it reaches a checkpoint. Until you set this, it is where the game last put the character.</summary>
        public Vector2 Home
        {
            get { return home.Place; }
            set { home.Choose(value); }
        }
        public bool IsDead { get; private set; }
        public bool IsSuspended { get; private set; }
        /// <summary>The middle of the standing box, as of the last tick. The transform is drawn a little behind it. Setting it is a teleport.</summary>
        public Vector2 Position
        {
            get { return IsSuspended ? (Vector2)transform.position + ToMiddle : BodysMiddle; }
            set
            {
                SetTransform(value - ToMiddle);
                if (!IsSuspended) Teleport();
            }
        }
        /// <summary>On a moving platform, it is relative to that. A move sets it outright. From elsewhere, a change is a Push.</summary>
        public Vector2 Velocity
        {
            get { return new Vector2((float)State.Vx, (float)State.Vy); }
            set
            {
                if (!moves.IsCalling) Push(value - Velocity);
                else if (CanBeThrown(value)) Motor.TakeOver(rules, value.x, value.y, State);
            }
        }
        public bool IsGrounded => State.Grounded && State.Vy <= 0;
        public bool IsOnLedge => State.Mode == Mode.Ledge;
        public bool IsGliding => State.GlideActive;
        public bool IsPounding => State.Mode == Mode.Pound;
        public bool IsSwimming => State.SwimActive;
        /// <summary>How many it has collected since the start, or Restart.</summary>
        public int Coins => encounters.Coins;
        /// <summary>1 for right and -1 for left.</summary>
        public int Facing
        {
            get { return State.Facing; }
            set { State.Facing = value == 0 ? State.Facing : Math.Sign(value); }
        }
        public int AirJumpsLeft => Math.Max(rules.AirJumps - State.AirJumpsUsed, 0);
        public int DashesLeft => Math.Max(rules.Dashes - State.DashesUsed, 0);
        /// <summary>The share that is left, from 0 to 1.</summary>
        public float Stamina => (float)State.StaminaLeft(rules);

        /// <summary>During a move of your own, it is the nearest of these.</summary>
        public CharacterPose Pose => IsDead ? CharacterPose.Dead : IsSuspended ? CharacterPose.Idle : State.Pose;
        /// <summary>The running move's pose, the one given to Suspend, or else the name of Pose.</summary>
        public string PoseName => (IsSuspended ? suspendedPose : Move != null ? Move.Pose : null) ?? NameOf(Pose);
        /// <summary>The move of your own that is running, or null.</summary>
        public CoyoteMove Move => moves.Running;

        internal readonly Squash Squash = new Squash();
        internal Vector3 DrawnFeet
        {
            get
            {
                Vector2 feet = (Vector2)transform.position + ToMiddle - new Vector2(0, (float)rules.HalfHeight);
                return new Vector3(feet.x, feet.y, transform.position.z);
            }
        }

        // Another script's Awake may come before this one's, and use it.
        readonly PhysicsBody body = new PhysicsBody(new Rules());
        readonly Zones zones = new Zones();
        readonly NamedModifiers modifiers = new NamedModifiers();
        readonly HomePlace home = new HomePlace();
        readonly Fitting fitting = new Fitting();
        readonly TuningSource source = new TuningSource();
        readonly Encounters encounters;
        readonly OwnMoves moves;
        // The tuning, as this character's abilities limit it.
        readonly Rules tuned = new Rules();
        // A copy of that, with the modifiers on top.
        Rules rules => body.Rules;
        Vector2 BodysMiddle => new Vector2((float)body.X, (float)(body.Y + rules.HalfHeight));
        Vector2 ToMiddle => fitting.ToMiddle(rules);
        Rigidbody2D rigid;
        string suspendedPose;
        double ticksOwed;
        int rateSet;
        bool hasWarned, hasJustResumed, wasSimulated = true;
        FrameInput? lastRead;
        float fallSpeed;
        // The middle of the box is drawn between these two.
        Vector2 earlier, later;
        // How far the last tick took it.
        Vector2 stride;
        // What was last written to the transform. Anything else there was put by a script.
        Vector2 shown;

        public CoyoteCharacter()
        {
            encounters = new Encounters(body.Space, rules);
            moves = new OwnMoves(this);
        }

        /// <summary>Adds to the speed. It ends a dash or a climb, and a move of your own that it does not come from.</summary>
        public void Push(Vector2 speed)
        {
            if (!CanBeThrown(speed) || (speed.x == 0 && speed.y == 0)) return;
            if (!moves.IsCalling) moves.Interrupt();
            Motor.Push(tuned, speed.x, speed.y, State);
        }

        /// <summary>Throws it at a speed, whatever speed it had, and takes away steering and braking for a time.</summary>
        public void KnockBack(Vector2 speed, float seconds = 0.25f)
        {
            if (!CanBeThrown(speed)) return;
            moves.Interrupt();
            Motor.KnockBack(tuned, speed.x, speed.y, seconds, State);
        }

        /// <summary>Throws it up as a spring does, and gives back its air jumps and dashes.</summary>
        public void Bounce(float speed)
        {
            if (!CanBeThrown(new Vector2(0, speed))) return;
            moves.Interrupt();
            Motor.Bounce(rules, speed, State);
        }

        /// <summary>Bounces it on its next tick, as off a CoyoteEnemy: as high as a jump, if jump is held.</summary>
        public void Stomp()
        {
            moves.Interrupt();
            State.StompIsDue = !IsSuspended;
        }

        public void Die()
        {
            if (!IsDead && !IsSuspended) Announce(Events.Died);
        }

        /// <summary>Puts it, at rest, at its checkpoint or at Home. What it has broken, used or stomped comes back.</summary>
        public void Respawn()
        {
            if (rigid != null && !IsSuspended) TakeTeleport();
            moves.Interrupt();
            SetSuspended(false);
            Collider2D checkpoint = body.Triggers.Checkpoint;
            State = new State { JumpHeld = State.JumpHeld, Facing = startsFacingLeft ? -1 : 1 };
            IsDead = false;
            Vector2 place = home.ForRespawn();
            if (checkpoint != null) PlaceFeet(checkpoint.bounds.center.x, checkpoint.bounds.min.y);
            else PlaceTransform(place);
            encounters.Reset();
            Squash.Respawn();
            events.respawned.Invoke();
        }

        /// <summary>Forgets its checkpoint and that it has finished, puts its coins back, and respawns.</summary>
        public void Restart()
        {
            ForgetProgress();
            encounters.ReturnCoins();
            Respawn();
        }

        /// <summary>From now on, it is asked before each tick whether it starts. A move on this object adds itself.</summary>
        public void AddMove(CoyoteMove move) => moves.Add(Checked(move));

        /// <summary>If it is running, it ends.</summary>
        public void RemoveMove(CoyoteMove move) => moves.Remove(move);

        /// <summary>
        /// Ends any other, and returns whether it began. It need not have been added. None begins while the character is dead
        /// or suspended, or from the End of a move that is being cut short.
        /// </summary>
        public bool StartMove(CoyoteMove move) => moves.Start(Checked(move));

        public void EndMove() => moves.End();

        /// <summary>Stops it until Resume, for a cutscene or a pipe. Meanwhile you can move it anywhere, it meets nothing, and presses are dropped.</summary>
        public void Suspend(string pose = null)
        {
            moves.Interrupt();
            suspendedPose = pose;
            if (IsSuspended) return;
            TakeTeleport();
            Show(BodysMiddle);
            Rest();
            SetSuspended(true);
        }

        /// <summary>It goes on at rest, from where it is now.</summary>
        public void Resume()
        {
            if (!IsSuspended) return;
            DropPresses();
            SetSuspended(false);
            hasJustResumed = true;
            // It has not sensed the ground of a new place yet.
            State.Grounded &= !WasMoved;
            Teleport();
        }

        /// <summary>
        /// Lays changes on this character's tuning, under the zones, until they are removed. The same name again replaces
        /// them. A wrong value throws an ArgumentException, and changes nothing.
        /// </summary>
        public void AddModifier(string name, Modifier changes)
        {
            Retune();
            modifiers.Add(name, changes, tuned);
            Modify();
        }

        public void AddModifier(string name, params Adjustment[] changes) =>
            AddModifier(name, new Modifier { adjustments = new List<Adjustment>(changes) });

        public void RemoveModifier(string name)
        {
            modifiers.Remove(name);
            Modify();
        }

        public bool HasModifier(string name) => modifiers.Has(name);

        internal static string NameOf(CharacterPose pose) => PoseNames[(int)pose];

        // The editor calls this as the component is added. The feet stay where the object's own collider had them.
        void Reset()
        {
#if UNITY_EDITOR
            tuning = UnityEditor.AssetDatabase.LoadAssetAtPath<CoyoteTuning>(UnityEditor.AssetDatabase.GUIDToAssetPath(CoyoteTuning.ExportedGuid));
#endif
            MakeKinematic(GetComponent<Rigidbody2D>());
            if (tuning != null) tuning.CopyTo(rules);
            var box = GetComponent<BoxCollider2D>();
            Collider2D old = Array.Find(GetComponents<Collider2D>(), other => other != box && !other.isTrigger && Box.Of(other).Height > 0);
            string change = Fitting.ChangeFrom(fitting.TakeFeet(box, old), rules);
            fitting.Fit(rules, 0);
            Debug.Log($"Coyote made the body of {name} kinematic, with full contacts. {change}", this);
        }

        void Awake()
        {
            rigid = GetComponent<Rigidbody2D>();
            MakeKinematic(rigid);
            // Update draws it between two ticks by itself.
            rigid.interpolation = RigidbodyInterpolation2D.None;
            if (IsSuspended) rigid.simulated = false;
            State.Facing = startsFacingLeft ? -1 : 1;
            Arrive();
        }

        // Again, since Awake comes before a script that has added the component can set its fields and its collider.
        void Start()
        {
            Arrive();
            SetTimestep();
            var box = GetComponent<BoxCollider2D>();
            bool isUnitysOwn = box.size == new Vector2(1, 1) && box.offset == Vector2.zero;
            string change = isUnitysOwn ? null : Fitting.ChangeFrom(fitting.Size, rules);
            if (change != null) Debug.Log($"Coyote changed the collider of {name}. {change}", this);
        }

        void OnEnable() => controls.Listen(true);

        void OnDisable()
        {
            controls.Listen(false);
            moves.Interrupt();
        }

        void OnDestroy()
        {
            moves.Interrupt();
            // Only its ticks would bring back what it has sent away.
            encounters.Reset();
        }

        void Update()
        {
            // What a script has set since it turned the controls off is kept.
            if (!readsControls && lastRead.HasValue && Input.Held.Equals(lastRead.Value)) Input = new FrameInput { JumpDown = Input.JumpDown, DashDown = Input.DashDown, JumpUp = State.JumpHeld };
            // As in the playground, a tuning with a run and no dash runs by the dash's keys too.
            if (readsControls) controls.Read(ref Input, rules.Dashes == 0);
            lastRead = readsControls ? Input.Held : (FrameInput?)null;
            // Nor is the press that ends a pause or a cutscene a jump.
            if (readsControls && (IsDead || Time.deltaTime == 0 || hasJustResumed)) DropPresses();
            hasJustResumed = false;
            Squash.Ease(State, rules.TileSize, Time.deltaTime);
            if (IsSuspended) return;
            TakeTeleport();
            Show(Vector2.Lerp(earlier, later, (float)((Time.timeAsDouble - Time.fixedTimeAsDouble) / Time.fixedDeltaTime)));
        }

        // A press in a pause menu, or while dead, is not kept for later. A script's own may come after Update.
        void LateUpdate()
        {
            if (IsDead || IsSuspended || Time.timeScale == 0) DropPresses();
        }

        void FixedUpdate()
        {
            if (!IsSuspended) TakeTeleport();
            earlier = later;
            Retune();
            if (IsDead) return;
            float seconds = Time.fixedDeltaTime;
            SetTimestep();
            if (!IsSuspended) CatchUp(seconds);

            // At another fixed timestep, a step has no tick or several. Rounding must not cost it one.
            double ticksInStep = Math.Round(seconds * rules.TickRate * 4096.0) / 4096;
            ticksOwed = Math.Round((ticksOwed + seconds * rules.TickRate) * 4096) / 4096;
            while (ticksOwed >= 1 && !IsDead)
            {
                ticksOwed--;
                Tick();
            }
            // Physics moves a platform after this, and draws it there. The character must not be drawn a step behind it.
            later = BodysMiddle + body.NextRide;
            // Steps with more ticks and with fewer would show as judder, so it is drawn a steady time behind.
            if (ticksInStep % 1 != 0 && !IsDead) later -= stride * (float)(1 - ticksOwed);
            fitting.Fit(rules, State.Lowered);
        }

        // Takes up what the world has done since the last step.
        void CatchUp(float seconds)
        {
            Physics2D.SyncTransforms();
            body.Lowest = diesOfFalling ? fallLimit : double.NegativeInfinity;
            body.TrustsSolids = solidLayers != UnchosenLayers;
            int solids = body.TrustsSolids ? (int)solidLayers : UnchosenLayers & Physics2D.GetLayerCollisionMask(gameObject.layer);
            body.Space.Look(rigid, body.BoxLoweredBy(0), solids, triggerLayers, steepestSlope, rules.TileSize);
            Events caused = body.CatchUp(State, new Nudges(rules, Input, State), seconds);
            if (body.Trap != null) WarnOf(body.Trap, "died deep inside", "If that is not a solid, make it a trigger or take its layer out of Solid Layers.");
            if (body.Bystanders.Newest != null) WarnOf(body.Bystanders.Newest, "is passing through", "It would have no room otherwise. Set Solid Layers to the level's own, and any of those can crush it.");
            if ((caused & Events.Sprung) != 0) Motor.Bounce(rules, rules.SpringSpeed, State);
            encounters.Watch(seconds);
            Show(BodysMiddle);
            Announce(caused);
        }

        void Tick()
        {
            if (IsSuspended)
            {
                DropPresses();
                Announce(encounters.Wait());
                return;
            }
            TakeTeleport();
            moves.Play(Input, (float)rules.Dt);
            if (IsDead || IsSuspended) return;
            TakeTeleport();
            if (!State.Grounded) fallSpeed = (float)Math.Max(-State.Vy, 0);
            zones.Find(body.Space, body.BoxLoweredBy(State.Lowered), State.Facing);
            Modify();
            // A thing's listener may respawn the character, which gives it another.
            State state = State;
            double x = body.X, y = body.Y;
            Squash.BeforeTick(state);
            if (Move != null) Motor.Drive(rules, body, Input, state, state.Vx, state.Vy, Move.Falls, Move.Crouches);
            else Motor.Tick(rules, body, Input, state);
            Squash.AfterTick(state, rules.TileSize);
            stride = new Vector2((float)(body.X - x), (float)(body.Y - y));
            Input = Input.Held;
            Show(BodysMiddle);
            home.NoteTick(state.Grounded && (state.Events & Events.Died) == 0);
            if ((state.Events & Events.Died) == 0) encounters.Meet(body.BoxLoweredBy(state.Lowered), state);
            Events happened = state.Events;
            Announce(happened);
            Ticked?.Invoke(happened);
        }

        // It is done in every step, so that a change in the inspector, or an import, is felt at once.
        void Retune()
        {
            tuning = source.Living(tuning);
            if (tuning != null) tuning.CopyTo(tuned);
            tuned.Limit(withAbilities, withoutAbilities);
            Modify();
        }

        void Modify()
        {
            rules.CopyFrom(tuned);
            modifiers.ApplyTo(rules);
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

        void WarnOf(Collider2D solid, string happened, string advice)
        {
            if (!hasWarned) Debug.LogWarning($"{name} {happened} {solid.name}. {advice}", solid);
            hasWarned = true;
        }

        void Announce(Events happened)
        {
            IsDead |= (happened & Events.Died) != 0;
            if (Move != null && (happened & (Events.Died | Events.Sprung | Events.Stomped)) != 0)
            {
                // A move's End may set the speed, and must not take the bounce away.
                State state = State;
                moves.Interrupt();
                if ((happened & Events.Sprung) != 0) Motor.Bounce(rules, rules.SpringSpeed, state);
                state.StompIsDue |= (happened & Events.Stomped) != 0;
            }
            events.Announce(happened, fallSpeed);
            if (IsDead && respawns) Respawn();
            if (IsDead) State.Vx = State.Vy = 0;
        }

        // Without full contacts, it would get no OnCollisionEnter2D from a static or a kinematic collider, nor they from it.
        static void MakeKinematic(Rigidbody2D body)
        {
            body.bodyType = RigidbodyType2D.Kinematic;
            body.useFullKinematicContacts = true;
        }

        static CoyoteMove Checked(CoyoteMove move)
        {
            if (move == null) throw new ArgumentNullException(nameof(move));
            return move;
        }

        bool CanBeThrown(Vector2 speed)
        {
            if (float.IsNaN(speed.x - speed.x + speed.y - speed.y)) throw new ArgumentException($"A speed must be finite, and not {speed.x}, {speed.y}.");
            return !IsSuspended;
        }

        void Rest() => State = new State { JumpHeld = State.JumpHeld, Facing = State.Facing, Lowered = State.Lowered, Grounded = IsGrounded };

        // With its body out of the simulation, the game's own triggers do not meet it either.
        void SetSuspended(bool suspends)
        {
            if (suspends == IsSuspended) return;
            IsSuspended = suspends;
            if (rigid == null) return;
            if (suspends) wasSimulated = rigid.simulated;
            rigid.simulated = !suspends && wasSimulated;
        }

        // All that is kept is whether jump is held.
        void DropPresses()
        {
            State.JumpHeld |= Input.JumpDown;
            Input.JumpDown = Input.DashDown = false;
            // In a pause, letting go must still cut the jump that it comes back to.
            if (!IsSuspended) return;
            State.JumpHeld &= !Input.JumpUp;
            Input.JumpUp = false;
        }

        void ForgetProgress()
        {
            body.Triggers.Checkpoint = null;
            body.Triggers.HasFinished = false;
        }

        void Arrive()
        {
            Retune();
            fitting.Take(GetComponent<BoxCollider2D>());
            Teleport();
        }

        // Physics writes the place back after each step, and under a parent that can round it.
        bool WasMoved => Vector2.Distance(transform.position, shown) > 4 * body.Space.Grain;

        void TakeTeleport()
        {
            if (WasMoved) Teleport();
        }

        // To where the transform is.
        void Teleport()
        {
            Vector2 now = transform.position;
            bool isOwnMove = Move != null || moves.IsCalling;
            // Once it has finished, a new place is the next level.
            if (!isOwnMove && home.Follow(shown, now, rules.TileSize) && body.Triggers.HasFinished) ForgetProgress();
            PlaceTransform(now);
        }

        void PlaceTransform(Vector2 place)
        {
            Vector2 toMiddle = ToMiddle;
            PlaceFeet((double)place.x + toMiddle.x, (double)place.y + toMiddle.y - rules.HalfHeight);
        }

        void PlaceFeet(double x, double y)
        {
            body.Place(x, y);
            encounters.Place(body.BoxLoweredBy(State.Lowered));
            earlier = later = BodysMiddle;
            stride = Vector2.zero;
            Show(BodysMiddle);
        }

        void Show(Vector2 middle)
        {
            SetTransform(middle - ToMiddle);
            shown = transform.position;
        }

        void SetTransform(Vector2 place) => transform.position = new Vector3(place.x, place.y, transform.position.z);
    }
}
