using UnityEngine;

namespace Earwitness
{
    /// <summary>A light that NPCs see by. It has its object's name, so give each its own.</summary>
    [AddComponentMenu("Earwitness/Earwitness Lamp")]
    public sealed class EarwitnessLamp : MonoBehaviour
    {
        [Tooltip("Metres over which it fades to nothing.")]
        public float radius = 8;

        [Tooltip("The light that it adds at its centre, where 1 is fully lit.")]
        public float brightness = 1;

        public bool startsLit = true;

        public void SetLit(bool isLit) => EarwitnessWorld.Current.World.SetLamp(Ew.Id(name), isLit);

        internal void AddTo(EwLevel level) =>
            level.AddLamp(name, new EwLamp { At = transform.position.ToEw(), Radius = radius, Brightness = brightness, IsOff = !startsLit });
    }
}
