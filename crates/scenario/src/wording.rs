//! Events and verdicts in plain words. Each text goes on from the name of whoever it is about.

use earwitness::internal::ExhaustiveEvent;
use earwitness::{
    Alert, Decision, Event, Filing, Forgetting, Gate, Giveaway, HearingResult, HearingVerdict,
    Load, Miss, Noise, PanMotion, Scalar, Sense, SightVerdict, SoundId, State, World,
};
use earwitness_text::{brief, brief_point, counted, metres};

use crate::Glossary;

/// The kind of a line, for choosing a colour. The words never depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// Background: movement, and what nobody noticed.
    Quiet,
    /// A change to the level or to an actor.
    Plain,
    /// A noise.
    Noise,
    /// Something heard or seen.
    Sense,
    /// Memory and alertness.
    Mind,
    /// A hunter's state.
    State,
    /// An attack, a sighting or a refusal.
    Threat,
}

#[expect(clippy::too_many_lines, reason = "one arm for each event")]
pub(crate) fn event(glossary: &Glossary, world: &World, event: &Event) -> (Tone, String) {
    use ExhaustiveEvent as E;
    let named =
        |tone, lead: &str, value: crate::Value| (tone, format!("{lead} {}", glossary.text(value)));
    let seen = |tone, verb, target, point| {
        (tone, format!("{verb} {} at {}", glossary.text(target), brief_point(point)))
    };
    match E::of(event) {
        E::Noise { noise, .. } => (Tone::Noise, self::noise(glossary, world, &noise)),
        E::Heard { sound, result, .. } => (Tone::Sense, heard(glossary, sound, &result)),
        E::Glimpsed { target, point, .. } => seen(Tone::Sense, "glimpses", target, point),
        E::Spotted { target, point, .. } => seen(Tone::Threat, "spots", target, point),
        E::LostSight { target, point, .. } => seen(Tone::Sense, "loses sight of", target, point),
        E::Registered { sense, point, confidence, filing, second_hand, .. } => {
            let source = if second_hand { "an ally's report of " } else { "" };
            let point = brief_point(point);
            let confidence = brief(confidence);
            (
                Tone::Mind,
                format!(
                    "registers {point} by {source}{sense}, confidence {confidence}: {}",
                    filed(filing)
                ),
            )
        }
        E::Forgot { reason, .. } => {
            (Tone::Mind, format!("forgets evidence: {}", forgotten(reason)))
        }
        E::Alert { alert, .. } => (Tone::Mind, format!("alert level: {alert}")),
        E::State { actor, state, .. } => {
            let at = world.actor(actor).map(|actor| actor.position()).unwrap_or_default();
            let is_threat = matches!(state, State::Locked | State::Attacking);
            (
                if is_threat { Tone::Threat } else { Tone::State },
                format!("state: {state}, at {}", brief_point(at)),
            )
        }
        E::Attack { strike, .. } => {
            let verb = strike.from.map_or("attacks".to_owned(), |from| {
                format!("charges from {} to", brief_point(from))
            });
            (
                Tone::Threat,
                format!("{verb} {}, radius {} m", brief_point(strike.point), brief(strike.radius)),
            )
        }
        E::Hit { target, .. } => named(Tone::Threat, "hits", target.into()),
        E::Damaged { target, .. } => named(Tone::Threat, "damages", target.into()),
        E::Countered { target, .. } => named(Tone::Threat, "counters", target.into()),
        E::Rejected { reason, command: Some(command), .. } => {
            (Tone::Threat, format!("{command} rejected: {reason}"))
        }
        E::Rejected { reason, .. } => (Tone::Threat, format!("met a limit: {reason}")),
        E::Spawned { point, profile, .. } => {
            let role =
                profile.map_or(String::new(), |profile| format!(" as {}", glossary.text(profile)));
            (Tone::Quiet, format!("enters at {}{role}", brief_point(point)))
        }
        E::Removed { .. } => (Tone::Plain, "is removed".to_owned()),
        E::Profile { profile, .. } => named(Tone::State, "switches to the profile", profile.into()),
        E::Stopped { sound, .. } => (Tone::Noise, format!("{} stops", glossary.text(sound))),
        E::Door { door, open, actor: Some(_) } => {
            named(Tone::Plain, if open { "opens the door" } else { "closes the door" }, door.into())
        }
        E::Lock { door, locked } => {
            let state = if locked { "locked" } else { "unlocked" };
            (Tone::Plain, format!("door {} is {state}", glossary.text(door)))
        }
        E::Decided { decision, point, door, .. } => {
            let about = door.map_or_else(|| brief_point(point), |door| glossary.text(door));
            (Tone::State, format!("{} {about}", decided(decision)))
        }
        E::Hiding { place, inside, .. } => {
            named(Tone::Plain, if inside { "hides in" } else { "is out of" }, place.into())
        }
        E::Found { target, place, .. } => {
            named(Tone::Threat, &format!("finds {} in", glossary.text(target)), place.into())
        }
        E::Discovered { sense, point, ally, lamp, .. } => {
            let subject = ally.map_or_else(|| glossary.text(lamp), |ally| glossary.text(ally));
            (Tone::Sense, format!("{} at {}", discovered(sense, &subject), brief_point(point)))
        }
        E::Unmasked { target, giveaway, .. } => {
            let wearer = glossary.text(target);
            (
                Tone::Threat,
                format!("sees through the disguise of {wearer}: {}", given_away(giveaway)),
            )
        }
        E::Carrying { load, held, .. } => {
            let what = match load {
                Load::Lamp(lamp) => format!("the lamp {}", glossary.text(lamp)),
                Load::Body(body) => format!("the body of {}", glossary.text(body)),
                _ => "an object".to_owned(),
            };
            (Tone::Plain, format!("{} {what}", if held { "picks up" } else { "lets go of" }))
        }
        E::Pan { motion, .. } => {
            let is_routine = matches!(motion, PanMotion::Resting | PanMotion::Sweeping);
            (if is_routine { Tone::Quiet } else { Tone::State }, format!("pan: {motion}"))
        }
        E::AlertFloor { alert: Alert::Free, .. } => (Tone::Mind, "can calm down again".to_owned()),
        E::AlertFloor { alert, .. } => (Tone::Mind, format!("will not calm down below {alert}")),
        E::Door { door, open, .. } => (
            Tone::Plain,
            format!("door {} {}", glossary.text(door), if open { "opens" } else { "closes" }),
        ),
        E::Lamp { lamp, on, .. } => (
            Tone::Plain,
            format!("lamp {} goes {}", glossary.text(lamp), if on { "on" } else { "out" }),
        ),
        E::Piece { piece, broken } => {
            let change = if broken { "breaks" } else { "is restored" };
            (Tone::Plain, format!("piece {} {change}", glossary.text(piece)))
        }
        E::Cell { cell, material, .. } => {
            named(Tone::Plain, &format!("cell {} becomes", glossary.text(cell)), material.into())
        }
    }
}

