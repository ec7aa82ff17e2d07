using UnityEngine;

namespace Earwitness
{
    /// <summary>A light that NPCs see by. It has its object's name, so give each its own.</summary>
    [AddComponentMenu("Earwitness/Earwitness Lamp")]
    public sealed class EarwitnessLamp : MonoBehaviour
    {
        [Tooltip("Metres over which it fades to nothing."), Min(0.01f)]
        public float radius = 8;

        [Tooltip("The light that it adds at its centre, where 1 is fully lit."), Min(0.01f)]
        public float brightness = 1;

        public bool startsLit = true;

        internal EarwitnessWorld Owner { get; set; }

        public void SetLit(bool isLit) => EarwitnessWorld.Started(Owner).SetLamp(Ew.Id(name), isLit);

        internal void AddTo(EwLevel level) =>
            level.AddLamp(name, new EwLamp { At = transform.position.ToEw(), Radius = radius, Brightness = brightness, IsOff = !startsLit });
    }
}
