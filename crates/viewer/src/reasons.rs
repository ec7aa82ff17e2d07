//! Each NPC's reasons, in the words that `earwitness explain` uses.

use earwitness::explain::{Cause, Reason, Wording};
use earwitness::{ActorId, Miss, NoiseId, Tier};
use serde_json::{Value, json};

use crate::pack::{Numbering, decimal, decimal_point};

/// About how many bytes of the page one reason takes.
pub(crate) const REASON_BYTES: usize = 300;

/// Adds `phrases`, and each actor's `reasons`, to the data.
pub(crate) fn add_reasons(
    reasons: &[Reason],
    wording: Wording<'_>,
    (actors, noises): (&Numbering<ActorId>, &Numbering<NoiseId>),
    data: &mut Value,
) {
    let mut phrases = Numbering::<String>::default();
    let mut by_actor = vec![Vec::new(); actors.items.len()];
    for reason in reasons {
        let account = wording.account(reason);
        let steps = account.steps.into_iter().flat_map(|(label, text)| [label.into(), text]);
        let mut row = particulars(&reason.cause, actors, noises);
        row["ticks"] = json!([reason.first, reason.last]);
        row["words"] =
            [account.headline].into_iter().chain(steps).map(|text| phrases.of(text)).collect();
        if let Some(rows) = by_actor.get_mut(actors.find(Some(reason.actor)) as usize) {
            rows.push(row);
        }
    }
    for (index, rows) in by_actor.into_iter().enumerate() {
        data["actors"][index]["reasons"] = rows.into();
    }
    data["phrases"] = phrases.items.into();
}

/// What the page draws for a reason, besides its words.
fn particulars(cause: &Cause, actors: &Numbering<ActorId>, noises: &Numbering<NoiseId>) -> Value {
    match cause {
        Cause::Hearing(reason) => {
            let verdict = &reason.verdict;
            let result = &reason.verdict.result;
            let mut row = json!({
                "noise": noises.find(Some(verdict.noise.id)),
                "outcome": verdict.miss.map_or("heard", Miss::name),
            });
            if !reason.route.is_empty() {
                row["route"] =
                    reason.route.iter().map(|&point| json!(decimal_point(point))).collect();
            }
            if matches!(verdict.miss, None | Some(Miss::Masked | Miss::BelowThreshold)) {
                row["gauge"] = json!([result.power, result.masking, result.threshold].map(decimal));
            }
            row
        }
        Cause::Sight(reason) => {
            let verdict = &reason.verdict;
            let outcome = match verdict.view {
                Ok(_) if verdict.is_fooled() => "fooled",
                Ok(_) if verdict.awareness.tier != Tier::Unseen => "seen",
                Ok(view) if view.product() > 0.into() => "in_view",
                Ok(_) => "hidden",
                Err(gate) => gate.name(),
            };
            let mut row =
                json!({ "target": actors.find(Some(verdict.target)), "outcome": outcome });
            if reason.sight.body_width > 0.into()
                && verdict.view.is_ok()
                && verdict.shown < 1.into()
            {
                row["shown"] = decimal(verdict.shown).into();
            }
            row
        }
        Cause::Cue(verdict) => {
            json!({ "outcome": if verdict.is_noticed { "seen" } else { "hidden" } })
        }
        Cause::Action(_) => json!({ "outcome": "action" }),
        _ => json!({ "outcome": "memory" }),
    }
}
