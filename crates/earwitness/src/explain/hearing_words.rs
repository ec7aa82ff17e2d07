//! The chain from a noise to a memory, in English.

use alloc::format;
use alloc::string::String;

use earwitness_core::{Alert, Factors, Noise, Scalar};
use earwitness_perception::{HearingResult, Miss};

use super::reason::was_measured;
use super::wording::{apart, filed, metres, place};
use super::{Account, HearingReason, Wording};

/// A length that would be written as 0.0 m.
const NEGLIGIBLE: Scalar = Scalar::ratio(1, 20);

impl Wording<'_> {
    pub(super) fn hearing(&self, reason: &HearingReason) -> Account {
        let noise = &reason.verdict.noise;
        let result = &reason.verdict.result;
        let mut what = self.sound(noise.sound);
        if let Some(owner) = noise.owner {
            what = format!("{}'s {what}", self.actor(owner));
        }
        let mut account = Account::new(match reason.verdict.miss {
            None => format!("Heard {what}"),
            Some(miss) => format!("Did not hear {what}: {}", missed(miss)),
        });
        let (None | Some(Miss::OutOfReach | Miss::Masked | Miss::BelowThreshold | Miss::Blocked)) =
            reason.verdict.miss
        else {
            return account;
        };
        account.step("loudness", self.loudness(noise));
        account.step("route", self.route(reason));
        match reason.verdict.miss {
            Some(Miss::Blocked) => account
                .step("boundary", "unheard at any loudness while it is shut off or off the map"),
            Some(Miss::OutOfReach) => {
                let [distance, reach] = apart(result.distance, reason.verdict.reach, 1);
                account.step("reach", format!("{reach} m for this ear, short of {distance} m"));
            }
            _ => self.weigh(reason, &mut account),
        }
        if reason.verdict.miss.is_none() {
            let heard = format!("{} ± {}", place(result.point), metres(result.uncertainty));
            account.step("heard at", heard);
        }
        if let Some(alert) = reason.added_up_to {
            account
                .step("repeated", format!("with the faint noises before it, it counts as {alert}"));
        }
        if let Some((tick, filing)) = reason.memory {
            account.step("memory", format!("at {} it {}", self.time(tick), filed(filing)));
        }
        if let Some(least) = reason.least_loudness {
            account.step("boundary", turning_point(reason, least));
        }
        account
    }

    fn loudness(&self, noise: &Noise) -> String {
        let Factors { sound, speed, stance, equipment, surface, scale, .. } = noise.factors;
        let ground = format!("surface ({})", self.material(noise.material));
        let factors = [("speed", speed), ("stance", stance), ("equipment", equipment)];
        let factors = factors.into_iter().chain([(&*ground, surface)]);
        let mut text = format!("{:.2} = {sound:.2} base", noise.loudness);
        for (name, factor) in factors.chain((scale != Scalar::ONE).then_some(("scale", scale))) {
            text += &format!(" × {factor:.2} {name}");
        }
        text
    }

    fn route(&self, reason: &HearingReason) -> String {
        let verdict = &reason.verdict;
        let from = place(verdict.noise.source_for(verdict.position)) + &storey(reason.storeys_up);
        let straight = reason.straight;
        if verdict.miss == Some(Miss::Blocked) {
            return format!("none from {from}, {} away in a straight line", metres(straight));
        }
        if !was_measured(verdict, straight) {
            return format!(
                "not measured: {from} is {} away even in a straight line",
                metres(straight)
            );
        }
        let mut text = format!("{} from {from}", metres(verdict.result.distance));
        let is_direct = verdict.result.distance - straight < NEGLIGIBLE;
        if is_direct {
            text += " in a straight line";
        } else if reason.is_hosted {
            text += ", by the game's own geometry";
        } else if let [_, bend, .., _] = reason.route[..] {
            text += &format!(", by way of {}", place(bend));
            if let [_, _, .., bend, _] = reason.route[..] {
                text += &format!(" and {}", place(bend));
            }
        }
        for &(id, crossed) in reason.crossed.iter().filter(|row| row.1 >= NEGLIGIBLE) {
            let loss = self.world.level().material(id).and_then(|material| material.sound_loss);
            let name = self.material(id);
            let extra = metres(loss.unwrap_or_default() * crossed);
            // On a mesh each face counts as a metre, so the metres crossed are no thickness.
            text += &match self.world.level().is_mesh() {
                true => format!(", through {name} (+{extra})"),
                false => format!(", through {} of {name} (+{extra})", metres(crossed)),
            };
        }
        let floor = |point| self.world.level().cell_at(point).map(|cell| cell.floor);
        if reason.route.windows(2).any(|leg| floor(leg[0]) != floor(leg[1])) {
            text += ", between floors";
        }
        if !is_direct {
            text += &format!("; the straight line is {}", metres(straight));
        }
        text
    }

    fn weigh(&self, reason: &HearingReason, account: &mut Account) {
        let verdict = &reason.verdict;
        let result = &reason.verdict.result;
        let HearingResult { power, masking, threshold, alert, .. } = *result;
        let sound = self.world.rules.sound(verdict.noise.sound);
        let boost = if sound.is_some_and(|sound| sound.power_boost) { ", boosted" } else { "" };
        let reach = metres(verdict.reach);
        account
            .step("power", format!("{power:.2} on arrival{boost}; it reaches this ear to {reach}"));
        account.step(
            "masking",
            match reason.masker {
                Some(masker) => format!("{masking:.2} from {}", self.sound(masker)),
                None if masking > Scalar::ZERO => format!("{masking:.2}"),
                None => "none".into(),
            },
        );
        let [margin, threshold] = apart(result.margin(), threshold, 2);
        let mut text = format!("{margin} against a threshold of {threshold}");
        if verdict.level != Alert::Free {
            text += &format!(", listening at {}", verdict.level);
        }
        account.step("margin", text);
        if verdict.miss.is_none() {
            let rungs = &reason.thresholds;
            let next = match alert {
                Alert::Disturbed => Some((Alert::LightAlert, rungs.light_alert)),
                Alert::LightAlert => Some((Alert::Alert, rungs.alert)),
                _ => None,
            };
            account.step(
                "level",
                match next {
                    _ if sound.is_some_and(|sound| sound.alert == Some(alert)) => {
                        format!("{alert}, the most that this sound can cause")
                    }
                    Some((next, rung)) => format!("{alert}; {next} takes a margin of {rung:.2}"),
                    None => format!("{alert}"),
                },
            );
        }
    }
}

