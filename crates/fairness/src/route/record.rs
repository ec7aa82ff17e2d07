//! A run without the actor: how the level stood, and how each NPC looked and listened, on each tick.

use std::collections::BTreeMap;

use earwitness::internal::{Lens, Space, Versioned, carry};
use earwitness::{
    Acoustics, ActorId, ActorView, Alert, Command, Event, FactionId, Level, Load, Noise, NoiseId,
    Profile, ProfileId, Relation, Rules, Scalar, Source, Spawn, StanceId, Tick, Vec3,
};
use earwitness_scenario::{Run, Scenario};

use crate::limits::MAX_POSES;

/// A level whose lamps have moved takes about the room of this many poses.
const POSES_EACH_LEVEL: usize = 4;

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
    /// An index into the record's kinds. `None` while it is absent, or its senses are off.
    pub(super) kind: Option<u32>,
}

pub(super) struct Track {
    pub(super) npc: ActorId,
    /// Each with its first tick. The first is from tick 0.
    pub(super) posts: Vec<(Tick, Post)>,
    /// The farthest that it ever sees or feels, and the farthest that it goes between two posts.
    pub(super) range: Scalar,
    pub(super) leap: Scalar,
}

pub(super) struct Record<'a> {
    run: Run<'a>,
    faction: FactionId,
    disguise: Option<FactionId>,
    /// Each with its first tick.
    pub(super) levels: Vec<(Tick, Level)>,
    pub(super) tracks: Vec<Track>,
    pub(super) kinds: Vec<(&'a Profile, Option<Lens>)>,
    kind_of: BTreeMap<ProfileId, u32>,
    maskers: BTreeMap<NoiseId, (Noise, Acoustics)>,
    poses: usize,
}

/// Which of some spans holds a tick, and the tick on which the next begins.
pub(super) fn span_at<T>(spans: &[(Tick, T)], tick: Tick) -> (usize, Tick) {
    let next = spans.partition_point(|span| span.0 <= tick);
    (next - 1, spans.get(next).map_or(Tick::MAX, |span| span.0))
}

impl<'a> Record<'a> {
    pub(super) fn new(scenario: &'a Scenario, absent: &Spawn) -> Self {
        let profiles = &scenario.rules().profiles;
        let lens = |profile: &Profile| profile.sight.as_ref().map(Lens::new);
        let track = |npc| Track {
            npc,
            posts: vec![(0, Post::default())],
            range: Scalar::ZERO,
            leap: Scalar::ZERO,
        };
        Self {
            run: scenario.start(),
            faction: absent.side(),
            disguise: absent.disguise,
            levels: vec![(0, scenario.level().clone())],
            tracks: scenario.actors().iter().map(|actor| track(actor.spawn.actor)).collect(),
            kinds: profiles.iter().map(|profile| (profile, lens(profile))).collect(),
            kind_of: profiles.iter().map(Profile::id).zip(0..).collect(),
            maskers: BTreeMap::new(),
            poses: 0,
        }
    }

