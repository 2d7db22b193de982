using UnityEngine;

namespace Coyote
{
    /// <summary>A trigger that adds to a character's Coins. It stays collected through a death, until Restart.</summary>
    [AddComponentMenu("Coyote/Coyote Coin")]
    public sealed class CoyoteCoin : CoyoteThing
    {
        void Reset() => CoyoteTrigger.AreaOf(this).isTrigger = true;
    }
}
