//! Lamps seen to go out, and the light of those that an enemy carries.

use earwitness_core::{ActorId, LampId, Scalar, Vec3};
use earwitness_level::internal::lamp_source;
use earwitness_perception::{Contact, Sense};

use super::Inputs;
use super::audience::{Audience, Glance, Observer, Subject, is_made_out};
use crate::senses::{Figure, LitGround, is_lit_by};
use crate::state::{Disguised, Ledger, Loads, Occasion};
use crate::step::context::Context;
use crate::{Load, Relation};

/// A beam moves, so it is news again this often, in seconds.
const BEAM_SECONDS: Scalar = Scalar::from_int(3);
/// How far above the floor a patch of light is looked for, in metres.
const PATCH_HEIGHT: Scalar = Scalar::ratio(1, 10);

pub(super) fn renew_beams(
    Context { rules, now, .. }: Context<'_>,
    loads: &Loads,
    ledger: &mut Ledger,
) {
    if !loads.is_empty() && now.is_multiple_of(rules.rate.ticks(BEAM_SECONDS)) {
        let lamps = loads.iter().map_while(|row| row.load.lamp());
        lamps.for_each(|lamp| ledger.close(Occasion::Beam(lamp)));
    }
}

/// The first patch that an observer makes out, or else its look at the first of all.
fn glance_over(observer: &Observer<'_>, ground: &LitGround<'_>) -> Option<Glance> {
    let patches = ground.points().iter().map(|&point| Figure::shining(point, PATCH_HEIGHT));
    let mut glances = patches.map(|patch| observer.glance_at(&patch));
    let first = glances.next()?;
    Some(if is_made_out(&first) { first } else { glances.find(is_made_out).unwrap_or(first) })
}

impl Audience<'_> {
    /// Where a lamp is, and how far its light goes.
    fn reach_of(&self, id: LampId) -> (Vec3, Scalar) {
        let level = self.space.level();
        let (lamp, pose) = level.lamp(id).zip(level.lamp_pose(id)).expect("it is a known lamp");
        (pose.at, lamp.radius)
    }

    /// It is placed at the lamp by those who saw the lamp or stood in its light, and by the rest at
    /// the ground that went dark.
    pub(super) fn show_lamp_out(&mut self, lamp: LampId) {
        let Self { inputs, space, .. } = *self;
        let reach @ (at, _) = self.reach_of(lamp);
        let level = space.level();
        let source = Figure::shining(at, level.view().rise(lamp_source(level, at) - at));
        let ground = LitGround::new(space, lamp);
        let carrier = inputs.loads.carrier_of(Load::Lamp(lamp));
        let subject = Subject { sense: Sense::LampOut, lamp: Some(lamp), ..Subject::default() };
        self.reveal(subject, reach, |observer| {
            let alert = observer.profile.settings.cues.lamp_out?;
            if carrier.is_some_and(|carrier| !is_enemy(inputs, observer, carrier)) {
                return None;
            }
            let direct = match is_lit_by(space, lamp, observer.npc.position) {
                true => (at, Ok(Scalar::ONE)),
                false => observer.glance_at(&source),
            };
            let indirect = || glance_over(observer, &ground).filter(is_made_out);
            Some((alert, if is_made_out(&direct) { direct } else { indirect().unwrap_or(direct) }))
        });
    }

    /// It is placed at the lit ground that is seen, and never at the carrier.
    pub(super) fn show_beam(&mut self, lamp: LampId, carrier: ActorId) {
        let Self { inputs, space, .. } = *self;
        let ground = LitGround::new(space, lamp);
        let occasion = Occasion::Beam(lamp);
        let occasions = [Some(occasion), None];
        let subject = Subject { sense: Sense::Beam, ally: None, lamp: Some(lamp), occasions };
        self.reveal(subject, self.reach_of(lamp), |observer| {
            let alert = observer.profile.settings.cues.beam?;
            // Its light adds nothing to the sight of the enemy itself.
            let has_target = || {
                let belief = inputs.actors.listed_npc(observer.npc.body.into()).mind.belief();
                belief.is_some_and(|belief| belief.at(inputs.context.now).contact == Contact::Full)
            };
            let is_news = observer.is_looking()
                && is_enemy(inputs, observer, carrier)
                && !inputs.ledger.has(occasion, observer.npc.id)
                && !has_target();
            Some((alert, is_news.then(|| glance_over(observer, &ground))??))
        });
    }
}

/// Whether a carrier's lamp is not one that an observer would expect.
fn is_enemy(inputs: Inputs<'_>, observer: &Observer<'_>, carrier: ActorId) -> bool {
    let Inputs { context: Context { rules, now, .. }, actors, ledger, loads, .. } = inputs;
    let Some(carrier) = actors.index(carrier).map(|index| actors.body(index)) else { return false };
    let is_fooled = |it: Disguised| it.terms(observer.npc.onlooker(rules), rules, ledger).is_ok();
    carrier.id() != observer.npc.id
        && rules.relation(observer.npc.faction, carrier.faction) == Relation::Hostile
        && !Disguised::of(carrier, loads, rules, now).is_some_and(is_fooled)
}
