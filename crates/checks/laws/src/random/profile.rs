use earwitness::{
    Alert, Attack, AttackKind, Attunement, Cues, Habituation, Hearing, Hunter, Memory, Occlusion,
    Profile, Proximity, Replace, Sight, Sound, SoundId, Squad, Thresholds, ThresholdsWhen,
};

use crate::dice::{Dice, HAIR};

/// A profile in which every setting is drawn.
pub(super) fn profile(dice: &mut Dice, name: &str, sounds: &[Sound]) -> Profile {
    let mut profile = Profile::new(name);
    let mut sound = || dice.maybe(40, |dice| sounds[dice.index(sounds.len())].id);
    let cry = sound();
    let war_cry = sound();
    profile.hearing = dice.maybe(90, hearing);
    profile.sight = dice.maybe(65, sight);
    profile.proximity = dice.maybe(40, proximity);
    profile.cues = cues(dice, cry);
    profile.memory = memory(dice);
    profile.squad = dice.maybe(50, squad);
    profile.hunter = dice.maybe(80, |dice| hunter(dice, war_cry));
    profile
}

fn alert(dice: &mut Dice) -> Alert {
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

fn sight(dice: &mut Dice) -> Sight {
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

fn proximity(dice: &mut Dice) -> Proximity {
    let mut proximity = Proximity::default();
    proximity.radius = dice.length(5, 30);
    proximity.alert = alert(dice);
    proximity
}

fn cues(dice: &mut Dice, cry: Option<SoundId>) -> Cues {
    let mut cues = Cues::default();
    [cues.damage, cues.out_of_place, cues.ally] = [(); 3].map(|()| dice.maybe(75, alert));
    cues.alarmed_from = alert(dice);
    cues.cry = cry;
    cues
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
    memory
}

fn squad(dice: &mut Dice) -> Squad {
    let mut squad = Squad::default();
    squad.delay_seconds = dice.seconds(0, 15);
    squad.range = dice.length(30, 300);
    squad.hops = dice.pick(&[0, 1, 1, 2, 8]);
    squad.report_from = alert(dice);
    squad
}

fn hunter(dice: &mut Dice, war_cry: Option<SoundId>) -> Hunter {
    let mut hunter = Hunter::default();
    hunter.speed = dice.speed(20, 90);
    hunter.walk_speed = dice.maybe(50, |dice| dice.speed(15, 40));
    hunter.turn_rate = dice.maybe(50, |dice| dice.speed(900, 7_200).max(HAIR));
    hunter.investigate_from = dice.maybe(92, |dice| dice.pick(&Alert::ALL[..4]));
    hunter.notice_seconds = dice.seconds(0, 8);
    hunter.lock_seconds = dice.seconds(0, 8);
    hunter.stop_short = dice.length(0, 30);
    hunter.attack = dice.maybe(70, |dice| {
        let mut attack = Attack::default();
        attack.kind = dice.pick(AttackKind::ALL);
        attack.sound = war_cry;
        attack.duration_seconds = dice.seconds(0, 8);
        attack.radius = dice.length(3, 30);
        attack.turn_rate = dice.speed(0, 3_600);
        attack.only_in_view = dice.one_in(4);
        attack.from = dice.maybe(30, alert).unwrap_or_default();
        attack
    });
    hunter.search.duration_seconds = dice.seconds(0, 30);
    hunter.search.radius = dice.length(0, 80);
    hunter.cleared_seconds = dice.maybe(60, |dice| dice.seconds(0, 20)).unwrap_or_default();
    hunter.ignore_while_cleared = dice.one_in(3);
    hunter.moved_by_host = dice.one_in(8);
    hunter
}
