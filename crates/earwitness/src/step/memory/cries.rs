//! Cries of alarm, and who holds theirs back because another has just been heard.

use alloc::vec::Vec;

use earwitness_behaviour::Decision;
use earwitness_core::{Scalar, SoundId};
use earwitness_level::Acoustics;

use crate::senses::carry;
use crate::space::Space;
use crate::state::{Actors, DueNoise, DueNoises};
use crate::step::context::Context;
use crate::step::output::Output;
use crate::{Event, Relation};

/// Starts an NPC's silence, if its profile has one.
pub(super) fn keep_quiet(Context { rules, now, .. }: Context<'_>, actors: &mut Actors, npc: usize) {
    let profile = actors.body(npc).profile(rules).expect("only NPCs hear and cry");
    let gap = rules.rate.ticks(profile.settings.cues.cry_gap_seconds);
    if let Some(mind) = (gap > 0).then(|| actors.mind_mut(npc)).flatten() {
        mind.keep_quiet_until(now.saturating_add(gap));
    }
}

/// Sounds the cries of those who have just become alarmed, in order. Of a crowd that takes fright on
/// one tick, the first cries for all who will hear it.
pub(super) fn sound(
    context: Context<'_>,
    space: Space<'_>,
    cries: &mut Vec<(usize, SoundId)>,
    actors: &mut Actors,
    acoustics: &mut Acoustics,
    due: &mut DueNoises,
    output: &mut Output,
) {
    let has_gap = |actors: &Actors, npc: usize| {
        let profile = actors.body(npc).profile(context.rules);
        profile.is_some_and(|it| it.settings.cues.cry_gap_seconds > Scalar::ZERO)
    };
    let may_hush = cries.iter().any(|cry| has_gap(actors, cry.0));
    for (place, &(npc, sound)) in cries.iter().enumerate() {
        let actor = actors.id(npc);
        let mind = &actors.listed_npc(npc).mind;
        if mind.is_keeping_quiet(context.now) {
            let point = mind.belief().map(|it| it.point_at(context.now)).unwrap_or_default();
            output.push(Event::Decided { actor, decision: Decision::KeepQuiet, point, door: None });
            continue;
        }
        due.push(DueNoise::reaction(actor, sound, actors.body(npc).position));
        keep_quiet(context, actors, npc);
        for &(other, _) in cries[place + 1..].iter().filter(|_| may_hush).filter(|it| it.1 == sound)
        {
            if has_gap(actors, other)
                && !actors.listed_npc(other).mind.is_keeping_quiet(context.now)
                && would_hear(context, space, actors, [npc, other], sound, acoustics) == Some(true)
            {
                keep_quiet(context, actors, other);
            }
        }
    }
    cries.clear();
}

fn would_hear(
    Context { rules, .. }: Context<'_>,
    space: Space<'_>,
    actors: &Actors,
    [crier, listener]: [usize; 2],
    sound: SoundId,
    acoustics: &mut Acoustics,
) -> Option<bool> {
    let alert = actors.listed_npc(listener).mind.alert();
    let [crier, listener] = [crier, listener].map(|index| actors.body(index));
    let sound = rules.sound(sound).filter(|sound| sound.allies)?;
    let ears = listener.profile(rules)?.settings.hearing.as_ref()?;
    let earshot = ears.earshot(alert, sound, sound.loudness, Scalar::ZERO)?;
    let is_near = rules.relation(crier.faction, listener.faction) == Relation::Allied
        && crier.position.is_within(earshot, listener.position);
    let ends = is_near.then_some([crier.position, listener.position])?;
    Some(carry(space, acoustics, ears.occlusion, ends, earshot)?.distance.is_within(earshot))
}
