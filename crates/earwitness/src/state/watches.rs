//! The awareness meters.

use core::ops::Range;

use earwitness_core::{ActorId, Alert, Vec3, sections};
use earwitness_perception::{Awareness, Contact};

use super::table::{Table, merge};

/// One NPC's attention to one target. It lasts while the meter is above zero or the target is near.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Watch {
    pub(crate) watcher: ActorId,
    pub(crate) target: ActorId,
    pub(crate) awareness: Awareness,
    pub(crate) last_seen: Vec3,
    /// What the watcher's memory was last told. Anything more is news.
    pub(crate) contact: Contact,
    pub(crate) alert: Alert,
}

const _: () = assert!(size_of::<Watch>() <= 64);

sections!(Watch { 1 watcher, 2 target, 3 awareness, 4 last_seen, 5 contact, 6 alert });

impl Watch {
    /// What watches are sorted by.
    #[inline]
    pub(crate) fn pair(&self) -> (ActorId, ActorId) {
        (self.watcher, self.target)
    }
}

/// By watcher, then by target.
pub(crate) type Watches = Table<Watch>;

impl Watches {
    /// One NPC's watches.
    pub(crate) fn of(&self, watcher: ActorId) -> &[Watch] {
        &self[self.span_of(watcher)]
    }

    pub(crate) fn find(&self, watcher: ActorId, target: ActorId) -> Option<&Watch> {
        self.binary_search_by_key(&(watcher, target), Watch::pair).ok().map(|index| &self[index])
    }

    /// The watches, whose meters are about to move. Their pairs must stay as they are.
    pub(crate) fn meters_mut(&mut self) -> &mut [Watch] {
        self.edit()
    }

    /// Drops the watches at some indices, and adds new ones. Both lists are in order.
    pub(crate) fn replace(&mut self, ended: &[usize], begun: &[Watch]) {
        let rows = self.edit();
        for (removed, &index) in ended.iter().enumerate() {
            let next = ended.get(removed + 1).copied().unwrap_or(rows.len());
            rows.copy_within(index + 1..next, index - removed);
        }
        rows.truncate(rows.len() - ended.len());
        merge(rows, begun, Watch::pair);
    }

    pub(super) fn remove_watcher(&mut self, watcher: ActorId) {
        let span = self.span_of(watcher);
        if !span.is_empty() {
            self.edit().drain(span);
        }
    }

    fn span_of(&self, watcher: ActorId) -> Range<usize> {
        let start = self.partition_point(|watch| watch.watcher < watcher);
        start..start + self[start..].iter().take_while(|watch| watch.watcher == watcher).count()
    }
}
