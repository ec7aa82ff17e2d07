// Generated from earwitness.h by `just accept`; do not edit.

using System;
using System.Runtime.InteropServices;

namespace Earwitness
{
    /// <summary>How a call went. Later releases may add failures, so compare with EW_OK.</summary>
    public enum EwStatus : uint
    {
        /// <summary>It worked.</summary>
        Ok = 0,
        /// <summary>A handle is null, destroyed or of another kind.</summary>
        BadHandle = 1,
        /// <summary>A pointer is null, a size is wrong, a number is not finite, or the like.</summary>
        BadArgument = 2,
        /// <summary>A tuning file or a level cannot be read, or has a mistake.</summary>
        BadTuning = 3,
        /// <summary>The bytes are not a whole saved game, replay, bake or broadcast, or the replay does not verify.</summary>
        BadFile = 4,
        /// <summary>The saved game or bake is whole, but is for other rules or another level.</summary>
        OtherSetup = 5,
        /// <summary>There is no such actor, mind, sound, place, door or lamp.</summary>
        NotFound = 6,
        /// <summary>A recorder was called out of turn, or a world was copied or saved with commands waiting.</summary>
        OutOfOrder = 7,
        /// <summary>Another call is using the handle: on another thread, or further up this one.</summary>
        Busy = 8,
        /// <summary>A fault in Earwitness. The handle that it was changing can only be destroyed.</summary>
        InternalError = 9,
        /// <summary>The game stopped a bake.</summary>
        Cancelled = 10,
        /// <summary>A replica lacks the ticks before this message. Apply those first, or a briefing.</summary>
        Gap = 11,
        /// <summary>A replica has this message's tick already, so drop it.</summary>
        Stale = 12,
    }

    internal sealed class EwTuningHandle : EwHandle
    {
        protected override bool ReleaseHandle() => EwNative.ew_tuning_destroy(Id) == EwStatus.Ok;
    }

    /// <summary>A file that the game has read itself.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal partial struct EwFile
    {
        /// <summary>Its path, with / between folders and no .. within it.</summary>
        public IntPtr Path;
        /// <summary>Its content.</summary>
        public IntPtr Data;
        /// <summary>The bytes in that.</summary>
        public UIntPtr Length;
    }

    /// <summary>Bytes that belong to the handle they came from. They last until it is destroyed. A world's also end with the next call of the same function on it, and a recorder's with any call that gives more.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal partial struct EwBytes
    {
        /// <summary>The first byte. A NUL follows the last, so text can be printed as it is.</summary>
        public IntPtr Data;
        /// <summary>How many there are, without the NUL.</summary>
        public UIntPtr Length;
    }

    /// <summary>How a game reads its own files, as from an archive. The callback must not throw or jump out.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal partial struct EwReader
    {
        /// <summary>Passed to the callback.</summary>
        public IntPtr Context;
        /// <summary>Is given a path with / between folders, and returns whether there is such a file. Its content must last until the next call or the end of the load, and needs no NUL.</summary>
        public IntPtr Read;
    }

    /// <summary>A point or a direction. Each part becomes the nearest multiple of 2^-32, so a fixed-point game loses nothing by passing doubles.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwVec3
    {
        /// <summary>Along a map's columns.</summary>
        public double X;
        /// <summary>Up.</summary>
        public double Y;
        /// <summary>Along a map's rows.</summary>
        public double Z;
    }

    internal sealed class EwWorldHandle : EwHandle
    {
        protected override bool ReleaseHandle() => EwNative.ew_world_destroy(Id) == EwStatus.Ok;
    }

    /// <summary>A new actor. Give it equipment and keys with ew_set_equipment and ew_set_keys, before the same step.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwSpawn
    {
        /// <summary>An id that no other actor has. Not 0.</summary>
        public ulong Actor;
        /// <summary>Where its feet are.</summary>
        public EwVec3 At;
        /// <summary>The way that it faces, of any length. With zero it sees all round.</summary>
        public EwVec3 Facing;
        double radius;
        /// <summary>The length of its stride. With 0 it makes no footsteps.</summary>
        public double Stride;
        /// <summary>The sound of its footsteps, if it has a stride.</summary>
        public uint Footstep;
        /// <summary>Its senses and behaviour. With none it perceives nothing.</summary>
        public uint Profile;
        /// <summary>Its side. By default npc if it has a profile, and player if not.</summary>
        public uint Faction;
        /// <summary>Whom it shares evidence with. By default, its allies who are in no squad.</summary>
        public uint Squad;
        /// <summary>Default standing.</summary>
        public uint Stance;
        /// <summary>The round that it walks while idle, if it is a hunter.</summary>
        public uint Patrol;
        /// <summary>How many distractions it can throw.</summary>
        public uint Charges;
        uint has_radius;

        /// <summary>The radius of its body, for attacks. Default 0.3.</summary>
        public double? Radius
        {
            get => has_radius != 0 ? radius : (double?)null;
            set { radius = value.GetValueOrDefault(); has_radius = value.HasValue ? 1u : 0u; }
        }
    }

    /// <summary>Where an actor has moved to. An actor with no pose on a tick stands still.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwPose
    {
        /// <summary>Who.</summary>
        public ulong Actor;
        /// <summary>Where its feet are.</summary>
        public EwVec3 At;
        EwVec3 facing;
        double speed;
        double light;
        /// <summary>The share of it that is hidden, from 0 to 1, until its next pose.</summary>
        public double Concealment;
        /// <summary>The material under it, in place of the level's, until its next pose.</summary>
        public uint Surface;
        uint is_airborne;
        uint has_facing;
        uint has_speed;
        uint has_light;
        uint reserved;

        /// <summary>The way that it faces, of any length. Unchanged by default.</summary>
        public EwVec3? Facing
        {
            get => has_facing != 0 ? facing : (EwVec3?)null;
            set { facing = value.GetValueOrDefault(); has_facing = value.HasValue ? 1u : 0u; }
        }

        /// <summary>Its own ground speed, if that is not how far it moved: 0 on a platform.</summary>
        public double? Speed
        {
            get => has_speed != 0 ? speed : (double?)null;
            set { speed = value.GetValueOrDefault(); has_speed = value.HasValue ? 1u : 0u; }
        }

        /// <summary>The light on it from 0 to 1, in place of the level's, until its next pose.</summary>
        public double? Light
        {
            get => has_light != 0 ? light : (double?)null;
            set { light = value.GetValueOrDefault(); has_light = value.HasValue ? 1u : 0u; }
        }

        /// <summary>In the air it makes no footsteps.</summary>
        public bool IsAirborne { get => is_airborne != 0; set => is_airborne = value ? 1u : 0u; }
    }

    /// <summary>A noise. It needs an owner, an origin or both.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwEmit
    {
        /// <summary>Who makes it. A noise with no owner concerns everyone.</summary>
        public ulong Owner;
        EwVec3 origin;
        EwVec3 end;
        EwVec3 real;
        double scale;
        /// <summary>From ew_world_sound_id.</summary>
        public uint Sound;
        /// <summary>A material, in place of the one under the origin.</summary>
        public uint Surface;
        /// <summary>The owner's charges that it spends. Above 0, it is a thrown distraction.</summary>
        public uint Cost;
        uint has_origin;
        uint has_end;
        uint has_real;
        uint has_scale;
        uint reserved;

        /// <summary>Where it sounds. By default, at its owner.</summary>
        public EwVec3? Origin
        {
            get => has_origin != 0 ? origin : (EwVec3?)null;
            set { origin = value.GetValueOrDefault(); has_origin = value.HasValue ? 1u : 0u; }
        }

        /// <summary>The far end, if it runs along a segment like a bullet's whine.</summary>
        public EwVec3? End
        {
            get => has_end != 0 ? end : (EwVec3?)null;
            set { end = value.GetValueOrDefault(); has_end = value.HasValue ? 1u : 0u; }
        }

        /// <summary>Where the threat is, if not at the origin.</summary>
        public EwVec3? Real
        {
            get => has_real != 0 ? real : (EwVec3?)null;
            set { real = value.GetValueOrDefault(); has_real = value.HasValue ? 1u : 0u; }
        }

        /// <summary>One more factor on its loudness, from 0 to 100. Default 1.</summary>
        public double? Scale
        {
            get => has_scale != 0 ? scale : (double?)null;
            set { scale = value.GetValueOrDefault(); has_scale = value.HasValue ? 1u : 0u; }
        }
    }

    /// <summary>A blow. Health is the game's business: to the world, damage is evidence and a counter.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwDamage
    {
        /// <summary>Who is hurt.</summary>
        public ulong Target;
        /// <summary>Who struck, if anybody. The target never learns this.</summary>
        public ulong Attacker;
        EwVec3 from;
        uint has_from;
        uint reserved;

        /// <summary>Where it seems to come from. By default, from the attacker.</summary>
        public EwVec3? From
        {
            get => has_from != 0 ? from : (EwVec3?)null;
            set { from = value.GetValueOrDefault(); has_from = value.HasValue ? 1u : 0u; }
        }
    }

    /// <summary>How alarmed an NPC is, from least to most.</summary>
    public enum EwAlert : uint
    {
        Free = 0,
        Disturbed = 1,
        LightAlert = 2,
        Alert = 3,
        UberAlert = 4,
        Danger = 5,
    }

    /// <summary>Evidence that an NPC is given outright, as by a script or a tripwire.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwTrigger
    {
        /// <summary>Who.</summary>
        public ulong Actor;
        /// <summary>What it is to believe.</summary>
        public EwVec3 Point;
        double confidence;
        /// <summary>How far out the point may be.</summary>
        public double Uncertainty;
        EwAlert alert;
        uint has_alert;
        uint has_confidence;
        uint reserved;

        /// <summary>From 0 to 1, the default.</summary>
        public double? Confidence
        {
            get => has_confidence != 0 ? confidence : (double?)null;
            set { confidence = value.GetValueOrDefault(); has_confidence = value.HasValue ? 1u : 0u; }
        }

        /// <summary>The level that it causes. Default EW_ALERT_ALERT.</summary>
        public EwAlert? Alert
        {
            get => has_alert != 0 ? alert : (EwAlert?)null;
            set { alert = value.GetValueOrDefault(); has_alert = value.HasValue ? 1u : 0u; }
        }
    }

    /// <summary>An alarm, which holds every NPC of a side, in an area, at or above a level for a time.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwAlarm
    {
        /// <summary>The middle of the area.</summary>
        public EwVec3 Origin;
        EwVec3 point;
        /// <summary>Metres from origin. With 0 it reaches the whole level.</summary>
        public double Radius;
        /// <summary>How long it lasts. With 0, a minute.</summary>
        public double Seconds;
        EwAlert alert;
        /// <summary>It reaches this side and its allies. Default npc.</summary>
        public uint Faction;
        uint squad;
        uint has_alert;
        uint has_squad;
        uint has_point;

        /// <summary>Where it says that the intruder is. Nowhere, by default.</summary>
        public EwVec3? Point
        {
            get => has_point != 0 ? point : (EwVec3?)null;
            set { point = value.GetValueOrDefault(); has_point = value.HasValue ? 1u : 0u; }
        }

        /// <summary>The level. Default EW_ALERT_ALERT; EW_ALERT_FREE calls an alarm off.</summary>
        public EwAlert? Alert
        {
            get => has_alert != 0 ? alert : (EwAlert?)null;
            set { alert = value.GetValueOrDefault(); has_alert = value.HasValue ? 1u : 0u; }
        }

        /// <summary>The one squad that it reaches. All, by default.</summary>
        public uint? Squad
        {
            get => has_squad != 0 ? squad : (uint?)null;
            set { squad = value.GetValueOrDefault(); has_squad = value.HasValue ? 1u : 0u; }
        }
    }

    /// <summary>The kind of thing that is carried.</summary>
    public enum EwLoad : uint
    {
        Lamp = 0,
        Object = 1,
        Body = 2,
    }

    /// <summary>A cell of the level, counted from 0.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwCell
    {
        /// <summary>Along x.</summary>
        public uint Column;
        /// <summary>Along z.</summary>
        public uint Row;
        /// <summary>From the lowest.</summary>
        public uint Floor;
    }

