//! One run that the page is showing: a game, a scenario's own script or a replay.

use std::path::Path;

use earwitness::{Level, Names, Playback, Recorder, Replay, Tick, World};
use earwitness_scenario::internal::{
    drop_script_of, load_or_run_for_with, run_keys, to_toml, with_run_keys,
};
use earwitness_scenario::{Actor, Run, Scenario, Transcript, TranscriptOptions};
use earwitness_viewer::Remark;
use earwitness_viewer::internal::{DetailLimit, Feed};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::files::path_text;
use crate::outline::Outline;
use crate::player::{Input, Player};
use crate::{Files, Refusal};

/// The longest game.
const GAME_SECONDS: u32 = 600;
/// How long a file with no `duration` is watched for.
const TUNING_SECONDS: u32 = 60;
/// Explanations, cones and sound fields stop at about this size.
const DETAIL_BYTES: usize = 24_000_000;
/// The page would take too long to unpack more, and would seem to hang.
const MAX_CELLS: usize = 1 << 20;
const MAX_TRIANGLES: usize = 100_000;

self_cell::self_cell! {
    struct Scripted {
        owner: Scenario,
        #[not_covariant]
        dependent: Run,
    }
}

self_cell::self_cell! {
    struct Recorded {
        owner: Replay,
        #[not_covariant]
        dependent: Playback,
    }
}

enum Source {
    Scenario { run: Scripted, player: Option<Player>, recorder: Recorder },
    Replay(Recorded),
}

/// A run, with the viewer's feed of it and its replay so far.
#[wasm_bindgen]
pub struct Session {
    source: Source,
    feed: Feed,
    /// The replay file, without its closing bytes if it is being recorded.
    recorded: Vec<u8>,
    /// What the first message adds to an update.
    opening: Option<Value>,
    is_over: bool,
}

#[wasm_bindgen]
impl Session {
    /// Opens a scenario or a tuning file. With a `player`, that actor's script is left to the reader.
    /// If it names nobody who can be played, the first who can is, or else the script plays.
    pub fn open(files: &Files, path: &str, player: Option<String>) -> Result<Session, Refusal> {
        let file = load(files, path)?;
        refuse_if_too_large(file.level())?;
        let is_there = |it: &&Actor| it.is_present || file.world().actor(it.spawn.actor).is_some();
        let playable =
            file.actors().iter().filter(is_there).filter(|it| it.spawn.profile.is_none());
        let playable: Vec<_> = playable.collect();
        let actor =
            player.and_then(|name| playable.iter().find(|it| it.name == name).or(playable.first()));
        let scenario =
            actor.map_or_else(|| Ok(file.clone()), |actor| as_game(&file, &actor.name))?;
        let about = json!({
            "end": scenario.last_tick(),
            "player": actor.map(|actor| &actor.name),
            "playable": playable.iter().map(|actor| &actor.name).collect::<Vec<_>>(),
            "goal": file.tuning().places.get("goal").map(|at| at.to_f64()),
            "files": file.files().iter().map(|path| path_text(path)).collect::<Vec<_>>(),
            "warnings": file.warnings().iter().cloned().map(Refusal::from).collect::<Vec<_>>(),
            "outline": Outline::of(&file),
        });
        let player = actor.map(|actor| Player::new(&scenario, actor));
        // A game is seldom played to its end, and its cones should move on every tick.
        let ticks = if player.is_some() { 0 } else { scenario.last_tick() - scenario.first_tick() };
        let mut feed = feed_of(scenario.world(), scenario.names(), ticks);
        let opening = Some(json!({ "setup": feed.take_setup(scenario.name()), "about": about }));
        let (recorder, recorded) =
            Recorder::start(scenario.world(), scenario.names(), scenario.name());
        let run = Scripted::new(scenario, |scenario| scenario.start());
        let source = Source::Scenario { run, player, recorder };
        Ok(Self { source, feed, recorded, opening, is_over: false })
    }

    /// Opens a replay file.
    pub fn replay(recorded: Vec<u8>) -> Result<Session, Refusal> {
        let replay = Replay::open(recorded.clone()).map_err(Refusal::of)?;
        refuse_if_too_large(replay.start().level())?;
        let mut feed = feed_of(replay.start(), replay.names(), replay.ticks().len() as Tick);
        let about = json!({
            "end": replay.ticks().end.saturating_sub(1),
            "player": null,
            "playable": [],
            "goal": null,
            "files": [],
            "warnings": [],
            "outline": null,
        });
        let opening = Some(json!({ "setup": feed.take_setup(replay.title()), "about": about }));
        let source = Source::Replay(Recorded::new(replay, |replay| replay.play()));
        Ok(Self { source, feed, recorded, opening, is_over: false })
    }

    /// Runs so many ticks, or fewer if the run ends. `input` is JSON, and only a game reads it. It
    /// returns whether there is more to come.
    pub fn advance(&mut self, ticks: u32, input: &str) -> Result<bool, Refusal> {
        let mut input: Input = serde_json::from_str(input).map_err(Refusal::of)?;
        for _ in 0..ticks {
            if !self.is_over {
                self.is_over = !self.step(input);
                input = input.held();
            }
        }
        Ok(!self.is_over)
    }

