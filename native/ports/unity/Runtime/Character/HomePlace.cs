using UnityEngine;

namespace Coyote
{
    /// <summary>Where a character respawns with no checkpoint: the place that the game chose, or else where it last put the character.</summary>
    internal sealed class HomePlace
    {
        // In tiles. A shorter jump is a nudge, and no new place.
        const double LeastJump = 2;

        bool isChosen, hasEverTicked, hasTickedSince;
        // Where it has been put, and has not stood since. That may be over a pit.
        Vector2? tried;

        public Vector2 Place { get; private set; }

        public void Choose(Vector2 place)
        {
            Place = place;
            isChosen = true;
        }

        /// <summary>The game has moved the character. It returns whether that was to a new place, and no nudge.</summary>
        public bool Follow(Vector2 from, Vector2 to, double tileSize)
        {
            if (isChosen) return false;
            if (!hasEverTicked) Place = to;
            if (!hasEverTicked || Vector2.Distance(from, to) <= LeastJump * tileSize) return false;
            tried = to;
            hasTickedSince = false;
            return true;
        }

        /// <summary>Call it after each tick of the motor.</summary>
        public void NoteTick(bool standsAlive)
        {
            hasEverTicked = hasTickedSince = true;
            if (standsAlive) Settle();
        }

        /// <summary>A place that it died on its way down from is not tried again.</summary>
        public Vector2 ForRespawn()
        {
            if (hasTickedSince) tried = null;
            Settle();
            return Place;
        }

        void Settle()
        {
            if (tried.HasValue && !isChosen) Place = tried.Value;
            tried = null;
        }
    }
}
