//! One look at a cue, in English.

use alloc::format;
use alloc::string::String;

use earwitness_core::internal::printable;
use earwitness_perception::{Gate, Sense};

use super::wording::{metres, place};
use super::{Account, Wording};
use crate::CueVerdict;
use crate::step::FAINTEST;

impl Wording<'_> {
    pub(super) fn cue(&self, verdict: &CueVerdict) -> Account {
        let what = self.subject(verdict);
        let mut account = Account::new(match verdict.view {
            _ if verdict.is_noticed => format!("Noticed {what}"),
            Ok(_) => format!("Did not notice {what}: too dark, or too well hidden"),
            Err(Gate::Cone) => format!("Did not notice {what}: outside the cone"),
            Err(Gate::Pitch) => format!("Did not notice {what}: above or below the cone"),
            Err(_) => format!("Did not notice {what}: no line of sight"),
        });
        account
            .step("cue", format!("at {}, {} away", place(verdict.point), metres(verdict.distance)));
        if let Ok(clarity) = verdict.view {
            let text = format!("{clarity:.2} of light × exposure; made out from {FAINTEST:.2}");
            account.step("visibility", text);
        }
        account
    }

    fn subject(&self, verdict: &CueVerdict) -> String {
        let who = verdict.ally.map_or("an ally".into(), |ally| self.actor(ally));
        let lamp = verdict.lamp.and_then(|lamp| self.world.level().lamp(lamp));
        let lamp =
            lamp.map_or("a lamp".into(), |lamp| format!("the lamp {}", printable(&lamp.name)));
        match verdict.sense {
            Sense::Takedown => format!("{who} being struck down"),
            Sense::Body => format!("the body of {who}"),
            Sense::EmptyPost => format!("the empty post of {who}"),
            Sense::LampOut => format!("{lamp} going out"),
            _ => format!("the light of {lamp}"),
        }
    }
}
