//! How one NPC stood, tick by tick, in a recording.

use earwitness::{ActorId, Alert, Profile, Scalar, StanceId, Tick, Vec3};

use super::walls::{Shelter, Walls};

/// How far an NPC goes from the start of a visit before that counts as another, in metres.
const VISIT_RADIUS: Scalar = Scalar::ratio(3, 2);

/// How an NPC stands when its senses are judged.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Post {
    pub(super) position: Vec3,
    pub(super) facing: Vec3,
    pub(super) alert: Alert,
    pub(super) masking: Scalar,
    pub(super) is_hostile: bool,
    /// Whether the actor's disguise is one that it would take for a friend's.
    pub(super) trusts_disguise: bool,
    pub(super) stance: StanceId,
    /// An index into the rules' profiles. `None` while it is absent, or its senses are off.
    pub(super) profile: Option<u32>,
}

/// A run of posts that are close together, and in one cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Visit {
    pub(super) start: Vec3,
    /// The cell's number, for [`Walls`].
    pub(super) viewpoint: Option<u32>,
    pub(super) first_post: usize,
}

pub(super) struct Track {
    pub(super) npc: ActorId,
    /// Each with its first tick. The first is from tick 0, in both lists.
    pub(super) posts: Vec<(Tick, Post)>,
    pub(super) visits: Vec<(Tick, Visit)>,
    /// The farthest that it ever sees or feels, and the farthest that it ever feels.
    pub(super) range: Scalar,
    pub(super) touch: Scalar,
}

/// Which of some spans holds a tick, and the tick on which the next begins.
pub(super) fn span_at<T>(spans: &[(Tick, T)], tick: Tick) -> (usize, Tick) {
    let index = spans.partition_point(|span| span.0 <= tick) - 1;
    (index, end_of(spans, index))
}

/// The tick on which the span after one begins.
pub(super) fn end_of<T>(spans: &[(Tick, T)], index: usize) -> Tick {
    spans.get(index + 1).map_or(Tick::MAX, |span| span.0)
}

impl Track {
    pub(super) fn new(npc: ActorId) -> Self {
        Self {
            npc,
            posts: vec![(0, Post::default())],
            visits: vec![(0, Visit::default())],
            range: Scalar::ZERO,
            touch: Scalar::ZERO,
        }
    }

    /// Its post on a tick, and the tick on which it has another.
    pub(super) fn post_at(&self, tick: Tick) -> (&Post, Tick) {
        self.post_in(span_at(&self.visits, tick).0, tick)
    }

    /// The same, given the index of the tick's visit.
    pub(super) fn post_in(&self, visit: usize, tick: Tick) -> (&Post, Tick) {
        let first = self.visits[visit].1.first_post;
        let end = self.visits.get(visit + 1).map_or(self.posts.len(), |next| next.1.first_post);
        let index = first + span_at(&self.posts[first..end], tick).0;
        (&self.posts[index].1, end_of(&self.posts, index))
    }

    /// False only if it neither sees nor feels anybody in a place at any time in a visit.
    pub(super) fn may_sense(&self, visit: &Visit, at: Vec3, shelter: &mut Shelter<'_>) -> bool {
        let is_within = |range| visit.start.is_within(range + VISIT_RADIUS, at);
        is_within(self.range) && (!shelter.hides_from(visit.viewpoint) || is_within(self.touch))
    }

    /// Adds the latest tick. False if nothing has changed.
    pub(super) fn note(
        &mut self,
        now: Tick,
        mut post: Post,
        profile: Option<&Profile>,
        walls: &mut Walls,
    ) -> bool {
        let last = self.posts[self.posts.len() - 1].1;
        if let Some(profile) = profile {
            let sight = profile.sight.map(|sight| sight.range.unwrap_or(Scalar::MAX));
            self.touch = self.touch.max(profile.proximity.map_or(Scalar::ZERO, |it| it.radius));
            self.range = self.range.max(self.touch).max(sight.unwrap_or_default());
        } else {
            post.position = last.position;
        }
        if post == last {
            return false;
        }
        if now == 0 {
            self.posts.clear();
            self.visits.clear();
        }
        let start = post.position;
        let viewpoint = walls.viewpoint(start);
        let goes_on = self.visits.last().is_some_and(|(_, visit)| {
            visit.viewpoint == viewpoint && visit.start.is_within(VISIT_RADIUS, start)
        });
        if !goes_on {
            self.visits.push((now, Visit { start, viewpoint, first_post: self.posts.len() }));
        }
        self.posts.push((now, post));
        true
    }
}
