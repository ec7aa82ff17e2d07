//! The laws that say what an NPC cannot know.

use earwitness::{
    ActorId, ActorView, Command, Contact, Damage, Emit, Event, Evidence, FactionId, Forgetting,
    MindView, Pose, ProfileId, Scalar, SoundId, Spawn, Tracing, Trigger, Vec3, Verdict, World,
};

use super::portrait::portraits;
use super::{Checked, Trial, follows_owner};
use crate::dice::Dice;
use crate::episode::Moment;
use crate::random::{STRANGER, point};

/// How many hiding places a player tries on one tick before the comparison ends.
const HIDING_PLACES: usize = 4;

pub(super) fn no_omniscience(trial: &mut Trial<'_>) -> Checked {
    beliefs_move_only_on_evidence(trial)?;
    (0..trial.samples(40)).try_for_each(|_| hide_and_seek(trial))
}

fn beliefs_move_only_on_evidence(trial: &mut Trial<'_>) -> Checked {
    for (before, moment) in trial.episode.steps() {
        for actor in before.actors().map(|actor| actor.id()) {
            let (Some(old), Some(new)) = (before.mind(actor), moment.after.mind(actor)) else {
                continue;
            };
            let has_news = moment.events.iter().any(|event| {
                let is_news =
                    matches!(event.name(), "registered" | "forgot" | "profile" | "removed");
                is_news && event.actor() == Some(actor)
            });
            let has_chosen =
                moment.events.iter().any(
                    |event| matches!(*event, Event::Decided { actor: who, .. } if who == actor),
                ) && new.belief().is_some_and(|taken| is_held(before, old, &taken));
            let is_watching = new.evidence().any(|piece| piece.contact != Contact::None);
            let is_sliding = old.belief().is_some_and(|belief| is_sliding(before, &belief));
            let has_fallen_back = has_fallen_back(before, old, new);
            let [old, new] = [old, new].map(|mind| mind.belief().map(|belief| belief.point));
            if !has_news && !has_chosen && !is_watching && !is_sliding && !has_fallen_back {
                ensure!(trial, moment.tick, old == new, "{actor:?} went from {old:?} to {new:?}");
            }
        }
    }
    Ok(())
}

/// Whether it has lost its target, and gone back to something that it knew already.
fn has_fallen_back(before: &World, old: MindView<'_>, new: MindView<'_>) -> bool {
    let Some((lost, taken)) = old.belief().zip(new.belief()) else { return false };
    lost.contact == Contact::Full && is_held(before, old, &taken)
}

/// Whether a piece was among a mind's evidence already.
fn is_held(before: &World, old: MindView<'_>, taken: &Evidence) -> bool {
    old.evidence().any(|piece| {
        piece.tick == taken.tick && (piece.point == taken.point || is_sliding(before, &piece))
    })
}

fn is_sliding(world: &World, belief: &Evidence) -> bool {
    let seconds = belief.sound.and_then(|id| world.rules().sound(id)?.feel_to_real_seconds);
    seconds.is_some_and(|it| world.last_tick() - belief.tick < world.tick_rate().ticks(it))
}

/// Forks the episode in two. A player, who may have been seen until now, lurks in different places
/// in each and sets off the same mines. While nobody perceives the player, nobody may differ.
fn hide_and_seek(trial: &mut Trial<'_>) -> Checked {
    let (from, moments) = trial.episode.excerpt(&mut trial.dice, 30);
    // What a player carries would tell of where it is.
    let is_player =
        |actor: &ActorView<'_>| actor.mind().is_none() && actor.loads().next().is_none();
    let players: Vec<_> = from.actors().filter(is_player).collect();
    let Some(player) = trial.dice.any(&players).map(ActorView::id) else { return Ok(()) };
    // A noise that went with it would give it away fairly.
    if from.noises().any(|noise| noise.owner == Some(player) && follows_owner(from, noise)) {
        return Ok(());
    }
    let mut worlds = [from.clone(), from.clone()];
    for moment in moments {
        let mut commands = moment.commands.clone();
        commands.retain(|command| match *command {
            Command::Damage(Damage { attacker, .. }) => attacker != Some(player),
            Command::Carry { load, carrier, .. } => ![carrier, load.body()].contains(&Some(player)),
            _ => command.actor() != Some(player),
        });
        if let Some(sound) = trial
            .dice
            .any(&from.rules().sounds)
            .filter(|it| !it.follows_owner && trial.dice.one_in(6))
        {
            let mine = Emit::new(sound.id).by(player).at(point(&mut trial.dice, from.level()));
            commands.push(mine.into());
        }
        if !worlds.iter_mut().all(|world| step_unperceived(trial, world, &commands, player)) {
            break;
        }
        trial.same_items(moment.tick, &portraits(&worlds[0]), &portraits(&worlds[1]))?;
    }
    Ok(())
}