    /// <summary>What happened, which says which fields of an EwEvent are filled. Skip a kind that you do not know: later releases may add some.</summary>
    public enum EwEventKind : uint
    {
        /// <summary>A noise began: actor (its owner), noise, sound, category, point, end, real, loudness, radius, material, lifetime_ticks, cost.</summary>
        Noise = 1,
        /// <summary>An NPC heard a noise: actor, noise, sound, point, direction, distance, power, masking, threshold, uncertainty, alert.</summary>
        Heard = 2,
        /// <summary>An awareness meter is half full: actor, target, point.</summary>
        Glimpsed = 3,
        /// <summary>An awareness meter is full: actor, target, point.</summary>
        Spotted = 4,
        /// <summary>A look at a spotted target failed: actor, target, point.</summary>
        LostSight = 5,
        /// <summary>Evidence entered a memory: actor, sense, point, confidence, alert, filing, is_second_hand.</summary>
        Registered = 6,
        /// <summary>Evidence left a memory: actor, forgetting.</summary>
        Forgot = 7,
        /// <summary>An alert level changed: actor, alert.</summary>
        Alert = 8,
        /// <summary>A hunter entered a state: actor, state.</summary>
        State = 9,
        /// <summary>An attack began: actor, start, point, radius.</summary>
        Attack = 10,
        /// <summary>An attack touched a body: actor, target.</summary>
        Hit = 11,
        /// <summary>A hunter took damage in its counter window: actor (who struck), target.</summary>
        Countered = 12,
        /// <summary>A command changed nothing, or a limit was reached: actor, rejection, command.</summary>
        Rejected = 13,
        /// <summary>An actor was added: actor, point, profile.</summary>
        Spawned = 14,
        /// <summary>An actor was removed: actor.</summary>
        Removed = 15,
        /// <summary>An actor switched profile: actor, profile.</summary>
        Profile = 16,
        /// <summary>An actor took damage: actor (who struck), target.</summary>
        Damaged = 17,
        /// <summary>A noise was stopped early: noise, sound.</summary>
        Stopped = 18,
        /// <summary>A door opened or closed: door, is_on (open), actor (who did it).</summary>
        Door = 19,
        /// <summary>A lamp was switched: lamp, is_on.</summary>
        Lamp = 20,
        /// <summary>A cell's material was set: cell, material.</summary>
        Cell = 21,
        /// <summary>A door was locked or unlocked: door, is_on (locked).</summary>
        Lock = 22,
        /// <summary>An NPC made a choice: actor, decision, point, door.</summary>
        Decided = 23,
        /// <summary>An actor got into a hiding place, or left one: actor, hiding_place, is_on (inside).</summary>
        Hiding = 24,
        /// <summary>A searcher found somebody in a hiding place: actor, target, hiding_place.</summary>
        Found = 25,
        /// <summary>The level below which an NPC does not calm down changed: actor, alert.</summary>
        AlertFloor = 26,
        /// <summary>An NPC saw a takedown, a body, an empty post, a lamp go out or an enemy's beam: actor, sense, point, target (the ally), lamp.</summary>
        Discovered = 27,
        /// <summary>An NPC saw through a disguise: actor, target, point, giveaway.</summary>
        Unmasked = 28,
        /// <summary>An actor picked something up, or let go of it: actor, load, load_id, is_on (held).</summary>
        Carrying = 29,
        /// <summary>A watcher that pans began to do something else: actor, pan_motion.</summary>
        Pan = 30,
        /// <summary>A piece of a mesh was broken or restored: piece, is_on (broken).</summary>
        Piece = 31,
    }

    /// <summary>The kind of a sound.</summary>
    public enum EwCategory : uint
    {
        Other = 0,
        Footstep = 1,
        Landing = 2,
        Roll = 3,
        Weapon = 4,
        Collision = 5,
        Voice = 6,
        Interactable = 7,
    }

    /// <summary>What a hunter is doing.</summary>
    public enum EwState : uint
    {
        Idle = 0,
        Noticed = 1,
        Investigating = 2,
        Locked = 3,
        Attacking = 4,
        Searching = 5,
        Cleared = 6,
        Returning = 7,
        Watching = 8,
        Pursuing = 9,
        Covering = 10,
        Fleeing = 11,
        Fetching = 12,
    }

    /// <summary>How evidence was come by.</summary>
    public enum EwSense : uint
    {
        Hearing = 0,
        Sight = 1,
        Proximity = 2,
        Damage = 3,
        OutOfPlace = 4,
        Alarm = 5,
        Trigger = 6,
        Takedown = 7,
        Body = 8,
        EmptyPost = 9,
        LampOut = 10,
        Beam = 11,
    }

    /// <summary>What a memory did with new evidence.</summary>
    public enum EwFiling : uint
    {
        Believed = 0,
        Combined = 1,
        Replaced = 2,
        KeptBehind = 3,
        Dropped = 4,
        Known = 5,
    }

    /// <summary>Why evidence was forgotten.</summary>
    public enum EwForgetting : uint
    {
        Expired = 0,
        Searched = 1,
        Displaced = 2,
        Commanded = 3,
        Friendly = 4,
    }

    /// <summary>Why a command changed nothing.</summary>
    public enum EwRejection : uint
    {
        UnknownActor = 0,
        DuplicateActor = 1,
        UnknownSound = 2,
        UnknownProfile = 3,
        UnknownStance = 4,
        UnknownEquipment = 5,
        UnknownMaterial = 6,
        UnknownDoor = 7,
        UnknownLamp = 8,
        UnknownPatrol = 9,
        UnknownCell = 10,
        UnknownNoise = 11,
        UnknownObject = 12,
        NoMind = 13,
        NoEvidence = 14,
        NoCharges = 15,
        NoOrigin = 16,
        CoordinateLimit = 17,
        OutOfRange = 18,
        LoudnessLimit = 19,
        ActorLimit = 20,
        NoiseLimit = 21,
        ObjectLimit = 22,
        EquipmentLimit = 23,
        FootstepLimit = 24,
        WaitingLimit = 25,
        TickLimit = 26,
        Locked = 27,
        UnknownHidingPlace = 28,
        KeyLimit = 29,
        CannotCarry = 30,
        UnknownPiece = 31,
        SightLimit = 32,
        EventLimit = 33,
        MarkLimit = 34,
    }

    /// <summary>A kind of command. Each is named after the function that gives it.</summary>
    public enum EwCommandKind : uint
    {
        Spawn = 1,
        Pose = 2,
        Emit = 3,
        Damage = 4,
        Trigger = 5,
        Remove = 6,
        Teleport = 7,
        SetStance = 8,
        SetEquipment = 9,
        SetFaction = 10,
        SetSquad = 11,
        SetProfile = 12,
        SetSenses = 13,
        SetPatrol = 14,
        SetCharges = 15,
        StopNoise = 16,
        StopSound = 17,
        SetAlert = 18,
        Forget = 19,
        ForgetAll = 20,
        Searched = 21,
        OutOfPlace = 22,
        InPlace = 23,
        SetDoor = 24,
        SetLamp = 25,
        SetCell = 26,
        SetFootsteps = 27,
        SetLock = 28,
        SetKeys = 29,
        UseDoor = 30,
        Hide = 31,
        Alarm = 32,
        OutOfPlaceAs = 33,
        MoveLamp = 34,
        Carry = 35,
        SetDisguise = 36,
        SetBroken = 37,
    }

    /// <summary>What an NPC has decided.</summary>
    public enum EwDecision : uint
    {
        OpenDoor = 0,
        ShutDoor = 1,
        LockedOut = 2,
        GiveWay = 3,
        Challenge = 4,
        TurnOnAttacker = 5,
        SwitchTarget = 6,
        Divert = 7,
        Answer = 8,
        HoldBack = 9,
        KeepPost = 10,
        StandDown = 11,
        CheckHidingPlace = 12,
        TellGuard = 13,
        KeepQuiet = 14,
    }

    /// <summary>Why a disguise does not fool somebody.</summary>
    public enum EwGiveaway : uint
    {
        Close = 0,
        Running = 1,
        Sneaking = 2,
        Carrying = 3,
        Violence = 4,
        Noise = 5,
        PutOn = 6,
        Known = 7,
        NeverFooled = 8,
        WrongSide = 9,
    }

    /// <summary>What a watcher that pans is doing.</summary>
    public enum EwPanMotion : uint
    {
        Resting = 0,
        Sweeping = 1,
        Holding = 2,
        Following = 3,
    }

    /// <summary>Something that happened. Each EW_EVENT_ constant lists the fields that it fills, and the rest are zero.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwEvent
    {
        /// <summary>What happened.</summary>
        public EwEventKind Kind;
        /// <summary>The sound.</summary>
        public uint Sound;
        /// <summary>Who it is about, or who did it. It may be nobody.</summary>
        public ulong Actor;
        /// <summary>Who was seen or struck.</summary>
        public ulong Target;
        /// <summary>The noise's id, which is the same when its tick is run again.</summary>
        public ulong Noise;
        /// <summary>Where. For a listener, this is where it seemed to be.</summary>
        public EwVec3 Point;
        /// <summary>Where a charge starts, or else point.</summary>
        public EwVec3 Start;
        /// <summary>The far end of a noise's segment, or else point.</summary>
        public EwVec3 End;
        /// <summary>Where the threat behind a noise was, or else point.</summary>
        public EwVec3 Real;
        /// <summary>The way that a sound came from: 1 long, or zero.</summary>
        public EwVec3 Direction;
        /// <summary>A noise's power at its origin.</summary>
        public double Loudness;
        /// <summary>How far a noise carries for an average ear, or the radius of an attack.</summary>
        public double Radius;
        /// <summary>How far a sound came, with the loss of what it crossed.</summary>
        public double Distance;
        /// <summary>What was left of its loudness.</summary>
        public double Power;
        /// <summary>The power of the loudest noise that masks it.</summary>
        public double Masking;
        /// <summary>The least margin over the masking at which it would be heard.</summary>
        public double Threshold;
        /// <summary>How far out point may be.</summary>
        public double Uncertainty;
        /// <summary>From 0 to 1.</summary>
        public double Confidence;
        /// <summary>The sound's category.</summary>
        public EwCategory Category;
        /// <summary>The material under a noise, or a cell's new one.</summary>
        public uint Material;
        /// <summary>How long a noise sounds.</summary>
        public uint LifetimeTicks;
        /// <summary>The charges that a distraction spent.</summary>
        public uint Cost;
        /// <summary>The level reached, or the new level.</summary>
        public EwAlert Alert;
        /// <summary>The new state.</summary>
        public EwState State;
        /// <summary>How evidence was come by.</summary>
        public EwSense Sense;
        /// <summary>What the memory did with it.</summary>
        public EwFiling Filing;
        uint is_second_hand;
        /// <summary>Why it was forgotten.</summary>
        public EwForgetting Forgetting;
        /// <summary>Why a command was refused.</summary>
        public EwRejection Rejection;
        /// <summary>The profile, or 0.</summary>
        public uint Profile;
        /// <summary>The door.</summary>
        public uint Door;
        /// <summary>The lamp.</summary>
        public uint Lamp;
        uint is_on;
        /// <summary>The cell.</summary>
        public EwCell Cell;
        /// <summary>The kind of command that was refused, or 0 if the world met a limit in its own work.</summary>
        public EwCommandKind Command;
        uint reserved;
        /// <summary>What was decided.</summary>
        public EwDecision Decision;
        /// <summary>The hiding place.</summary>
        public uint HidingPlace;
        /// <summary>The id of the lamp, object or actor that is carried.</summary>
        public ulong LoadId;
        /// <summary>Which of those it is.</summary>
        public EwLoad Load;
        /// <summary>What gave a disguise away.</summary>
        public EwGiveaway Giveaway;
        /// <summary>What a watcher that pans does now.</summary>
        public EwPanMotion PanMotion;
        uint reserved_2;
        /// <summary>The breakable piece.</summary>
        public uint Piece;
        uint reserved_3;

        /// <summary>Whether it came from an ally.</summary>
        public bool IsSecondHand { get => is_second_hand != 0; set => is_second_hand = value ? 1u : 0u; }

        /// <summary>Whether the door is open or locked, the lamp lit, the actor inside, the load held, or the piece broken.</summary>
        public bool IsOn { get => is_on != 0; set => is_on = value ? 1u : 0u; }
    }

    /// <summary>Answers from the game's physics or navmesh, in place of the level's. They go into the replay. The callbacks are made during the step, on its thread, and must not throw, jump out or use that world. They are not told who is asking, so their rays should ignore actors' bodies.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal partial struct EwGeometry
    {
        /// <summary>Passed to each callback.</summary>
        public IntPtr Context;
        /// <summary>How far sound travels between two points on the ground, with any loss on the way. Anything but a finite number from 0 means that it cannot.</summary>
        public IntPtr Distance;
        /// <summary>Whether the straight line between two points is clear.</summary>
        public IntPtr LineOfSight;
    }

