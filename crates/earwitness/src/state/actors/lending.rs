//! Lending out every NPC that is awake, so that each can be visited on any thread.

use alloc::vec::Vec;
use core::panic::AssertUnwindSafe;

use earwitness_core::Tick;

use super::hashes::Part;
use super::{Actors, Hunts, Npc};

/// An NPC that is awake.
#[derive(Debug)]
pub(crate) struct LentNpc<'a> {
    npc: Option<&'a mut Npc>,
    /// Indices into the bodies and the rulebook's profiles.
    pub(crate) body: u16,
    pub(crate) profile: u16,
    pub(crate) is_senseless: bool,
    /// No later than its mind's next change.
    timer: Tick,
    /// The NPC's own, kept here since that will have left the cache by the time it is needed.
    is_alarmed: bool,
}

impl LentNpc<'_> {
    #[inline(always)]
    pub(crate) fn prefetch(&self, is_whole: bool) {
        self.npc.iter().for_each(|npc| npc.prefetch(is_whole));
    }

    /// `visit` is given a tick no later than the mind's next change, and returns another.
    #[inline(always)]
    pub(crate) fn visit(&mut self, visit: impl FnOnce(&mut Npc, Tick) -> Tick) {
        let npc = self.npc.as_mut().expect("each has a mind of its own");
        self.timer = visit(npc, self.timer);
        self.is_alarmed = npc.is_alarmed;
    }
}

/// Room for the list of those who are lent.
#[derive(Debug, Default)]
pub(crate) struct Loans {
    /// Empty between uses.
    lent: AssertUnwindSafe<Vec<LentNpc<'static>>>,
    /// Each one's slot among the minds, above its place in the list.
    slots: Vec<u32>,
}

impl Actors {
    /// Hands all who are awake to `visit`, in order, which must visit each. They then sleep.
    #[inline]
    pub(crate) fn lend_awake(
        &mut self,
        Loans { lent: room, slots }: &mut Loans,
        visit: impl FnOnce(&mut [LentNpc<'_>], Hunts<'_>),
    ) {
        let Self { ids, npcs, hunts, roster, hashes, .. } = self;
        let mut lent: Vec<LentNpc<'_>> = core::mem::take(&mut room.0);
        if lent.capacity() < npcs.len() && roster.awake().next().is_some() {
            lent.reserve_exact(npcs.capacity());
            slots.reserve_exact(npcs.capacity());
        }
        for body in roster.awake() {
            let slot = roster.slot(body);
            slots.push(u32::from(slot.mind) << 16 | lent.len() as u32);
            lent.push(LentNpc {
                npc: None,
                body: body as u16,
                profile: slot.profile,
                is_senseless: roster.is_senseless(body),
                timer: roster.timer(body),
                is_alarmed: false,
            });
        }
        slots.sort_unstable();
        let mut minds = npcs.iter_mut();
        let mut next = 0;
        for key in slots.drain(..) {
            let slot = (key >> 16) as usize;
            lent[usize::from(key as u16)].npc = minds.nth(slot - next);
            next = slot + 1;
        }

        visit(&mut lent, Hunts(hunts));

        for &LentNpc { body, timer, is_alarmed, .. } in &lent {
            hashes.note(ids[usize::from(body)], Part::Mind);
            roster.sleep_until(body.into(), timer, is_alarmed);
        }
        // Collecting an empty list keeps its memory, and ends its borrows.
        lent.clear();
        room.0 = lent.into_iter().map(|_| unreachable!()).collect();
    }
}
