using UnityEngine;

namespace Coyote
{
    /// <summary>
    /// A move of your own. Derive from it, and put it on a CoyoteCharacter or on a child of one. It is one of that character's
    /// moves for as long as it is enabled. Its methods may call any of the character's.
    /// </summary>
    public abstract class CoyoteMove : MonoBehaviour
    {
        CoyoteCharacter owner;
        string typeName;

        /// <summary>The character's PoseName while it runs. At first, it is the name of the class.</summary>
        public virtual string Pose => string.IsNullOrEmpty(typeName) ? typeName = GetType().Name : typeName;
        /// <summary>Whether gravity acts on the velocity that it sets. It is read on each tick.</summary>
        public virtual bool Falls => false;
        /// <summary>Whether it crouches on the ground, if the tuning can. It is read on each tick.</summary>
        public virtual bool Crouches => false;

        /// <summary>Asked before each tick, while no own move runs and the character is alive and not suspended.</summary>
        public virtual bool Starts(CoyoteCharacter character, FrameInput input) => false;

        public virtual void Begin(CoyoteCharacter character) { }

        /// <summary>Before each tick, the first included. It sets Velocity or Position. False hands back, and that tick is an ordinary one.</summary>
        public abstract bool Step(CoyoteCharacter character, FrameInput input, float seconds);

        /// <summary>Once for each Begin, however the move ended.</summary>
        public virtual void End(CoyoteCharacter character) { }

        protected virtual void OnEnable()
        {
            owner = GetComponentInParent<CoyoteCharacter>();
            if (owner != null) owner.AddMove(this);
        }

        protected virtual void OnDisable()
        {
            if (owner != null) owner.RemoveMove(this);
        }
    }
}
