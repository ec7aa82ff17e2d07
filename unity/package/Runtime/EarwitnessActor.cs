using System;
using System.Collections.Generic;
using UnityEngine;

namespace Earwitness
{
    /// <summary>Somebody that NPCs can see and hear, with its feet at its transform. With a profile it is an
    /// NPC, and a hunter moves its own transform. Move any other in FixedUpdate.</summary>
    [AddComponentMenu("Earwitness/Earwitness Actor")]
    public sealed class EarwitnessActor : MonoBehaviour, IEwBody
    {
        static readonly List<EarwitnessActor> allEnabled = new List<EarwitnessActor>();

        public EwActorSettings settings = EwActorSettings.Default;

        /// <summary>Each event whose actor or target it is.</summary>
        public event Action<EwEvent> EventOccurred;

        /// <summary>Its id in the world, or 0 while it is in none.</summary>
        public ulong Id => Scene?.IdOf(this) ?? 0;

        /// <summary>The one that it has joined.</summary>
        EwScene Scene { get; set; }

        /// <summary>What it believes, and what it is doing about it. False if it is no NPC, or has yet to spawn.</summary>
        public bool TryMind(out EwMind mind)
        {
            mind = default(EwMind);
            return Scene != null && Scene.World.TryMind(Id, out mind);
        }

        /// <summary>It does nothing while the actor is in no world.</summary>
        public void MakeNoise(string sound) => Scene?.MakeNoise(sound, transform.position.ToEw(), this);

        /// <summary>Puts it somewhere, with no footsteps.</summary>
        public void Teleport(Vector3 to)
        {
            transform.position = to;
            // Or a CharacterController's next move would start from the old place.
            Physics.SyncTransforms();
            Scene?.Teleport(this);
        }

        internal static void MoveAllTo(EwScene scene) => allEnabled.ForEach(actor => actor.MoveTo(scene));

        void MoveTo(EwScene scene)
        {
            if (scene == Scene) return;
            Scene?.Remove(this);
            Scene = scene;
            Scene?.Add(this);
        }

        void OnEnable()
        {
            allEnabled.Add(this);
            MoveTo(EarwitnessWorld.Current != null ? EarwitnessWorld.Current.Scene : null);
        }

        void OnDisable()
        {
            allEnabled.Remove(this);
            MoveTo(null);
        }

        string IEwBody.Name => name;
        EwActorSettings IEwBody.Settings => settings;
        EwVec3 IEwBody.Position { get => transform.position.ToEw(); set => transform.position = value.ToUnity(); }
        EwVec3 IEwBody.Facing { get => transform.forward.ToEw(); set => transform.rotation = Quaternion.LookRotation(value.ToUnity()); }
        void IEwBody.Notify(EwEvent happened) => EarwitnessWorld.Raise(EventOccurred, happened);
        void IEwBody.Complain(string problem) => Debug.LogError($"Earwitness: {problem}", this);
    }
}
