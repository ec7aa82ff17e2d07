using System;

namespace Earwitness
{
    /// <summary>An actor, by the names in its tuning. An empty name is none, or the default.</summary>
    [Serializable]
    public struct EwActorSettings
    {
        /// <summary>Its senses and behaviour, such as "guard". With none it perceives nothing.</summary>
        public string profile;
        /// <summary>Its side. By default "npc" if it has a profile, and "player" if not.</summary>
        public string faction;
        public string squad;
        public string stance;
        public string patrol;
        /// <summary>The sound of its steps. With none it walks in silence.</summary>
        public string footstep;
        /// <summary>Metres between steps.</summary>
        public float stride;
        /// <summary>Whether it is stunned or dead.</summary>
        public bool isSenseless;

        public static EwActorSettings Default => new EwActorSettings { footstep = "footstep", stride = 0.75f };

        internal bool IsNpc => !string.IsNullOrEmpty(profile);

        string Side => !string.IsNullOrEmpty(faction) ? faction : IsNpc ? "npc" : "player";

        static uint Id(string name) => string.IsNullOrEmpty(name) ? 0 : Ew.Id(name);

        internal void Spawn(EwWorld world, ulong actor, EwVec3 at, EwVec3 facing)
        {
            uint sound = Sound(world);
            world.Spawn(new EwSpawn
            {
                Actor = actor, At = at, Facing = facing, Profile = Id(profile), Faction = Id(faction), Squad = Id(squad),
                Stance = Id(stance), Patrol = Id(patrol), Footstep = sound, Stride = sound == 0 ? 0 : stride,
            });
            if (isSenseless) world.SetSenses(actor, false);
        }

        internal void SendChanges(EwWorld world, ulong actor, EwActorSettings old)
        {
            if (profile != old.profile) world.SetProfile(actor, Id(profile));
            if (Side != old.Side) world.SetFaction(actor, Id(Side));
            if (squad != old.squad) world.SetSquad(actor, Id(squad));
            if (stance != old.stance) world.SetStance(actor, Id(stance));
            if (patrol != old.patrol && IsNpc) world.SetPatrol(actor, Id(patrol));
            if (isSenseless != old.isSenseless) world.SetSenses(actor, !isSenseless);
            if (footstep == old.footstep && stride.Equals(old.stride)) return;
            uint sound = Sound(world);
            world.SetFootsteps(actor, sound, sound == 0 ? 0 : stride);
        }

        uint Sound(EwWorld world) => string.IsNullOrEmpty(footstep) ? 0 : world.SoundId(footstep);
    }
}
