//! The ground on which a running intruder would at some time be seen or heard, by the engine's senses.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use earwitness::internal::{
    Figure, Gear, Lens, Posture, Space, Watcher, carry, feels, look, loudness,
};
use earwitness::{Acoustics, Hearing, Material, Scalar, Sound, Source, Stance, StanceId, Vec3};
use rayon::prelude::*;

use super::calm::{Calm, Pose, rough};
use super::ground::Ground;
use super::stage::{Npc, Stage};

const SEEN: u8 = 1;
/// Heard, or felt close by.
const HEARD: u8 = 2;
/// Sight is followed for this many metres. What is seen from farther off shows when an area is tried.
const FARTHEST: Scalar = Scalar::from_int(100);

pub(super) struct Coverage<'a, G> {
    pub(super) stage: &'a Stage<'a>,
    pub(super) calm: &'a Calm,
    pub(super) ground: &'a G,
    posture: Posture<'a>,
    /// For each block, the open sample that stands for it, and the senses that reach it.
    samples: Vec<(Option<Vec3>, AtomicU8)>,
}

impl<'a, G: Ground> Coverage<'a, G> {
    pub(super) fn new(stage: &'a Stage<'a>, calm: &'a Calm, ground: &'a G) -> Self {
        let rules = stage.file.rules();
        let stance: &Stance = rules.stance(StanceId::STANDING).expect("standing is built in");
        let posture =
            Posture { speed: stage.intruder.speeds[0], stance, gear: Gear::of([].into_iter()) };
        let mut samples: Vec<(Option<Vec3>, AtomicU8)> = Vec::new();
        let last = ground.len().checked_sub(1).map(|last| ground.block_of(last));
        samples.resize_with(last.map_or(0, |last| last + 1), Default::default);
        for index in (0..ground.len()).filter(|&index| ground.is_open(index)) {
            samples[ground.block_of(index)].0.get_or_insert_with(|| ground.centre(index));
        }
        let coverage = Self { stage, calm, ground, posture, samples };
        let poses =
            || coverage.guards().flat_map(|(npc, poses)| poses.iter().map(move |pose| (npc, pose)));
        poses()
            .collect::<Vec<_>>()
            .into_par_iter()
            .for_each(|(npc, pose)| coverage.mark_seen(npc, pose));
        let mut known = BTreeSet::new();
        let places = poses()
            .filter(|(npc, pose)| known.insert((npc.spawn.profile, rough(pose.at, Scalar::ONE))));
        places.collect::<Vec<_>>().into_par_iter().for_each_init(
            Acoustics::default,
            |acoustics, (npc, pose)| {
                coverage.mark_heard(npc, pose, acoustics);
            },
        );
        coverage
    }

    pub(super) fn is_seen(&self, index: usize) -> bool {
        self.senses(index) & SEEN != 0
    }

    /// Whether it is seen or heard.
    pub(super) fn is_watched(&self, index: usize) -> bool {
        self.senses(index) != 0
    }

    /// The fastest that any meter fills for somebody at a point, as a share of full speed.
    pub(super) fn best_view(&self, at: Vec3) -> Scalar {
        let figure = Figure::of(at, &self.posture);
        let views = self.guards().filter_map(|(npc, poses)| {
            let sight = npc.profile.sight.as_ref()?;
            let lens = Lens::new(sight);
            let view = |pose: &Pose| {
                self.view(
                    &self.watcher(Watcher::new(sight, &lens, pose.at, pose.facing), pose),
                    &figure,
                )
            };
            poses.iter().map(view).max()
        });
        views.max().unwrap_or_default()
    }

    fn guards(&self) -> impl Iterator<Item = (&'a Npc<'a>, &'a Vec<Pose>)> + use<'a, G> {
        self.stage.npcs.iter().zip(&self.calm.poses).filter(|(npc, _)| npc.is_guard)
    }

    fn senses(&self, index: usize) -> u8 {
        self.samples[self.ground.block_of(index)].1.load(Relaxed)
    }

    /// Tries each sample within a range that none of some senses has reached yet. Since each is only
    /// ever marked, the order of the tries is of no account.
    fn mark(
        &self,
        at: Vec3,
        range: Scalar,
        unless: u8,
        sense: u8,
        mut reaches: impl FnMut(Vec3) -> bool,
    ) {
        self.ground.blocks_near(at, range).for_each(|block| {
            let (sample, senses) = &self.samples[block];
            let sample =
                sample.filter(|it| senses.load(Relaxed) & unless == 0 && it.is_within(range, at));
            if sample.is_some_and(&mut reaches) {
                senses.fetch_or(sense, Relaxed);
            }
        });
    }

    fn watcher<'w>(&self, watcher: Watcher<'w>, pose: &Pose) -> Watcher<'w> {
        let height = |id| self.stage.file.rules().stance(id).map_or(Scalar::ZERO, |it| it.height);
        watcher.in_stance(|| [pose.stance, StanceId::STANDING].map(height))
    }

    fn view(&self, watcher: &Watcher<'_>, figure: &Figure) -> Scalar {
        let seen = look(Space::of(&self.stage.level), watcher, figure);
        seen.map_or(Scalar::ZERO, |seen| watcher.visibility(&seen.appearance).product())
    }

    fn mark_seen(&self, npc: &Npc<'_>, pose: &Pose) {
        let Some(sight) = &npc.profile.sight else { return };
        let lens = Lens::new(sight);
        let watcher = self.watcher(Watcher::new(sight, &lens, pose.at, pose.facing), pose);
        let range = sight.range.map_or(FARTHEST, |range| range.min(FARTHEST));
        self.mark(pose.at, range, SEEN, SEEN, |at| {
            self.view(&watcher, &Figure::of(at, &self.posture)) > Scalar::ZERO
        });
    }

    fn mark_heard(&self, npc: &Npc<'_>, pose: &Pose, acoustics: &mut Acoustics) {
        let space = Space::of(&self.stage.level);
        if let Some(near) = &npc.profile.proximity {
            self.mark(pose.at, near.radius, SEEN | HEARD, HEARD, |at| {
                feels(space, near, pose.at, at)
            });
        }
        let Some(hearing) = &npc.profile.hearing else { return };
        for sound in [self.stage.intruder.noise, self.stage.intruder.footstep] {
            self.mark_in_earshot(hearing, pose, sound, acoustics);
        }
    }

    fn mark_in_earshot(
        &self,
        hearing: &Hearing,
        pose: &Pose,
        sound: &Sound,
        acoustics: &mut Acoustics,
    ) {
        let level = &self.stage.level;
        let space = Space::of(level);
        let tiers = &self.stage.file.rules().speed_tiers;
        let step_on =
            |surface: &Material| loudness(sound, surface, Some(&self.posture), tiers).loudness();
        let earshot = |loudness| hearing.earshot(pose.alert, sound, loudness, Scalar::ZERO);
        let Some(reach) = level.plan().materials.iter().map(step_on).max().and_then(earshot) else {
            return;
        };
        self.mark(pose.at, reach, SEEN | HEARD, HEARD, |at| {
            let source = Source::new(at, sound.range, step_on(level.surface_at(at)));
            let is_heard = |distance| {
                hearing.judge(pose.alert, sound, &source, distance, Scalar::ZERO).1.is_none()
            };
            is_heard(at.distance(pose.at))
                && carry(space, acoustics, hearing.occlusion, [pose.at, at], reach)
                    .is_some_and(|it| is_heard(it.distance))
        });
    }
}
