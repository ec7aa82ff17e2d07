use earwitness::{Alert, Attack, AttackKind, Choosing, Doors, Flight, Hunter, SoundId};

use super::profile::alert;
use crate::dice::{Dice, HAIR};

pub(super) fn hunter(dice: &mut Dice, [war_cry, creak]: [Option<SoundId>; 2]) -> Hunter {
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
        attack.range = dice.maybe(30, |dice| dice.length(20, 150));
        attack
    });
    hunter.search.duration_seconds = dice.seconds(0, 30);
    hunter.search.radius = dice.length(0, 80);
    hunter.cleared_seconds = dice.maybe(60, |dice| dice.seconds(0, 20)).unwrap_or_default();
    hunter.ignore_while_cleared = dice.one_in(3);
    hunter.moved_by_host = dice.one_in(8);
    if dice.one_in(2) {
        add_abilities(dice, &mut hunter, creak);
    }
    hunter
}

fn add_abilities(dice: &mut Dice, hunter: &mut Hunter, creak: Option<SoundId>) {
    hunter.doors = dice.maybe(70, |dice| {
        let mut doors = Doors::default();
        doors.open_seconds = dice.seconds(0, 10);
        doors.unlock_seconds = dice.seconds(0, 10);
        doors.cost = dice.length(0, 100);
        doors.sound = creak;
        doors.shuts_behind = !dice.one_in(3);
        doors
    });
    hunter.spacing = dice.maybe(70, |dice| dice.setting(5, 15, 10.into())).unwrap_or_default();
    hunter.wary_speed = dice.maybe(30, |dice| dice.speed(10, 30));
    hunter.watches = !dice.one_in(4);
    hunter.persists = dice.one_in(2);
    hunter.pursuit_seconds = dice.maybe(70, |dice| dice.seconds(0, 30)).unwrap_or_default();
    hunter.choosing = dice.maybe(70, |dice| {
        let mut choosing = Choosing::default();
        choosing.near = dice.length(20, 100);
        choosing.stale_seconds = dice.seconds(0, 30);
        choosing
    });
    hunter.responders = dice.maybe(50, |dice| 1 + dice.below(2));
    hunter.leash = dice.maybe(25, |dice| dice.length(0, 100));
    hunter.flight = dice.maybe(20, |dice| {
        let mut flight = Flight::default();
        flight.from = alert(dice);
        flight.distance = dice.length(0, 150);
        flight.fetch = dice.length(0, 400);
        flight
    });
    hunter.search.speed = dice.maybe(50, |dice| dice.speed(15, 50));
    hunter.search.spreads = !dice.one_in(4);
    hunter.search.hiding_places = dice.maybe(80, |dice| dice.pick(&Alert::ALL[..4]));
}
