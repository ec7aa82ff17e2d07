//! The laws, and what their checks share.

/// Counts one comparison, and returns a breach from the calling check unless it holds.
macro_rules! ensure {
    ($trial:ident, $tick:expr, $holds:expr, $($detail:tt)+) => {
        let holds = $holds;
        $trial.comparisons += 1;
        if !holds {
            return Err($trial.breach($tick, format!($($detail)+)));
        }
    };
}

mod blows;
mod bookkeeping;
mod hunting;
mod knowledge;
mod playtests;
mod portrait;
mod probe;
mod refusals;
mod sameness;
mod space;

use std::fmt;

use earwitness::{Command, Difference, Tick, World};

use crate::dice::Dice;
use crate::episode::Moment;
use crate::{Episode, Tally};

pub(crate) const NOTHING_DROPPED: &str = "nothing is dropped in silence";

/// The twelve laws, and then eleven more promises.
pub const LAWS: &[Law] = &[
    Law { name: "no omniscience", check: knowledge::no_omniscience },
    Law { name: "same inputs, same bits", check: sameness::same_inputs_same_bits },
    Law { name: "restoring equals never stopping", check: sameness::restoring },
    Law { name: "order does not matter", check: sameness::order_does_not_matter },
    Law { name: "strangers do not matter", check: knowledge::strangers_do_not_matter },
    Law { name: "reciprocity", check: space::reciprocity },
    Law { name: "loss is never negative", check: space::loss_is_never_negative },
    Law { name: "watertight", check: space::watertight },
    Law { name: "the world goes quiet", check: hunting::the_world_goes_quiet },
    Law { name: "a reaction window always exists", check: hunting::reaction_window },
    Law { name: NOTHING_DROPPED, check: refusals::nothing_is_dropped },
    Law { name: "looking changes nothing", check: sameness::looking_changes_nothing },
    Law { name: "a rejection changes nothing", check: refusals::a_rejection_changes_nothing },
    Law { name: "a replica agrees", check: sameness::a_replica_agrees },
    Law { name: "hunters keep out of walls", check: hunting::hunters_keep_out_of_walls },
    Law { name: "locks hold", check: hunting::locks_hold },
    Law { name: "settings are kept", check: hunting::settings_are_kept },
    Law { name: "what is drawn is hit", check: blows::what_is_drawn_is_hit },
    Law { name: "warm equals cold", check: sameness::warm_equals_cold },
    Law { name: "what is derived stays in step", check: bookkeeping::derived_lists_and_changes },
    Law { name: "a replay makes a scenario", check: playtests::a_replay_makes_a_scenario },
    Law { name: "retuning is exact", check: playtests::retuning_is_exact },
    Law { name: "walks keep to the ground", check: playtests::walks_keep_to_the_ground },
];

/// Something that must hold of every episode.
#[derive(Clone, Copy, Debug)]
pub struct Law {
    /// What the documentation calls it.
    pub name: &'static str,
    check: fn(&mut Trial<'_>) -> Checked,
}

impl Law {
    /// Examines an episode that has been played, and counts the comparisons that it made.
    pub fn check(&self, episode: &Episode, tally: &mut Tally) -> Result<(), Breach> {
        let dice = Dice::new(episode.seed, self.name);
        let mut trial = Trial { law: self.name, episode, dice, comparisons: 0 };
        let outcome = (self.check)(&mut trial);
        tally.add("comparisons", self.name, trial.comparisons);
        outcome
    }
}

/// How a law was broken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breach {
    /// The law's name.
    pub law: &'static str,
    /// The tick on which it showed.
    pub tick: Tick,
    /// What was found.
    pub detail: String,
}

impl fmt::Display for Breach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\" is broken at tick {}: {}", self.law, self.tick, self.detail)
    }
}

type Checked = Result<(), Breach>;

/// One law's examination of one episode.
struct Trial<'a> {
    law: &'static str,
    episode: &'a Episode,
    dice: Dice,
    comparisons: u64,
}

impl Trial<'_> {
    fn breach(&self, tick: Tick, detail: String) -> Breach {
        Breach { law: self.law, tick, detail }
    }

    /// How many times to repeat a sampled check: once for each `period` ticks of the episode.
    fn samples(&self, period: usize) -> usize {
        self.episode.moments.len().div_ceil(period)
    }

    /// Steps `world`, which must then do exactly as the episode did.
    fn repeat(&mut self, world: &mut World, commands: &[Command], moment: &Moment) -> Checked {
        let events = self.episode.step(world, commands);
        self.same_items(moment.tick, &moment.events, events)?;
        self.same_state(world, moment)
    }

    fn same_state(&mut self, world: &World, moment: &Moment) -> Checked {
        let difference = || Difference::between(&moment.after, world);
        ensure!(self, moment.tick, world.checksum() == moment.checksum, "{:?}", difference());
        Ok(())
    }

    fn same_items<T: PartialEq + fmt::Debug>(&mut self, tick: Tick, a: &[T], b: &[T]) -> Checked {
        let at = a.iter().zip(b).take_while(|(a, b)| a == b).count();
        let a = a.get(at);
        let b = b.get(at);
        ensure!(self, tick, a == b, "one run has\n  {a:?}\nand the other\n  {b:?}");
        Ok(())
    }
}

/// Whether a noise may have moved since it began.
fn follows_owner(world: &earwitness::World, noise: &earwitness::Noise) -> bool {
    noise.owner.is_some() && world.rules().sound(noise.sound).is_some_and(|it| it.follows_owner)
}
