using System;
using System.Collections.Generic;

namespace Earwitness
{
    /// <summary>An object of the game's that is an actor.</summary>
    public interface IEwBody
    {
        string Name { get; }
        EwActorSettings Settings { get; }

        /// <summary>Where its feet are.</summary>
        EwVec3 Position { get; set; }

        EwVec3 Facing { get; set; }

        /// <summary>Is told of each event whose actor or target it is.</summary>
        void Notify(EwEvent happened);

        /// <summary>Is told why its settings or its position were refused, once until they are taken again.</summary>
        void Complain(string problem);
    }

    /// <summary>Keeps a world and the game's objects up with each other. A steady step makes no garbage.</summary>
    public sealed class EwScene
    {
        sealed class Member
        {
            internal IEwBody Body;
            internal ulong Id;
            internal bool IsSpawned, IsRefused;
            internal EwActorSettings Sent;
            // The body's floats are not quite the world's numbers, so each is compared with its own past.
            internal EwVec3 SeenAt, SeenFacing, WorldAt;
        }

        readonly List<Member> members = new List<Member>();
        readonly Dictionary<ulong, Member> byId = new Dictionary<ulong, Member>();
        readonly Dictionary<IEwBody, Member> byBody = new Dictionary<IEwBody, Member>();
        readonly Dictionary<string, uint> sounds = new Dictionary<string, uint>();
        readonly List<EwEmit> noises = new List<EwEmit>();
        double phase;

        public EwWorld World { get; }

        public EwScene(EwWorld world) { World = world; }

        /// <summary>A body's actor, or nobody.</summary>
        public ulong IdOf(IEwBody body) => byBody.TryGetValue(body, out Member member) ? member.Id : 0;

        /// <summary>An actor's body, or null.</summary>
        public IEwBody BodyOf(ulong actor) => byId.TryGetValue(actor, out Member member) ? member.Body : null;

        /// <summary>Brings a body in on the next step. Its id is that of its name, with a number if that is taken.</summary>
        public void Add(IEwBody body)
        {
            if (byBody.ContainsKey(body)) return;
            string name = body.Name;
            for (int copy = 2; byId.ContainsKey(Ew.ActorId(name)); copy++) name = $"{body.Name} {copy}";
            var member = new Member { Body = body, Id = Ew.ActorId(name) };
            members.Add(member);
            byId[member.Id] = byBody[body] = member;
            World.NameActor(member.Id, name);
        }

        public void Remove(IEwBody body)
        {
            if (!byBody.TryGetValue(body, out Member member)) return;
            members.Remove(member);
            byId.Remove(member.Id);
            byBody.Remove(body);
            if (member.IsSpawned) World.Remove(member.Id);
        }

        /// <summary>Makes a noise on the next step. If its owner has gone by then, it sounds with none.</summary>
        public void MakeNoise(string sound, EwVec3 origin, IEwBody owner = null)
        {
            if (!sounds.TryGetValue(sound, out uint id)) sounds[sound] = id = World.SoundId(sound);
            noises.Add(new EwEmit { Sound = id, Origin = origin, Owner = owner == null ? 0 : IdOf(owner) });
        }

        /// <summary>Says that a body has jumped to where it now is, and did not run there.</summary>
        public void Teleport(IEwBody body)
        {
            if (!byBody.TryGetValue(body, out Member member) || !member.IsSpawned) return;
            World.Teleport(member.Id, body.Position);
            member.SeenAt = member.WorldAt = body.Position;
        }

        /// <summary>How many ticks to run for a frame of this length: one, unless the game has changed that length.</summary>
        public int TicksDue(double seconds)
        {
            double ticks = seconds * World.TickRate;
            // The rate is a whole number, and a frame's length is a float.
            if (Math.Abs(ticks - 1) < 0.02) return 1;
            phase += ticks;
            int due = (int)(phase + 1e-4);
            phase -= due;
            return due;
        }

        /// <summary>Runs one tick, and moves the bodies of the NPCs that walked in it.</summary>
        public ArraySegment<EwEvent> Step()
        {
            foreach (Member member in members) Send(member);
            SendNoises();
            ArraySegment<EwEvent> events = World.Step();
            foreach (Member member in members) Follow(member);
            return events;
        }

        /// <summary>Tells bodies of a step's events. They may add and remove bodies as they are told.</summary>
        public void Notify(ArraySegment<EwEvent> events)
        {
            foreach (EwEvent happened in events)
            {
                BodyOf(happened.Actor)?.Notify(happened);
                if (happened.Target != happened.Actor) BodyOf(happened.Target)?.Notify(happened);
            }
        }

        void Send(Member member)
        {
            try
            {
                SendOrThrow(member);
                member.IsRefused = false;
            }
            catch (EwException refusal)
            {
                if (!member.IsRefused) member.Body.Complain(refusal.Message);
                member.IsRefused = true;
            }
        }

        void SendOrThrow(Member member)
        {
            EwActorSettings settings = member.Body.Settings;
            EwVec3 at = member.Body.Position, facing = member.Body.Facing;
            bool hasMoved = !IsSame(at, member.SeenAt), hasTurned = !IsSame(facing, member.SeenFacing);
            if (member.IsSpawned)
            {
                if (hasMoved || hasTurned)
                    World.Pose(new EwPose { Actor = member.Id, At = hasMoved ? at : member.WorldAt, Facing = hasTurned ? facing : (EwVec3?)null });
                settings.SendChanges(World, member.Id, member.Sent);
            }
            else settings.Spawn(World, member.Id, at, facing);
            if (hasMoved || !member.IsSpawned) member.WorldAt = at;
            member.IsSpawned = true;
            member.Sent = settings;
            member.SeenAt = at;
            member.SeenFacing = facing;
        }

        void SendNoises()
        {
            // Taken off first, so that one that is refused is not tried again on every tick.
            while (noises.Count > 0)
            {
                EwEmit noise = noises[noises.Count - 1];
                noises.RemoveAt(noises.Count - 1);
                if (!byId.TryGetValue(noise.Owner, out Member owner) || !owner.IsSpawned) noise.Owner = 0;
                World.Emit(noise);
            }
        }

        void Follow(Member member)
        {
            if (!member.IsSpawned || !member.Sent.IsNpc || !World.TryActor(member.Id, out EwActor actor)) return;
            if (!IsSame(actor.Position, member.WorldAt)) member.Body.Position = actor.Position;
            if (!IsSame(actor.Facing, default(EwVec3)) && IsTurned(member, actor.Facing)) member.Body.Facing = actor.Facing;
            member.WorldAt = actor.Position;
            member.SeenAt = member.Body.Position;
            member.SeenFacing = member.Body.Facing;
        }

        // The world's facing is level, so a body that only leans another way is left as it is.
        static bool IsTurned(Member member, EwVec3 facing) =>
            Math.Abs(Math.Atan2(facing.Z, facing.X) - Math.Atan2(member.SeenFacing.Z, member.SeenFacing.X)) > 1e-5;

        // The world rounds to 2^-32.
        static bool IsSame(EwVec3 a, EwVec3 b) => Math.Abs(a.X - b.X) + Math.Abs(a.Y - b.Y) + Math.Abs(a.Z - b.Z) < 1e-9;
    }
}
