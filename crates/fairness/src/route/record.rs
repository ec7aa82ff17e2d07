//! A run without the actor: how the level stood, and how each NPC looked and listened, on each tick.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use earwitness::internal::{Lens, Space, Versioned, carry};
use earwitness::{
    Acoustics, ActorId, ActorView, Alert, Command, Event, Level, Load, Noise, NoiseId, Profile,
    ProfileId, Relation, Rules, Scalar, Source, Spawn, Tick,
};
use earwitness_scenario::{Run, Scenario};

use super::doors::{Access, Doorways};
use super::track::{Post, Track, span_at};
use super::walls::Walls;
use crate::Notice;
use crate::limits::MAX_POSES;

/// A level that has changed takes about the room of this many poses.
const POSES_EACH_LEVEL: usize = 4;
/// How many levels with a door held open are kept.
const MOST_OPENED: usize = 4096;

pub(super) struct Record<'a> {
    run: Run<'a>,
    actor: &'a Spawn,
    /// The tick on which the actor is taken out of the run, if it is in it.
    exit: Option<Tick>,
    /// Each with its first tick.
    pub(super) levels: Vec<(Tick, Rc<Level>)>,
    /// Some of those, by index, with doors held open.
    opened: RefCell<HashMap<(usize, Doorways), Rc<Level>>>,
    pub(super) tracks: Vec<Track>,
    pub(super) profiles: Vec<(&'a Profile, Option<Lens>)>,
    profile_numbers: BTreeMap<ProfileId, u32>,
    /// For a sound of each level of alert, the least that any profile ever hears.
    pub(super) faintest: Vec<Scalar>,
    maskers: BTreeMap<NoiseId, (Noise, Acoustics)>,
    poses: usize,
}

impl<'a> Record<'a> {
    pub(super) fn new(scenario: &'a Scenario, actor: &'a Spawn) -> Self {
        let profiles = &scenario.rules().profiles;
        let lens = |profile: &Profile| profile.sight.as_ref().map(Lens::new);
        let others = scenario.actors().iter().map(|it| it.spawn.actor);
        Self {
            run: scenario.start(),
            actor,
            exit: None,
            levels: vec![(0, Rc::new(scenario.world().level().clone()))],
            opened: RefCell::default(),
            tracks: others.filter(|&id| id != actor.actor).map(Track::new).collect(),
            profiles: profiles.iter().map(|profile| (profile, lens(profile))).collect(),
            profile_numbers: profiles.iter().map(Profile::id).zip(0..).collect(),
            faintest: Alert::ALL.iter().map(|&ceiling| faintest(profiles, ceiling)).collect(),
            maskers: BTreeMap::new(),
            poses: 0,
        }
    }

    /// For a scenario that has the actor play its part up to a tick.
    pub(super) fn without_actor_after(self, last: Tick) -> Self {
        Self { exit: Some(last + 1), ..self }
    }