    /// <summary>The truth about an actor.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwActor
    {
        /// <summary>Its id.</summary>
        public ulong Id;
        /// <summary>Where its feet are.</summary>
        public EwVec3 Position;
        /// <summary>The way that it faces: level, and 1 long or zero.</summary>
        public EwVec3 Facing;
        /// <summary>Its ground speed on the last tick.</summary>
        public double Speed;
        /// <summary>The radius of its body.</summary>
        public double Radius;
        /// <summary>The light on it, from 0 to 1.</summary>
        public double Light;
        /// <summary>Its profile, or 0.</summary>
        public uint Profile;
        /// <summary>Its side.</summary>
        public uint Faction;
        /// <summary>Its squad.</summary>
        public uint Squad;
        /// <summary>Its stance.</summary>
        public uint Stance;
        /// <summary>The material under it.</summary>
        public uint Surface;
        /// <summary>The distractions that it has left.</summary>
        public uint Charges;
        uint has_senses;
        uint reserved;
        /// <summary>Metres from its feet to its eyes in its present stance, or 0 if it has no eyes.</summary>
        public double EyeHeight;
        /// <summary>The share of it that its last pose said was hidden.</summary>
        public double Concealment;
        /// <summary>The length of its stride, or 0 if it makes no footsteps.</summary>
        public double Stride;
        /// <summary>The sound of its footsteps.</summary>
        public uint Footstep;
        /// <summary>The hiding place that it is in, or 0.</summary>
        public uint HidingIn;
        /// <summary>The side that it is dressed as, or 0.</summary>
        public uint Disguise;
        uint reserved_2;

        /// <summary>Whether its senses are on.</summary>
        public bool HasSenses { get => has_senses != 0; set => has_senses = value ? 1u : 0u; }
    }

    /// <summary>Something that an actor carries.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwCarried
    {
        /// <summary>The id of the lamp, object or actor.</summary>
        public ulong Id;
        /// <summary>Which of those it is.</summary>
        public EwLoad Load;
        uint reserved;
    }

    /// <summary>How two sides stand to each other.</summary>
    public enum EwRelation : uint
    {
        Hostile = 0,
        Neutral = 1,
        Allied = 2,
    }

    /// <summary>What an NPC believes, and what it is doing about it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwMind
    {
        /// <summary>Whom it has spotted and is still following, or nobody.</summary>
        public ulong Target;
        EwVec3 belief;
        /// <summary>How far out that may be.</summary>
        public double Uncertainty;
        /// <summary>How sure it is, from 0 to 1.</summary>
        public double Confidence;
        EwVec3 destination;
        /// <summary>The way that it wants to face: 1 long, or zero for any.</summary>
        public EwVec3 Facing;
        /// <summary>How fast it wants to go.</summary>
        public double Speed;
        EwVec3 strike;
        /// <summary>Where a charge starts, or else strike.</summary>
        public EwVec3 StrikeStart;
        /// <summary>The radius of the strike.</summary>
        public double StrikeRadius;
        /// <summary>Its alert level.</summary>
        public EwAlert Alert;
        /// <summary>Its state. One that is no hunter is always idle.</summary>
        public EwState State;
        /// <summary>The tick on which it entered that state.</summary>
        public uint StateSince;
        /// <summary>The tick on which that ends, or 0 if it is not timed.</summary>
        public uint StateUntil;
        uint is_hunter;
        uint has_belief;
        uint has_destination;
        uint has_strike;
        /// <summary>The door that a hunter stands at and wants opened, or shut if it is open. See ew_use_door.</summary>
        public uint Door;
        /// <summary>The level below which it does not calm down.</summary>
        public EwAlert AlertFloor;
        EwVec3 search_target;
        EwVec3 leash;
        /// <summary>The radius of that ground.</summary>
        public double LeashRadius;
        /// <summary>The tick on which alert_floor is lifted.</summary>
        public uint AlertFloorUntil;
        /// <summary>The round that it walks while idle, or 0.</summary>
        public uint Patrol;
        EwPanMotion pan;
        uint has_search_target;
        uint has_leash;
        uint has_pan;

        /// <summary>Where it thinks something happened, if has_belief.</summary>
        public EwVec3? Belief
        {
            get => has_belief != 0 ? belief : (EwVec3?)null;
            set { belief = value.GetValueOrDefault(); has_belief = value.HasValue ? 1u : 0u; }
        }

        /// <summary>Where a hunter wants to go, if has_destination.</summary>
        public EwVec3? Destination
        {
            get => has_destination != 0 ? destination : (EwVec3?)null;
            set { destination = value.GetValueOrDefault(); has_destination = value.HasValue ? 1u : 0u; }
        }

        /// <summary>The point that it will strike, if has_strike.</summary>
        public EwVec3? Strike
        {
            get => has_strike != 0 ? strike : (EwVec3?)null;
            set { strike = value.GetValueOrDefault(); has_strike = value.HasValue ? 1u : 0u; }
        }

        /// <summary>Whether its profile has a hunter.</summary>
        public bool IsHunter { get => is_hunter != 0; set => is_hunter = value ? 1u : 0u; }

        /// <summary>The place that it is on its way to search, if has_search_target.</summary>
        public EwVec3? SearchTarget
        {
            get => has_search_target != 0 ? search_target : (EwVec3?)null;
            set { search_target = value.GetValueOrDefault(); has_search_target = value.HasValue ? 1u : 0u; }
        }

        /// <summary>The middle of the ground that it keeps to, if has_leash.</summary>
        public EwVec3? Leash
        {
            get => has_leash != 0 ? leash : (EwVec3?)null;
            set { leash = value.GetValueOrDefault(); has_leash = value.HasValue ? 1u : 0u; }
        }

        /// <summary>What a watcher that pans is doing, if has_pan.</summary>
        public EwPanMotion? Pan
        {
            get => has_pan != 0 ? pan : (EwPanMotion?)null;
            set { pan = value.GetValueOrDefault(); has_pan = value.HasValue ? 1u : 0u; }
        }
    }

    /// <summary>Whether a piece of evidence is still in view: not at all, glimpsed or spotted.</summary>
    public enum EwContact : uint
    {
        None = 0,
        Partial = 1,
        Full = 2,
    }

    /// <summary>One piece of evidence.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwEvidence
    {
        /// <summary>Who was seen. A sound has nobody.</summary>
        public ulong Label;
        /// <summary>Where the NPC thinks it happened.</summary>
        public EwVec3 Point;
        /// <summary>The way that the target was seen to move: 1 long, or zero.</summary>
        public EwVec3 Heading;
        /// <summary>How far out point may be.</summary>
        public double Uncertainty;
        /// <summary>From 0 to 1. It falls in a straight line to 0 at expires.</summary>
        public double Confidence;
        /// <summary>The tick on which it registered, or was last added to.</summary>
        public uint Tick;
        /// <summary>The tick on which it will be forgotten.</summary>
        public uint Expires;
        /// <summary>The sense behind its newest part.</summary>
        public EwSense Sense;
        /// <summary>The highest level that it reached.</summary>
        public EwAlert Alert;
        /// <summary>Whether its target is still in view.</summary>
        public EwContact Contact;
        /// <summary>The sound, if it was heard.</summary>
        public uint Sound;
        uint is_second_hand;
        uint reserved;
        /// <summary>That sound's category.</summary>
        public EwCategory Category;
        uint reserved_2;

        /// <summary>Whether it came from an ally.</summary>
        public bool IsSecondHand { get => is_second_hand != 0; set => is_second_hand = value ? 1u : 0u; }
    }

    /// <summary>How much a watcher made of a target at its last look.</summary>
    public enum EwTier : uint
    {
        Unseen = 0,
        Glimpsed = 1,
        Spotted = 2,
        Instant = 3,
    }

    /// <summary>A watcher's awareness of one target.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwAwareness
    {
        /// <summary>Of whom.</summary>
        public ulong Target;
        /// <summary>From 0 to 1.</summary>
        public double Meter;
        /// <summary>The tier reached in the present unbroken view.</summary>
        public EwTier Tier;
        uint reserved;
    }

    /// <summary>What lies on the straight line between two points.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwLine
    {
        double sight;
        /// <summary>Where sight is first blocked or leaves the map, or else the far end.</summary>
        public EwVec3 SightStop;
        /// <summary>A point a little short of the first wall, or else the far end.</summary>
        public EwVec3 StopShortOfWalls;
        /// <summary>The opaque material that stops sight, or 0.</summary>
        public uint Blocker;
        uint has_sight;
        uint is_unobstructed;
        uint can_walk_straight;

        /// <summary>The share of a target that shows along it, from 0 to 1, if has_sight. Heights count.</summary>
        public double? Sight
        {
            get => has_sight != 0 ? sight : (double?)null;
            set { sight = value.GetValueOrDefault(); has_sight = value.HasValue ? 1u : 0u; }
        }

        /// <summary>Whether nothing solid lies on it, glass included.</summary>
        public bool IsUnobstructed { get => is_unobstructed != 0; set => is_unobstructed = value ? 1u : 0u; }

        /// <summary>Whether a hunter can walk along it.</summary>
        public bool CanWalkStraight { get => can_walk_straight != 0; set => can_walk_straight = value ? 1u : 0u; }
    }

    /// <summary>What is at a point.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwSpot
    {
        /// <summary>From 0 to 1.</summary>
        public double Light;
        /// <summary>The material under it.</summary>
        public uint Surface;
        /// <summary>The door whose doorway it is in, open or not, or 0.</summary>
        public uint Door;
        EwCell cell;
        uint has_cell;
        uint is_on_map;
        uint reserved;

        /// <summary>The cell that holds it, if has_cell.</summary>
        public EwCell? Cell
        {
            get => has_cell != 0 ? cell : (EwCell?)null;
            set { cell = value.GetValueOrDefault(); has_cell = value.HasValue ? 1u : 0u; }
        }

        /// <summary>Whether it is within the level. Every point is on the open plain.</summary>
        public bool IsOnMap { get => is_on_map != 0; set => is_on_map = value ? 1u : 0u; }
    }

    /// <summary>A cell as it is now.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwCellContents
    {
        /// <summary>Its middle, at the height of its floor.</summary>
        public EwVec3 Centre;
        /// <summary>What it is made of.</summary>
        public uint Material;
        /// <summary>The door that covers it, open or not, or 0.</summary>
        public uint Door;
        uint is_walkable;
        uint reserved;

        /// <summary>Whether somebody can walk in it.</summary>
        public bool IsWalkable { get => is_walkable != 0; set => is_walkable = value ? 1u : 0u; }
    }

    /// <summary>How a sound reaches a listener.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwArrival
    {
        /// <summary>The length of its way, plus the loss of what that crosses.</summary>
        public double Distance;
        /// <summary>The length of the straight line.</summary>
        public double Straight;
        /// <summary>From the listener towards where it seems to come from: 1 long, or zero.</summary>
        public EwVec3 Direction;
    }

    /// <summary>A noise that lasts.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwNoise
    {
        /// <summary>The id in its event.</summary>
        public ulong Id;
        /// <summary>Who made it, or nobody.</summary>
        public ulong Owner;
        /// <summary>Where it sounds.</summary>
        public EwVec3 Origin;
        /// <summary>Its power there.</summary>
        public double Loudness;
        /// <summary>How far an average ear hears it in the open.</summary>
        public double Radius;
        /// <summary>Its sound.</summary>
        public uint Sound;
        /// <summary>The tick on which it began.</summary>
        public uint Tick;
        /// <summary>How long it sounds, unless it is stopped.</summary>
        public uint LifetimeTicks;
        uint reserved;
    }

    /// <summary>A stretch of time in which one noise hides weaker ones.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwMaskingWindow
    {
        /// <summary>The noise that masks.</summary>
        public ulong Noise;
        /// <summary>Where it sounds.</summary>
        public EwVec3 Origin;
        /// <summary>How far it carries to an average ear. It covers listeners, not those they hear.</summary>
        public double Radius;
        /// <summary>The time from the next tick to until.</summary>
        public double SecondsLeft;
        /// <summary>Its sound.</summary>
        public uint Sound;
        /// <summary>Its first tick.</summary>
        public uint Since;
        /// <summary>The first tick that it no longer covers, unless it is stopped sooner.</summary>
        public uint Until;
        uint reserved;
    }

    /// <summary>An object that is out of place.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwObject
    {
        /// <summary>Its number.</summary>
        public ulong Id;
        /// <summary>Where it is.</summary>
        public EwVec3 At;
        EwAlert alert;
        uint has_alert;

        /// <summary>The level that it causes, if has_alert.</summary>
        public EwAlert? Alert
        {
            get => has_alert != 0 ? alert : (EwAlert?)null;
            set { alert = value.GetValueOrDefault(); has_alert = value.HasValue ? 1u : 0u; }
        }
    }

    /// <summary>The post of a sentry who has been struck down or removed.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwEmptyPost
    {
        /// <summary>Whose.</summary>
        public ulong Actor;
        /// <summary>Where.</summary>
        public EwVec3 At;
    }

    /// <summary>A player's settings for cues. They are no part of a world.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwPresentation
    {
        /// <summary>How long a ring shows. Default 0.6.</summary>
        public double RingSeconds;
        double haptic_scale;
        uint has_haptic_scale;
        uint reserved;

        /// <summary>The factor on every pulse's strength: 0 turns them off. Default 1.</summary>
        public double? HapticScale
        {
            get => has_haptic_scale != 0 ? haptic_scale : (double?)null;
            set { haptic_scale = value.GetValueOrDefault(); has_haptic_scale = value.HasValue ? 1u : 0u; }
        }
    }