    /// As JSON, all that has happened since the last call. The first also says what is being shown.
    pub fn take(&mut self) -> String {
        let mut message = self.opening.take().unwrap_or_default();
        message["update"] = self.feed.take_update();
        message["isOver"] = self.is_over.into();
        if let Source::Scenario { run, player: Some(player), .. } = &self.source {
            message["status"] = json!(run.with_dependent(|_, run| player.status(run.world())));
            message["ending"] = json!(player.ending);
        }
        message.to_string()
    }

    /// As JSON, how a scenario's expectations fare. It plays the whole of it again, without tracing.
    pub fn check(&self) -> String {
        let Source::Scenario { run, player: None, .. } = &self.source else { return "null".into() };
        let scenario = run.borrow_owner();
        let outcome = scenario.check().judged(scenario, earwitness_fairness::judge);
        let mut remarks = Vec::new();
        let mut problems = Vec::new();
        for failure in &outcome.failures {
            let expected = format!("Expected {}", failure.expected);
            let found = failure.found.join("\n");
            let remark =
                Remark::new(&expected).with_detail(&found).at(failure.tick).about(failure.actor);
            remarks.push(remark.written_in(&failure.place.to_string(), failure.place.excerpt()));
            problems.push(Refusal::at(&failure.place, format!("{expected}\n{found}")));
        }
        problems.extend(outcome.warnings.into_iter().map(Refusal::from));
        let failures = self.feed.listed(&remarks);
        json!({ "expectations": outcome.expectations, "failures": failures, "problems": problems })
            .to_string()
    }

    /// The run so far, as a replay file.
    #[wasm_bindgen(js_name = replayFile)]
    pub fn replay_file(&self) -> Vec<u8> {
        match &self.source {
            Source::Scenario { recorder, .. } => {
                [self.recorded.clone(), recorder.clone().finish()].concat()
            }
            Source::Replay(_) => self.recorded.clone(),
        }
    }

    /// The run so far, as a scenario that plays it again and expects the same.
    #[wasm_bindgen(js_name = scenarioTest)]
    pub fn scenario_test(&self) -> Result<String, Refusal> {
        let replay = Replay::open(self.replay_file()).map_err(Refusal::of)?;
        Ok(Transcript::of(&replay, &TranscriptOptions::default()).map_err(Refusal::of)?.text)
    }
}

impl Session {
    /// Runs a tick, and returns whether there may be another.
    fn step(&mut self, input: Input) -> bool {
        let Self { source, feed, recorded, .. } = self;
        match source {
            Source::Replay(playing) => {
                playing.with_dependent_mut(|replay, it| feed.play_tick(replay, it))
            }
            Source::Scenario { run, player, recorder } => run.with_dependent_mut(|_, run| {
                let commands = player.as_mut().map(|player| player.commands(run.world(), input));
                run.set_tracing(feed.tracing(run.world().tick()));
                run.step_adding(&commands.unwrap_or_default());
                let world = run.world();
                feed.record(world);
                recorded
                    .extend(recorder.record(world, run.commands()).expect("ticks are in order"));
                player.iter_mut().for_each(|player| player.observe(world));
                !run.is_over() && player.as_ref().is_none_or(|player| player.ending.is_none())
            }),
        }
    }
}

/// A scenario with all that it includes, and its level, in one text. It has no comments.
#[wasm_bindgen(js_name = asOneFile)]
pub fn as_one_file(files: &Files, path: &str) -> Result<String, Refusal> {
    Ok(to_toml(&load(files, path)?, &[]))
}

fn load(files: &Files, path: &str) -> Result<Scenario, Refusal> {
    Ok(load_or_run_for_with(Path::new(path), TUNING_SECONDS, &mut |it| files.read(it))?)
}

fn feed_of(start: &World, names: &Names, expected_ticks: Tick) -> Feed {
    Feed::new(
        start,
        names,
        DetailLimit { window: 0..=Tick::MAX, expected_ticks, bytes: DETAIL_BYTES },
    )
}

/// The scenario with nothing scripted for the player, nothing expected, and time to play.
fn as_game(file: &Scenario, player: &str) -> Result<Scenario, Refusal> {
    let mut keys = run_keys(file);
    keys.remove("expect");
    keys.remove("fair");
    drop_script_of(player, &mut keys);
    let own = file.rules().tick_rate.seconds(file.last_tick()).to_f64();
    let start = file.rules().tick_rate.seconds(file.first_tick()).to_f64();
    keys.insert("duration".to_owned(), own.max(start + f64::from(GAME_SECONDS)).into());
    Ok(with_run_keys(file, "the game", &keys)?)
}

fn refuse_if_too_large(level: &Level) -> Result<(), Refusal> {
    let plan = level.plan();
    let cells = plan.floors.iter().map(|floor| floor.cells.len()).sum();
    let triangles =
        plan.mesh.iter().flat_map(|mesh| &mesh.parts).map(|part| part.triangles.len()).sum();
    let sizes = [(cells, MAX_CELLS, "cells"), (triangles, MAX_TRIANGLES, "triangles")];
    match sizes.into_iter().find(|(count, most, _): &(usize, _, _)| count > most) {
        Some((count, most, what)) => Err(Refusal::of(format_args!(
            "the level has {count} {what}, and the playground shows up to {most}; use `earwitness run --html`"
        ))),
        None => Ok(()),
    }
}
