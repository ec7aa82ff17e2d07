//! Replays as scenarios, replays under other numbers, and the walks of a scenario.

use earwitness::{
    ActorId, BodySize, Command, Event, KeyId, Level, MeshPart, Names, Recorder, Replay, Scalar,
    Tracing, Vec3, View,
};
use earwitness_scenario::internal::{Action, timeline};
use earwitness_scenario::{
    Overrides, Retuning, Scenario, Transcript, TranscriptError, TranscriptOptions,
};

use super::hunting::{is_on_link, is_open};
use super::mesh::bodies::{self, Terrain};
use super::{Checked, Trial};
use crate::dice::Dice;
use crate::episode::Moment;
use crate::random;

const WINDOW_TICKS: usize = 60;
/// The cells that a walker covers in a tick.
const STRIDE: Scalar = Scalar::ratio(7, 10);

impl Trial<'_> {
    fn replay(&self) -> Replay {
        Replay::open(self.episode.replay()).expect("an episode's replay is whole")
    }

    /// A replay that begins in the middle of the episode.
    fn later_replay(&mut self) -> Replay {
        let (start, moments) = self.episode.excerpt(&mut self.dice, WINDOW_TICKS);
        let (mut recorder, mut bytes) = Recorder::start(start, &Names::default(), "Later");
        let mut world = start.clone();
        for Moment { commands, .. } in moments {
            self.episode.step(&mut world, commands);
            bytes.extend(recorder.record(&world, commands).expect("ticks come in order"));
        }
        Replay::open([bytes, recorder.finish()].concat()).expect("it is whole")
    }

    fn load(&self, text: &str, overrides: &Overrides) -> Result<Scenario, super::Breach> {
        Scenario::from_source("seed.toml", text, overrides)
            .map_err(|it| self.breach(0, it.to_string()))
    }
}

pub(super) fn a_replay_makes_a_scenario(trial: &mut Trial<'_>) -> Checked {
    let episode = trial.episode;
    let replay = trial.replay();
    for moments in [&episode.moments, episode.excerpt(&mut trial.dice, WINDOW_TICKS).1] {
        let first = moments[0].tick;
        let mut options = TranscriptOptions::default();
        options.window = Some(first..=moments[moments.len() - 1].tick);
        let transcript = match Transcript::of(&replay, &options) {
            Err(TranscriptError::HostGeometry(_)) if episode.host.is_some() => continue,
            transcript => transcript.map_err(|cause| trial.breach(first, format!("{cause:?}")))?,
        };
        ensure!(trial, first, transcript.failures.is_empty(), "{:?}", transcript.failures);
        let scenario = trial.load(&transcript.text, &Overrides::default())?;
        for (tick, entry) in timeline(&scenario) {
            if let Action::Stored(command) = entry.action() {
                let is_excused = is_unsayable(command, &episode.moments[tick as usize]);
                ensure!(trial, tick, is_excused, "{command:?} is kept as bytes");
            }
        }
        let mut run = scenario.start();
        for moment in moments {
            run.step();
            trial.same_items(moment.tick, &moment.events, run.world().events())?;
        }
        ensure!(trial, first, run.is_over(), "the scenario runs on");
    }
    Ok(())
}

/// Whether a scenario may be unable to say a command: a mistake, or a placing in a wall.
fn is_unsayable(command: &Command, moment: &Moment) -> bool {
    let is_refusal = |event: &Event| {
        matches!(*event, Event::Rejected { actor, command: kind, .. }
            if (actor, kind) == (command.actor(), Some(command.kind())))
    };
    let level = moment.after.level();
    let is_clear = |at: Vec3| {
        let cell = level.cell_at(at);
        let is_solid = cell.and_then(|it| level.material_in(it)).is_some_and(|it| it.solid);
        level.contains(at) && !is_solid && cell.is_none_or(|it| level.door_in(it).is_none())
    };
    moment.events.iter().any(is_refusal)
        || match command {
            Command::Spawn(spawn) => !is_clear(spawn.at),
            Command::Teleport { to, .. } => !is_clear(*to),
            Command::MoveLamp { to, facing, .. } => to.or(*facing).is_none(),
            _ => false,
        }
}

pub(super) fn retuning_is_exact(trial: &mut Trial<'_>) -> Checked {
    for replay in [trial.replay(), trial.later_replay()] {
        let start = replay.start();
        let apply = |setting: String| {
            let retuned = Retuning::new(Overrides::default().set(&setting)).apply(&replay);
            retuned.map_err(|problem| trial.breach(start.tick(), problem.to_string()))
        };
        let unchanged = apply(format!("seed={}", start.seed()))?;
        let deafening = apply("loudness.stance.standing=100".to_owned())?;
        let comparison = unchanged.compare(Tracing::Off, |_| {});
        let is_same = comparison.first_difference.is_none()
            && comparison.first_state_difference.is_none()
            && comparison.ticks as usize == replay.ticks().len();
        ensure!(trial, start.tick(), is_same, "with nothing changed: {comparison:?}");

        let mut rules = start.rules().clone();
        rules
            .stances
            .iter_mut()
            .filter(|it| it.name == "standing")
            .for_each(|it| it.loudness = 100.into());
        let mut expected =
            earwitness::World::new(rules, start.level().clone(), 0).expect("it is valid");
        expected.load_retuned(&start.save()).expect("only a number has changed");
        let mut difference = None;
        deafening.compare(Tracing::Off, |playback| {
            let events = trial.episode.step(&mut expected, playback.commands());
            difference =
                difference.or((events != playback.world().events()).then(|| expected.last_tick()));
        });
        ensure!(
            trial,
            difference.unwrap_or(0),
            difference.is_none(),
            "a setting is not as a game would make it"
        );
    }
    Ok(())
}

