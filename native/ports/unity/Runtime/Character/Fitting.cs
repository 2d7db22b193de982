using System;
using UnityEngine;

namespace Coyote
{
    /// <summary>Where the box is from the transform. The tuning sizes the collider, whatever the scale, for the rest of the game to meet.</summary>
    internal sealed class Fitting
    {
        BoxCollider2D box;
        // The middle of the feet, in the transform's own space. With none, the transform is the middle of the standing box.
        Vector2? feet;

        /// <summary>Takes the collider as the game made it. One with an offset keeps its bottom edge, so that the sprite stands where it did.</summary>
        public void Take(BoxCollider2D collider)
        {
            box = collider;
            feet = box.offset == Vector2.zero ? (Vector2?)null : box.offset - new Vector2(0, box.size.y / 2);
        }

        /// <summary>Keeps the bottom edge of an older collider, or with none, of the box. It returns the size of that, in the world.</summary>
        public Vector2 TakeFeet(BoxCollider2D collider, Collider2D old)
        {
            box = collider;
            feet = box.offset - new Vector2(0, box.size.y / 2);
            if (old == null) return Size;
            Box was = Box.Of(old);
            feet = box.transform.InverseTransformPoint(new Vector3((float)was.Middle, (float)was.Bottom, 0));
            return new Vector2((float)was.Width, (float)was.Height);
        }

        /// <summary>The collider's, in the world.</summary>
        public Vector2 Size
        {
            get
            {
                Vector3 scale = box.transform.lossyScale;
                return new Vector2(box.size.x * Math.Abs(scale.x), box.size.y * Math.Abs(scale.y));
            }
        }

        /// <summary>From the transform to the middle of the standing box, in the world.</summary>
        public Vector2 ToMiddle(Rules rules) =>
            feet.HasValue ? Vector2.Scale(feet.Value, box.transform.lossyScale) + new Vector2(0, (float)rules.HalfHeight) : Vector2.zero;

        public void Fit(Rules rules, double lowered)
        {
            Vector3 scale = box.transform.lossyScale;
            if (scale.x == 0 || scale.y == 0) return;
            Vector2 toMiddle = ToMiddle(rules);
            var size = new Vector2((float)(2 * rules.HalfWidth) / Math.Abs(scale.x), (float)(2 * rules.HalfHeight - lowered) / Math.Abs(scale.y));
            var offset = new Vector2(toMiddle.x / scale.x, (toMiddle.y - (float)(lowered / 2)) / scale.y);
            if (box.size != size) box.size = size;
            if (box.offset != offset) box.offset = offset;
        }

        /// <summary>What to say if the tuning's box is not of that size. Otherwise null.</summary>
        public static string ChangeFrom(Vector2 size, Rules rules)
        {
            var tuned = new Vector2((float)(2 * rules.HalfWidth), (float)(2 * rules.HalfHeight));
            if (Vector2.Distance(size, tuned) < rules.TileSize / 100) return null;
            return $"Its box was {size.x:0.###} by {size.y:0.###}, and is now the tuning's {tuned.x:0.###} by {tuned.y:0.###}. " +
                $"To keep the size, set the tuning's Half Width to {size.x / 2:0.###} and Half Height to {size.y / 2:0.###}.";
        }
    }
}
