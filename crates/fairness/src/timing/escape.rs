//! What a player could do about an attack and a counter window, tried in copies of the world.

use std::f64::consts::TAU;

use earwitness::{
    ActorId, Command, Event, Pose, Relation, Scalar, Sense, Stance, StanceId, Strike, Tick, Vec3,
    View, World,
};
use earwitness_scenario::Run;
use earwitness_text::brief;

use super::hunts::Followed;
use super::{Concern, Counter, Escape, Hunt, Log};
use crate::footing::on_the_ground;
use crate::limits::MAX_ESCAPES;
use crate::route::walk_length;

const HEADINGS: u32 = 16;
/// How far beyond its own body an actor can land a counter, in metres.
const ARM: Scalar = Scalar::ONE;
/// Had the quarry kept still, the attack might have come this many seconds later.
const PATIENCE: Scalar = Scalar::from_int(5);

enum Question {
    Escape { must_be_quiet: bool, attacked: Tick },
    Counter,
}

/// Plays the scenario again, and stops at each moment at which a player has a choice to make.
pub(super) fn try_answers(
    mut hunts: Vec<Followed>,
    speeds: &[Scalar],
    stances: &[&Stance],
    log: &mut Log<'_>,
) -> Vec<Hunt> {
    let mut run = log.scenario.start();
    for (tick, index, question) in questions(&hunts) {
        while run.world().tick() <= tick && run.step() {}
        let Followed { hunt, locked, .. } = &mut hunts[index];
        let known = locked.and_then(|(_, seen)| seen).or(hunt.quarry);
        let Some(actor) = nearest_foe(run.world(), hunt.hunter, known) else { continue };
        match question {
            Question::Escape { must_be_quiet, attacked } => {
                let last = attacked + run.world().tick_rate().ticks(PATIENCE);
                let trial = Trial::new(&run, hunt.hunter, actor, last, must_be_quiet);
                hunt.escape = trial.best_escape(speeds, stances);
                warn_of_escape(hunt, attacked, log);
            }
            Question::Counter => {
                hunt.counter = counter(run.world(), hunt.hunter, actor, speeds[0]);
                warn_of_window(hunt, tick, log);
            }
        }
    }
    hunts.into_iter().map(|followed| followed.hunt).collect()
}

fn questions(hunts: &[Followed]) -> Vec<(Tick, usize, Question)> {
    let escapes = hunts.iter().enumerate().filter_map(|(index, followed)| {
        let (attacked, (locked, seen)) = followed.attacked.zip(followed.locked)?;
        let must_be_quiet = seen.is_none() && followed.hunt.sense == Some(Sense::Hearing);
        let from = if must_be_quiet { followed.start } else { locked };
        Some((from, index, Question::Escape { must_be_quiet, attacked }))
    });
    let counters = hunts.iter().enumerate().filter_map(|(index, followed)| {
        followed.cleared.map(|tick| (tick, index, Question::Counter))
    });
    let mut all: Vec<_> = escapes.take(MAX_ESCAPES).chain(counters).collect();
    all.sort_by_key(|question| question.0);
    all
}

/// The hunter's own quarry if that is there, and otherwise the nearest of its enemies.
fn nearest_foe(world: &World, hunter: ActorId, quarry: Option<ActorId>) -> Option<ActorId> {
    let hunter = world.actor(hunter)?;
    let foes = world.actors().filter(|other| {
        other.id() != hunter.id()
            && world.relation(hunter.faction(), other.faction()) == Relation::Hostile
    });
    foes.min_by_key(|foe| (Some(foe.id()) != quarry, foe.position().distance(hunter.position())))
        .map(|foe| foe.id())
}

fn warn_of_escape(hunt: &Hunt, attacked: Tick, log: &mut Log<'_>) {
    let Some(escape) = hunt.escape.filter(|it| it.can_metres < it.must_metres) else { return };
    let [quietly, unheard] = if escape.must_be_quiet { [" quietly", " unheard"] } else { [""; 2] };
    let message = format!(
        "{}'s attack cannot be escaped{quietly}: {} must move {:.2} m, and can move {:.2} m{unheard}",
        log.name(hunt.hunter),
        log.name(escape.actor),
        escape.must_metres,
        escape.can_metres,
    );
    log.warn(Concern::NoEscape, attacked, hunt.hunter, &message);
}

fn counter(world: &World, hunter: ActorId, actor: ActorId, speed: Scalar) -> Option<Counter> {
    let hunter = world.actor(hunter)?;
    let body = world.actor(actor)?;
    let (length, arrives) = walk_length(world.level(), body.position(), hunter.position());
    let metres = (length - hunter.radius() - body.radius() - ARM).max(Scalar::ZERO);
    Some(Counter { actor, metres, seconds: arrives.then(|| metres / speed) })
}

fn warn_of_window(hunt: &Hunt, tick: Tick, log: &mut Log<'_>) {
    let Some((counter, window)) = hunt.counter.zip(hunt.counter_window) else { return };
    let trouble = match counter.seconds {
        Some(seconds) if seconds <= window => return,
        Some(seconds) => format!("needs {seconds:.2} s to cover {:.2} m", counter.metres),
        None => "has no way there".to_owned(),
    };
    let hunter = log.name(hunt.hunter);
    let actor = log.name(counter.actor);
    let window = brief(window);
    let message =
        format!("{hunter}'s counter window of {window} s is too short to reach: {actor} {trouble}");
    log.warn(Concern::ShortWindow, tick, hunt.hunter, &message);
}

