use earwitness::{Alert, Attack, AttackKind, Hunter, SoundId};

use super::profile::alert;
use crate::dice::{Dice, HAIR};

pub(super) fn hunter(dice: &mut Dice, war_cry: Option<SoundId>) -> Hunter {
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
