use earwitness::{Cues, Proximity, Sight, SoundId};

use super::profile::alert;
use crate::dice::Dice;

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
    sight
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
    cues
}
