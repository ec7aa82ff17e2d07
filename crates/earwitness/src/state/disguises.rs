//! Whom a disguise fools. Sight, hearing and feedback all ask here.

use earwitness_core::{ActorId, FactionId, Tick, Vec3};
use earwitness_perception::internal::Conduct;
use earwitness_perception::{Disguises, Giveaway};

use super::{Body, Ledger, Loads, Occasion};
use crate::Relation;
use crate::rules::{CompiledProfile, Rulebook};
use crate::senses::giveaway;

/// Somebody in disguise, on one tick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Disguised {
    wearer: ActorId,
    side: FactionId,
    pub(crate) conduct: Conduct,
}

/// Whoever a disguise is put to.
#[derive(Clone, Copy)]
pub(crate) struct Onlooker<'a> {
    pub(crate) id: ActorId,
    pub(crate) faction: FactionId,
    pub(crate) position: Vec3,
    pub(crate) profile: &'a CompiledProfile,
}

impl Disguised {
    #[inline]
    pub(crate) fn of(body: &Body, loads: &Loads, rules: &Rulebook, now: Tick) -> Option<Self> {
        let side = body.disguise?;
        let posture = body.posture(rules, now);
        let conduct = Conduct {
            speed: posture.speed,
            stance: posture.stance.visibility,
            is_laden: loads.is_laden(body.id()),
        };
        Some(Self { wearer: body.id(), side, conduct })
    }

    /// What those who have seen through it are marked for.
    pub(crate) fn occasion(&self) -> Occasion {
        Occasion::Disguise { wearer: self.wearer, side: self.side }
    }

    /// The terms on which an onlooker is fooled, or why it cannot be, whatever the wearer does.
    pub(crate) fn terms<'a>(
        &self,
        onlooker: Onlooker<'a>,
        rules: &Rulebook,
        ledger: &Ledger,
    ) -> Result<&'a Disguises, Giveaway> {
        let terms =
            onlooker.profile.settings.cues.disguises.as_ref().ok_or(Giveaway::NeverFooled)?;
        if rules.relation(onlooker.faction, self.side) == Relation::Hostile {
            Err(Giveaway::WrongSide)
        } else if ledger.has(self.occasion(), onlooker.id) {
            Err(Giveaway::Known)
        } else {
            Ok(terms)
        }
    }

    /// Whether it fools an onlooker who sees it `at` a point, or else why not.
    pub(crate) fn fools(
        &self,
        onlooker: Onlooker<'_>,
        at: Vec3,
        rules: &Rulebook,
        ledger: &Ledger,
    ) -> Result<(), Giveaway> {
        let terms = self.terms(onlooker, rules, ledger)?;
        giveaway(terms, &self.conduct, onlooker.position, at).map_or(Ok(()), Err)
    }
}
