//! One look at a target, in English.

use alloc::format;

use earwitness_core::{Scalar, Vec3};
use earwitness_perception::{Gate, Giveaway, Tier, Visibility};

use super::wording::{apart, metres, place};
use super::{Account, SightReason, Wording};

impl Wording<'_> {
    pub(super) fn sight(&self, reason: &SightReason) -> Account {
        let verdict = &reason.verdict;
        let who = self.actor(reason.verdict.target);
        let mut account = Account::new(match (verdict.view, verdict.awareness.tier) {
            (Err(Gate::Range), _) => format!("Did not see {who}: out of range"),
            (Err(Gate::Cone), _) => format!("Did not see {who}: outside the cone"),
            (Err(Gate::Pitch), _) => format!("Did not see {who}: above or below the cone"),
            (Err(_), _) => format!("Did not see {who}: no line of sight"),
            (Ok(view), _) if verdict.is_fooled() && view.is_seen() => {
                format!("Took {who} for a friend")
            }
            (Ok(view), Tier::Unseen) if view.light == Scalar::ZERO => {
                format!("Did not see {who}: in darkness")
            }
            (Ok(view), Tier::Unseen) if view.product() == Scalar::ZERO => {
                format!("Did not see {who}: hidden")
            }
            (Ok(_), Tier::Unseen) => format!("Had {who} in view, but had not noticed"),
            (Ok(_), Tier::Glimpsed) if !reason.is_sighting => {
                format!("Still had a glimpse of {who}")
            }
            (Ok(_), _) if !reason.is_sighting => format!("Still had {who} in view"),
            (Ok(_), Tier::Glimpsed) => format!("Glimpsed {who}"),
            (Ok(_), Tier::Spotted) => format!("Spotted {who}"),
            (Ok(_), _) => format!("Spotted {who} at close range"),
        });
        if let Some(tick) = reason.sighted_on.filter(|_| !reason.is_sighting) {
            let label =
                if verdict.awareness.tier == Tier::Glimpsed { "glimpsed" } else { "spotted" };
            account.step(label, format!("at {}, and in view ever since", self.time(tick)));
        }
        let at = place(verdict.point);
        let away = metres(verdict.distance);
        let degrees = reason.off_centre_degrees;
        account.step("target", format!("at {at}, {away} away and {degrees:.0}° off its facing"));
        match verdict.view {
            Ok(view) => {
                if reason.sight.body_width > Scalar::ZERO && verdict.shown < Scalar::ONE {
                    account.step("cover", format!("{:.2} of the body shows", verdict.shown));
                }
                if let Some(outcome) = verdict.disguise {
                    account.step("disguise", outcome.map_or_else(given_away, |()| HOLDS));
                }
                if !verdict.is_fooled() {
                    weigh(reason, &view, &mut account);
                }
            }
            Err(gate) => self.failed_gate(reason, gate, &mut account),
        }
        account
    }

    fn failed_gate(&self, reason: &SightReason, gate: Gate, account: &mut Account) {
        let sight = &reason.sight;
        let verdict = &reason.verdict;
        let is_too_far = |&range: &Scalar| !verdict.distance.is_within(range);
        let (failed, change) = match (gate, sight.range.filter(is_too_far)) {
            (Gate::Range, Some(range)) => {
                let [range, distance] = apart(range, verdict.distance, 1);
                (format!("range: {distance} m is too far"), format!("unseen beyond {range} m"))
            }
            (Gate::Range, None) => {
                let rise = metres((verdict.point.y - verdict.position.y).abs());
                let limit = metres(sight.height_limit.unwrap_or_default());
                let change = format!("unseen more than {limit} above or below");
                (format!("range: {rise} apart in height"), change)
            }
            (Gate::Cone, _) => {
                let fov = sight.fov_degrees;
                let [half, _] = apart(fov * Scalar::HALF, reason.off_centre_degrees, 0);
                let change = format!("unseen more than {half}° off its facing");
                (format!("cone: it is {fov}° wide"), change)
            }
            (Gate::Pitch, _) => {
                let half = sight.vertical_fov_degrees.unwrap_or_default() * Scalar::HALF;
                let [bottom, top] = [-half, half].map(|side| sight.pitch_degrees + side);
                let change = "in range and in the cone, so only its height hides it";
                (
                    format!("pitch: it sees from {bottom:.0}° to {top:.0}° above the level"),
                    change.into(),
                )
            }
            _ => {
                let what = match reason.blocked_at {
                    Some((at, Some(id))) => {
                        let floor = self
                            .world
                            .level()
                            .cell_at(at)
                            .map(|cell| self.world.level().centre(cell).y);
                        format!(
                            "{} at {}",
                            self.material(id),
                            place(Vec3 { y: floor.unwrap_or(at.y), ..at })
                        )
                    }
                    Some((at, None)) => format!("the level at {}", place(at)),
                    None => "the game's own geometry".into(),
                };
                let change = "in range and in the cone, so only that cover hides it";
                (format!("line of sight: cut by {what}"), change.into())
            }
        };
        account.step("gate", failed);
        if verdict.awareness.meter > Scalar::ZERO {
            account.step("meter", format!("{:.2}, draining", verdict.awareness.meter));
        }
        account.step("boundary", change);
    }
}

const HOLDS: &str = "holds until the wearer comes close, runs, sneaks or is seen to do wrong";

fn given_away(giveaway: Giveaway) -> &'static str {
    match giveaway {
        Giveaway::Close => "fails: the wearer is too close",
        Giveaway::Running => "fails: the wearer is running",
        Giveaway::Sneaking => "fails: the wearer is sneaking",
        Giveaway::Carrying => "fails: the wearer is carrying a body or an object",
        Giveaway::NeverFooled => "fails: no disguise fools this profile",
        Giveaway::WrongSide => "fails: it is another enemy's",
        _ => "fails: it has been seen through before",
    }
}

fn weigh(reason: &SightReason, view: &Visibility, account: &mut Account) {
    let meter = reason.verdict.awareness.meter;
    let rate = view.product();
    let factors = [
        ("nearness", view.nearness),
        ("centrality", view.centrality),
        ("light", view.light),
        ("movement", view.movement),
        ("stance", view.stance),
        ("exposure", view.exposure),
    ];
    let terms = factors.map(|(name, factor)| format!("{factor:.2} {name}"));
    account.step("visibility", format!("{rate:.2} = {}", terms.join(" × ")));
    account.step("meter", format!("{meter:.2}; a glimpse at 0.50, spotted at 1.00"));
    if reason.vigilance != Scalar::ONE {
        account.step(
            "alertness",
            format!("at its alert level the meter fills {:.2} times as fast", reason.vigilance),
        );
    }
    let seconds = |share: Scalar| share * reason.sight.fill_seconds / (rate * reason.vigilance);
    account.step(
        "boundary",
        if view.is_instant {
            let range = metres(reason.sight.instant_range * view.light * view.exposure);
            format!("the meter fills at once within {range}")
        } else if rate == Scalar::ZERO {
            "the meter cannot fill while a factor is 0".into()
        } else if meter < Scalar::ONE {
            format!("spotted after another {:.2} s of this view", seconds(Scalar::ONE - meter))
        } else {
            format!("this view fills an empty meter in {:.2} s", seconds(Scalar::ONE))
        },
    );
}