/// Where a source is, to follow its place.
fn storey(storeys_up: i32) -> String {
    match storeys_up {
        0 => String::new(),
        1 => " (the storey above)".into(),
        -1 => " (the storey below)".into(),
        2.. => format!(" ({storeys_up} storeys up)"),
        _ => format!(" ({} storeys down)", -storeys_up),
    }
}

fn missed(miss: Miss) -> &'static str {
    match miss {
        Miss::OutOfReach => "out of reach",
        Miss::Own => "its own noise",
        Miss::Ally => "an ally's noise",
        Miss::Neutral => "a neutral's noise",
        Miss::Blocked => "blocked",
        Miss::Masked => "masked",
        Miss::BelowThreshold => "too quiet",
        Miss::Background => "background, which is never evidence",
        Miss::SensesOff => "its senses are off",
        Miss::Disguised => "an everyday noise, from somebody whom it takes for a friend",
        _ => miss.name(),
    }
}

/// What would have changed the outcome.
fn turning_point(reason: &HearingReason, least: Scalar) -> String {
    let verdict = &reason.verdict;
    // Rounded the way that keeps the sentence true.
    let hundredths = least * 100.into();
    let slack = Scalar::LENGTH_SLACK;
    let hundredths = if verdict.miss.is_some() {
        (hundredths - slack).ceil()
    } else {
        (hundredths + slack).floor()
    };
    let least = format!("{:.2}", Scalar::ratio(hundredths, 100));
    let mut text = match verdict.earshot {
        Some(earshot) => {
            format!("unheard beyond {} m", apart(earshot, verdict.result.distance, 1)[0])
        }
        None => "not loud enough at any distance".into(),
    };
    text += &match verdict.miss {
        None if verdict.result.threshold + verdict.result.distance == Scalar::ZERO => String::new(),
        None => format!(", or below loudness {least}"),
        // With no route measured, the way round walls may ask for more.
        Some(_) if reason.route.is_empty() => format!("; here it needs at least loudness {least}"),
        Some(_) => format!("; here it needs loudness {least}"),
    };
    if verdict.miss == Some(Miss::Masked) {
        text += ", or no masking";
    }
    text
}
