//! Server authority: the server runs the only world, and each client keeps a picture of its NPCs.

use std::mem::MaybeUninit;

use earwitness::{ActorId, Event, Replica, ReplicaError, ReplicaMind};

use crate::handles::{Handle, handle};
use crate::memory::{array, growable, out, put, write_struct, write_structs};
use crate::{
    CallError, CallResult, EW_BAD_FILE, EW_GAP, EW_STALE, EwActorId, EwAlert, EwBool, EwBytes,
    EwEvent, EwEvidence, EwState, EwStatus, EwWorld, call,
};

/// A client's picture of the server's NPCs. It has no rules and no level. Zero is the null handle.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwReplica {
    /// Opaque.
    pub id: u64,
}

handle!(EwReplica, "replica", ReplicaObject);

#[derive(Default)]
pub(crate) struct ReplicaObject {
    replica: Replica,
    events: Vec<Event>,
}

/// What a replica shows of one NPC. Positions are the game's to send.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwReplicaMind {
    /// Who.
    pub actor: EwActorId,
    /// Its alert level.
    pub alert: EwAlert,
    /// Its state. One that is no hunter is always idle.
    pub state: EwState,
    /// Whether its profile has a hunter.
    pub is_hunter: EwBool,
    /// Whether it has a belief, for `ew_replica_belief`.
    pub is_believing: EwBool,
}

growable!(EwReplicaMind = 24);

/// The last step's events as bytes, for `ew_replica_apply`. Send one for every tick, in order. It
/// holds every noise and sighting, so a client that reads it learns where other players are.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_broadcast(
    world: EwWorld,
    bytes: Option<&mut MaybeUninit<EwBytes>>,
) -> EwStatus {
    world.lend(bytes, "bytes", |object| {
        Ok(object.broadcast.replace(object.game.world().broadcast()))
    })
}

/// Every NPC's level, state and belief as bytes, for a replica that joins late or met a gap.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_briefing(
    world: EwWorld,
    bytes: Option<&mut MaybeUninit<EwBytes>>,
) -> EwStatus {
    world.lend(bytes, "bytes", |object| Ok(object.briefing.replace(object.game.world().briefing())))
}

/// Makes a replica that needs tick 0 next.
#[unsafe(no_mangle)]
pub extern "C" fn ew_replica_create(replica: Option<&mut MaybeUninit<EwReplica>>) -> EwStatus {
    call(|| {
        out(replica, "replica")?.write(EwReplica::create(ReplicaObject::default()));
        Ok(())
    })
}

/// Frees a replica.
#[unsafe(no_mangle)]
pub extern "C" fn ew_replica_destroy(replica: EwReplica) -> EwStatus {
    call(|| replica.destroy())
}

/// Takes the next broadcast, or a briefing from any tick. On `EW_GAP`, ask the server for a briefing.
/// On `EW_STALE` or `EW_BAD_FILE`, drop the message.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_replica_apply(
    replica: EwReplica,
    data: *const u8,
    length: usize,
) -> EwStatus {
    call(|| {
        let bytes = unsafe { array(data, length, "data") }?;
        replica.write(|ReplicaObject { replica, events }| {
            replica.apply(bytes)?.clone_into(events);
            Ok(())
        })
    })
}

/// The events of the last message that it took. They are copied out as by `ew_world_events`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_replica_events(
    replica: EwReplica,
    events: *mut EwEvent,
    item_size: usize,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> EwStatus {
    call(|| {
        out(count, "count")?.write(replica.read(|object| unsafe {
            write_structs(
                events,
                item_size,
                capacity,
                "events",
                object.events.iter().map(EwEvent::of),
            )
        })?);
        Ok(())
    })
}

/// The tick that it needs next, which is the server's `ew_world_tick` when they are level.
#[unsafe(no_mangle)]
pub extern "C" fn ew_replica_tick(
    replica: EwReplica,
    tick: Option<&mut MaybeUninit<u32>>,
) -> EwStatus {
    call(|| put(tick, "tick", replica.read(|object| Ok(object.replica.tick()))?))
}

/// One NPC.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_replica_mind(
    replica: EwReplica,
    actor: EwActorId,
    mind: *mut EwReplicaMind,
    size: usize,
) -> EwStatus {
    call(|| unsafe { write_struct(mind, size, "mind", EwReplicaMind::of(replica.mind(actor)?)) })
}

/// Every NPC, in order of id. They are copied out as by `ew_world_events`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_replica_minds(
    replica: EwReplica,
    minds: *mut EwReplicaMind,
    item_size: usize,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> EwStatus {
    call(|| {
        out(count, "count")?.write(replica.read(|object| unsafe {
            write_structs(
                minds,
                item_size,
                capacity,
                "minds",
                object.replica.minds().map(EwReplicaMind::of),
            )
        })?);
        Ok(())
    })
}

/// The evidence that an NPC acts on. It gives `EW_NOT_FOUND` if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_replica_belief(
    replica: EwReplica,
    actor: EwActorId,
    belief: *mut EwEvidence,
    size: usize,
) -> EwStatus {
    call(|| {
        let found = replica.mind(actor)?.belief.map(EwEvidence::of);
        let found = found
            .ok_or_else(|| CallError::not_found(format_args!("actor {actor} has no belief")))?;
        unsafe { write_struct(belief, size, "belief", found) }
    })
}

impl EwReplica {
    fn mind(self, actor: EwActorId) -> CallResult<ReplicaMind> {
        let found = self.read(|object| Ok(object.replica.mind(ActorId::new(actor))))?;
        found.ok_or_else(|| CallError::not_found(format_args!("there is no NPC {actor}")))
    }
}

impl EwReplicaMind {
    fn of(mind: ReplicaMind) -> Self {
        Self {
            actor: mind.actor.number(),
            alert: mind.alert as u32,
            state: mind.state.unwrap_or_default() as u32,
            is_hunter: mind.state.is_some().into(),
            is_believing: mind.belief.is_some().into(),
        }
    }
}

impl From<ReplicaError> for CallError {
    fn from(error: ReplicaError) -> Self {
        let status = match error {
            ReplicaError::Gap { .. } => EW_GAP,
            ReplicaError::Stale(_) => EW_STALE,
            _ => EW_BAD_FILE,
        };
        Self::new(status, error)
    }
}
