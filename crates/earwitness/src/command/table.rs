//! One row for each command.
//!
//! A row has the command's stored tag, its variant, its name, its fields, and when it applies. New
//! rows go last, with the next tag. The compiler then lists the other places that need the command.

use alloc::vec::Vec;

use earwitness_core::{
    ActorId, Alert, DoorId, EquipmentId, FactionId, HidingPlaceId, KeyId, LampId, MaterialId,
    NoiseId, ObjectId, PatrolId, PieceId, ProfileId, SoundId, SquadId, StanceId, Vec3, keywords,
    variants,
};
use earwitness_level::Cell;

use super::declare::{commands, constructor};
use super::order::{Order, Stage};
use super::{Alarm, Damage, Emit, Footsteps, Load, Pose, Spawn, Trigger};

commands! {
    /// Adds an actor.
    1 Spawn = spawn(spawn: Spawn) as default => Order::of_actor(Stage::Presence, spawn.actor);
    /// Says where an actor has moved to.
    2 Pose = pose(pose: Pose) => Order::of_actor(Stage::Bodies, pose.actor);
    /// Makes a noise, or throws a distraction.
    3 Emit = emit(emit: Emit) => Order::of_noise(emit.owner, emit.sound);
    /// Hurts an actor, which is evidence to it.
    4 Damage = damage(damage: Damage) => Order::of_damage(damage.target, damage.attacker);
    /// Gives an NPC evidence outright.
    5 Trigger = trigger(trigger: Trigger) => Order::of_actor(Stage::Triggers, trigger.actor);
    /// Removes an actor. Its noises sound on, and others' evidence of it stays. A noise that it makes
    /// on the same tick still sounds, and a blow that it gives or takes still counts.
    6 Remove = remove {
        /// Who.
        1 actor: ActorId,
    } => Order::of_actor(Stage::Presence, *actor);
    /// Puts an actor somewhere, with no speed and no footsteps.
    7 Teleport = teleport {
        /// Who.
        1 actor: ActorId,
        /// Where.
        2 to: Vec3,
    } => Order::of_actor(Stage::Bodies, *actor);
    /// Changes an actor's stance.
    8 SetStance = set_stance {
        /// Who.
        1 actor: ActorId,
        /// The new stance.
        2 stance: StanceId,
    } => Order::of_actor(Stage::Bodies, *actor);
    /// Changes all that an actor wears.
    9 SetEquipment = set_equipment {
        /// Who.
        1 actor: ActorId,
        /// Up to [`MAX_EQUIPMENT`](crate::limits::MAX_EQUIPMENT) pieces.
        2 equipment: Vec<EquipmentId>,
    } => Order::of_actor(Stage::Bodies, *actor);
    /// Changes an actor's side.
    10 SetFaction = set_faction {
        /// Who.
        1 actor: ActorId,
        /// The new faction.
        2 faction: FactionId,
    } => Order::of_actor(Stage::Bodies, *actor);
    /// Moves an actor to another squad.
    11 SetSquad = set_squad {
        /// Who.
        1 actor: ActorId,
        /// The new squad.
        2 squad: SquadId,
    } => Order::of_actor(Stage::Bodies, *actor);
    /// Switches an actor to another profile: a phase, a difficulty or an assist. Memory carries over.
    12 SetProfile = set_profile {
        /// Who.
        1 actor: ActorId,
        /// The new profile. With `None` it loses its mind and perceives nothing.
        2 profile: Option<ProfileId>,
    } => Order::of_actor(Stage::Bodies, *actor);
    /// Turns an actor's senses off (stunned, dead) or on. With them off, a hunter stands idle.
    /// Damage or a trigger on the tick that they go off is still remembered.
    13 SetSenses = set_senses {
        /// Who.
        1 actor: ActorId,
        /// Whether it perceives.
        2 on: bool,
    } => Order::of_actor(Stage::Bodies, *actor);
    /// Gives an NPC a patrol.
    14 SetPatrol = set_patrol {
        /// Who.
        1 actor: ActorId,
        /// The patrol. With `None`, its post is where it stands.
        2 patrol: Option<PatrolId>,
    } => Order::of_actor(Stage::Bodies, *actor);
    /// Sets how many distractions an actor can throw.
    15 SetCharges = set_charges {
        /// Who.
        1 actor: ActorId,
        /// How many.
        2 charges: u32,
    } => Order::of_actor(Stage::Bodies, *actor);
    /// Stops one noise early.
    16 StopNoise = stop_noise {
        /// The id from its event.
        1 noise: NoiseId,
    } => Order::of_thing(Stage::Stops, noise.number());
    /// Stops every live noise that has this sound and this owner.
    17 StopSound = stop_sound {
        /// The sound.
        1 sound: SoundId,
        /// The owner, or `None` for noises that have none.
        2 owner: Option<ActorId>,
    } => Order::of_noise(*owner, *sound);
    /// Sets an NPC's alert level, up or down.
    18 SetAlert = set_alert {
        /// Who.
        1 actor: ActorId,
        /// The new level.
        2 alert: Alert,
    } => Order::of_actor(Stage::Minds, *actor);
    /// Makes an NPC forget one piece of evidence.
    19 Forget = forget {
        /// Who.
        1 actor: ActorId,
        /// Its place in [`MindView::evidence`](crate::MindView::evidence); 0 is the belief.
        2 piece: u32,
    } => Order::of_actor(Stage::Minds, *actor);
    /// Makes an NPC forget all its evidence, and all that it has heard but not yet taken in.
    20 ForgetAll = forget_all {
        /// Who.
        1 actor: ActorId,
    } => Order::of_actor(Stage::Minds, *actor);
    /// Says that an NPC searched for its belief and found nothing: it forgets it, and habituates.
    /// For games with their own behaviour.
    21 Searched = searched {
        /// Who.
        1 actor: ActorId,
    } => Order::of_actor(Stage::Minds, *actor);
    /// Marks an object, such as a body or an opened door, as out of place. Each NPC that sees it
    /// takes it as evidence, once.
    22 OutOfPlace = out_of_place {
        /// The object. Naming it again moves it.
        1 object: ObjectId,
        /// Where it is.
        2 at: Vec3,
    } => Order::of_thing(Stage::Objects, object.number());
    /// Marks an object as no longer out of place.
    23 InPlace = in_place {
        /// The object.
        1 object: ObjectId,
    } => Order::of_thing(Stage::Objects, object.number());
    /// Opens or closes a door, locked or not.
    24 SetDoor = set_door {
        /// The door.
        1 door: DoorId,
        /// Whether it is open.
        2 open: bool,
    } => Order::of_thing(Stage::Doors, door.number());
    /// Switches a lamp.
    25 SetLamp = set_lamp {
        /// The lamp.
        1 lamp: LampId,
        /// Whether it is lit.
        2 on: bool,
    } => Order::of_thing(Stage::Lamps, lamp.number());
    /// Changes what a cell is made of, as when a wall is broken.
    26 SetCell = set_cell {
        /// The cell.
        1 cell: Cell,
        /// Its new material.
        2 material: MaterialId,
    } => Order::of_cell(*cell);
    /// Changes an actor's footsteps, as for another gait. The part of a stride that it has walked
    /// carries over.
    27 SetFootsteps = set_footsteps {
        /// Who.
        1 actor: ActorId,
        /// The new footsteps. With `None` it walks in silence.
        2 footsteps: Option<Footsteps>,
    } => Order::of_actor(Stage::Bodies, *actor);
    /// Locks or unlocks a door.
    28 SetLock = set_lock {
        /// The door.
        1 door: DoorId,
        /// Whether it is locked.
        2 locked: bool,
    } => Order::of_thing(Stage::Doors, door.number());
    /// Changes all the keys that an actor carries.
    29 SetKeys = set_keys {
        /// Who.
        1 actor: ActorId,
        /// Up to [`MAX_KEYS`](crate::limits::MAX_KEYS).
        2 keys: Vec<KeyId>,
    } => Order::of_actor(Stage::Bodies, *actor);
    /// Has an actor open or close a door, wherever it stands. Opening a locked one takes its key.
    30 UseDoor = use_door {
        /// Who.
        1 actor: ActorId,
        /// The door.
        2 door: DoorId,
        /// Whether to open it.
        3 open: bool,
    } => Order::of_actor(Stage::Bodies, *actor);
    /// Puts an actor in a hiding place, where it is heard but not seen, felt or hit. It is out again
    /// when it moves, or a searcher looks inside.
    31 Hide = hide {
        /// Who.
        1 actor: ActorId,
        /// The hiding place. With `None` it comes out.
        2 place: Option<HidingPlaceId>,
    } => Order::of_actor(Stage::Bodies, *actor);
    /// Raises the alarm for a whole area, or calls it off.
    32 Alarm = alarm(alarm: Alarm) => Order::of_thing(Stage::Alarms, alarm.faction.number());
    /// Marks an object as out of place, with a level of its own in place of the `out_of_place` cue's.
    /// If that is graver than it was, those who have seen it notice it again.
    33 OutOfPlaceAs = out_of_place_as {
        /// The object. Naming it again moves it.
        1 object: ObjectId,
        /// Where it is.
        2 at: Vec3,
        /// The level that it causes.
        3 alert: Alert,
    } => Order::of_thing(Stage::Objects, object.number());
    /// Moves or turns a lamp. Whoever carried it lets go.
    34 MoveLamp = move_lamp {
        /// The lamp.
        1 lamp: LampId,
        /// Where to. With `None` it stays.
        2 to: Option<Vec3>,
        /// The way to point, of any length, or zero for all round. With `None` it does not turn.
        3 facing: Option<Vec3>,
    } => Order::of_thing(Stage::Loads, lamp.number());
    /// Has an actor pick something up, wherever it stands, or put it down. An actor that is removed or
    /// loses its senses drops what it carries.
    35 Carry = carry {
        /// What.
        1 load: Load,
        /// Who carries it from now on. With `None` it is put down where it is.
        2 carrier: Option<ActorId>,
    } => Order::of_thing(Stage::Loads, load.number());
    /// Dresses an actor as one of another side, or as itself. Whoever sees it change is not fooled.
    36 SetDisguise = set_disguise {
        /// Who.
        1 actor: ActorId,
        /// The side that it passes for.
        2 disguise: Option<FactionId>,
    } => Order::of_actor(Stage::Bodies, *actor);
    /// Breaks a piece of a mesh, such as a pane, or restores it. It makes no noise by itself.
    37 SetBroken = set_broken {
        /// The piece.
        1 piece: PieceId,
        /// Whether it is broken, and so not there.
        2 broken: bool,
    } => Order::of_thing(Stage::Pieces, piece.number());
}