fn discovered(sense: Sense, subject: &str) -> String {
    match sense {
        Sense::Takedown => format!("sees {subject} struck down"),
        Sense::Body => format!("finds the body of {subject}"),
        Sense::EmptyPost => format!("misses {subject} from its post"),
        Sense::LampOut => format!("sees the light of {subject} go out"),
        _ => format!("sees the light of {subject}"),
    }
}

fn given_away(giveaway: Giveaway) -> &'static str {
    match giveaway {
        Giveaway::Close => "too close",
        Giveaway::Carrying => "carrying something",
        Giveaway::Violence => "seen to strike",
        Giveaway::Noise => "seen to make a noise",
        Giveaway::PutOn => "seen to put it on",
        other => other.name(),
    }
}

/// Each goes on with a door's name or a point.
fn decided(decision: Decision) -> &'static str {
    match decision {
        Decision::OpenDoor => "reaches for the door",
        Decision::ShutDoor => "turns to shut the door",
        Decision::LockedOut => "has no key to the door",
        Decision::GiveWay => "gives way at the door",
        Decision::Challenge => "challenges somebody at",
        Decision::TurnOnAttacker => "turns on its attacker at",
        Decision::SwitchTarget => "switches to a target at",
        Decision::Divert => "breaks off for",
        Decision::Answer => "is among the nearest, and answers",
        Decision::HoldBack => "lets nearer mates answer",
        Decision::KeepPost => "is kept by its leash from",
        Decision::StandDown => "stands down, its mates having searched",
        Decision::CheckHidingPlace => "opens the hiding place at",
        Decision::TellGuard => "tells a guard about",
        Decision::KeepQuiet => "does not repeat the cry about",
        other => other.name(),
    }
}

fn filed(filing: Filing) -> &'static str {
    match filing {
        Filing::Believed => "believes it",
        Filing::Combined => "combines it with its belief",
        Filing::Replaced => "believes it instead",
        Filing::KeptBehind => "keeps it behind its belief",
        Filing::Dropped => "has no room for it",
        Filing::Known => "knew it already",
        other => other.name(),
    }
}

fn forgotten(reason: Forgetting) -> &'static str {
    match reason {
        Forgetting::Searched => "searched and found empty",
        Forgetting::Commanded => "told to",
        Forgetting::Friendly => "its target is no longer hostile",
        other => other.name(),
    }
}

