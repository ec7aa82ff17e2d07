//! The kinds of event that a game wants.

use core::fmt;

use crate::EventKind;

/// The kinds of event that a world reports. The rest cost nothing, and the world runs the same.
///
/// ```
/// # use earwitness::*;
/// # let mut world = World::new(Rules::default(), Level::default(), 0)?;
/// world.subscribe(Subscription::of(&[EventKind::State, EventKind::Alert, EventKind::Rejected]));
/// assert!(world.step(&[Spawn::new(ActorId::new(1), Vec3::ZERO).into()]).is_empty());
/// # Ok::<(), InvalidSetting>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Subscription {
    /// A bit for each kind, so that the default has those of later versions too.
    left_out: u64,
}

const _: () = assert!(EventKind::ALL.len() <= u64::BITS as usize);

earwitness_core::stored_as!(Subscription, u64, |it| it.left_out, |raw| Some(Subscription {
    left_out: raw
}));

impl Subscription {
    /// Every kind, which is the default.
    pub const ALL: Self = Self { left_out: 0 };
    /// No kind.
    pub const NONE: Self =
        Self { left_out: u64::MAX >> (u64::BITS as usize - EventKind::ALL.len()) };

    /// These kinds and no others.
    pub const fn of(kinds: &[EventKind]) -> Self {
        match kinds {
            [] => Self::NONE,
            [first, rest @ ..] => Self::of(rest).with(*first),
        }
    }

    /// This subscription, and one more kind.
    #[must_use]
    pub const fn with(self, kind: EventKind) -> Self {
        Self { left_out: self.left_out & !(1 << kind as u32) }
    }

    /// This subscription, less one kind.
    #[must_use]
    pub const fn without(self, kind: EventKind) -> Self {
        Self { left_out: self.left_out | 1 << kind as u32 }
    }

    /// Whether it has a kind.
    #[inline]
    pub const fn has(self, kind: EventKind) -> bool {
        self.left_out >> kind as u32 & 1 == 0
    }
}

impl FromIterator<EventKind> for Subscription {
    fn from_iter<I: IntoIterator<Item = EventKind>>(kinds: I) -> Self {
        kinds.into_iter().fold(Self::NONE, Self::with)
    }
}

impl fmt::Debug for Subscription {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(EventKind::ALL.iter().filter(|&&kind| self.has(kind))).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_same_kinds_are_the_same_subscription_however_it_was_made() {
        assert_eq!(Subscription::of(EventKind::ALL), Subscription::ALL);
        let without = EventKind::ALL.iter().copied().fold(Subscription::ALL, Subscription::without);
        assert_eq!(without, Subscription::NONE);
    }
}