    /// <summary>A symbol for the game to supply. Each has one meaning, so none needs a colour.</summary>
    public enum EwIcon : uint
    {
        Noise = 0,
        Masking = 1,
        Heard = 2,
        Glimpsed = 3,
        Spotted = 4,
        LostSight = 5,
        Registered = 6,
        Forgot = 7,
        Alert = 8,
        Idle = 9,
        Noticed = 10,
        Investigating = 11,
        Locked = 12,
        Attacking = 13,
        Searching = 14,
        Cleared = 15,
        Returning = 16,
        Hit = 17,
        Countered = 18,
        Watching = 19,
        Pursuing = 20,
        Covering = 21,
        Fleeing = 22,
        Fetching = 23,
        Decided = 24,
        Found = 25,
        Unmasked = 26,
        Pan = 27,
    }

    /// <summary>One event, ready to show. Which cues a player is entitled to is the game's choice.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwCue
    {
        /// <summary>Who did it or perceived it, or nobody.</summary>
        public ulong Actor;
        /// <summary>Who was seen or struck, or nobody.</summary>
        public ulong Target;
        /// <summary>Where to show it: a noise's origin, a believed point, or else where the actor is.</summary>
        public EwVec3 Point;
        /// <summary>The last radius of a circle that grows from there and fades.</summary>
        public double RingRadius;
        /// <summary>How long that shows.</summary>
        public double RingSeconds;
        /// <summary>A pulse for a controller, from 0 to 1.</summary>
        public double HapticStrength;
        /// <summary>How long that lasts.</summary>
        public double HapticSeconds;
        /// <summary>Its symbol.</summary>
        public EwIcon Icon;
        /// <summary>Its words, for ew_world_caption. In one world, the same words have the same number.</summary>
        public uint Caption;
        /// <summary>Its event's place in ew_world_events.</summary>
        public uint EventIndex;
        uint reserved;
    }

    /// <summary>What to draw.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwDrawOptions
    {
        /// <summary>Whose shapes. By default, the whole world's.</summary>
        public ulong Actor;
        uint is_without_cones;
        uint is_without_evidence;
        uint is_without_searched;
        uint reserved;

        /// <summary>Whether to leave out cones, which cost some tens of sight lines each.</summary>
        public bool IsWithoutCones { get => is_without_cones != 0; set => is_without_cones = value ? 1u : 0u; }

        /// <summary>Whether to leave out the evidence behind each belief.</summary>
        public bool IsWithoutEvidence { get => is_without_evidence != 0; set => is_without_evidence = value ? 1u : 0u; }

        /// <summary>Whether to leave out the places that each search has ruled out.</summary>
        public bool IsWithoutSearched { get => is_without_searched != 0; set => is_without_searched = value ? 1u : 0u; }
    }

    /// <summary>What a shape stands for, and so how to style it.</summary>
    public enum EwRole : uint
    {
        Body = 0,
        Facing = 1,
        Cone = 2,
        Proximity = 3,
        Belief = 4,
        Evidence = 5,
        WindUp = 6,
        Strike = 7,
        Searched = 8,
        SearchTarget = 9,
        Noise = 10,
        Masking = 11,
        Object = 12,
        BlindSpot = 13,
        Beam = 14,
        EmptyPost = 15,
        Leash = 16,
    }

    /// <summary>A shape's geometry, in the x-z plane. A circle has one point, and a capsule is swept between two. A fan is a closed outline, and also triangles about its first point. Points are separate marks.</summary>
    public enum EwForm : uint
    {
        Circle = 0,
        Capsule = 1,
        Fan = 2,
        Points = 3,
    }

    /// <summary>One thing to draw.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwShape
    {
        /// <summary>Whose it is, or nobody.</summary>
        public ulong Actor;
        /// <summary>The radius of a circle or a capsule. With 0 it is a point or a line.</summary>
        public double Radius;
        /// <summary>From 0 to 1: a cone's fullest meter, a belief's confidence, or how far an attack has got.</summary>
        public double Strength;
        /// <summary>What it stands for.</summary>
        public EwRole Role;
        /// <summary>Its geometry.</summary>
        public EwForm Form;
        /// <summary>Where its points begin in ew_world_shape_points.</summary>
        public uint FirstPoint;
        /// <summary>How many it has.</summary>
        public uint PointCount;
    }

    /// <summary>Where the samples of ew_world_sound_field are.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwSoundField
    {
        /// <summary>The point of the first.</summary>
        public EwVec3 First;
        /// <summary>The metres between them, along x and z.</summary>
        public double Spacing;
        /// <summary>How many are in a row, up to 128.</summary>
        public uint Columns;
        uint reserved;
    }

    /// <summary>A noise, held against the listener who is nearest to hearing it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwNoiseMeter
    {
        /// <summary>Who would hear it first, or nobody.</summary>
        public ulong Listener;
        /// <summary>Its loudness: the meter's needle.</summary>
        public double Loudness;
        /// <summary>The loudness from which that listener hears it: the meter's red line.</summary>
        public double Limit;
        /// <summary>How far the needle is towards the red line, from 0 to 1.</summary>
        public double Fill;
        uint is_heard;
        uint reserved;
        /// <summary>How much of the limit is owed to masking.</summary>
        public double Masking;
        /// <summary>The noise that gives that cover, or 0.</summary>
        public ulong MaskedBy;

        /// <summary>Whether anybody hears it.</summary>
        public bool IsHeard { get => is_heard != 0; set => is_heard = value ? 1u : 0u; }
    }

    /// <summary>A listener who would hear a noise.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwHearer
    {
        /// <summary>Who.</summary>
        public ulong Listener;
        /// <summary>Which noise.</summary>
        public ulong Noise;
        /// <summary>How far it would come, with the loss of what it crossed.</summary>
        public double Distance;
        /// <summary>What would be left of its loudness.</summary>
        public double Power;
        /// <summary>The level that it would reach.</summary>
        public EwAlert Alert;
        uint reserved;
    }

    /// <summary>A watcher whose meter would fill.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwWatcher
    {
        /// <summary>Who.</summary>
        public ulong Watcher;
        /// <summary>The straight line to the target.</summary>
        public double Distance;
        /// <summary>Its meter after the look, from 0 to 1.</summary>
        public double Meter;
        /// <summary>The tier that it would have reached.</summary>
        public EwTier Tier;
        uint reserved;
    }

    /// <summary>The factors whose product is the speed at which a meter fills. All are 0 for no view.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwVisibility
    {
        /// <summary>The product of the six that follow.</summary>
        public double Product;
        /// <summary>It is 1 close up.</summary>
        public double Nearness;
        /// <summary>It is 1 straight ahead.</summary>
        public double Centrality;
        /// <summary>The light on the target.</summary>
        public double Light;
        /// <summary>It is 1 from 1.5 metres a second.</summary>
        public double Movement;
        /// <summary>The stance's visibility.</summary>
        public double Stance;
        /// <summary>The share of the target that is not concealed.</summary>
        public double Exposure;
        uint is_instant;
        uint reserved;

        /// <summary>Whether the meter would fill at once.</summary>
        public bool IsInstant { get => is_instant != 0; set => is_instant = value ? 1u : 0u; }
    }

    /// <summary>What an NPC would make of a target's disguise.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwJudgement
    {
        uint is_fooled;
        /// <summary>Why not, if it would not.</summary>
        public EwGiveaway Giveaway;

        /// <summary>Whether it would take the target for a friend.</summary>
        public bool IsFooled { get => is_fooled != 0; set => is_fooled = value ? 1u : 0u; }
    }

    /// <summary>Ground ahead that is louder than the ground underfoot.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwSurfaceWarning
    {
        /// <summary>Where it begins.</summary>
        public EwVec3 Point;
        /// <summary>How far away that is.</summary>
        public double Distance;
        /// <summary>Its factor on loudness.</summary>
        public double Loudness;
        /// <summary>The factor of the ground underfoot, which is less.</summary>
        public double Underfoot;
        /// <summary>What it is made of.</summary>
        public uint Material;
        uint reserved;
    }

    internal sealed class EwReplayHandle : EwHandle
    {
        protected override bool ReleaseHandle() => EwNative.ew_replay_destroy(Id) == EwStatus.Ok;
    }

    internal sealed class EwRecorderHandle : EwHandle
    {
        protected override bool ReleaseHandle() => EwNative.ew_recorder_destroy(Id) == EwStatus.Ok;
    }

    internal sealed class EwReplicaHandle : EwHandle
    {
        protected override bool ReleaseHandle() => EwNative.ew_replica_destroy(Id) == EwStatus.Ok;
    }

    /// <summary>What a replica shows of one NPC. Positions are the game's to send.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwReplicaMind
    {
        /// <summary>Who.</summary>
        public ulong Actor;
        /// <summary>Its alert level.</summary>
        public EwAlert Alert;
        /// <summary>Its state. One that is no hunter is always idle.</summary>
        public EwState State;
        uint is_hunter;
        uint is_believing;

        /// <summary>Whether its profile has a hunter.</summary>
        public bool IsHunter { get => is_hunter != 0; set => is_hunter = value ? 1u : 0u; }

        /// <summary>Whether it has a belief, for ew_replica_belief.</summary>
        public bool IsBelieving { get => is_believing != 0; set => is_believing = value ? 1u : 0u; }
    }

    /// <summary>The game's own job system. It must last until the world is destroyed or given other workers.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal partial struct EwWorkers
    {
        /// <summary>Passed to the callback.</summary>
        public IntPtr Context;
        /// <summary>Calls ew_job_run with jobs and each index below count, on any threads and in any order, and returns when all those calls have. No job waits for another, and the step runs any that is left out. It is called on the stepping thread, and must not throw, jump out or use that world.</summary>
        public IntPtr Run;
        /// <summary>How many jobs can run at once, with the stepping thread's: 1 to 32.</summary>
        public UIntPtr Count;
    }

    internal sealed class EwLevelHandle : EwHandle
    {
        protected override bool ReleaseHandle() => EwNative.ew_level_destroy(Id) == EwStatus.Ok;
    }

    /// <summary>What some triangles are.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwPart
    {
        /// <summary>One of the tuning's materials. Default wall, which in a door stands for the door's.</summary>
        public uint Material;
        /// <summary>The door that they belong to, in its shut place. They are gone while it is open.</summary>
        public uint Door;
        /// <summary>The breakable piece that they belong to. They are gone while it is broken.</summary>
        public uint Piece;
    }

    /// <summary>A door.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwDoor
    {
        /// <summary>Default wall.</summary>
        public uint Material;
        /// <summary>Default, the key with the door's own name.</summary>
        public uint Key;
        uint is_open;
        uint is_locked;

        /// <summary>Whether it starts open.</summary>
        public bool IsOpen { get => is_open != 0; set => is_open = value ? 1u : 0u; }

        /// <summary>Whether it starts locked.</summary>
        public bool IsLocked { get => is_locked != 0; set => is_locked = value ? 1u : 0u; }
    }

    /// <summary>A straight way between two points, in both directions: a ladder, a lift or a vent.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwLink
    {
        /// <summary>One end. For a hunter to take it, both must be on the ground.</summary>
        public EwVec3 From;
        /// <summary>The other end.</summary>
        public EwVec3 To;
        /// <summary>Extra metres for a sound that takes it.</summary>
        public double SoundLoss;
        uint is_soundproof;
        uint is_unwalkable;

        /// <summary>Whether no sound takes it.</summary>
        public bool IsSoundproof { get => is_soundproof != 0; set => is_soundproof = value ? 1u : 0u; }

        /// <summary>Whether no hunter takes it.</summary>
        public bool IsUnwalkable { get => is_unwalkable != 0; set => is_unwalkable = value ? 1u : 0u; }
    }

    /// <summary>A light that fades to nothing at its radius.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwLamp
    {
        /// <summary>Where it is.</summary>
        public EwVec3 At;
        /// <summary>The way that it points, of any length. With zero it shines all round.</summary>
        public EwVec3 Facing;
        /// <summary>How far it shines. Default 8.</summary>
        public double Radius;
        /// <summary>The light that it adds at its centre. Default 1, which is fully lit.</summary>
        public double Brightness;
        /// <summary>The width of its beam on the ground plan. Default 360.</summary>
        public double ConeDegrees;
        uint is_off;
        uint reserved;

        /// <summary>Whether it starts unlit.</summary>
        public bool IsOff { get => is_off != 0; set => is_off = value ? 1u : 0u; }
    }

    /// <summary>A place on a patrol.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwStop
    {
        /// <summary>Where it is, on the ground.</summary>
        public EwVec3 At;
        /// <summary>The way to look while waiting. Zero keeps the way that the hunter came.</summary>
        public EwVec3 Facing;
        /// <summary>How long to stand there.</summary>
        public double WaitSeconds;
    }

    /// <summary>How a game follows a bake. The callback is made many times a second, on the bake's thread, and must not throw or jump out.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal partial struct EwProgress
    {
        /// <summary>Passed to the callback.</summary>
        public IntPtr Context;
        /// <summary>Is told the share that is done, which ends at 1, and in English what is being worked out. It returns whether to go on.</summary>
        public IntPtr Report;
    }

