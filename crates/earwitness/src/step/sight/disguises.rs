//! Seeing through a disguise, which is for good.

use alloc::vec::Vec;

use earwitness_core::{ActorId, Noise, Scalar, Vec3};
use earwitness_perception::internal::is_everyday_sound;
use earwitness_perception::{Disguises, Giveaway, Tier};

use super::audience::{Audience, is_made_out};
use super::{Inputs, Worker};
use crate::limits::MAX_MARKS;
use crate::space::Space;
use crate::state::{Body, Disguised, Ledger, Mark, Noises, Watches};
use crate::step::context::Context;
use crate::step::incidents::Incidents;
use crate::step::marks::NewMarks;
use crate::step::output::Output;
use crate::{Event, Relation};

/// A noise that is farther than this from its owner, in metres, is not seen to be the owner's.
const ARMS_LENGTH: Scalar = Scalar::from_int(2);

/// One watcher sees through one disguise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Unmasking {
    watcher: ActorId,
    wearer: ActorId,
    giveaway: Giveaway,
    mark: Mark,
    point: Vec3,
}

impl Unmasking {
    fn new(watcher: ActorId, wearer: &Body, disguised: &Disguised, giveaway: Giveaway) -> Self {
        let mark = Mark { occasion: disguised.occasion(), actor: watcher };
        Self { watcher, wearer: wearer.id(), giveaway, mark, point: wearer.position }
    }
}

/// A look at which a disguise failed. It is an unmasking only if that look fills the meter.
#[derive(Clone, Copy, Debug)]
pub(super) struct Doubt {
    unmasking: Unmasking,
    is_felt: bool,
}

impl Doubt {
    pub(super) fn new(
        watcher: ActorId,
        wearer: &Body,
        disguised: &Disguised,
        giveaway: Giveaway,
        is_felt: bool,
    ) -> Self {
        Self { unmasking: Unmasking::new(watcher, wearer, disguised, giveaway), is_felt }
    }
}

/// Adds each watcher that sees somebody do, in an instant, what gives a disguise away.
pub(super) fn gather_deeds(
    inputs: Inputs<'_>,
    space: Space<'_>,
    incidents: &Incidents,
    noises: &Noises,
    watches: &Watches,
    worker: &mut Worker,
    marks: &mut NewMarks,
) {
    let Inputs { context: Context { rules, now, .. }, actors, .. } = inputs;
    if actors.roster().profiles(rules).all(|profile| profile.settings.cues.disguises.is_none()) {
        return;
    }
    let body = |actor| actors.index(actor).map(|index| actors.body(index));
    let mut audience = Audience { inputs, space, worker };
    for &(actor, giveaway) in &incidents.deeds {
        if let Some(wearer) = body(actor) {
            audience.show_deed(wearer, giveaway, watches, marks, |_| true);
        }
    }
    for noise in noises.iter().rev().map(|live| &live.noise).take_while(|noise| noise.tick == now) {
        let Some(wearer) = noise.owner.and_then(body).filter(|it| it.disguise.is_some()) else {
            continue;
        };
        let &Noise { cost, origin, .. } = noise;
        let is_own = wearer.position.is_within(ARMS_LENGTH, origin);
        let is_suspicious = |terms: &Disguises| {
            cost > 0 || is_own && !is_everyday_sound(terms, rules.sound_of(noise))
        };
        audience.show_deed(wearer, Giveaway::Noise, watches, marks, is_suspicious);
    }
}

impl Audience<'_> {
    fn show_deed(
        &mut self,
        wearer: &Body,
        giveaway: Giveaway,
        watches: &Watches,
        marks: &mut NewMarks,
        is_suspicious: impl Fn(&Disguises) -> bool,
    ) {
        let Inputs { context: Context { rules, now, .. }, ledger, loads, .. } = self.inputs;
        let disguised = Disguised::of(wearer, loads, rules, now);
        let Some(disguised) = disguised.filter(|_| wearer.hiding_in.is_none()) else { return };
        let figure = wearer.figure(rules, now);
        let before = self.worker.unmaskings.len();
        self.each_observer(wearer.position, Scalar::ZERO, |observer, worker| {
            let npc = observer.npc;
            if npc.id == wearer.id()
                || rules.relation(npc.faction, wearer.faction) != Relation::Hostile
                || !disguised.terms(npc.onlooker(rules), rules, ledger).is_ok_and(&is_suspicious)
            {
                return;
            }
            // One who is already watching the wearer needs less light than one who is not.
            let watch = watches.find(npc.id, wearer.id());
            let is_watching = watch.is_some_and(|watch| watch.awareness.tier > Tier::Unseen);
            let glance = observer.glance_at(&figure);
            if is_made_out(&glance) || is_watching && glance.1.is_ok() {
                worker.unmaskings.push(Unmasking::new(npc.id, wearer, &disguised, giveaway));
            }
        });
        // They wait to be sorted, and must not outgrow the ledger meanwhile.
        if before >= MAX_MARKS {
            self.worker
                .unmaskings
                .drain(before..)
                .for_each(|it| _ = marks.offer_given(false, it.mark));
        }
    }
}

/// Adds each doubt that the meters have made a certainty.
pub(super) fn gather_spotted(
    watches: &Watches,
    doubts: &mut Vec<Doubt>,
    unmaskings: &mut Vec<Unmasking>,
) {
    let is_certain = |&Doubt { unmasking, is_felt }: &Doubt| {
        let watch = watches.find(unmasking.watcher, unmasking.wearer);
        is_felt || watch.is_some_and(|watch| watch.awareness.tier >= Tier::Spotted)
    };
    unmaskings.extend(doubts.drain(..).filter(is_certain).map(|doubt| doubt.unmasking));
}

pub(super) fn commit(
    unmaskings: &mut Vec<Unmasking>,
    ledger: &mut Ledger,
    marks: &mut NewMarks,
    output: &mut Output,
) {
    unmaskings.sort_unstable();
    unmaskings.dedup_by_key(|unmasking| unmasking.mark);
    for Unmasking { watcher, wearer, giveaway, mark, point } in unmaskings.drain(..) {
        if marks.offer(ledger, mark) {
            output.push(Event::Unmasked { actor: watcher, target: wearer, point, giveaway });
        }
    }
    marks.commit(ledger, output);
}
