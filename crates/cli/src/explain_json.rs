//! An explanation as JSON, in the vocabulary of event lines.

use earwitness::explain::{
    Action, ActionReason, Cause, Explanation, HearingReason, Reason, SightReason, Wording,
};
use earwitness::{Evidence, Factors, Filing, Replay, Scalar, Tick, Vec3};
use earwitness_scenario::Glossary;
use serde_json::{Value, json};

struct Writer<'a> {
    replay: &'a Replay,
    glossary: Glossary,
}

pub(crate) fn explanation(explanation: &Explanation, replay: &Replay) -> Value {
    let writer = Writer { replay, glossary: Glossary::new(replay.start(), replay.names()) };
    let evidence: Vec<_> =
        explanation.evidence.iter().map(|piece| writer.evidence(piece)).collect();
    let mut object = json!({
        "actor": writer.glossary.raw(explanation.actor),
        "tick": explanation.tick,
        "time": writer.time(explanation.tick),
        "from": writer.time(explanation.first),
        "to": writer.time(explanation.last),
        "profile": writer.glossary.raw(explanation.profile),
        "position": point(explanation.position),
        "senses": explanation.has_senses,
        "alert": explanation.alert.name(),
        "state": explanation.state.map(|state| state.name()),
        "belief": evidence.first(),
        "evidence": evidence,
        "ignores": explanation.tolerated.iter().map(|&other| writer.glossary.raw(other)).collect::<Value>(),
        "reasons": explanation.reasons.iter().map(|reason| writer.reason(reason)).collect::<Value>(),
    });
    if let Some((alert, until)) = explanation.alert_floor {
        object["alert_floor"] = json!({ "alert": alert.name(), "until": writer.time(until) });
    }
    object
}

fn number(value: Scalar) -> f64 {
    (value.to_f64() * 1e6).round() / 1e6
}

fn point(point: Vec3) -> [f64; 3] {
    [point.x, point.y, point.z].map(number)
}

fn filing(filing: Option<Filing>) -> &'static str {
    filing.map_or("ignored", Filing::name)
}