    /// <summary>How the game looks at a grid. Side-on, points are (across, 0, down).</summary>
    public enum EwView : uint
    {
        Top = 0,
        Side = 1,
    }

    /// <summary>Where the cells of a grid are.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwGrid
    {
        /// <summary>The corner of the first cell that has the least x and z.</summary>
        public EwVec3 Origin;
        /// <summary>The side of a cell, from 1/64 to 100. Default 1.</summary>
        public double Cell;
        /// <summary>Cells along x.</summary>
        public uint Columns;
        /// <summary>Cells along z.</summary>
        public uint Rows;
        /// <summary>How the game looks at it.</summary>
        public EwView View;
        uint reserved;
    }

    /// <summary>One storey of a grid.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwFloor
    {
        /// <summary>Its height above the grid's origin: at least 1/8 above the floor below.</summary>
        public double Elevation;
        double sound_loss;
        uint has_sound_loss;
        uint is_soundproof;

        /// <summary>Extra metres for a sound that passes to the floor below. Default 10.</summary>
        public double? SoundLoss
        {
            get => has_sound_loss != 0 ? sound_loss : (double?)null;
            set { sound_loss = value.GetValueOrDefault(); has_sound_loss = value.HasValue ? 1u : 0u; }
        }

        /// <summary>Whether no sound passes.</summary>
        public bool IsSoundproof { get => is_soundproof != 0; set => is_soundproof = value ? 1u : 0u; }
    }

    /// <summary>A straight way between two cells, in both directions: stairs, a vent or a shaft.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct EwCellLink
    {
        /// <summary>Extra metres for a sound that takes it.</summary>
        public double SoundLoss;
        /// <summary>One end.</summary>
        public EwCell From;
        /// <summary>The other end.</summary>
        public EwCell To;
        uint is_soundproof;
        uint is_unwalkable;
        uint is_covered;
        uint reserved;

        /// <summary>Whether no sound takes it.</summary>
        public bool IsSoundproof { get => is_soundproof != 0; set => is_soundproof = value ? 1u : 0u; }

        /// <summary>Whether no hunter takes it.</summary>
        public bool IsUnwalkable { get => is_unwalkable != 0; set => is_unwalkable = value ? 1u : 0u; }

        /// <summary>Whether its upper cell is whole, and not a hole that sight passes.</summary>
        public bool IsCovered { get => is_covered != 0; set => is_covered = value ? 1u : 0u; }
    }

    public sealed partial class EwWorld
    {
        /// <summary>Adds an actor on the next step.</summary>
        public void Spawn(EwSpawn spawn) => EwNative.ew_spawn(handle, ref spawn, EwSize<EwSpawn>.Bytes).Check();

        /// <summary>Moves an actor on the next step.</summary>
        public void Pose(EwPose pose) => EwNative.ew_pose(handle, ref pose, EwSize<EwPose>.Bytes).Check();

        /// <summary>Makes a noise, or throws a distraction, on the next step.</summary>
        public void Emit(EwEmit emit) => EwNative.ew_emit(handle, ref emit, EwSize<EwEmit>.Bytes).Check();

        /// <summary>Hurts an actor on the next step.</summary>
        public void Damage(EwDamage damage) => EwNative.ew_damage(handle, ref damage, EwSize<EwDamage>.Bytes).Check();

        /// <summary>Gives an NPC evidence on the next step.</summary>
        public void Trigger(EwTrigger trigger) => EwNative.ew_trigger(handle, ref trigger, EwSize<EwTrigger>.Bytes).Check();

        /// <summary>Removes an actor. Its noises sound on, and others' evidence of it stays.</summary>
        public void Remove(ulong actor) => EwNative.ew_remove(handle, actor).Check();

        /// <summary>Puts an actor somewhere, with no speed and no footsteps.</summary>
        public void Teleport(ulong actor, EwVec3 to) => EwNative.ew_teleport(handle, actor, to).Check();

        /// <summary>Changes an actor's stance. 0 is standing.</summary>
        public void SetStance(ulong actor, uint stance) => EwNative.ew_set_stance(handle, actor, stance).Check();

        /// <summary>Changes all that an actor wears: up to 8 things.</summary>
        public void SetEquipment(ulong actor, params uint[] worn) => EwNative.ew_set_equipment(handle, actor, worn, EwNative.Count(worn)).Check();

        /// <summary>Changes an actor's side. It cannot be 0.</summary>
        public void SetFaction(ulong actor, uint faction) => EwNative.ew_set_faction(handle, actor, faction).Check();

        /// <summary>Moves an actor to another squad.</summary>
        public void SetSquad(ulong actor, uint squad) => EwNative.ew_set_squad(handle, actor, squad).Check();

        /// <summary>Switches an actor to another profile, such as a phase. Memory carries over. With 0 it has none.</summary>
        public void SetProfile(ulong actor, uint profile) => EwNative.ew_set_profile(handle, actor, profile).Check();

        /// <summary>Turns an actor's senses off (stunned, dead) or on.</summary>
        public void SetSenses(ulong actor, bool on) => EwNative.ew_set_senses(handle, actor, on).Check();

        /// <summary>Gives an NPC a patrol. With 0, its post is where it stands.</summary>
        public void SetPatrol(ulong actor, uint patrol) => EwNative.ew_set_patrol(handle, actor, patrol).Check();

        /// <summary>Sets how many distractions an actor can throw.</summary>
        public void SetCharges(ulong actor, uint charges) => EwNative.ew_set_charges(handle, actor, charges).Check();

        /// <summary>Stops one noise early, by the id in its event.</summary>
        public void StopNoise(ulong noise) => EwNative.ew_stop_noise(handle, noise).Check();

        /// <summary>Stops every live noise that has this sound and this owner, who may be nobody.</summary>
        public void StopSound(uint sound, ulong owner) => EwNative.ew_stop_sound(handle, sound, owner).Check();

        /// <summary>Sets an NPC's alert level, up or down.</summary>
        public void SetAlert(ulong actor, EwAlert alert) => EwNative.ew_set_alert(handle, actor, alert).Check();

        /// <summary>Makes an NPC forget one piece of evidence, by its place in ew_world_evidence.</summary>
        public void Forget(ulong actor, uint piece) => EwNative.ew_forget(handle, actor, piece).Check();

        /// <summary>Makes an NPC forget all its evidence, and all that it has heard but not yet taken in.</summary>
        public void ForgetAll(ulong actor) => EwNative.ew_forget_all(handle, actor).Check();

        /// <summary>Says that an NPC searched for its belief and found nothing. For games with their own behaviour.</summary>
        public void Searched(ulong actor) => EwNative.ew_searched(handle, actor).Check();

        /// <summary>Marks an object, such as a body, for each NPC that sees it to notice once. Any number will do.</summary>
        public void OutOfPlace(ulong thing, EwVec3 at) => EwNative.ew_out_of_place(handle, thing, at).Check();

        /// <summary>Takes that mark off.</summary>
        public void InPlace(ulong thing) => EwNative.ew_in_place(handle, thing).Check();

        /// <summary>Opens or closes a door, locked or not.</summary>
        public void SetDoor(uint door, bool open) => EwNative.ew_set_door(handle, door, open).Check();

        /// <summary>Switches a lamp.</summary>
        public void SetLamp(uint lamp, bool on) => EwNative.ew_set_lamp(handle, lamp, on).Check();

        /// <summary>Changes what a cell is made of, as when a wall is broken.</summary>
        public void SetCell(EwCell cell, uint material) => EwNative.ew_set_cell(handle, cell, material).Check();

        /// <summary>Changes an actor's footsteps. With 0 for both, it walks in silence.</summary>
        public void SetFootsteps(ulong actor, uint sound, double stride) => EwNative.ew_set_footsteps(handle, actor, sound, stride).Check();

        /// <summary>Locks or unlocks a door.</summary>
        public void SetLock(uint door, bool locked) => EwNative.ew_set_lock(handle, door, locked).Check();

        /// <summary>Changes all the keys that an actor carries: up to 8.</summary>
        public void SetKeys(ulong actor, params uint[] keys) => EwNative.ew_set_keys(handle, actor, keys, EwNative.Count(keys)).Check();

        /// <summary>Has an actor open or close a door. Opening a locked one takes its key.</summary>
        public void UseDoor(ulong actor, uint door, bool open) => EwNative.ew_use_door(handle, actor, door, open).Check();

        /// <summary>Puts an actor in a hiding place, until it moves or is found. With 0 it comes out.</summary>
        public void Hide(ulong actor, uint place) => EwNative.ew_hide(handle, actor, place).Check();

        /// <summary>Raises an alarm, or calls one off, on the next step.</summary>
        public void Alarm(EwAlarm alarm) => EwNative.ew_alarm(handle, ref alarm, EwSize<EwAlarm>.Bytes).Check();

        /// <summary>Marks an object as out of place, with a level of its own.</summary>
        public void OutOfPlaceAs(ulong thing, EwVec3 at, EwAlert alert) => EwNative.ew_out_of_place_as(handle, thing, at, alert).Check();

        /// <summary>Moves and turns a lamp. With a zero facing it shines all round. Whoever carried it lets go.</summary>
        public void MoveLamp(uint lamp, EwVec3 to, EwVec3 facing) => EwNative.ew_move_lamp(handle, lamp, to, facing).Check();

        /// <summary>Has an actor pick up the lamp, object or senseless actor with this id. With 0 as the carrier it is put down.</summary>
        public void Carry(EwLoad load, ulong id, ulong carrier) => EwNative.ew_carry(handle, load, id, carrier).Check();

        /// <summary>Dresses an actor as one of another side. With 0 it takes the disguise off.</summary>
        public void SetDisguise(ulong actor, uint faction) => EwNative.ew_set_disguise(handle, actor, faction).Check();

        /// <summary>Breaks a piece of a mesh, such as a pane, or restores it.</summary>
        public void SetBroken(uint piece, bool broken) => EwNative.ew_set_broken(handle, piece, broken).Check();
    }

