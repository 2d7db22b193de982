using System;
using System.Collections.Generic;
using UnityEngine;

namespace Coyote
{
    /// <summary>What a CoyoteLook shows for one pose.</summary>
    [Serializable]
    public sealed class PoseAnimation
    {
        [Tooltip("Such as Run, Fall, or the pose of a move of your own.")]
        public string pose = "";
        [Tooltip("The Animator's state, if it is not named after the pose.")]
        public string state = "";
        [Tooltip("Or the sprites to show in turn, with no Animator.")]
        public Sprite[] frames = new Sprite[0];
    }

    /// <summary>Turns, animates and squashes your own sprite, as its CoyoteCharacter moves. A pose that has no animation borrows a near one.</summary>
    [AddComponentMenu("Coyote/Coyote Look")]
    [DisallowMultipleComponent]
    public sealed class CoyoteLook : MonoBehaviour
    {
        [Tooltip("With none, it is the one on this object or above it.")]
        public CoyoteCharacter character;
        [Tooltip("To be squashed, it must be on a child of the character. With neither this nor an Animator, both are looked for on this object and below it.")]
        public SpriteRenderer sprite;
        [Tooltip("It plays the first layer's state that is named after the pose, such as Run or run. Leave it empty to drive an Animator yourself.")]
        public Animator animator;
        public List<PoseAnimation> animations = new List<PoseAnimation>();
        [Tooltip("Of the sprites under Animations."), Min(0)]
        public float framesPerSecond = 8;
        [Tooltip("Flips the sprite to the way that the character faces.")]
        public bool flips = true;
        [Tooltip("The art itself faces left.")]
        public bool isDrawnFacingLeft;
        [Tooltip("1 is as in the playground, and 0 is none."), Range(0, 2)]
        public float squash = 1;

        /// <summary>The pose whose animation is showing, which may be borrowed. It is null if there is none to show.</summary>
        public string Shown { get; private set; }

        // What Shown was chosen for.
        string poseName;
        CharacterPose pose;
        RuntimeAnimatorController controller;
        Sprite[] frames;
        int? stateHash;
        float secondsShown;
        // The sprite's transform without the squash, and as it was last left.
        Transform squashed;
        Vector3 restScale, leftScale;
        float restY, leftY;

        static CharacterPose StandInFor(CharacterPose pose)
        {
            switch (pose)
            {
                case CharacterPose.Ladder: case CharacterPose.Ledge: return CharacterPose.Climb;
                case CharacterPose.Climb: return CharacterPose.Wall;
                case CharacterPose.Wall: case CharacterPose.Glide: case CharacterPose.Pound: case CharacterPose.Swim: return CharacterPose.Fall;
                case CharacterPose.Fall: return CharacterPose.Jump;
                case CharacterPose.Dash: return CharacterPose.Run;
                default: return CharacterPose.Idle;
            }
        }

        void Reset() => FindParts();

        void Start()
        {
            FindParts();
            if (character == null) Debug.LogWarning($"{name} has a Coyote Look, but no Coyote Character to show.", this);
            else if (squash > 0 && sprite != null && !CanSquash) Debug.Log($"To be squashed, the sprite of {character.name} must be on a child of it.", this);
        }

        void OnDisable()
        {
            Unsquash();
            poseName = null;
            stateHash = null;
        }

        void Update()
        {
            if (character == null) return;
            if (flips && sprite != null) sprite.flipX = (character.Facing < 0) != isDrawnFacingLeft;
            // An Animator that is turned off, or given another controller, forgets its state.
            RuntimeAnimatorController playing = animator != null && animator.isActiveAndEnabled ? animator.runtimeAnimatorController : null;
            if (playing != controller) stateHash = null;
            if (playing != controller || poseName != character.PoseName || pose != character.Pose)
            {
                controller = playing;
                poseName = character.PoseName;
                pose = character.Pose;
                Choose();
            }
            if (frames == null || frames.Length == 0 || sprite == null) return;
            sprite.sprite = frames[(int)(secondsShown * framesPerSecond) % frames.Length];
            secondsShown += Time.deltaTime;
        }

        // After the Animator, which may move or scale the sprite too.
        void LateUpdate()
        {
            Unsquash();
            if (squash <= 0 || !CanSquash) return;
            squashed = sprite.transform;
            float tall = character.Squash.Tall(squash), wide = character.Squash.Wide(squash);
            Vector3 place = squashed.localPosition;
            float feet = squashed.parent.InverseTransformPoint(character.DrawnFeet).y;
            restScale = squashed.localScale;
            restY = place.y;
            squashed.localScale = leftScale = new Vector3(restScale.x * wide, restScale.y * tall, restScale.z);
            squashed.localPosition = new Vector3(place.x, leftY = feet + (restY - feet) * tall, place.z);
        }

        // Scaling the character itself would rebuild its collider in every frame.
        bool CanSquash => character != null && sprite != null && sprite.transform != character.transform && sprite.transform.IsChildOf(character.transform);

        // What the game has set since is kept, as is a flip by the scale's sign.
        void Unsquash()
        {
            if (squashed == null) return;
            Vector3 scale = squashed.localScale, place = squashed.localPosition;
            squashed.localScale = new Vector3(AtRest(scale.x, leftScale.x, restScale.x), AtRest(scale.y, leftScale.y, restScale.y), scale.z);
            if (place.y == leftY) squashed.localPosition = new Vector3(place.x, restY, place.z);
            squashed = null;
        }

        static float AtRest(float now, float left, float rest) => now == left ? rest : now == -left ? -rest : now;

        void FindParts()
        {
            if (character == null) character = GetComponentInParent<CoyoteCharacter>();
            if (sprite != null || animator != null) return;
            sprite = GetComponentInChildren<SpriteRenderer>();
            animator = GetComponentInChildren<Animator>();
        }

        void Choose()
        {
            if (Show(poseName)) return;
            CharacterPose near = pose;
            while (!Show(CoyoteCharacter.NameOf(near)))
            {
                if (near == CharacterPose.Idle)
                {
                    Shown = null;
                    return;
                }
                near = StandInFor(near);
            }
        }

        // It returns whether there is an animation of that name. One that is showing already goes on.
        bool Show(string wanted)
        {
            PoseAnimation listed = null;
            foreach (PoseAnimation each in animations)
            {
                if (string.Equals(each.pose, wanted, StringComparison.OrdinalIgnoreCase)) listed = each;
            }
            Sprite[] sprites = listed != null && listed.frames != null && listed.frames.Length > 0 ? listed.frames : null;
            int? hash = sprites != null ? null : StateNamed(listed?.state) ?? StateNamed(wanted) ?? StateNamed(wanted.ToLowerInvariant());
            if (sprites == null && hash == null) return false;
            if (hash != null && hash != stateHash) animator.Play(hash.Value, 0);
            if (sprites != frames) secondsShown = 0;
            stateHash = hash;
            frames = sprites;
            Shown = wanted;
            return true;
        }

        int? StateNamed(string state)
        {
            if (controller == null || string.IsNullOrEmpty(state)) return null;
            int hash = Animator.StringToHash(state);
            return animator.HasState(0, hash) ? hash : (int?)null;
        }
    }
}
