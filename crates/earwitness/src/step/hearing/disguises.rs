//! The everyday noises of somebody in disguise are a friend's, to those whom it fools.

use earwitness_core::{Noise, Sound};
use earwitness_perception::Disguises;
use earwitness_perception::internal::is_everyday_sound;

use super::Inputs;
use crate::state::{Disguised, IndexedNpc};

#[inline]
pub(super) fn is_fooled(
    inputs: Inputs<'_>,
    listener: &IndexedNpc,
    noise: &Noise,
    sound: &Sound,
) -> bool {
    let terms = &inputs.context.rules.profile(listener.profile).settings.cues.disguises;
    // What was thrown, or sounds for friends too, is heard as ever.
    let is_everyday = |terms| is_everyday_sound(terms, sound) && noise.cost == 0 && !sound.allies;
    terms.as_ref().is_some_and(|terms| is_everyday(terms) && passes(inputs, listener, noise, terms))
}

fn passes(inputs: Inputs<'_>, listener: &IndexedNpc, noise: &Noise, terms: &Disguises) -> bool {
    let Inputs { context, actors, ledger, loads, .. } = inputs;
    let owner = noise.owner.and_then(|owner| actors.index(owner)).map(|index| actors.body(index));
    owner.and_then(|body| Disguised::of(body, loads, context.rules, context.now)).is_some_and(
        |it| {
            it.terms(listener.onlooker(context.rules), context.rules, ledger).is_ok()
                && it.conduct.giveaway(terms).is_none()
        },
    )
}
