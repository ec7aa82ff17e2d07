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
        /// <summary>The bytes are not a whole saved game, replay or bake, or the replay does not verify.</summary>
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
    }

    /// <summary>The rules, the level, the actors and the places of a tuning file. Zero is the null handle.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal partial struct EwTuningHandle
    {
        /// <summary>Opaque.</summary>
        public ulong Id;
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

    /// <summary>A world, and the commands that wait for its next step. Zero is the null handle.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal partial struct EwWorldHandle
    {
        /// <summary>Opaque.</summary>
        public ulong Id;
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
        /// <summary>Always 0.</summary>
        public uint Reserved2;
        /// <summary>The breakable piece.</summary>
        public uint Piece;
        /// <summary>Always 0.</summary>
        public uint Reserved3;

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

        /// <summary>Whether its senses are on.</summary>
        public bool HasSenses { get => has_senses != 0; set => has_senses = value ? 1u : 0u; }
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

    /// <summary>A footstep, held against the listener who is nearest to hearing it.</summary>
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

        /// <summary>Whether anybody hears it.</summary>
        public bool IsHeard { get => is_heard != 0; set => is_heard = value ? 1u : 0u; }
    }

    /// <summary>Turns ticks into the bytes of a replay, which the game appends to a file in the order given. Zero is the null handle.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal partial struct EwRecorderHandle
    {
        /// <summary>Opaque.</summary>
        public ulong Id;
    }

    /// <summary>A 3D level that the game is handing over. Zero is the null handle.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal partial struct EwMeshHandle
    {
        /// <summary>Opaque.</summary>
        public ulong Id;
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

    /// <summary>A door of a mesh.</summary>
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
        internal static extern EwStatus ew_tuning_load(byte[] path, IntPtr[] settings, UIntPtr setting_count, out EwTuningHandle tuning);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_tuning_from_files(EwFile[] files, UIntPtr file_count, IntPtr[] settings, UIntPtr setting_count, out EwTuningHandle tuning);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_tuning_warnings(EwTuningHandle tuning, out EwBytes text);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_tuning_game(EwTuningHandle tuning, out EwBytes text);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_tuning_seed(EwTuningHandle tuning, out ulong seed);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_tuning_place(EwTuningHandle tuning, byte[] name, out EwVec3 point);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_tuning_destroy(EwTuningHandle tuning);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern uint ew_id(byte[] name);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern ulong ew_actor_id(byte[] name);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_create(EwTuningHandle tuning, ulong seed, out EwWorldHandle world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_destroy(EwWorldHandle world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_step(EwWorldHandle world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_tick(EwWorldHandle world, out uint tick);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_tick_rate(EwWorldHandle world, out uint rate);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_sound_id(EwWorldHandle world, byte[] name, out uint id);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_name_actor(EwWorldHandle world, ulong actor, byte[] name);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_spawn(EwWorldHandle world, ref EwSpawn spawn, UIntPtr size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_pose(EwWorldHandle world, ref EwPose pose, UIntPtr size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_emit(EwWorldHandle world, ref EwEmit emit, UIntPtr size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_damage(EwWorldHandle world, ref EwDamage damage, UIntPtr size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_trigger(EwWorldHandle world, ref EwTrigger trigger, UIntPtr size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_alarm(EwWorldHandle world, ref EwAlarm alarm, UIntPtr size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_spawn_actors(EwWorldHandle world, EwTuningHandle tuning);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_remove(EwWorldHandle world, ulong actor);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_teleport(EwWorldHandle world, ulong actor, EwVec3 to);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_stance(EwWorldHandle world, ulong actor, uint stance);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_equipment(EwWorldHandle world, ulong actor, uint[] equipment, UIntPtr count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_footsteps(EwWorldHandle world, ulong actor, uint sound, double stride);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_faction(EwWorldHandle world, ulong actor, uint faction);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_squad(EwWorldHandle world, ulong actor, uint squad);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_profile(EwWorldHandle world, ulong actor, uint profile);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_senses(EwWorldHandle world, ulong actor, bool on);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_patrol(EwWorldHandle world, ulong actor, uint patrol);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_charges(EwWorldHandle world, ulong actor, uint charges);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_stop_noise(EwWorldHandle world, ulong noise);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_stop_sound(EwWorldHandle world, uint sound, ulong owner);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_alert(EwWorldHandle world, ulong actor, EwAlert alert);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_forget(EwWorldHandle world, ulong actor, uint piece);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_forget_all(EwWorldHandle world, ulong actor);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_searched(EwWorldHandle world, ulong actor);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_out_of_place(EwWorldHandle world, ulong @object, EwVec3 at);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_in_place(EwWorldHandle world, ulong @object);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_door(EwWorldHandle world, uint door, bool open);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_use_door(EwWorldHandle world, ulong actor, uint door, bool open);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_lock(EwWorldHandle world, uint door, bool locked);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_keys(EwWorldHandle world, ulong actor, uint[] keys, UIntPtr count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_hide(EwWorldHandle world, ulong actor, uint place);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_out_of_place_as(EwWorldHandle world, ulong @object, EwVec3 at, EwAlert alert);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_move_lamp(EwWorldHandle world, uint lamp, EwVec3 to, EwVec3 facing);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_carry(EwWorldHandle world, EwLoad load, ulong id, ulong carrier);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_disguise(EwWorldHandle world, ulong actor, uint faction);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_lamp(EwWorldHandle world, uint lamp, bool on);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_cell(EwWorldHandle world, EwCell cell, uint material);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_set_broken(EwWorldHandle world, uint piece, bool broken);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_events(EwWorldHandle world, [Out] EwEvent[] events, UIntPtr item_size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_event_lines(EwWorldHandle world, out EwBytes text);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_step_with(EwWorldHandle world, ref EwGeometry geometry, UIntPtr size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_actor(EwWorldHandle world, ulong id, out EwActor actor, UIntPtr size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_actors(EwWorldHandle world, [Out] EwActor[] actors, UIntPtr item_size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_mind(EwWorldHandle world, ulong actor, out EwMind mind, UIntPtr size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_evidence(EwWorldHandle world, ulong actor, [Out] EwEvidence[] evidence, UIntPtr item_size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_awareness(EwWorldHandle world, ulong actor, [Out] EwAwareness[] meters, UIntPtr item_size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_noise_meter(EwWorldHandle world, ulong actor, EwVec3 at, double speed, out EwNoiseMeter meter, UIntPtr size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_is_open(EwWorldHandle world, uint door, out bool is_open);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_is_broken(EwWorldHandle world, uint piece, out bool is_broken);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_is_lit(EwWorldHandle world, uint lamp, out bool is_lit);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_recorder_start(EwWorldHandle world, byte[] title, out EwRecorderHandle recorder, out EwBytes bytes);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_recorder_record(EwRecorderHandle recorder, EwWorldHandle world, out EwBytes bytes);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_recorder_capture(EwRecorderHandle recorder, EwWorldHandle world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_recorder_confirm(EwRecorderHandle recorder, uint tick, out EwBytes bytes);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_recorder_finish(EwRecorderHandle recorder, out EwBytes bytes);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_recorder_destroy(EwRecorderHandle recorder);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_replay_verify(byte[] data, UIntPtr length, out ulong checksum);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_clone(EwWorldHandle world, out EwWorldHandle snapshot);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_copy_from(EwWorldHandle world, EwWorldHandle source);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_save(EwWorldHandle world, out EwBytes bytes);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_load(EwWorldHandle world, byte[] data, UIntPtr length);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_load_retuned(EwWorldHandle world, byte[] data, UIntPtr length);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_checksum(EwWorldHandle world, out ulong checksum);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_setup_checksum(EwWorldHandle world, out ulong checksum);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern uint ew_rules_version();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr ew_version();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_mesh_create(EwTuningHandle tuning, out EwMeshHandle mesh);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_mesh_destroy(EwMeshHandle mesh);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_mesh_add_part(EwMeshHandle mesh, byte[] name, ref EwPart part, UIntPtr size, EwVec3[] points, UIntPtr point_count, uint[] indices, UIntPtr index_count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_mesh_add_door(EwMeshHandle mesh, byte[] name, ref EwDoor door, UIntPtr size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_mesh_add_piece(EwMeshHandle mesh, byte[] name, bool is_broken);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_mesh_add_link(EwMeshHandle mesh, byte[] name, ref EwLink link, UIntPtr size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_mesh_add_lamp(EwMeshHandle mesh, byte[] name, ref EwLamp lamp, UIntPtr size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_mesh_add_patrol(EwMeshHandle mesh, byte[] name, EwStop[] stops, UIntPtr item_size, UIntPtr count, bool turns_back);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_mesh_add_hiding_place(EwMeshHandle mesh, byte[] name, EwVec3 at);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_mesh_bake(EwMeshHandle mesh, ref EwProgress progress, UIntPtr size, out EwTuningHandle tuning);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_mesh_load_bake(EwMeshHandle mesh, byte[] data, UIntPtr length, out EwTuningHandle tuning);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_tuning_bake(EwTuningHandle tuning, out EwBytes bytes);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern EwStatus ew_world_ground_below(EwWorldHandle world, EwVec3 point, out EwVec3 ground);
    }
}