    pub(super) fn rules(&self) -> &'a Rules {
        self.run.scenario().rules()
    }

    /// False if that would take more than the limit of poses.
    pub(super) fn extend_to(&mut self, last: Tick) -> bool {
        while self.run.world().tick() <= last && !self.run.is_over() && self.poses <= MAX_POSES {
            self.take_tick();
        }
        self.poses <= MAX_POSES
    }

    /// A hunter moves after it looks, so a pose is last tick's unless a command has changed it.
    fn take_tick(&mut self) {
        let world = self.run.world();
        let now = self.run.world().tick();
        let mut posts: BTreeMap<_, _> = world.actors().map(|it| (it.id(), standing(it))).collect();
        self.maskers.retain(|&id, _| world.noises().any(|noise| noise.id == id));
        let before = world.level().clone();
        self.run.step();
        self.run.commands().iter().for_each(|command| obey(&mut posts, command));
        self.follow_events(now, &before);
        for index in 0..self.tracks.len() {
            let npc = self.tracks[index].npc;
            let post = posts.get(&npc).and_then(|&post| self.sensing(npc, post));
            self.note(index, now, post.unwrap_or_default());
        }
    }

    fn follow_events(&mut self, now: Tick, before: &Level) {
        let world = self.run.world();
        let mut has_changed = false;
        for event in world.events() {
            match *event {
                Event::Noise { noise, .. }
                    if self.rules().sound(noise.sound).is_some_and(|it| it.masks) =>
                {
                    self.maskers.insert(noise.id, (noise, Acoustics::default()));
                }
                Event::Stopped { noise, .. } => _ = self.maskers.remove(&noise),
                Event::Door { .. } | Event::Lamp { .. } | Event::Cell { .. } => has_changed = true,
                _ => {}
            }
        }
        // A hunter's torch moves with it, after the looks.
        let is_hunters = |lamp| {
            let carrier = world.carrier_of(Load::Lamp(lamp)).and_then(|actor| world.mind(actor));
            carrier.is_some_and(|mind| mind.state().is_some() && now > 0)
        };
        let mut level = world.level().clone();
        for (lamp, _) in world.level().changes().moved_lamps().filter(|it| is_hunters(it.0)) {
            level.move_lamp(lamp, before.lamp_pose(lamp).unwrap_or_default());
        }
        let last = &self.levels[self.levels.len() - 1].1;
        if has_changed || !level.changes().moved_lamps().eq(last.changes().moved_lamps()) {
            self.poses += usize::from(!has_changed) * POSES_EACH_LEVEL;
            self.levels.push((now, level));
        }
    }

    fn sensing(&mut self, npc: ActorId, post: Post) -> Option<Post> {
        let world = self.run.world();
        let rules = self.rules();
        let body = world.actor(npc).filter(ActorView::has_senses)?;
        let kind = *self.kind_of.get(&body.profile()?)?;
        let hearing = self.kinds[kind as usize].0.hearing.as_ref();
        let powers = self.maskers.values_mut().filter_map(|(noise, acoustics)| {
            let hearing = hearing?;
            let at = noise.source_for(post.position);
            let source = Source::new(at, rules.sound(noise.sound)?.range, noise.loudness);
            let reach = hearing.attunement.reach(&source);
            let space = Space::of(world.level());
            let path = carry(space, acoustics, hearing.occlusion, [at, post.position], reach)?;
            hearing.attunement.power(&source, path.distance)
        });
        Some(Post {
            masking: powers.fold(Scalar::ZERO, Scalar::max),
            is_hostile: world.relation(body.faction(), self.faction) == Relation::Hostile,
            trusts_disguise: self
                .disguise
                .is_some_and(|side| world.relation(body.faction(), side) != Relation::Hostile),
            stance: body.stance(),
            kind: Some(kind),
            ..post
        })
    }

    fn note(&mut self, index: usize, now: Tick, mut post: Post) {
        let track = &mut self.tracks[index];
        let last = track.posts[track.posts.len() - 1].1;
        if let Some(kind) = post.kind {
            let profile = self.kinds[kind as usize].0;
            let sight = profile.sight.map(|sight| sight.range.unwrap_or(Scalar::MAX));
            let range = sight.max(profile.proximity.map(|near| near.radius));
            track.range = track.range.max(range.unwrap_or_default());
        } else {
            post.position = last.position;
        }
        if post == last {
            return;
        } else if now == 0 {
            track.posts.clear();
        } else {
            track.leap = track.leap.max(last.position.distance(post.position));
        }
        track.posts.push((now, post));
        self.poses += 1;
    }
}

fn standing(body: ActorView<'_>) -> Post {
    let alert = body.mind().map(|mind| mind.alert()).unwrap_or_default();
    Post { position: body.position(), facing: body.facing(), alert, ..Post::default() }
}

fn obey(posts: &mut BTreeMap<ActorId, Post>, command: &Command) {
    if let Command::Spawn(spawn) = command {
        let position = spawn.at;
        let facing = spawn.facing.flat().normalized();
        posts.entry(spawn.actor).or_insert(Post { position, facing, ..Post::default() });
    }
    let Some(post) = command.actor().and_then(|actor| posts.get_mut(&actor)) else { return };
    match *command {
        Command::Pose(pose) => {
            post.position = pose.at;
            post.facing = pose.facing.map_or(post.facing, |facing| facing.flat().normalized());
        }
        Command::Teleport { to, .. } => post.position = to,
        Command::SetAlert { alert, .. } => post.alert = alert,
        _ => {}
    }
}
