//! Guards that stick or dither: while calm, in the file's own run, and against each intruder.

use std::collections::BTreeSet;

use earwitness::{Scalar, State, Tick, World};
use earwitness_scenario::Scenario;
use earwitness_text::{brief, brief_point, metres};
use rayon::prelude::*;

use super::calm::Calm;
use super::conduct::{Conduct, Lapse, SPOT, Symptom};
use super::ground::Ground;
use super::script::{Script, rounded};
use super::stage::{Npc, Stage};
use super::{Fault, Finding, MAX_FINDINGS, OWN_RUN_SECONDS, Request, intruders};
use crate::Error;

/// Seconds after an intruder has gone by which every hunter should be back on duty.
const SETTLING_SECONDS: i32 = 300;
/// A guard that stands farther than this from its post has not gone back to it, in metres.
const AT_POST: Scalar = Scalar::from_int(3);

/// The most turns that a scenario expects.
const TURNS_SHOWN: usize = 8;

/// A run in which to watch the hunters.
enum Trial {
    Calm,
    AsWritten,
    Intruder(u32),
}

pub(super) fn find(
    stage: &Stage<'_>,
    calm: &Calm,
    ground: &impl Ground,
    request: &Request,
) -> Result<Vec<Finding>, Error> {
    let is_wanted = request.wants(Fault::Stuck) || request.wants(Fault::Dithering);
    if !is_wanted || stage.hunters().next().is_none() {
        return Ok(Vec::new());
    }
    // The script, and the tick on which its intruder leaves.
    let script = |trial: &Trial| match *trial {
        Trial::Calm => (stage.script.clone(), None),
        Trial::AsWritten => (Script::as_written(stage.file), None),
        Trial::Intruder(number) => {
            let (script, gone) = intruders::script(stage, calm, ground, number);
            (script, Some(gone))
        }
    };
    let sent = (0..request.intruders).map(Trial::Intruder);
    let trials: Vec<_> = [Trial::Calm, Trial::AsWritten].into_iter().chain(sent).collect();
    let lapses = trials.par_iter().map(|trial| match trial {
        Trial::Calm => Ok(calm.lapses.clone()),
        Trial::AsWritten => {
            // Its repeats may go past the limit of a timeline if it is made longer.
            let (script, _) = script(trial);
            watch(stage, &script, None, stage.ticks(OWN_RUN_SECONDS as i32))
                .or_else(|_| watch(stage, &script, None, 0))
        }
        Trial::Intruder(_) => {
            let (script, gone) = script(trial);
            watch(stage, &script, gone, 0)
        }
    });
    let lapses: Vec<_> = lapses.collect::<Vec<_>>().into_iter().collect::<Result<_, _>>()?;

    let mut known = BTreeSet::new();
    let mut findings = Vec::<Finding>::new();
    for (trial, lapses) in trials.iter().zip(lapses) {
        for lapse in lapses {
            let fault = lapse.fault();
            let so_far = findings.iter().filter(|it| it.fault == fault && it.accepted.is_none());
            if !request.wants(fault) || so_far.count() == MAX_FINDINGS {
                continue;
            }
            let is_accepted = request.accepts_near(lapse.at).is_some();
            if known.insert((lapse.actor, fault, is_accepted)) {
                findings.push(finding(stage, trial, script(trial), lapse, request)?);
            }
        }
    }
    Ok(findings)
}

/// Plays a script to `last`, or else from the time that its intruder has gone until all is quiet.
fn watch(
    stage: &Stage<'_>,
    script: &Script<'_>,
    gone: Option<Tick>,
    last: Tick,
) -> Result<Vec<Lapse>, Error> {
    let scenario = script.load(gone.map_or(last, |gone| gone + stage.ticks(SETTLING_SECONDS)))?;
    let mut conduct = Conduct::default();
    let mut run = scenario.start();
    let is_settled = |world: &World| {
        let mut minds = world.actors().filter_map(|actor| actor.mind());
        minds.all(|mind| mind.state().is_none_or(|state| state == State::Idle))
    };
    while run.step() {
        conduct.observe(&run);
        if gone.is_some_and(|gone| run.world().last_tick() > gone) && is_settled(run.world()) {
            break;
        }
    }
    if let Some(gone) = gone {
        let peaceful = stage.hunters().filter(|(npc, _)| !npc.has_rival);
        let lapses = peaceful.filter_map(|(npc, _)| off_duty(stage, npc, run.world(), gone));
        lapses.for_each(|lapse| conduct.note(lapse));
    }
    Ok(conduct.into_lapses())
}

