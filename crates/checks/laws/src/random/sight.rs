use earwitness::{Cues, Disguises, Pan, Proximity, Scalar, Sight, SoundId};

use super::profile::alert;
use crate::dice::{Dice, HAIR};

pub(super) fn sight(dice: &mut Dice) -> Sight {
    let mut sight = Sight::default();
    sight.range = dice.maybe(85, |dice| dice.length(20, 150));
    sight.fov_degrees = dice.length(300, 3_800);
    sight.instant_range = dice.length(0, 30);
    sight.eye_height = dice.length(2, 25);
    sight.every_seconds = dice.maybe(50, |dice| dice.seconds(0, 6)).unwrap_or_default();
    sight.height_limit = dice.maybe(30, |dice| dice.length(0, 40));
    sight.fill_seconds = dice.seconds(0, 10);
    sight.drain_seconds = dice.seconds(0, 30);
    [sight.far, sight.edge, sight.still] = [(); 3].map(|()| dice.fraction());
    if dice.one_in(3) {
        [sight.glimpsed, sight.spotted, sight.instant] = [(); 3].map(|()| alert(dice));
    }
    sight.body_width = dice.maybe(50, |dice| dice.length(2, 15)).unwrap_or_default();
    sight.eyes_follow_stance = dice.one_in(2);
    sight.pitch_degrees = dice.setting(0, 1_300, 180.into()) - Scalar::from_int(90);
    sight.vertical_fov_degrees = dice.maybe(30, |dice| dice.setting(300, 1_800, 180.into()));
    sight.pan = dice.maybe(60, pan);
    sight
}

fn pan(dice: &mut Dice) -> Pan {
    let mut pan = Pan::default();
    let whole_turn = Scalar::from_int(360);
    pan.arc_degrees = dice.setting(100, 4_000, whole_turn).clamp(HAIR, whole_turn);
    pan.speed = dice.speed(100, 2_000);
    pan.wait_seconds = dice.seconds(0, 10);
    pan.follow_speed = dice.speed(0, 2_000);
    pan
}

fn disguises(dice: &mut Dice) -> Disguises {
    let mut disguises = Disguises::default();
    disguises.close_range = dice.length(0, 40);
    disguises.run_speed = dice.speed(10, 60);
    disguises.suspicious_from = alert(dice);
    disguises
}

pub(super) fn proximity(dice: &mut Dice) -> Proximity {
    let mut proximity = Proximity::default();
    proximity.radius = dice.length(5, 30);
    proximity.alert = alert(dice);
    proximity
}

pub(super) fn cues(dice: &mut Dice, cry: Option<SoundId>) -> Cues {
    let mut cues = Cues::default();
    [cues.damage, cues.out_of_place, cues.ally] = [(); 3].map(|()| dice.maybe(75, alert));
    cues.alarmed_from = alert(dice);
    cues.cry = cry;
    cues.cry_points = dice.one_in(2);
    cues.cry_gap_seconds = dice.maybe(50, |dice| dice.seconds(0, 50)).unwrap_or_default();
    [cues.takedown, cues.body, cues.empty_post, cues.lamp_out, cues.beam] =
        [(); 5].map(|()| dice.maybe(75, alert));
    cues.empty_post_seconds = dice.seconds(0, 10);
    cues.keeps_post = !dice.one_in(4);
    cues.is_machine = dice.one_in(8);
    cues.disguises = dice.maybe(75, disguises);
    cues
}