    internal static partial class EwNative
    {
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr ew_last_error();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_tuning_load(byte[] path, IntPtr[] settings, UIntPtr setting_count, out EwHandleId tuning);
        internal static EwStatus ew_tuning_load(byte[] path, IntPtr[] settings, UIntPtr setting_count, EwTuningHandle tuning) => ew_tuning_load(path, settings, setting_count, out tuning.Id).Keeping(tuning);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_tuning_from_files(EwFile[] files, UIntPtr file_count, IntPtr[] settings, UIntPtr setting_count, out EwHandleId tuning);
        internal static EwStatus ew_tuning_from_files(EwFile[] files, UIntPtr file_count, IntPtr[] settings, UIntPtr setting_count, EwTuningHandle tuning) => ew_tuning_from_files(files, file_count, settings, setting_count, out tuning.Id).Keeping(tuning);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_tuning_load_with(byte[] path, ref EwReader reader, UIntPtr size, IntPtr[] settings, UIntPtr setting_count, out EwHandleId tuning);
        internal static EwStatus ew_tuning_load_with(byte[] path, ref EwReader reader, UIntPtr size, IntPtr[] settings, UIntPtr setting_count, EwTuningHandle tuning) => ew_tuning_load_with(path, ref reader, size, settings, setting_count, out tuning.Id).Keeping(tuning);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_tuning_warnings(EwHandleId tuning, out EwBytes text);
        internal static EwStatus ew_tuning_warnings(EwTuningHandle tuning, out EwBytes text) => ew_tuning_warnings(tuning.Id, out text).Keeping(tuning);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_tuning_game(EwHandleId tuning, out EwBytes text);
        internal static EwStatus ew_tuning_game(EwTuningHandle tuning, out EwBytes text) => ew_tuning_game(tuning.Id, out text).Keeping(tuning);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_tuning_seed(EwHandleId tuning, out ulong seed);
        internal static EwStatus ew_tuning_seed(EwTuningHandle tuning, out ulong seed) => ew_tuning_seed(tuning.Id, out seed).Keeping(tuning);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_tuning_place(EwHandleId tuning, byte[] name, out EwVec3 point);
        internal static EwStatus ew_tuning_place(EwTuningHandle tuning, byte[] name, out EwVec3 point) => ew_tuning_place(tuning.Id, name, out point).Keeping(tuning);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_tuning_destroy(EwHandleId tuning);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern uint ew_id(byte[] name);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern ulong ew_actor_id(byte[] name);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_create(EwHandleId tuning, ulong seed, out EwHandleId world);
        internal static EwStatus ew_world_create(EwTuningHandle tuning, ulong seed, EwWorldHandle world) => ew_world_create(tuning.Id, seed, out world.Id).Keeping(tuning).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_destroy(EwHandleId world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_step(EwHandleId world);
        internal static EwStatus ew_world_step(EwWorldHandle world) => ew_world_step(world.Id).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_tick(EwHandleId world, out uint tick);
        internal static EwStatus ew_world_tick(EwWorldHandle world, out uint tick) => ew_world_tick(world.Id, out tick).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_seed(EwHandleId world, out ulong seed);
        internal static EwStatus ew_world_seed(EwWorldHandle world, out ulong seed) => ew_world_seed(world.Id, out seed).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_tick_rate(EwHandleId world, out uint rate);
        internal static EwStatus ew_world_tick_rate(EwWorldHandle world, out uint rate) => ew_world_tick_rate(world.Id, out rate).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_sound_id(EwHandleId world, byte[] name, out uint id);
        internal static EwStatus ew_world_sound_id(EwWorldHandle world, byte[] name, out uint id) => ew_world_sound_id(world.Id, name, out id).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_name_actor(EwHandleId world, ulong actor, byte[] name);
        internal static EwStatus ew_world_name_actor(EwWorldHandle world, ulong actor, byte[] name) => ew_world_name_actor(world.Id, actor, name).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_spawn(EwHandleId world, ref EwSpawn spawn, UIntPtr size);
        internal static EwStatus ew_spawn(EwWorldHandle world, ref EwSpawn spawn, UIntPtr size) => ew_spawn(world.Id, ref spawn, size).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_pose(EwHandleId world, ref EwPose pose, UIntPtr size);
        internal static EwStatus ew_pose(EwWorldHandle world, ref EwPose pose, UIntPtr size) => ew_pose(world.Id, ref pose, size).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_emit(EwHandleId world, ref EwEmit emit, UIntPtr size);
        internal static EwStatus ew_emit(EwWorldHandle world, ref EwEmit emit, UIntPtr size) => ew_emit(world.Id, ref emit, size).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_damage(EwHandleId world, ref EwDamage damage, UIntPtr size);
        internal static EwStatus ew_damage(EwWorldHandle world, ref EwDamage damage, UIntPtr size) => ew_damage(world.Id, ref damage, size).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_trigger(EwHandleId world, ref EwTrigger trigger, UIntPtr size);
        internal static EwStatus ew_trigger(EwWorldHandle world, ref EwTrigger trigger, UIntPtr size) => ew_trigger(world.Id, ref trigger, size).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_alarm(EwHandleId world, ref EwAlarm alarm, UIntPtr size);
        internal static EwStatus ew_alarm(EwWorldHandle world, ref EwAlarm alarm, UIntPtr size) => ew_alarm(world.Id, ref alarm, size).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_spawn_actors(EwHandleId world, EwHandleId tuning);
        internal static EwStatus ew_spawn_actors(EwWorldHandle world, EwTuningHandle tuning) => ew_spawn_actors(world.Id, tuning.Id).Keeping(world).Keeping(tuning);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_remove(EwHandleId world, ulong actor);
        internal static EwStatus ew_remove(EwWorldHandle world, ulong actor) => ew_remove(world.Id, actor).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_teleport(EwHandleId world, ulong actor, EwVec3 to);
        internal static EwStatus ew_teleport(EwWorldHandle world, ulong actor, EwVec3 to) => ew_teleport(world.Id, actor, to).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_stance(EwHandleId world, ulong actor, uint stance);
        internal static EwStatus ew_set_stance(EwWorldHandle world, ulong actor, uint stance) => ew_set_stance(world.Id, actor, stance).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_equipment(EwHandleId world, ulong actor, uint[] equipment, UIntPtr count);
        internal static EwStatus ew_set_equipment(EwWorldHandle world, ulong actor, uint[] equipment, UIntPtr count) => ew_set_equipment(world.Id, actor, equipment, count).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_footsteps(EwHandleId world, ulong actor, uint sound, double stride);
        internal static EwStatus ew_set_footsteps(EwWorldHandle world, ulong actor, uint sound, double stride) => ew_set_footsteps(world.Id, actor, sound, stride).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_faction(EwHandleId world, ulong actor, uint faction);
        internal static EwStatus ew_set_faction(EwWorldHandle world, ulong actor, uint faction) => ew_set_faction(world.Id, actor, faction).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_squad(EwHandleId world, ulong actor, uint squad);
        internal static EwStatus ew_set_squad(EwWorldHandle world, ulong actor, uint squad) => ew_set_squad(world.Id, actor, squad).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_profile(EwHandleId world, ulong actor, uint profile);
        internal static EwStatus ew_set_profile(EwWorldHandle world, ulong actor, uint profile) => ew_set_profile(world.Id, actor, profile).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_senses(EwHandleId world, ulong actor, bool on);
        internal static EwStatus ew_set_senses(EwWorldHandle world, ulong actor, bool on) => ew_set_senses(world.Id, actor, on).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_patrol(EwHandleId world, ulong actor, uint patrol);
        internal static EwStatus ew_set_patrol(EwWorldHandle world, ulong actor, uint patrol) => ew_set_patrol(world.Id, actor, patrol).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_charges(EwHandleId world, ulong actor, uint charges);
        internal static EwStatus ew_set_charges(EwWorldHandle world, ulong actor, uint charges) => ew_set_charges(world.Id, actor, charges).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_stop_noise(EwHandleId world, ulong noise);
        internal static EwStatus ew_stop_noise(EwWorldHandle world, ulong noise) => ew_stop_noise(world.Id, noise).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_stop_sound(EwHandleId world, uint sound, ulong owner);
        internal static EwStatus ew_stop_sound(EwWorldHandle world, uint sound, ulong owner) => ew_stop_sound(world.Id, sound, owner).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_alert(EwHandleId world, ulong actor, EwAlert alert);
        internal static EwStatus ew_set_alert(EwWorldHandle world, ulong actor, EwAlert alert) => ew_set_alert(world.Id, actor, alert).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_forget(EwHandleId world, ulong actor, uint piece);
        internal static EwStatus ew_forget(EwWorldHandle world, ulong actor, uint piece) => ew_forget(world.Id, actor, piece).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_forget_all(EwHandleId world, ulong actor);
        internal static EwStatus ew_forget_all(EwWorldHandle world, ulong actor) => ew_forget_all(world.Id, actor).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_searched(EwHandleId world, ulong actor);
        internal static EwStatus ew_searched(EwWorldHandle world, ulong actor) => ew_searched(world.Id, actor).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_out_of_place(EwHandleId world, ulong @object, EwVec3 at);
        internal static EwStatus ew_out_of_place(EwWorldHandle world, ulong @object, EwVec3 at) => ew_out_of_place(world.Id, @object, at).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_in_place(EwHandleId world, ulong @object);
        internal static EwStatus ew_in_place(EwWorldHandle world, ulong @object) => ew_in_place(world.Id, @object).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_door(EwHandleId world, uint door, bool open);
        internal static EwStatus ew_set_door(EwWorldHandle world, uint door, bool open) => ew_set_door(world.Id, door, open).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_use_door(EwHandleId world, ulong actor, uint door, bool open);
        internal static EwStatus ew_use_door(EwWorldHandle world, ulong actor, uint door, bool open) => ew_use_door(world.Id, actor, door, open).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_lock(EwHandleId world, uint door, bool locked);
        internal static EwStatus ew_set_lock(EwWorldHandle world, uint door, bool locked) => ew_set_lock(world.Id, door, locked).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_keys(EwHandleId world, ulong actor, uint[] keys, UIntPtr count);
        internal static EwStatus ew_set_keys(EwWorldHandle world, ulong actor, uint[] keys, UIntPtr count) => ew_set_keys(world.Id, actor, keys, count).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_hide(EwHandleId world, ulong actor, uint place);
        internal static EwStatus ew_hide(EwWorldHandle world, ulong actor, uint place) => ew_hide(world.Id, actor, place).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_out_of_place_as(EwHandleId world, ulong @object, EwVec3 at, EwAlert alert);
        internal static EwStatus ew_out_of_place_as(EwWorldHandle world, ulong @object, EwVec3 at, EwAlert alert) => ew_out_of_place_as(world.Id, @object, at, alert).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_move_lamp(EwHandleId world, uint lamp, EwVec3 to, EwVec3 facing);
        internal static EwStatus ew_move_lamp(EwWorldHandle world, uint lamp, EwVec3 to, EwVec3 facing) => ew_move_lamp(world.Id, lamp, to, facing).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_carry(EwHandleId world, EwLoad load, ulong id, ulong carrier);
        internal static EwStatus ew_carry(EwWorldHandle world, EwLoad load, ulong id, ulong carrier) => ew_carry(world.Id, load, id, carrier).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_disguise(EwHandleId world, ulong actor, uint faction);
        internal static EwStatus ew_set_disguise(EwWorldHandle world, ulong actor, uint faction) => ew_set_disguise(world.Id, actor, faction).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_lamp(EwHandleId world, uint lamp, bool on);
        internal static EwStatus ew_set_lamp(EwWorldHandle world, uint lamp, bool on) => ew_set_lamp(world.Id, lamp, on).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_cell(EwHandleId world, EwCell cell, uint material);
        internal static EwStatus ew_set_cell(EwWorldHandle world, EwCell cell, uint material) => ew_set_cell(world.Id, cell, material).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_broken(EwHandleId world, uint piece, bool broken);
        internal static EwStatus ew_set_broken(EwWorldHandle world, uint piece, bool broken) => ew_set_broken(world.Id, piece, broken).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_events(EwHandleId world, [Out] EwEvent[] events, UIntPtr item_size, UIntPtr capacity, out UIntPtr count);
        internal static EwStatus ew_world_events(EwWorldHandle world, EwEvent[] events, UIntPtr item_size, UIntPtr capacity, out UIntPtr count) => ew_world_events(world.Id, events, item_size, capacity, out count).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_event_lines(EwHandleId world, out EwBytes text);
        internal static EwStatus ew_world_event_lines(EwWorldHandle world, out EwBytes text) => ew_world_event_lines(world.Id, out text).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_step_with(EwHandleId world, ref EwGeometry geometry, UIntPtr size);
        internal static EwStatus ew_world_step_with(EwWorldHandle world, ref EwGeometry geometry, UIntPtr size) => ew_world_step_with(world.Id, ref geometry, size).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_actor(EwHandleId world, ulong id, out EwActor actor, UIntPtr size);
        internal static EwStatus ew_world_actor(EwWorldHandle world, ulong id, out EwActor actor, UIntPtr size) => ew_world_actor(world.Id, id, out actor, size).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_actors(EwHandleId world, [Out] EwActor[] actors, UIntPtr item_size, UIntPtr capacity, out UIntPtr count);
        internal static EwStatus ew_world_actors(EwWorldHandle world, EwActor[] actors, UIntPtr item_size, UIntPtr capacity, out UIntPtr count) => ew_world_actors(world.Id, actors, item_size, capacity, out count).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_equipment(EwHandleId world, ulong actor, [Out] uint[] equipment, UIntPtr capacity, out UIntPtr count);
        internal static EwStatus ew_world_equipment(EwWorldHandle world, ulong actor, uint[] equipment, UIntPtr capacity, out UIntPtr count) => ew_world_equipment(world.Id, actor, equipment, capacity, out count).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_keys(EwHandleId world, ulong actor, [Out] uint[] keys, UIntPtr capacity, out UIntPtr count);
        internal static EwStatus ew_world_keys(EwWorldHandle world, ulong actor, uint[] keys, UIntPtr capacity, out UIntPtr count) => ew_world_keys(world.Id, actor, keys, capacity, out count).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_loads(EwHandleId world, ulong actor, [Out] EwCarried[] loads, UIntPtr item_size, UIntPtr capacity, out UIntPtr count);
        internal static EwStatus ew_world_loads(EwWorldHandle world, ulong actor, EwCarried[] loads, UIntPtr item_size, UIntPtr capacity, out UIntPtr count) => ew_world_loads(world.Id, actor, loads, item_size, capacity, out count).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_carrier_of(EwHandleId world, EwLoad load, ulong id, out ulong carrier);
        internal static EwStatus ew_world_carrier_of(EwWorldHandle world, EwLoad load, ulong id, out ulong carrier) => ew_world_carrier_of(world.Id, load, id, out carrier).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_relation(EwHandleId world, uint one, uint other, out EwRelation relation);
        internal static EwStatus ew_world_relation(EwWorldHandle world, uint one, uint other, out EwRelation relation) => ew_world_relation(world.Id, one, other, out relation).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_mind(EwHandleId world, ulong actor, out EwMind mind, UIntPtr size);
        internal static EwStatus ew_world_mind(EwWorldHandle world, ulong actor, out EwMind mind, UIntPtr size) => ew_world_mind(world.Id, actor, out mind, size).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_evidence(EwHandleId world, ulong actor, [Out] EwEvidence[] evidence, UIntPtr item_size, UIntPtr capacity, out UIntPtr count);
        internal static EwStatus ew_world_evidence(EwWorldHandle world, ulong actor, EwEvidence[] evidence, UIntPtr item_size, UIntPtr capacity, out UIntPtr count) => ew_world_evidence(world.Id, actor, evidence, item_size, capacity, out count).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_awareness(EwHandleId world, ulong actor, [Out] EwAwareness[] meters, UIntPtr item_size, UIntPtr capacity, out UIntPtr count);
        internal static EwStatus ew_world_awareness(EwWorldHandle world, ulong actor, EwAwareness[] meters, UIntPtr item_size, UIntPtr capacity, out UIntPtr count) => ew_world_awareness(world.Id, actor, meters, item_size, capacity, out count).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_searched_places(EwHandleId world, ulong actor, [Out] EwVec3[] places, UIntPtr capacity, out UIntPtr count);
        internal static EwStatus ew_world_searched_places(EwWorldHandle world, ulong actor, EwVec3[] places, UIntPtr capacity, out UIntPtr count) => ew_world_searched_places(world.Id, actor, places, capacity, out count).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_line(EwHandleId world, EwVec3 from, EwVec3 to, out EwLine line, UIntPtr size);
        internal static EwStatus ew_world_line(EwWorldHandle world, EwVec3 from, EwVec3 to, out EwLine line, UIntPtr size) => ew_world_line(world.Id, from, to, out line, size).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_spot(EwHandleId world, EwVec3 point, out EwSpot spot, UIntPtr size);
        internal static EwStatus ew_world_spot(EwWorldHandle world, EwVec3 point, out EwSpot spot, UIntPtr size) => ew_world_spot(world.Id, point, out spot, size).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_cell(EwHandleId world, EwCell cell, out EwCellContents contents, UIntPtr size);
        internal static EwStatus ew_world_cell(EwWorldHandle world, EwCell cell, out EwCellContents contents, UIntPtr size) => ew_world_cell(world.Id, cell, out contents, size).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_ground_below(EwHandleId world, EwVec3 point, out EwVec3 ground);
        internal static EwStatus ew_world_ground_below(EwWorldHandle world, EwVec3 point, out EwVec3 ground) => ew_world_ground_below(world.Id, point, out ground).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_bounds(EwHandleId world, out EwVec3 least, out EwVec3 greatest);
        internal static EwStatus ew_world_bounds(EwWorldHandle world, out EwVec3 least, out EwVec3 greatest) => ew_world_bounds(world.Id, out least, out greatest).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_route(EwHandleId world, EwVec3 from, EwVec3 to, out bool reaches_goal, [Out] EwVec3[] waypoints, UIntPtr capacity, out UIntPtr count);
        internal static EwStatus ew_world_route(EwWorldHandle world, EwVec3 from, EwVec3 to, out bool reaches_goal, EwVec3[] waypoints, UIntPtr capacity, out UIntPtr count) => ew_world_route(world.Id, from, to, out reaches_goal, waypoints, capacity, out count).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_sound_route(EwHandleId world, EwVec3 from, EwVec3 to, out EwArrival arrival, UIntPtr size, [Out] EwVec3[] points, UIntPtr capacity, out UIntPtr count);
        internal static EwStatus ew_world_sound_route(EwWorldHandle world, EwVec3 from, EwVec3 to, out EwArrival arrival, UIntPtr size, EwVec3[] points, UIntPtr capacity, out UIntPtr count) => ew_world_sound_route(world.Id, from, to, out arrival, size, points, capacity, out count).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_is_open(EwHandleId world, uint door, out bool is_open);
        internal static EwStatus ew_world_is_open(EwWorldHandle world, uint door, out bool is_open) => ew_world_is_open(world.Id, door, out is_open).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_is_locked(EwHandleId world, uint door, out bool is_locked);
        internal static EwStatus ew_world_is_locked(EwWorldHandle world, uint door, out bool is_locked) => ew_world_is_locked(world.Id, door, out is_locked).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_is_broken(EwHandleId world, uint piece, out bool is_broken);
        internal static EwStatus ew_world_is_broken(EwWorldHandle world, uint piece, out bool is_broken) => ew_world_is_broken(world.Id, piece, out is_broken).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_is_lit(EwHandleId world, uint lamp, out bool is_lit);
        internal static EwStatus ew_world_is_lit(EwWorldHandle world, uint lamp, out bool is_lit) => ew_world_is_lit(world.Id, lamp, out is_lit).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_lamp_pose(EwHandleId world, uint lamp, out EwVec3 at, out EwVec3 facing);
        internal static EwStatus ew_world_lamp_pose(EwWorldHandle world, uint lamp, out EwVec3 at, out EwVec3 facing) => ew_world_lamp_pose(world.Id, lamp, out at, out facing).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_noises(EwHandleId world, [Out] EwNoise[] noises, UIntPtr item_size, UIntPtr capacity, out UIntPtr count);
        internal static EwStatus ew_world_noises(EwWorldHandle world, EwNoise[] noises, UIntPtr item_size, UIntPtr capacity, out UIntPtr count) => ew_world_noises(world.Id, noises, item_size, capacity, out count).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_masking_windows(EwHandleId world, [Out] EwMaskingWindow[] windows, UIntPtr item_size, UIntPtr capacity, out UIntPtr count);
        internal static EwStatus ew_world_masking_windows(EwWorldHandle world, EwMaskingWindow[] windows, UIntPtr item_size, UIntPtr capacity, out UIntPtr count) => ew_world_masking_windows(world.Id, windows, item_size, capacity, out count).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_objects(EwHandleId world, [Out] EwObject[] objects, UIntPtr item_size, UIntPtr capacity, out UIntPtr count);
        internal static EwStatus ew_world_objects(EwWorldHandle world, EwObject[] objects, UIntPtr item_size, UIntPtr capacity, out UIntPtr count) => ew_world_objects(world.Id, objects, item_size, capacity, out count).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_empty_posts(EwHandleId world, [Out] EwEmptyPost[] posts, UIntPtr item_size, UIntPtr capacity, out UIntPtr count);
        internal static EwStatus ew_world_empty_posts(EwWorldHandle world, EwEmptyPost[] posts, UIntPtr item_size, UIntPtr capacity, out UIntPtr count) => ew_world_empty_posts(world.Id, posts, item_size, capacity, out count).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_cues(EwHandleId world, ref EwPresentation presentation, UIntPtr size, [Out] EwCue[] cues, UIntPtr item_size, UIntPtr capacity, out UIntPtr count);
        internal static EwStatus ew_world_cues(EwWorldHandle world, ref EwPresentation presentation, UIntPtr size, EwCue[] cues, UIntPtr item_size, UIntPtr capacity, out UIntPtr count) => ew_world_cues(world.Id, ref presentation, size, cues, item_size, capacity, out count).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_noise_cue(EwHandleId world, ref EwPresentation presentation, UIntPtr size, ulong noise, out EwCue cue, UIntPtr cue_size);
        internal static EwStatus ew_world_noise_cue(EwWorldHandle world, ref EwPresentation presentation, UIntPtr size, ulong noise, out EwCue cue, UIntPtr cue_size) => ew_world_noise_cue(world.Id, ref presentation, size, noise, out cue, cue_size).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_caption(EwHandleId world, uint caption, out EwBytes key, out EwBytes text);
        internal static EwStatus ew_world_caption(EwWorldHandle world, uint caption, out EwBytes key, out EwBytes text) => ew_world_caption(world.Id, caption, out key, out text).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_draw(EwHandleId world, ref EwDrawOptions options, UIntPtr size);
        internal static EwStatus ew_world_draw(EwWorldHandle world, ref EwDrawOptions options, UIntPtr size) => ew_world_draw(world.Id, ref options, size).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_shapes(EwHandleId world, [Out] EwShape[] shapes, UIntPtr item_size, UIntPtr capacity, out UIntPtr count);
        internal static EwStatus ew_world_shapes(EwWorldHandle world, EwShape[] shapes, UIntPtr item_size, UIntPtr capacity, out UIntPtr count) => ew_world_shapes(world.Id, shapes, item_size, capacity, out count).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_shape_points(EwHandleId world, [Out] EwVec3[] points, UIntPtr capacity, out UIntPtr count);
        internal static EwStatus ew_world_shape_points(EwWorldHandle world, EwVec3[] points, UIntPtr capacity, out UIntPtr count) => ew_world_shape_points(world.Id, points, capacity, out count).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_sound_field(EwHandleId world, ulong noise, uint floor, out EwSoundField field, UIntPtr size, [Out] double[] distances, UIntPtr capacity, out UIntPtr count);
        internal static EwStatus ew_world_sound_field(EwWorldHandle world, ulong noise, uint floor, out EwSoundField field, UIntPtr size, double[] distances, UIntPtr capacity, out UIntPtr count) => ew_world_sound_field(world.Id, noise, floor, out field, size, distances, capacity, out count).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_noise_meter(EwHandleId world, ulong actor, EwVec3 at, double speed, out EwNoiseMeter meter, UIntPtr size);
        internal static EwStatus ew_world_noise_meter(EwWorldHandle world, ulong actor, EwVec3 at, double speed, out EwNoiseMeter meter, UIntPtr size) => ew_world_noise_meter(world.Id, actor, at, speed, out meter, size).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_preview(EwHandleId preview, EwHandleId source);
        internal static EwStatus ew_world_preview(EwWorldHandle preview, EwWorldHandle source) => ew_world_preview(preview.Id, source.Id).Keeping(preview).Keeping(source);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_preview_with(EwHandleId preview, EwHandleId source, ref EwGeometry geometry, UIntPtr size);
        internal static EwStatus ew_world_preview_with(EwWorldHandle preview, EwWorldHandle source, ref EwGeometry geometry, UIntPtr size) => ew_world_preview_with(preview.Id, source.Id, ref geometry, size).Keeping(preview).Keeping(source);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_hearers_of(EwHandleId world, ulong actor, [Out] EwHearer[] hearers, UIntPtr item_size, UIntPtr capacity, out UIntPtr count);
        internal static EwStatus ew_world_hearers_of(EwWorldHandle world, ulong actor, EwHearer[] hearers, UIntPtr item_size, UIntPtr capacity, out UIntPtr count) => ew_world_hearers_of(world.Id, actor, hearers, item_size, capacity, out count).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_watchers_of(EwHandleId world, ulong actor, [Out] EwWatcher[] watchers, UIntPtr item_size, UIntPtr capacity, out UIntPtr count);
        internal static EwStatus ew_world_watchers_of(EwWorldHandle world, ulong actor, EwWatcher[] watchers, UIntPtr item_size, UIntPtr capacity, out UIntPtr count) => ew_world_watchers_of(world.Id, actor, watchers, item_size, capacity, out count).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_meter_of(EwHandleId world, ulong actor, out EwNoiseMeter meter, UIntPtr size);
        internal static EwStatus ew_world_meter_of(EwWorldHandle world, ulong actor, out EwNoiseMeter meter, UIntPtr size) => ew_world_meter_of(world.Id, actor, out meter, size).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_would_see(EwHandleId world, ulong watcher, ulong target, EwVec3 at, out EwVisibility visibility, UIntPtr size);
        internal static EwStatus ew_world_would_see(EwWorldHandle world, ulong watcher, ulong target, EwVec3 at, out EwVisibility visibility, UIntPtr size) => ew_world_would_see(world.Id, watcher, target, at, out visibility, size).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_judge_disguise(EwHandleId world, ulong watcher, ulong target, EwVec3 at, out EwJudgement judgement, UIntPtr size);
        internal static EwStatus ew_world_judge_disguise(EwWorldHandle world, ulong watcher, ulong target, EwVec3 at, out EwJudgement judgement, UIntPtr size) => ew_world_judge_disguise(world.Id, watcher, target, at, out judgement, size).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_would_hit(EwHandleId world, ulong hunter, EwVec3 at, double radius, out bool would_hit);
        internal static EwStatus ew_world_would_hit(EwWorldHandle world, ulong hunter, EwVec3 at, double radius, out bool would_hit) => ew_world_would_hit(world.Id, hunter, at, radius, out would_hit).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_surface_ahead(EwHandleId world, ulong actor, EwVec3 towards, out EwSurfaceWarning warning, UIntPtr size);
        internal static EwStatus ew_world_surface_ahead(EwWorldHandle world, ulong actor, EwVec3 towards, out EwSurfaceWarning warning, UIntPtr size) => ew_world_surface_ahead(world.Id, actor, towards, out warning, size).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_explain(EwHandleId world, ulong actor, bool on);
        internal static EwStatus ew_world_explain(EwWorldHandle world, ulong actor, bool on) => ew_world_explain(world.Id, actor, on).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_explanation(EwHandleId world, ulong actor, double seconds, out EwBytes text);
        internal static EwStatus ew_world_explanation(EwWorldHandle world, ulong actor, double seconds, out EwBytes text) => ew_world_explanation(world.Id, actor, seconds, out text).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_difference(EwHandleId world, EwHandleId source, out EwBytes text);
        internal static EwStatus ew_world_difference(EwWorldHandle world, EwWorldHandle source, out EwBytes text) => ew_world_difference(world.Id, source.Id, out text).Keeping(world).Keeping(source);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_replay_open(byte[] data, UIntPtr length, out EwHandleId replay);
        internal static EwStatus ew_replay_open(byte[] data, UIntPtr length, EwReplayHandle replay) => ew_replay_open(data, length, out replay.Id).Keeping(replay);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_replay_explain(EwHandleId replay, ulong actor, uint tick, uint window_ticks, out EwBytes text);
        internal static EwStatus ew_replay_explain(EwReplayHandle replay, ulong actor, uint tick, uint window_ticks, out EwBytes text) => ew_replay_explain(replay.Id, actor, tick, window_ticks, out text).Keeping(replay);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_replay_difference(EwHandleId replay, EwHandleId other, out EwBytes text);
        internal static EwStatus ew_replay_difference(EwReplayHandle replay, EwReplayHandle other, out EwBytes text) => ew_replay_difference(replay.Id, other.Id, out text).Keeping(replay).Keeping(other);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_replay_destroy(EwHandleId replay);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_recorder_start(EwHandleId world, byte[] title, out EwHandleId recorder, out EwBytes bytes);
        internal static EwStatus ew_recorder_start(EwWorldHandle world, byte[] title, EwRecorderHandle recorder, out EwBytes bytes) => ew_recorder_start(world.Id, title, out recorder.Id, out bytes).Keeping(world).Keeping(recorder);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_recorder_record(EwHandleId recorder, EwHandleId world, out EwBytes bytes);
        internal static EwStatus ew_recorder_record(EwRecorderHandle recorder, EwWorldHandle world, out EwBytes bytes) => ew_recorder_record(recorder.Id, world.Id, out bytes).Keeping(recorder).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_recorder_capture(EwHandleId recorder, EwHandleId world);
        internal static EwStatus ew_recorder_capture(EwRecorderHandle recorder, EwWorldHandle world) => ew_recorder_capture(recorder.Id, world.Id).Keeping(recorder).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_recorder_confirm(EwHandleId recorder, uint tick, out EwBytes bytes);
        internal static EwStatus ew_recorder_confirm(EwRecorderHandle recorder, uint tick, out EwBytes bytes) => ew_recorder_confirm(recorder.Id, tick, out bytes).Keeping(recorder);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_recorder_finish(EwHandleId recorder, out EwBytes bytes);
        internal static EwStatus ew_recorder_finish(EwRecorderHandle recorder, out EwBytes bytes) => ew_recorder_finish(recorder.Id, out bytes).Keeping(recorder);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_recorder_destroy(EwHandleId recorder);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_replay_verify(byte[] data, UIntPtr length, out ulong checksum);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_broadcast(EwHandleId world, out EwBytes bytes);
        internal static EwStatus ew_world_broadcast(EwWorldHandle world, out EwBytes bytes) => ew_world_broadcast(world.Id, out bytes).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_briefing(EwHandleId world, out EwBytes bytes);
        internal static EwStatus ew_world_briefing(EwWorldHandle world, out EwBytes bytes) => ew_world_briefing(world.Id, out bytes).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_replica_create(out EwHandleId replica);
        internal static EwStatus ew_replica_create(EwReplicaHandle replica) => ew_replica_create(out replica.Id).Keeping(replica);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_replica_destroy(EwHandleId replica);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_replica_apply(EwHandleId replica, byte[] data, UIntPtr length);
        internal static EwStatus ew_replica_apply(EwReplicaHandle replica, byte[] data, UIntPtr length) => ew_replica_apply(replica.Id, data, length).Keeping(replica);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_replica_events(EwHandleId replica, [Out] EwEvent[] events, UIntPtr item_size, UIntPtr capacity, out UIntPtr count);
        internal static EwStatus ew_replica_events(EwReplicaHandle replica, EwEvent[] events, UIntPtr item_size, UIntPtr capacity, out UIntPtr count) => ew_replica_events(replica.Id, events, item_size, capacity, out count).Keeping(replica);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_replica_tick(EwHandleId replica, out uint tick);
        internal static EwStatus ew_replica_tick(EwReplicaHandle replica, out uint tick) => ew_replica_tick(replica.Id, out tick).Keeping(replica);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_replica_mind(EwHandleId replica, ulong actor, out EwReplicaMind mind, UIntPtr size);
        internal static EwStatus ew_replica_mind(EwReplicaHandle replica, ulong actor, out EwReplicaMind mind, UIntPtr size) => ew_replica_mind(replica.Id, actor, out mind, size).Keeping(replica);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_replica_minds(EwHandleId replica, [Out] EwReplicaMind[] minds, UIntPtr item_size, UIntPtr capacity, out UIntPtr count);
        internal static EwStatus ew_replica_minds(EwReplicaHandle replica, EwReplicaMind[] minds, UIntPtr item_size, UIntPtr capacity, out UIntPtr count) => ew_replica_minds(replica.Id, minds, item_size, capacity, out count).Keeping(replica);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_replica_belief(EwHandleId replica, ulong actor, out EwEvidence belief, UIntPtr size);
        internal static EwStatus ew_replica_belief(EwReplicaHandle replica, ulong actor, out EwEvidence belief, UIntPtr size) => ew_replica_belief(replica.Id, actor, out belief, size).Keeping(replica);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_clone(EwHandleId world, out EwHandleId snapshot);
        internal static EwStatus ew_world_clone(EwWorldHandle world, EwWorldHandle snapshot) => ew_world_clone(world.Id, out snapshot.Id).Keeping(world).Keeping(snapshot);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_copy_from(EwHandleId world, EwHandleId source);
        internal static EwStatus ew_world_copy_from(EwWorldHandle world, EwWorldHandle source) => ew_world_copy_from(world.Id, source.Id).Keeping(world).Keeping(source);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_save(EwHandleId world, out EwBytes bytes);
        internal static EwStatus ew_world_save(EwWorldHandle world, out EwBytes bytes) => ew_world_save(world.Id, out bytes).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_load(EwHandleId world, byte[] data, UIntPtr length);
        internal static EwStatus ew_world_load(EwWorldHandle world, byte[] data, UIntPtr length) => ew_world_load(world.Id, data, length).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_load_retuned(EwHandleId world, byte[] data, UIntPtr length);
        internal static EwStatus ew_world_load_retuned(EwWorldHandle world, byte[] data, UIntPtr length) => ew_world_load_retuned(world.Id, data, length).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_retune(EwHandleId world, EwHandleId tuning);
        internal static EwStatus ew_world_retune(EwWorldHandle world, EwTuningHandle tuning) => ew_world_retune(world.Id, tuning.Id).Keeping(world).Keeping(tuning);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_hash(EwHandleId world, out ulong hash);
        internal static EwStatus ew_world_hash(EwWorldHandle world, out ulong hash) => ew_world_hash(world.Id, out hash).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_checksum(EwHandleId world, out ulong checksum);
        internal static EwStatus ew_world_checksum(EwWorldHandle world, out ulong checksum) => ew_world_checksum(world.Id, out checksum).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_setup_checksum(EwHandleId world, out ulong checksum);
        internal static EwStatus ew_world_setup_checksum(EwWorldHandle world, out ulong checksum) => ew_world_setup_checksum(world.Id, out checksum).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern uint ew_rules_version();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr ew_version();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_subscribe(EwHandleId world, EwEventKind[] kinds, UIntPtr count);
        internal static EwStatus ew_world_subscribe(EwWorldHandle world, EwEventKind[] kinds, UIntPtr count) => ew_world_subscribe(world.Id, kinds, count).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_subscribe_to_all(EwHandleId world);
        internal static EwStatus ew_world_subscribe_to_all(EwWorldHandle world) => ew_world_subscribe_to_all(world.Id).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_is_subscribed(EwHandleId world, EwEventKind kind, out bool is_subscribed);
        internal static EwStatus ew_world_is_subscribed(EwWorldHandle world, EwEventKind kind, out bool is_subscribed) => ew_world_is_subscribed(world.Id, kind, out is_subscribed).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_set_threads(EwHandleId world, uint count);
        internal static EwStatus ew_world_set_threads(EwWorldHandle world, uint count) => ew_world_set_threads(world.Id, count).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_set_workers(EwHandleId world, ref EwWorkers workers, UIntPtr size);
        internal static EwStatus ew_world_set_workers(EwWorldHandle world, ref EwWorkers workers, UIntPtr size) => ew_world_set_workers(world.Id, ref workers, size).Keeping(world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_job_run(IntPtr jobs, UIntPtr index);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_level_create_mesh(EwHandleId tuning, out EwHandleId level);
        internal static EwStatus ew_level_create_mesh(EwTuningHandle tuning, EwLevelHandle level) => ew_level_create_mesh(tuning.Id, out level.Id).Keeping(tuning).Keeping(level);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_level_destroy(EwHandleId level);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_level_add_part(EwHandleId level, byte[] name, ref EwPart part, UIntPtr size, EwVec3[] points, UIntPtr point_count, uint[] indices, UIntPtr index_count);
        internal static EwStatus ew_level_add_part(EwLevelHandle level, byte[] name, ref EwPart part, UIntPtr size, EwVec3[] points, UIntPtr point_count, uint[] indices, UIntPtr index_count) => ew_level_add_part(level.Id, name, ref part, size, points, point_count, indices, index_count).Keeping(level);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_level_add_door(EwHandleId level, byte[] name, ref EwDoor door, UIntPtr size, EwCell[] cells, UIntPtr cell_count);
        internal static EwStatus ew_level_add_door(EwLevelHandle level, byte[] name, ref EwDoor door, UIntPtr size, EwCell[] cells, UIntPtr cell_count) => ew_level_add_door(level.Id, name, ref door, size, cells, cell_count).Keeping(level);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_level_add_piece(EwHandleId level, byte[] name, bool is_broken);
        internal static EwStatus ew_level_add_piece(EwLevelHandle level, byte[] name, bool is_broken) => ew_level_add_piece(level.Id, name, is_broken).Keeping(level);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_level_add_link(EwHandleId level, byte[] name, ref EwLink link, UIntPtr size);
        internal static EwStatus ew_level_add_link(EwLevelHandle level, byte[] name, ref EwLink link, UIntPtr size) => ew_level_add_link(level.Id, name, ref link, size).Keeping(level);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_level_add_lamp(EwHandleId level, byte[] name, ref EwLamp lamp, UIntPtr size);
        internal static EwStatus ew_level_add_lamp(EwLevelHandle level, byte[] name, ref EwLamp lamp, UIntPtr size) => ew_level_add_lamp(level.Id, name, ref lamp, size).Keeping(level);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_level_add_patrol(EwHandleId level, byte[] name, EwStop[] stops, UIntPtr item_size, UIntPtr count, bool turns_back);
        internal static EwStatus ew_level_add_patrol(EwLevelHandle level, byte[] name, EwStop[] stops, UIntPtr item_size, UIntPtr count, bool turns_back) => ew_level_add_patrol(level.Id, name, stops, item_size, count, turns_back).Keeping(level);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_level_add_hiding_place(EwHandleId level, byte[] name, EwVec3 at);
        internal static EwStatus ew_level_add_hiding_place(EwLevelHandle level, byte[] name, EwVec3 at) => ew_level_add_hiding_place(level.Id, name, at).Keeping(level);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_level_build(EwHandleId level, ref EwProgress progress, UIntPtr size, out EwHandleId tuning);
        internal static EwStatus ew_level_build(EwLevelHandle level, ref EwProgress progress, UIntPtr size, EwTuningHandle tuning) => ew_level_build(level.Id, ref progress, size, out tuning.Id).Keeping(level).Keeping(tuning);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_level_load_bake(EwHandleId level, byte[] data, UIntPtr length, out EwHandleId tuning);
        internal static EwStatus ew_level_load_bake(EwLevelHandle level, byte[] data, UIntPtr length, EwTuningHandle tuning) => ew_level_load_bake(level.Id, data, length, out tuning.Id).Keeping(level).Keeping(tuning);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_tuning_bake(EwHandleId tuning, out EwBytes bytes);
        internal static EwStatus ew_tuning_bake(EwTuningHandle tuning, out EwBytes bytes) => ew_tuning_bake(tuning.Id, out bytes).Keeping(tuning);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_level_create_grid(EwHandleId tuning, ref EwGrid grid, UIntPtr size, out EwHandleId level);
        internal static EwStatus ew_level_create_grid(EwTuningHandle tuning, ref EwGrid grid, UIntPtr size, EwLevelHandle level) => ew_level_create_grid(tuning.Id, ref grid, size, out level.Id).Keeping(tuning).Keeping(level);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_level_add_floor(EwHandleId level, ref EwFloor floor, UIntPtr size, uint[] cells, UIntPtr cell_count);
        internal static EwStatus ew_level_add_floor(EwLevelHandle level, ref EwFloor floor, UIntPtr size, uint[] cells, UIntPtr cell_count) => ew_level_add_floor(level.Id, ref floor, size, cells, cell_count).Keeping(level);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_level_add_cell_link(EwHandleId level, byte[] name, ref EwCellLink link, UIntPtr size);
        internal static EwStatus ew_level_add_cell_link(EwLevelHandle level, byte[] name, ref EwCellLink link, UIntPtr size) => ew_level_add_cell_link(level.Id, name, ref link, size).Keeping(level);
    }
}