/// Steps with the player somewhere that nobody sees, feels or hears it. False if there is nowhere.
fn step_unperceived(
    trial: &mut Trial<'_>,
    world: &mut World,
    commands: &[Command],
    player: ActorId,
) -> bool {
    let before = world.clone();
    world.set_tracing(Tracing::All);
    (0..HIDING_PLACES).any(|_| {
        let mut lurk = Pose::new(player, point(&mut trial.dice, before.level()));
        lurk.speed = Some(Scalar::ZERO);
        lurk.on_ground = false;
        // The built-in sounds last one tick and mask nothing.
        let mut whisper = Emit::new(SoundId::named("roll")).by(player);
        whisper.scale = Scalar::ratio(1, 7);
        let own = [lurk.into(), whisper.into()];
        world.clone_from(&before);
        trial.episode.step(world, &[commands, &own[..1 + trial.dice.index(2)]].concat());
        let perceives = |verdict: &Verdict| match verdict {
            Verdict::Sight(look) => look.target == player && look.view.is_ok(),
            Verdict::Hearing(it) => it.noise.factors.scale == whisper.scale && it.miss.is_none(),
            Verdict::Memory(it) => it.evidence.label == Some(player) && !it.evidence.second_hand,
            Verdict::Cue(it) => it.ally == Some(player) && it.is_noticed,
            _ => false,
        };
        let unmasks = |event: &Event| event.name() == "unmasked" && event.target() == Some(player);
        let sees_friend =
            |it: &Event| matches!(it, Event::Forgot { reason: Forgetting::Friendly, .. });
        // A door does not shut on somebody, seen or not.
        let is_in_doorway = before.level().door_at(lurk.at).is_some();
        !world.verdicts().iter().any(perceives)
            && !world.events().iter().any(sees_friend)
            && !is_in_doorway
            && !world.events().iter().any(unmasks)
            && !is_within_reach(&before, world, lurk.at)
    })
}

/// Whether proximity might have found a point, going by where each NPC stood as the tick began.
fn is_within_reach(before: &World, after: &World, at: Vec3) -> bool {
    after.actors().any(|actor| {
        let Some(near) = actor.mind().and_then(|mind| mind.profile().proximity) else {
            return false;
        };
        let places = [before.actor(actor.id()).unwrap_or(actor), actor].map(|it| it.position());
        places.iter().any(|place| place.is_within(near.radius, at))
    })
}

/// The numbers of three busy NPCs who are neutral to everyone, and of an enemy who is off the map.
const STRANGERS: [u64; 4] = [1, 5, u64::MAX - 1, 7];

/// Strangers hear the same noises and walk the same ground, so they share every cache and queue.
pub(super) fn strangers_do_not_matter(trial: &mut Trial<'_>) -> Checked {
    let is_stranger = |actor: ActorId| STRANGERS.contains(&actor.number());
    let has_edge = trial.episode.start.level().has_map() && trial.episode.host.is_none();
    let mut world = trial.episode.start.clone();
    for moment in &trial.episode.moments {
        let mut commands = moment.commands.clone();
        commands.extend(stranger_commands(&mut trial.dice, moment, has_edge));
        let mut events = trial.episode.step(&mut world, &commands).to_vec();
        events.retain(|event: &Event| !event.actor().is_some_and(is_stranger));
        trial.same_items(moment.tick, &moment.events, &events)?;
        let mut others = portraits(&world);
        others.retain(|portrait| !is_stranger(portrait.actor));
        trial.same_items(moment.tick, &portraits(&moment.after), &others)?;
    }
    Ok(())
}

fn stranger_commands(dice: &mut Dice, moment: &Moment, has_edge: bool) -> Option<Command> {
    let [neutrals @ .., enemy] = STRANGERS.map(ActorId::new);
    let actor = dice.pick(&neutrals);
    let at = point(dice, moment.after.level());
    let spawn = Spawn::new(actor, at).with_profile(ProfileId::named(STRANGER));
    let gunshot = Emit::new(SoundId::named("gunshot"));
    match dice.below(30) {
        0..3 => Some(spawn.in_faction(FactionId::named(STRANGER)).into()),
        3..6 => Some(Trigger::new(actor, at).into()),
        6 => Some(Command::remove(actor)),
        7 if has_edge => Some(Spawn::new(enemy, Vec3::ground(-500_000, 400_000)).into()),
        8..14 if has_edge => Some(gunshot.by(enemy).into()),
        _ => None,
    }
}
