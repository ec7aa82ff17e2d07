using System;
using UnityEngine;

namespace Earwitness
{
    /// <summary>The colliders on and under this object, which are gone while it is open. Leave them in their
    /// shut place in the scene. The door has its object's name, so give each its own.</summary>
    [AddComponentMenu("Earwitness/Earwitness Door")]
    public sealed class EarwitnessDoor : MonoBehaviour
    {
        public bool startsOpen;
        public bool startsLocked;

        /// <summary>It was opened (true) or shut, by the game or by an NPC. Move its model here.</summary>
        public event Action<bool> Moved;

        internal EarwitnessWorld Owner { get; set; }

        public uint Id => Ew.Id(name);

        public void SetOpen(bool isOpen) => EarwitnessWorld.Started(Owner).SetDoor(Id, isOpen);

        internal void Notify(bool isOpen) => EarwitnessWorld.Raise(Moved, isOpen);
    }
}
