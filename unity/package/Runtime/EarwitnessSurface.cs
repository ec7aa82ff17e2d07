using UnityEngine;

namespace Earwitness
{
    /// <summary>What the colliders on and under this object are made of. With none they are "wall".</summary>
    [AddComponentMenu("Earwitness/Earwitness Surface")]
    public sealed class EarwitnessSurface : MonoBehaviour
    {
        [Tooltip("One of the tuning's materials.")]
        public string material = "wall";

        [Tooltip("Leaves the colliders out of the level.")]
        public bool isIgnored;
    }
}