/// A moment of a run, from which one actor does something other than what it was scripted to.
struct Trial<'a> {
    world: &'a World,
    hunter: ActorId,
    actor: ActorId,
    must_be_quiet: bool,
    /// Everybody else's commands, for each tick to come.
    script: Vec<Vec<Command>>,
}

impl<'a> Trial<'a> {
    fn new(run: &'a Run<'_>, hunter: ActorId, actor: ActorId, last: Tick, quiet: bool) -> Self {
        let is_own = |command: &Command| match command {
            Command::Emit(emit) => emit.owner == Some(actor),
            Command::Damage(damage) => damage.attacker == Some(actor),
            other => other.actor() == Some(actor),
        };
        let mut rest = run.clone();
        let mut script = Vec::new();
        for _ in run.world().tick()..=last {
            let commands = if rest.step() { rest.commands() } else { &[] };
            script.push(commands.iter().filter(|it| !is_own(it)).cloned().collect());
        }
        Self { world: run.world(), hunter, actor, must_be_quiet: quiet, script }
    }

    /// The strike that comes if the actor keeps still, and the ticks that there are to leave it.
    fn strike(&self) -> Option<(Strike, usize)> {
        let mut world = self.world.clone();
        self.script.iter().zip(1..).find_map(|(commands, ticks)| {
            world.step(commands).iter().find_map(|event| match *event {
                Event::Attack { actor, strike, .. } if actor == self.hunter => {
                    Some((strike, ticks))
                }
                _ => None,
            })
        })
    }

    fn best_escape(&self, speeds: &[Scalar], stances: &[&Stance]) -> Option<Escape> {
        let ((strike, ticks), body) = self.strike().zip(self.world.actor(self.actor))?;
        let mut stances: Vec<_> = stances.iter().map(|it| it.id()).collect();
        if stances.is_empty() {
            stances.push(body.stance());
        }
        let escapes = self.headings().map(|heading| {
            let gaits = stances.iter().flat_map(|&it| speeds.iter().map(move |&speed| (it, speed)));
            let runs = gaits.map(|(stance, speed)| self.run(heading, stance, speed, ticks));
            Escape {
                actor: self.actor,
                must_be_quiet: self.must_be_quiet,
                seconds: self.world.tick_rate().seconds(ticks as Tick),
                can_metres: runs.max().unwrap_or_default(),
                must_metres: way_out(&strike, body.position(), body.radius(), heading),
            }
        });
        escapes.max_by_key(Escape::spare_metres)
    }

    fn headings(&self) -> impl Iterator<Item = Vec3> {
        let count = if self.world.level().view() == View::Side { 2 } else { HEADINGS };
        (0..count).filter_map(move |index| {
            let (sine, cosine) = (TAU * f64::from(index) / f64::from(count)).sin_cos();
            // Rounded, so that every platform's sines agree.
            let rounded = [cosine, 0.0, sine].map(|part| (part * 1e6).round() / 1e6);
            Vec3::from_f64(rounded).ok()
        })
    }

    /// How far the actor gets before the strike, a wall or a step that the hunter hears.
    fn run(&self, heading: Vec3, stance: StanceId, speed: Scalar, ticks: usize) -> Scalar {
        let mut world = self.world.clone();
        let mut metres = Scalar::ZERO;
        let Some(start) = world.actor(self.actor).map(|body| body.position()) else {
            return metres;
        };
        let stride = world.tick_rate().each_tick(speed);
        let mut noises = Vec::new();
        let mut from = start;
        for commands in &self.script[..ticks] {
            let to = on_the_ground(world.level(), from, start + heading * (metres + stride));
            if !world.level().can_walk_straight(from, to) {
                break;
            }
            let own = [Command::set_stance(self.actor, stance), Pose::new(self.actor, to).into()];
            for event in world.step(&[&commands[..], &own].concat()) {
                match *event {
                    Event::Noise { noise, .. } if noise.owner == Some(self.actor) => {
                        noises.push(noise.id);
                    }
                    Event::Heard { actor, noise, .. }
                        if self.must_be_quiet
                            && actor == self.hunter
                            && noises.contains(&noise) =>
                    {
                        return metres;
                    }
                    _ => {}
                }
            }
            metres += stride;
            from = to;
        }
        metres
    }
}

/// How far a body must go along a heading to be clear of a strike, whose shape is convex.
fn way_out(strike: &Strike, start: Vec3, radius: Scalar, heading: Vec3) -> Scalar {
    if !strike.overlaps(start, radius) {
        return Scalar::ZERO;
    }
    let length = strike.from.map_or(Scalar::ZERO, |from| from.distance(strike.point));
    let mut inside = Scalar::ZERO;
    let mut outside = (strike.radius + radius) * 3.into() + length;
    for _ in 0..32 {
        let middle = inside.lerp(outside, Scalar::HALF);
        let is_inside = strike.overlaps(start + heading * middle, radius);
        *(if is_inside { &mut inside } else { &mut outside }) = middle;
    }
    outside
}
