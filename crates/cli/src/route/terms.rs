//! The options of `earwitness route` that say what the actor may do.

use clap::{Args, ValueEnum};
use earwitness::Scalar;
use earwitness_fairness::route::Request;

use crate::gaits::number;

#[derive(Args)]
pub(super) struct Terms {
    /// Let a watcher's meter rise to this much, from 0 to 1 [default: 0]
    #[arg(long, value_name = "MAX", value_parser = number, allow_hyphen_values = true)]
    awareness: Option<Scalar>,
    /// What else the actor may use. Doors are allowed already where NPCs open them, as in edition 2
    #[arg(long, value_name = "MEANS", value_delimiter = ',')]
    allow: Vec<Means>,
    /// Open no door, even in edition 2
    #[arg(long)]
    no_doors: bool,
    /// How near to a lamp the actor must be to switch it off [default: 1.5]
    #[arg(long, value_name = "METRES", value_parser = number)]
    reach: Option<Scalar>,
    /// The sound of a lure [default: what the actor throws in the file, or the mildest collision]
    #[arg(long, value_name = "SOUND")]
    lure: Option<String>,
    /// How far the actor can throw a lure [default: 15]
    #[arg(long, value_name = "METRES", value_parser = number)]
    throw: Option<Scalar>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Means {
    /// Open those that are unlocked or whose key it has, and shut them behind it
    Doors,
    /// Switch them off, if there is no way without
    Lamps,
    /// Throw them, within its charges, if there is no way without
    Lures,
}

impl Terms {
    /// Refuses options that contradict each other, or would do nothing.
    pub(super) fn check(&self) -> Result<(), &'static str> {
        let allows = |means| self.allow.contains(&means);
        if self.no_doors && allows(Means::Doors) {
            Err("--no-doors cannot be used with --allow doors")
        } else if self.reach.is_some() && !allows(Means::Lamps) {
            Err("--reach needs --allow lamps")
        } else if (self.lure.is_some() || self.throw.is_some()) && !allows(Means::Lures) {
            Err("--lure and --throw need --allow lures")
        } else {
            Ok(())
        }
    }

    pub(super) fn apply(&self, request: &mut Request) {
        request.awareness = self.awareness.unwrap_or(request.awareness);
        let opens = self.allow.contains(&Means::Doors);
        request.doors = (opens || self.no_doors).then_some(opens);
        request.lamps = self.allow.contains(&Means::Lamps);
        request.reach_metres = self.reach.unwrap_or(request.reach_metres);
        request.lures = self.allow.contains(&Means::Lures);
        request.lure_sound = self.lure.clone();
        request.throw_metres = self.throw.unwrap_or(request.throw_metres);
    }
}