    pub(super) fn rules(&self) -> &'a Rules {
        self.run.scenario().rules()
    }

    /// The level on a tick, with those of some doors open that the actor can open. Also the tick on
    /// which it changes.
    pub(super) fn level_at(
        &self,
        tick: Tick,
        doorways: Doorways,
        access: Access<'_>,
    ) -> (Rc<Level>, Tick) {
        let (index, until) = span_at(&self.levels, tick);
        let level = &self.levels[index].1;
        let held: Doorways = doorways.iter().filter(|&door| access.opens(level, door)).collect();
        if held.is_empty() {
            return (level.clone(), until);
        }
        let mut opened = self.opened.borrow_mut();
        if opened.len() > MOST_OPENED {
            opened.clear();
        }
        let level = opened.entry((index, held)).or_insert_with(|| {
            let mut level = Level::clone(level);
            held.iter().for_each(|door| _ = level.set_door(door, true));
            Rc::new(level)
        });
        (level.clone(), until)
    }

    /// Records up to a tick. False if that would take more than the limit of poses.
    pub(super) fn extend_to(&mut self, last: Tick, walls: &mut Walls) -> bool {
        while self.run.world().tick() <= last && !self.run.is_over() {
            if self.is_full() {
                return false;
            }
            self.take_tick(walls);
        }
        true
    }

    pub(super) fn is_full(&self) -> bool {
        self.poses > MAX_POSES
    }

    /// The index of an NPC's track.
    pub(super) fn track_of(&self, npc: ActorId) -> Option<usize> {
        self.tracks.iter().position(|track| track.npc == npc)
    }

    /// Whether whoever noticed changes its pose from tick to tick, so that there is no telling for
    /// how long it would notice.
    pub(super) fn is_on_the_move(&self, &Notice { by, tick, .. }: &Notice) -> bool {
        self.track_of(by).is_some_and(|track| self.tracks[track].post_at(tick + 1).1 == tick + 2)
    }

    /// The track of whoever noticed, if it is one to go and look at a noise.
    pub(super) fn lurable(&self, notice: &Notice) -> Option<usize> {
        let track = self.track_of(notice.by)?;
        let profile = self.profile_of(self.tracks[track].post_at(notice.tick).0)?;
        (profile.hunter.is_some() && profile.hearing.is_some()).then_some(track)
    }

    /// How many ticks are recorded, times the NPCs.
    pub(super) fn size(&self) -> u64 {
        u64::from(self.run.world().tick()) * self.tracks.len() as u64
    }

    /// A hunter moves after it looks, so a pose is last tick's unless a command has changed it.
    fn take_tick(&mut self, walls: &mut Walls) {
        let world = self.run.world();
        let now = world.tick();
        let mut posts: BTreeMap<_, _> = world.actors().map(|it| (it.id(), standing(it))).collect();
        self.maskers.retain(|&id, _| world.noises().any(|noise| noise.id == id));
        let before = world.level().clone();
        let exit = (self.exit == Some(now)).then(|| Command::remove(self.actor.actor));
        self.run.step_adding(exit.as_slice());
        self.run.commands().iter().for_each(|command| obey(&mut posts, command));
        self.follow_maskers();
        self.follow_level(now, &before, walls);
        for index in 0..self.tracks.len() {
            let npc = self.tracks[index].npc;
            let post = posts.get(&npc).and_then(|&post| self.sensing(npc, post));
            let post = post.unwrap_or_default();
            let profile = post.profile.map(|number| self.profiles[number as usize].0);
            self.poses += usize::from(self.tracks[index].note(now, post, profile, walls));
        }
    }

    fn follow_maskers(&mut self) {
        for event in self.run.world().events() {
            match *event {
                Event::Noise { noise, .. }
                    if self.rules().sound(noise.sound).is_some_and(|it| it.masks) =>
                {
                    self.maskers.insert(noise.id, (noise, Acoustics::default()));
                }
                Event::Stopped { noise, .. } => _ = self.maskers.remove(&noise),
                _ => {}
            }
        }
    }

    /// A hunter moves its torch and works a door after the looks, so those count from the next tick.
    fn follow_level(&mut self, now: Tick, before: &Level, walls: &mut Walls) {
        let world = self.run.world();
        let is_hunters = |lamp| {
            let carrier = world.carrier_of(Load::Lamp(lamp)).and_then(|actor| world.mind(actor));
            carrier.is_some_and(|mind| mind.state().is_some() && now > 0)
        };
        let mut level = world.level().clone();
        for (lamp, _) in world.level().changes().moved_lamps().filter(|it| is_hunters(it.0)) {
            level.move_lamp(lamp, before.lamp_pose(lamp).unwrap_or_default());
        }
        for event in world.events() {
            if let Event::Door { door, open, actor: Some(actor), .. } = *event
                && !self.run.commands().contains(&Command::use_door(actor, door, open))
            {
                level.set_door(door, !open);
            }
        }
        if world
            .events()
            .iter()
            .any(|event| matches!(event, Event::Cell { .. } | Event::Piece { .. }))
        {
            walls.allow_for(&level);
        }
        if level.changes() != self.levels[self.levels.len() - 1].1.changes() {
            self.poses += POSES_EACH_LEVEL;
            self.levels.push((now, Rc::new(level)));
        }
    }

    fn sensing(&mut self, npc: ActorId, post: Post) -> Option<Post> {
        let world = self.run.world();
        let rules = self.rules();
        let body = world.actor(npc).filter(ActorView::has_senses)?;
        let profile = *self.profile_numbers.get(&body.profile()?)?;
        let hearing = self.profiles[profile as usize].0.hearing.as_ref();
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
            is_hostile: world.relation(body.faction(), self.actor.side()) == Relation::Hostile,
            trusts_disguise: (self.actor.disguise)
                .is_some_and(|side| world.relation(body.faction(), side) != Relation::Hostile),
            stance: body.stance(),
            profile: Some(profile),
            ..post
        })
    }
}

fn faintest(profiles: &[Profile], ceiling: Alert) -> Scalar {
    let ears = profiles.iter().filter_map(|profile| profile.hearing.as_ref());
    let thresholds = ears.flat_map(|ear| Alert::ALL.iter().map(|&level| ear.thresholds_at(level)));
    thresholds.map(|it| it.lowest(ceiling)).min().unwrap_or(Scalar::MAX)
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
