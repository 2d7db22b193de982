using System;
using UnityEngine;
using UnityEngine.Events;

namespace Coyote
{
    /// <summary>Unity 2021's reference asks for a class of its own for an event with an argument.</summary>
    [Serializable]
    public sealed class SpeedEvent : UnityEvent<float> { }

    /// <summary>What a CoyoteCharacter tells of, for sound, dust and the rules of your game.</summary>
    [Serializable]
    public sealed class CoyoteEvents
    {
        [Tooltip("Any kind of jump, or a stroke in water. The character's State.Events says which.")]
        public UnityEvent jumped = new UnityEvent();
        [Tooltip("With the speed of the fall.")]
        public SpeedEvent landed = new SpeedEvent();
        public UnityEvent dashed = new UnityEvent();
        [Tooltip("Through a plank, or the top of a ladder.")]
        public UnityEvent dropped = new UnityEvent();
        public UnityEvent sprung = new UnityEvent();
        [Tooltip("A wall or a ledge.")]
        public UnityEvent grabbed = new UnityEvent();
        [Tooltip("A ground pound has landed.")]
        public UnityEvent pounded = new UnityEvent();
        [Tooltip("A coin, or several in one tick.")]
        public UnityEvent collected = new UnityEvent();
        public UnityEvent refilled = new UnityEvent();
        public UnityEvent stomped = new UnityEvent();
        [Tooltip("A block has given way.")]
        public UnityEvent crumbled = new UnityEvent();
        public UnityEvent checkpointReached = new UnityEvent();
        public UnityEvent finished = new UnityEvent();
        public UnityEvent died = new UnityEvent();
        public UnityEvent respawned = new UnityEvent();

        internal void Announce(Events events, float fallSpeed)
        {
            if ((events & Events.Landed) != 0) landed.Invoke(fallSpeed);
            if ((events & Events.AnyJump) != 0) jumped.Invoke();
            if ((events & Events.Dashed) != 0) dashed.Invoke();
            if ((events & Events.Dropped) != 0) dropped.Invoke();
            if ((events & Events.Sprung) != 0) sprung.Invoke();
            if ((events & Events.GrabbedWall) != 0) grabbed.Invoke();
            if ((events & Events.Pounded) != 0) pounded.Invoke();
            if ((events & Events.Collected) != 0) collected.Invoke();
            if ((events & Events.Refilled) != 0) refilled.Invoke();
            if ((events & Events.Stomped) != 0) stomped.Invoke();
            if ((events & Events.Crumbled) != 0) crumbled.Invoke();
            if ((events & Events.Checkpoint) != 0) checkpointReached.Invoke();
            if ((events & Events.Finished) != 0) finished.Invoke();
            if ((events & Events.Died) != 0) died.Invoke();
        }
    }
}
