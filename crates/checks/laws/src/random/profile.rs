use earwitness::{
    Alert, AlertFloor, Attunement, Habituation, Hearing, Memory, Occlusion, Profile, Repetition,
    Replace, Sound, Squad, Thresholds, ThresholdsWhen, WhenAlert,
};

use super::hunter::hunter;
use super::sight::{cues, proximity, sight};
use crate::dice::{Dice, HAIR};

/// A profile in which every setting is drawn.
pub(super) fn profile(dice: &mut Dice, name: &str, sounds: &[Sound]) -> Profile {
    let mut profile = Profile::new(name);
    let mut sound = || dice.maybe(40, |dice| sounds[dice.index(sounds.len())].id);
    let cry = sound();
    let noises = [sound(), sound()];
    profile.hearing = dice.maybe(90, hearing);
    profile.sight = dice.maybe(65, sight);
    profile.proximity = dice.maybe(40, proximity);
    profile.cues = cues(dice, cry);
    profile.memory = memory(dice);
    profile.squad = dice.maybe(50, squad);
    profile.hunter = dice.maybe(80, |dice| hunter(dice, noises));
    for &level in Alert::ALL {
        profile.when.extend(dice.maybe(8, |dice| when_alert(dice, level)));
    }
    profile
}

pub(super) fn alert(dice: &mut Dice) -> Alert {
    dice.pick(Alert::ALL)
}

fn hearing(dice: &mut Dice) -> Hearing {
    let mut hearing = Hearing::default();
    let own = Attunement::new(dice.factor(5, 20).max(HAIR), dice.length(0, 200));
    let named = dice.pick(Attunement::NAMED).1;
    hearing.attunement = dice.pick(&[own, named]);
    hearing.occlusion = dice.maybe(50, |dice| dice.pick(Occlusion::ALL)).unwrap_or_default();
    hearing.reaction_seconds = dice.maybe(60, |dice| dice.seconds(0, 8)).unwrap_or_default();
    hearing.thresholds = dice.maybe(50, thresholds).unwrap_or_default();
    for &level in Alert::ALL {
        let when = dice.maybe(15, |dice| ThresholdsWhen::new(level, thresholds(dice)));
        hearing.thresholds_when.extend(when);
    }
    hearing.keeps_listening = dice.one_in(2);
    hearing
}

fn thresholds(dice: &mut Dice) -> Thresholds {
    let mut rungs = Thresholds::default();
    rungs.disturbed = dice.factor(0, 4);
    rungs.light_alert = dice.factor(1, 7);
    rungs.alert = dice.factor(3, 10);
    rungs.danger = dice.factor(0, 10);
    rungs
}

fn memory(dice: &mut Dice) -> Memory {
    let mut memory = Memory::default();
    memory.expiry_seconds = dice.seconds(5, 80).max(HAIR);
    memory.calm_down_seconds = dice.seconds(0, 30);
    memory.commit_seconds = dice.seconds(0, 15);
    memory.replace = dice.pick(Replace::ALL);
    memory.combine_within = dice.length(0, 20);
    memory.habituation = dice.maybe(40, |dice| {
        let mut habit = Habituation::default();
        habit.factor = dice.fraction();
        habit.shrug_after = dice.pick(&[1, 2, 16]);
        habit.recovery_seconds = dice.seconds(0, 200);
        habit
    });
    memory.repetition = dice.maybe(30, |dice| {
        let mut repetition = Repetition::default();
        repetition.count = dice.pick(&[2, 3, 100]);
        repetition.within_seconds = dice.seconds(0, 100);
        repetition.alert = alert(dice);
        repetition
    });
    memory.floor = dice.maybe(30, |dice| {
        let mut floor = AlertFloor::default();
        floor.after = alert(dice);
        floor.alert = alert(dice);
        floor.duration_seconds = dice.seconds(0, 100);
        floor
    });
    memory.forgets_friends = dice.one_in(2);
    memory
}

fn when_alert(dice: &mut Dice, level: Alert) -> WhenAlert {
    let mut row = WhenAlert::new(level);
    [row.speed, row.sight, row.search_duration, row.search_radius] =
        [(); 4].map(|()| dice.factor(5, 20).max(HAIR));
    row
}

fn squad(dice: &mut Dice) -> Squad {
    let mut squad = Squad::default();
    squad.delay_seconds = dice.seconds(0, 15);
    squad.range = dice.length(30, 300);
    squad.hops = dice.pick(&[0, 1, 1, 2, 8]);
    squad.report_from = alert(dice);
    squad
}
