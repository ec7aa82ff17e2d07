//! The first edition's profiles. Users' snapshots and saves rest on these numbers: never change them.
//!
//! A walking step has loudness 0.6 and a crouching one 0.18, so each of them, while calm, hears the
//! first across a room and the second not at all.

use alloc::vec;
use alloc::vec::Vec;

use earwitness_behaviour::{Attack, AttackKind, Hunter};
use earwitness_core::{Alert, Scalar, SoundId};
use earwitness_perception::internal::thresholds_in_hundredths;
use earwitness_perception::{
    Attunement, Habituation, Hearing, Proximity, Sight, Squad, ThresholdsWhen,
};

use crate::Profile;

pub(super) const fn hundredths(count: i32) -> Scalar {
    Scalar::ratio(count, 100)
}

/// The default of a settings struct, with some fields changed.
pub(super) fn with<T: Default>(change: impl FnOnce(&mut T)) -> T {
    let mut settings = T::default();
    change(&mut settings);
    settings
}

pub(super) fn ears(
    attunement: Attunement,
    reaction_hundredths: i32,
    thresholds: [i32; 4],
) -> Option<Hearing> {
    Some(with(|hearing: &mut Hearing| {
        hearing.attunement = attunement;
        hearing.reaction_seconds = hundredths(reaction_hundredths);
        hearing.thresholds = thresholds_in_hundredths(thresholds);
    }))
}

pub(super) fn eyes(
    range: i32,
    fov: i32,
    instant_range: i32,
    fill_hundredths: i32,
) -> Option<Sight> {
    Some(with(|sight: &mut Sight| {
        sight.range = Some(range.into());
        sight.fov_degrees = fov.into();
        sight.instant_range = instant_range.into();
        sight.every_seconds = hundredths(10);
        sight.fill_seconds = hundredths(fill_hundredths);
    }))
}

fn sharpen_when_alert(hearing: &mut Option<Hearing>) {
    let keener = ThresholdsWhen::new(Alert::Alert, thresholds_in_hundredths([15, 25, 50, 15]));
    hearing.iter_mut().for_each(|hearing| hearing.thresholds_when = vec![keener]);
}

impl Profile {
    /// `guard`, `blind_hunter`, `soldier` and `civilian`.
    pub fn built_in() -> Vec<Self> {
        vec![Self::guard(), Self::blind_hunter(), Self::soldier(), Self::civilian()]
    }

    /// Sees and hears across a room, looks into noises, tells its squad, and strikes whom it sees.
    pub fn guard() -> Self {
        let mut guard = Self::new("guard");
        guard.hearing = ears(Attunement::new(Scalar::ONE, 3.into()), 25, [20, 35, 60, 25]);
        sharpen_when_alert(&mut guard.hearing);
        guard.sight = eyes(18, 110, 3, 50);
        guard.proximity = Some(with(|near: &mut Proximity| near.radius = hundredths(70)));
        guard.cues.ally = Some(Alert::LightAlert);
        guard.memory.expiry_seconds = 30.into();
        guard.memory.commit_seconds = 2.into();
        guard.memory.habituation = Some(Habituation::default());
        guard.squad = Some(Squad::default());
        guard.hunter = Some(with(|hunter: &mut Hunter| {
            hunter.walk_speed = Some(hundredths(150));
            hunter.turn_rate = Some(270.into());
            hunter.notice_seconds = hundredths(80);
            hunter.stop_short = hundredths(120);
            hunter.attack = Some(with(|attack: &mut Attack| attack.only_in_view = true));
            hunter.search.duration_seconds = 12.into();
            hunter.search.radius = 8.into();
        }));
        guard
    }

    /// Has keen ears and no eyes. It rushes any noise, strikes the spot, and is then open to a counter.
    pub fn blind_hunter() -> Self {
        let mut blind = Self::new("blind_hunter");
        blind.hearing = ears(Attunement::KEEN, 15, [20, 20, 50, 20]);
        blind.memory.expiry_seconds = 15.into();
        blind.memory.commit_seconds = hundredths(150);
        blind.hunter = Some(with(|hunter: &mut Hunter| {
            hunter.speed = 5.into();
            hunter.walk_speed = Some(2.into());
            hunter.turn_rate = Some(540.into());
            hunter.notice_seconds = hundredths(60);
            hunter.stop_short = hundredths(125);
            hunter.lock_seconds = hundredths(80);
            hunter.attack = Some(with(|attack: &mut Attack| attack.radius = hundredths(150)));
            hunter.search.duration_seconds = 2.into();
            hunter.search.radius = 3.into();
            hunter.cleared_seconds = 2.into();
            hunter.ignore_while_cleared = true;
        }));
        blind
    }

    /// A guard for open ground: sharper senses, a radio, and a gun that it aims at what it has spotted.
    pub fn soldier() -> Self {
        let mut soldier = Self::guard().renamed("soldier");
        soldier.hearing = ears(Attunement::SHARP, 20, [20, 30, 60, 20]);
        sharpen_when_alert(&mut soldier.hearing);
        soldier.sight = eyes(35, 120, 5, 40);
        soldier.memory.expiry_seconds = 45.into();
        soldier.memory.calm_down_seconds = 15.into();
        soldier.squad = Some(with(|squad: &mut Squad| {
            squad.delay_seconds = hundredths(60);
            squad.range = 60.into();
            squad.hops = 2;
        }));
        soldier.hunter = Some(with(|hunter: &mut Hunter| {
            hunter.speed = 4.into();
            hunter.walk_speed = Some(hundredths(180));
            hunter.turn_rate = Some(360.into());
            hunter.stop_short = 6.into();
            hunter.lock_seconds = hundredths(60);
            hunter.attack = Some(with(|attack: &mut Attack| {
                attack.kind = AttackKind::Tracking;
                attack.duration_seconds = hundredths(20);
                attack.radius = hundredths(50);
                attack.turn_rate = 180.into();
                attack.sound = Some(SoundId::named("gunshot"));
                attack.only_in_view = true;
            }));
            hunter.search.duration_seconds = 20.into();
            hunter.search.radius = 12.into();
        }));
        soldier
    }

    /// Slow to notice. It turns to look but never goes to see, and shouts when alarmed.
    pub fn civilian() -> Self {
        let mut civilian = Self::new("civilian");
        civilian.hearing = ears(Attunement::new(hundredths(75), 6.into()), 50, [25, 50, 80, 25]);
        civilian.sight = eyes(12, 120, 2, 100);
        civilian.cues.out_of_place = Some(Alert::Alert);
        civilian.cues.ally = Some(Alert::Disturbed);
        civilian.cues.cry = Some(SoundId::named("shout"));
        civilian.memory.expiry_seconds = 10.into();
        civilian.memory.calm_down_seconds = 5.into();
        civilian.hunter = Some(with(|hunter: &mut Hunter| {
            hunter.speed = hundredths(120);
            hunter.turn_rate = Some(180.into());
            hunter.investigate_from = None;
            hunter.notice_seconds = 2.into();
        }));
        civilian
    }
}
