//! The posts whose sentries have been struck down or removed.

use earwitness_core::{ActorId, FactionId, Tick, Vec3, sections};

use super::ledger::{Ledger, Occasion};
use super::table::Table;
use crate::Rejection;
use crate::limits::MAX_EMPTY_POSTS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct EmptyPost {
    pub(crate) sentry: ActorId,
    pub(crate) faction: FactionId,
    pub(crate) at: Vec3,
    pub(crate) since: Tick,
}

sections!(EmptyPost { 1 sentry, 2 faction, 3 at, 4 since });

/// In order of sentry.
pub(crate) type EmptyPosts = Table<EmptyPost>;

impl EmptyPosts {
    pub(crate) fn has(&self, sentry: ActorId) -> bool {
        self.binary_search_by_key(&sentry, |post| post.sentry).is_ok()
    }

    /// A sentry is missed from one post at a time.
    pub(crate) fn add(&mut self, post: EmptyPost) -> Result<(), Rejection> {
        match self.binary_search_by_key(&post.sentry, |post| post.sentry) {
            Ok(index) => self.edit()[index] = post,
            Err(_) if self.len() >= MAX_EMPTY_POSTS => return Err(Rejection::ObjectLimit),
            Err(index) => self.edit().insert(index, post),
        }
        Ok(())
    }

    /// Drops each that `is_over`.
    pub(crate) fn end(&mut self, ledger: &mut Ledger, is_over: impl Fn(&EmptyPost) -> bool) {
        if self.iter().any(&is_over) {
            for post in self.edit().extract_if(.., |post| is_over(post)) {
                ledger.close(Occasion::EmptyPost(post.sentry));
            }
        }
    }
}