impl Writer<'_> {
    fn time(&self, tick: Tick) -> f64 {
        number(self.replay.start().tick_rate().seconds(tick))
    }

    fn evidence(&self, piece: &Evidence) -> Value {
        json!({
            "point": point(piece.point),
            "uncertainty": number(piece.uncertainty),
            "confidence": number(piece.confidence),
            "time": self.time(piece.tick),
            "expires": self.time(piece.expires),
            "sense": piece.sense.name(),
            "alert": piece.alert.name(),
            "second_hand": piece.second_hand,
            "target": piece.label.map(|target| self.glossary.raw(target)),
            "sound": piece.sound.map(|sound| self.glossary.raw(sound)),
        })
    }

    fn reason(&self, reason: &Reason) -> Value {
        let mut object = match &reason.cause {
            Cause::Hearing(hearing) => self.hearing(hearing),
            Cause::Sight(sight) => self.sight(sight),
            Cause::Memory(memory) => json!({
                "kind": "memory",
                "outcome": filing(memory.filing),
                "evidence": self.evidence(&memory.evidence),
            }),
            Cause::Cue(cue) => json!({
                "kind": "cue",
                "outcome": if cue.is_noticed { "noticed" } else { "missed" },
                "sense": cue.sense.name(),
                "target": cue.ally.map(|ally| self.glossary.raw(ally)),
                "lamp": cue.lamp.map(|lamp| self.glossary.raw(lamp)),
                "point": point(cue.point),
                "distance": number(cue.distance),
                "failed_gate": cue.view.err().map(|gate| gate.name()),
                "visibility": cue.view.ok().map(number),
            }),
            Cause::Action(action) => self.action(action),
            _ => json!({}),
        };
        object["tick"] = reason.tick.into();
        object["time"] = self.time(reason.tick).into();
        object["from"] = self.time(reason.first).into();
        object["to"] = self.time(reason.last).into();
        let account = Wording::new(self.replay.start(), self.replay.names()).account(reason);
        object["text"] = account.to_string().into();
        object
    }

    fn action(&self, reason: &ActionReason) -> Value {
        let outcome = match reason.action {
            Action::Decided(decision) => decision.name(),
            Action::Entered(state) => state.name(),
            _ => "alert_floor",
        };
        json!({
            "kind": "action",
            "outcome": outcome,
            "point": reason.point.map(point),
            "door": reason.door.map(|(door, _)| self.glossary.raw(door)),
            "mates_going": reason.mates_going.iter().map(|&mate| self.glossary.raw(mate)).collect::<Value>(),
        })
    }

    fn hearing(&self, reason: &HearingReason) -> Value {
        let verdict = &reason.verdict;
        let noise = &reason.verdict.noise;
        let result = &reason.verdict.result;
        let Factors { sound, speed, stance, equipment, surface, scale, .. } = noise.factors;
        let factors = ["sound", "speed", "stance", "equipment", "surface", "scale"].into_iter();
        let factors = factors.zip([sound, speed, stance, equipment, surface, scale].map(number));
        let crossed = reason.crossed.iter().map(|&(material, metres)| {
            json!({ "material": self.glossary.raw(material), "metres": number(metres) })
        });
        let is_heard = verdict.miss.is_none();
        let mut object = json!({
            "kind": "hearing",
            "outcome": verdict.miss.map_or("heard", |miss| miss.name()),
            "noise": noise.id.number(),
            "sound": self.glossary.raw(noise.sound),
            "owner": noise.owner.map(|owner| self.glossary.raw(owner)),
            "origin": point(noise.origin),
            "material": self.glossary.raw(noise.material),
            "loudness": number(noise.loudness),
            "factors": factors.collect::<Value>(),
            "straight": number(reason.straight),
            "distance": number(result.distance),
            "route": reason.route.iter().map(|&bend| point(bend)).collect::<Vec<_>>(),
            "crossed": crossed.collect::<Value>(),
            "reach": number(verdict.reach),
            "power": number(result.power),
            "masking": number(result.masking),
            "masked_by": reason.masker.map(|masker| self.glossary.raw(masker)),
            "margin": number(result.margin()),
            "threshold": number(result.threshold),
            "alert": is_heard.then_some(result.alert.name()),
            "point": is_heard.then_some(point(result.point)),
            "uncertainty": is_heard.then_some(number(result.uncertainty)),
            "memory": reason.memory.map(|(tick, done)| json!({ "time": self.time(tick), "outcome": filing(done) })),
            "unheard_beyond": verdict.earshot.map(number),
            "heard_from_loudness": reason.least_loudness.map(number),
        });
        if reason.storeys_up != 0 {
            object["storeys_up"] = reason.storeys_up.into();
        }
        if let Some(alert) = reason.added_up_to {
            object["added_up_to"] = alert.name().into();
        }
        object
    }

    fn sight(&self, reason: &SightReason) -> Value {
        let verdict = &reason.verdict;
        let factors = verdict.view.ok().map(|view| {
            json!({
                "nearness": number(view.nearness),
                "centrality": number(view.centrality),
                "light": number(view.light),
                "movement": number(view.movement),
                "stance": number(view.stance),
                "exposure": number(view.exposure),
            })
        });
        let mut object = json!({
            "kind": "sight",
            "outcome": verdict.awareness.tier.name(),
            "target": self.glossary.raw(verdict.target),
            "point": point(verdict.point),
            "distance": number(verdict.distance),
            "off_centre": number(reason.off_centre_degrees),
            "failed_gate": verdict.view.err().map(|gate| gate.name()),
            "blocked_at": reason.blocked_at.map(|(at, _)| point(at)),
            "blocked_by": reason.blocked_at.and_then(|(_, by)| Some(self.glossary.raw(by?))),
            "visibility": verdict.view.ok().map(|view| number(view.product())),
            "factors": factors,
            "meter": number(verdict.awareness.meter),
        });
        if let Some(tick) = reason.sighted_on {
            object["sighted_at"] = self.time(tick).into();
        }
        if reason.sight.body_width > 0.into() {
            object["shown"] = number(verdict.shown).into();
        }
        if let Some(outcome) = verdict.disguise {
            object["disguise"] =
                outcome.map_or_else(|giveaway| giveaway.name(), |()| "holds").into();
        }
        object
    }
}
