//! Watchers that pan take their turn. Like a hunter, each turns after it has looked.

use earwitness_core::Scalar;
use earwitness_perception::Tier;
use earwitness_perception::internal::Attention;

use super::context::Context;
use super::output::Output;
use crate::Event;
use crate::state::{Actors, Body, Pans, Watch, Watches};

pub(super) fn run(
    Context { rules, now, .. }: Context<'_>,
    actors: &mut Actors,
    watches: &Watches,
    pans: &mut Pans,
    output: &mut Output,
) {
    const LISTED: &str = "only those who pan are listed";
    pans.update(|actor, panning| {
        let index = actors.index(actor).expect(LISTED);
        let body = actors.body(index);
        let pan = body.profile(rules).and_then(|profile| profile.pan()).expect(LISTED);
        let before = panning.motion();
        let facing =
            panning.turn(pan, body.facing, attention(body, watches.of(actor)), rules.rate, now);
        if facing != body.facing {
            actors.change_body(index, rules, |body| body.facing = facing);
        }
        if panning.motion() != before {
            output.push(Event::Pan { actor, motion: panning.motion() });
        }
    });
}

/// It goes by its meters, and so by where it last saw a target and not by where the target is.
fn attention(body: &Body, watches: &[Watch]) -> Attention {
    let fullest = watches.iter().max_by_key(|it| (it.awareness.tier, it.awareness.meter));
    match fullest {
        _ if body.is_senseless => Attention::Off,
        Some(watch) if watch.awareness.tier > Tier::Unseen => {
            Attention::On(watch.last_seen - body.position)
        }
        Some(watch) if watch.awareness.meter > Scalar::ZERO => Attention::Caught,
        _ => Attention::Free,
    }
}