fn noise(glossary: &Glossary, world: &World, noise: &Noise) -> String {
    let mut text = format!("{} at {}", glossary.text(noise.sound), brief_point(noise.origin));
    text.extend(noise.end.map(|end| format!(" to {}", brief_point(end))));
    text.extend(noise.real.map(|real| format!(", really from {}", brief_point(real))));
    text.extend(
        (noise.cost > 0)
            .then(|| format!(", thrown for {}", counted(noise.cost as usize, "charge"))),
    );
    text += &format!(": {}", strength(glossary, noise));
    let lifetime = world.tick_rate().seconds(noise.lifetime_ticks);
    text.extend((noise.lifetime_ticks > 1).then(|| format!(", lasts {} s", brief(lifetime))));
    text
}

/// "loudness 0.18 (0.6 x 0.3 mat), carries 5.4 m".
pub(crate) fn strength(glossary: &Glossary, noise: &Noise) -> String {
    let factors = noise.factors;
    let surface = glossary.text(noise.material);
    let all = [
        (factors.speed, "speed"),
        (factors.stance, "stance"),
        (factors.equipment, "equipment"),
        (factors.surface, &*surface),
        (factors.scale, "scale"),
    ];
    let applied = all.iter().filter(|factor| factor.0 != Scalar::ONE);
    let product: String =
        applied.map(|(factor, name)| format!(" x {} {name}", brief(*factor))).collect();
    let working =
        if product.is_empty() { product } else { format!(" ({}{product})", brief(factors.sound)) };
    format!("loudness {}{working}, carries {} m", brief(noise.loudness), metres(noise.radius))
}

fn margin(result: &HearingResult) -> String {
    let masking =
        (result.masking > Scalar::ZERO).then(|| format!(" less masking {}", brief(result.masking)));
    format!(
        "power {}{}, threshold {}",
        brief(result.power),
        masking.unwrap_or_default(),
        brief(result.threshold)
    )
}

fn heard(glossary: &Glossary, sound: SoundId, result: &HearingResult) -> String {
    let sound = glossary.text(sound);
    let distance = metres(result.distance);
    let mut text =
        format!("hears {sound} from {distance} m: {} -> {}", margin(result), result.alert);
    if result.uncertainty > Scalar::ZERO {
        text += &format!(", placed to within {} m", metres(result.uncertainty));
    }
    text
}

/// Why a noise went unheard, if it did.
pub(crate) fn hearing_miss(glossary: &Glossary, verdict: &HearingVerdict) -> Option<String> {
    let miss = verdict.miss?;
    let distance = metres(verdict.result.distance);
    let reason = match miss {
        Miss::OutOfReach => {
            let lengths = [verdict.result.distance, verdict.reach];
            let is_close = distance == metres(verdict.reach);
            let [distance, reach] =
                lengths.map(|it| if is_close { it.to_string() } else { metres(it) });
            format!("out of reach, at {distance} m against {reach} m")
        }
        Miss::BelowThreshold => {
            format!("below threshold at {distance} m, with {}", margin(&verdict.result))
        }
        Miss::Masked => format!("masked at {distance} m, with {}", margin(&verdict.result)),
        Miss::Blocked => "blocked by walls, or off the map".to_owned(),
        Miss::Own => "it is its own noise".to_owned(),
        Miss::Ally => "an ally made it".to_owned(),
        Miss::Neutral => "somebody neutral made it".to_owned(),
        Miss::Background => "the sound's `alert` is `none`".to_owned(),
        Miss::Disguised => "it takes the maker for a friend".to_owned(),
        Miss::SensesOff => "its senses are off".to_owned(),
        other => other.name().to_owned(),
    };
    Some(format!("misses {}: {reason}", glossary.text(verdict.noise.sound)))
}

/// Why a look at a target came to less than a full meter, if it did.
pub(crate) fn sight_miss(glossary: &Glossary, verdict: &SightVerdict) -> Option<String> {
    let target = glossary.text(verdict.target);
    let distance = metres(verdict.distance);
    let reason = match verdict.view {
        Err(Gate::Range) => "out of range",
        Err(Gate::Cone) => "outside its cone",
        Err(Gate::Pitch) => "above or below its cone",
        Err(_) => "something is in the way",
        Ok(_) if verdict.is_fooled() => "fooled by a disguise",
        Ok(_) if verdict.awareness.meter == Scalar::ONE => return None,
        Ok(view) => {
            let meter = brief(verdict.awareness.meter);
            let speed = brief(view.product());
            return Some(format!(
                "has {target} in view at {distance} m: meter {meter}, filling at {speed} of full speed"
            ));
        }
    };
    Some(format!("does not see {target} at {distance} m: {reason}"))
}
