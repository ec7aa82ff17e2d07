use earwitness::limits::MAX_TICK_RATE;
use earwitness::{
    Alert, Category, Edition, Equipment, FactionPair, Hearing, Hunter, Profile, Relation, Rules,
    Scalar, Sight, Sound, SoundId, SpeedTier, Stance, TickRate,
};

use super::profile::profile;
use crate::dice::{Dice, HAIR};

/// The sides that the cast is on.
pub(super) const FACTIONS: [&str; 3] = ["npc", "player", "beast"];
/// A faction that is neutral to all of those, and a profile that makes no sound.
pub(crate) const STRANGER: &str = "stranger";

/// An edition's rules, with random rows added to every table.
pub(crate) fn rules(dice: &mut Dice, edition: Edition) -> Rules {
    let mut rules = edition.rules();
    let rates: &[_] = if dice.is_wild { &[1, 7, 60, MAX_TICK_RATE] } else { &[5, 10, 10, 20, 60] };
    rules.tick_rate = TickRate::new(dice.pick(rates));
    for index in 0..8 {
        rules.add_sound(sound(dice, &format!("sound {index}")));
    }
    add_multipliers(dice, &mut rules);
    for index in 0..8 {
        rules.add_profile(profile(dice, &format!("profile {index}"), &rules.sounds));
    }
    let mut stranger = Profile::new(STRANGER);
    stranger.hearing = Some(Hearing::default());
    stranger.sight = Some(Sight::default());
    stranger.hunter = Some(Hunter::default());
    rules.add_profile(stranger);
    for (index, first) in FACTIONS.into_iter().enumerate() {
        rules.relations.push(FactionPair::new(first, STRANGER, Relation::Neutral));
        for second in &FACTIONS[index..] {
            let relation = dice.maybe(12, |dice| dice.pick(Relation::ALL));
            rules
                .relations
                .extend(relation.map(|relation| FactionPair::new(first, second, relation)));
        }
    }
    rules
}

fn sound(dice: &mut Dice, name: &str) -> Sound {
    let mut sound = Sound::new(name);
    if dice.one_in(4) {
        sound.id = SoundId::new(dice.below(u32::MAX));
    }
    sound.category = dice.pick(Category::ALL);
    sound.loudness = dice.factor(2, 20);
    sound.range = dice.length(30, 400).max(HAIR);
    sound.alert = dice.maybe(85, |dice| dice.pick(&Alert::ALL[1..]));
    sound.lifetime_seconds = dice.maybe(40, |dice| dice.seconds(0, 30)).unwrap_or_default();
    sound.masks = sound.alert.is_none() || dice.one_in(5);
    sound.power_boost = dice.one_in(6);
    sound.allies = dice.one_in(3);
    sound.feel_to_real_seconds = dice.pick(&[None, Some(Scalar::ZERO)]);
    if dice.one_in(2) {
        sound.feel_to_real_seconds = Some(dice.seconds(1, 30));
    }
    sound.follows_owner = dice.one_in(3);
    let by = &mut sound.scaled_by;
    [by.speed, by.stance, by.equipment, by.surface] = [(); 4].map(|()| dice.one_in(2));
    sound
}

fn add_multipliers(dice: &mut Dice, rules: &mut Rules) {
    let mut stance = Stance::new(dice.pick(&["standing", "leaning"]));
    stance.loudness = dice.factor(3, 15);
    stance.visibility = dice.factor(3, 15);
    stance.height = dice.length(2, 20);
    rules.add_stance(stance);
    let mut item = Equipment::new("cloak");
    item.loudness = dice.factor(3, 20);
    item.concealment = dice.fraction();
    rules.add_equipment(item);
    for _ in 0..dice.below(4) {
        let tier = SpeedTier::new(dice.speed(0, 60), dice.factor(3, 20));
        if rules.speed_tiers.iter().all(|other| other.from != tier.from) {
            rules.speed_tiers.push(tier);
        }
    }
}