/// What is wrong with a hunter at the end of a trial.
fn off_duty(stage: &Stage<'_>, npc: &Npc<'_>, world: &World, gone: Tick) -> Option<Lapse> {
    let body = world.actor(npc.spawn.actor)?;
    let state = body.mind()?.state()?;
    let at = body.position();
    let post = npc.spawn.at;
    // To wait at a door that somebody else has shut is what a hunter is meant to do.
    let is_shut_out = || {
        !npc.nav(world.level()).route(at, post).reaches_goal
            && npc.nav(&stage.opened(|_| true)).route(at, post).reaches_goal
    };
    let is_away = || {
        stage.level.view().ground_length(at - post) > AT_POST
            || at.y != post.y && !at.is_within(AT_POST, post)
    };
    let symptom = match state {
        State::Idle if npc.spawn.patrol.is_none() && is_away() && !is_shut_out() => {
            Symptom::Astray(post)
        }
        State::Idle | State::Returning => return None,
        _ => Symptom::Restless,
    };
    Some(Lapse { actor: body.id(), span: [gone, world.last_tick()], at, state, symptom })
}

fn finding(
    stage: &Stage<'_>,
    trial: &Trial,
    (mut script, gone): (Script<'_>, Option<Tick>),
    mut lapse: Lapse,
    request: &Request,
) -> Result<Finding, Error> {
    let name = stage.file.names().of(lapse.actor);
    if !matches!(trial, Trial::AsWritten) {
        // It is easier to see with nobody else about.
        let alone = script.with_cast(&[&name, &stage.intruder.name]);
        let lapses = watch(stage, &alone, gone, lapse.span[1])?;
        let is_same = |it: &Lapse| it.fault() == lapse.fault() && it.at.is_within(SPOT, lapse.at);
        if let Some(same) = lapses.into_iter().find(is_same) {
            script = alone;
            lapse = same;
        }
    }
    let cause = match trial {
        Trial::Calm => "with no intruder about".to_owned(),
        Trial::AsWritten => "in the file's own run".to_owned(),
        Trial::Intruder(number) => format!("against intruder {}", number + 1),
    };
    let message = format!("{name} {}, {cause}", describe(stage, &lapse));
    let shown = show(script, &lapse)?;
    Ok(Finding::new(lapse.fault(), lapse.at, &message, shown).about(lapse.actor, request))
}

fn describe(stage: &Stage<'_>, lapse: &Lapse) -> String {
    let [from, to] = lapse.span.map(|tick| stage.seconds(tick));
    let [start, length] = [from, to - from].map(metres);
    let at = brief_point(lapse.at);
    let state = lapse.state.name();
    match &lapse.symptom {
        Symptom::Stalled(goal) => {
            format!("tries to walk to {} from {start} s, and stays at {at}", brief_point(*goal))
        }
        Symptom::AtDoor(door) => {
            let door = stage.level.door(*door).map_or("", |door| &door.name);
            format!(
                "stands at {at} from {start} s, and the door `{door}` has not moved {length} s later"
            )
        }
        Symptom::Frozen => {
            format!("is `{state}` at {at} from {start} s, and still is {length} s later")
        }
        Symptom::Restless => {
            format!(
                "is still `{state}` at {at}, {} s after the intruder has gone",
                brief(to - from)
            )
        }
        Symptom::Astray(post) => {
            format!("stays at {at}, and never gets back to its post at {}", brief_point(*post))
        }
        Symptom::TurnsBack(turns) => {
            let length = metres(turns.last().map_or(to, |turn| stage.seconds(turn.0)) - from);
            format!("turns back {} times near {at}, in the {length} s from {start} s", turns.len())
        }
    }
}

/// The run, cut short after the lapse, and expecting it.
fn show(mut script: Script<'_>, lapse: &Lapse) -> Result<Scenario, Error> {
    let Lapse { actor, span: [from, to], at, state, .. } = *lapse;
    let span = vec![("from", script.time(from)), ("to", script.time(to))];
    let end = vec![("at", script.time(to))];
    let near = |at, metres| vec![("position", script.point(at)), ("within", rounded(metres))];
    let in_state = vec![("state", state.name().into())];
    let claims = match &lapse.symptom {
        Symptom::Stalled(_) | Symptom::AtDoor(_) => {
            vec![[span, near(at, SPOT * 2.into())].concat(), [end, in_state].concat()]
        }
        Symptom::Frozen => vec![[span, in_state].concat()],
        Symptom::Restless => vec![[end, in_state].concat()],
        Symptom::Astray(_) => vec![[end, in_state, near(at, SPOT)].concat()],
        Symptom::TurnsBack(turns) => {
            let turn =
                |&(tick, at)| [vec![("at", script.time(tick))], near(at, Scalar::ratio(1, 100))];
            turns.iter().take(TURNS_SHOWN).map(|it| turn(it).concat()).collect()
        }
    };
    for mut keys in claims {
        keys.push(("actor", script.name(actor)));
        script.expect(keys);
    }
    script.load(to)
}
