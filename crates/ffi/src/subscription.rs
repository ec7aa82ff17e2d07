//! Only the events that a game wants. The rest are never made, and the world runs the same.

use std::mem::MaybeUninit;

use earwitness::{EventKind, Subscription};

use crate::memory::array;
use crate::{CallResult, EwBool, EwEventKind, EwStatus, EwWorld, call, word};

/// Has later steps report these kinds of event, and no others. Keep `EW_EVENT_REJECTED`, or a bad
/// command will go unnoticed. It holds through copies and loads, and a clone has every kind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_subscribe(
    world: EwWorld,
    kinds: *const EwEventKind,
    count: usize,
) -> EwStatus {
    call(|| {
        let kinds = unsafe { array(kinds, count, "kinds") }?.iter();
        let subscription = kinds.map(|&kind| event_kind(kind)).collect::<CallResult<_>>()?;
        world.change(|game| game.subscribe(subscription))
    })
}

/// Has them report every kind again.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_subscribe_to_all(world: EwWorld) -> EwStatus {
    call(|| world.change(|game| game.subscribe(Subscription::ALL)))
}

/// Whether the next step reports a kind.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_is_subscribed(
    world: EwWorld,
    kind: EwEventKind,
    is_subscribed: Option<&mut MaybeUninit<EwBool>>,
) -> EwStatus {
    world.ask(is_subscribed, "is_subscribed", |world| {
        Ok(world.subscription().has(event_kind(kind)?).into())
    })
}

fn event_kind(kind: EwEventKind) -> CallResult<EventKind> {
    word(EventKind::ALL, kind, 1, "kind")
}