pub(super) fn walks_keep_to_the_ground(trial: &mut Trial<'_>) -> Checked {
    let start = &trial.episode.start;
    let level = start.level();
    let (mut recorder, bytes) = Recorder::start(start, &Names::default(), "Empty");
    let mut world = start.clone();
    world.step(&[]);
    let tick = recorder.record(&world, &[]).expect("it is the first");
    let replay = Replay::open([bytes, tick].concat()).expect("it is whole up to its end");
    let empty = Transcript::of(&replay, &TranscriptOptions::default());
    let empty = empty.map_err(|cause| trial.breach(0, cause.to_string()))?.text;
    for _ in 0..trial.samples(75) {
        if let [from, to, ..] = places_to_stand(&mut trial.dice, level)[..] {
            walk(trial, &empty, [from, to])?;
        }
    }
    if level.is_mesh() {
        bodies::routes_keep_to_the_ground(trial)?;
    }
    Ok(())
}

fn places_to_stand(dice: &mut Dice, level: &Level) -> Vec<Vec3> {
    if level.is_mesh() {
        return (0..2).filter_map(|_| random::open_point(dice, level)).collect();
    }
    let cells = (0..50).map(|_| random::cell(dice, level));
    let is_ground =
        |&cell: &_| level.is_walkable(cell) && level.material_in(cell).is_some_and(|it| !it.solid);
    cells.filter(is_ground).map(|it| level.centre(it)).collect()
}

/// What is wrong with one tick of a walk.
fn fault_of_step(level: &Level, from: Vec3, to: Vec3) -> Option<&'static str> {
    if level.is_mesh() {
        let is_a_step = from.flat().is_within(bodies::STRIDE * 2.into(), to.flat());
        let fault = Terrain::of(level).fault(&BodySize::PERSON, from, to);
        return fault.or((!is_a_step).then_some("leaps"));
    }
    let is_legal = is_open(level, to) || is_on_link(level, to);
    let is_a_step = to.is_within(level.plan().cell, from);
    (!is_legal).then_some("goes into a wall").or((!is_a_step).then_some("leaps"))
}

/// `empty` is a scenario of the episode's level.
fn walk(trial: &mut Trial<'_>, empty: &str, [from, to]: [Vec3; 2]) -> Checked {
    let start = &trial.episode.start;
    let plan = start.level().plan();
    // It is removed on the tick of its last step, which is therefore not seen.
    let (stride, near) = match start.level().is_mesh() {
        true => (bodies::STRIDE, bodies::STRIDE + BodySize::PERSON.step),
        false => (plan.cell * STRIDE, plan.cell),
    };
    let speed = start.tick_rate().each_second(stride).min(10_000.into());
    let keys: Vec<_> = trial.dice.any(&plan.doors).map(|door| door.key()).into_iter().collect();
    let [at, goal] = [from, to].map(|point| format!("{:?}", point.to_f64()));
    let settings = [
        "duration=9000".to_owned(),
        format!(
            "actors.walker={{ at = {at}, keys = {:?} }}",
            keys.iter().map(|it| it.number()).collect::<Vec<_>>()
        ),
        format!(
            "actors.walker.walking={{ speed = {speed}, shuts_doors = {} }}",
            trial.dice.one_in(2)
        ),
        format!("steps.walker=[{{ do = 'walk', to = {goal} }}, {{ do = 'remove' }}]"),
    ];
    let scenario =
        trial.load(empty, &settings.iter().fold(Overrides::default(), |all, it| all.set(it)))?;
    let mut run = scenario.start();
    let mut last = from;
    while run.step() && run.warnings().is_empty() {
        let (world, tick) = (run.world(), run.world().last_tick());
        let is_refused = world.events().iter().any(|event| matches!(event, Event::Rejected { .. }));
        ensure!(trial, tick, !is_refused, "the world refuses one of {:?}", run.commands());
        let Some(now) = world.actor(ActorId::named("walker")).map(|it| it.position()) else {
            break;
        };
        let fault = fault_of_step(world.level(), last, now);
        ensure!(
            trial,
            tick,
            fault.is_none(),
            "on the way from {from} to {to}, it {} from {last} to {now}",
            fault.unwrap_or_default()
        );
        last = now;
    }
    let has_arrived = run.warnings().is_empty() && last.is_within(near, to);
    let has_way = with_doors_open(start.level(), &keys).route(from, to).reaches_goal;
    // Side-on, a door may be the ground that a way needs, and so may a mesh's hatch.
    let is_hatch = |part: &MeshPart| part.door.is_some() && part.name == "hatch";
    let has_hatch = plan.mesh.iter().flat_map(|mesh| &mesh.parts).any(is_hatch);
    let is_comparable = (plan.view == View::Top || plan.doors.is_empty()) && !has_hatch;
    ensure!(
        trial,
        run.world().last_tick(),
        has_arrived == has_way || !is_comparable,
        "from {from} to {to}, it ends at {last}: {:?}",
        run.warnings()
    );
    Ok(())
}

/// With each door open that blocks the way, and that these keys can open.
fn with_doors_open(level: &Level, keys: &[KeyId]) -> Level {
    let mut opened = level.clone();
    let blocks = |door: &&earwitness::Door| {
        level.is_mesh() || door.cells.iter().any(|&cell| !level.is_walkable(cell))
    };
    for door in level.plan().doors.iter().filter(blocks).filter(|door| level.can_open(door, keys)) {
        opened.set_door(door.id(), true);
    }
    opened
}
