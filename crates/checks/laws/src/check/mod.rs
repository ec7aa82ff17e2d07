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
mod mesh;
mod playtests;
mod portrait;
mod probe;
mod refusals;
mod sameness;
mod settings;
mod space;

use std::fmt;

use earwitness::{Command, Difference, Tick, World};

use crate::dice::Dice;
use crate::episode::Moment;
use crate::{Episode, Tally};

pub(crate) const NOTHING_DROPPED: &str = "nothing is dropped in silence";

/// The twelve laws, fourteen more promises, and four that only a mesh makes.
pub const LAWS: &[Law] = &[
    Law::new("no omniscience", knowledge::no_omniscience),
    Law::new("same inputs, same bits", sameness::same_inputs_same_bits),
    Law::new("restoring equals never stopping", sameness::restoring),
    Law::new("order does not matter", sameness::order_does_not_matter),
    Law::new("strangers do not matter", knowledge::strangers_do_not_matter),
    Law::new("reciprocity", space::reciprocity),
    Law::new("loss is never negative", space::loss_is_never_negative),
    Law::new("watertight", space::watertight),
    Law::new("the world goes quiet", hunting::the_world_goes_quiet),
    Law::new("a reaction window always exists", hunting::reaction_window),
    Law::new(NOTHING_DROPPED, refusals::nothing_is_dropped),
    Law::new("looking changes nothing", sameness::looking_changes_nothing),
    Law::new("a rejection changes nothing", refusals::a_rejection_changes_nothing),
    Law::new("a replica agrees", sameness::a_replica_agrees),
    Law::new("hunters keep out of walls", hunting::hunters_keep_out_of_walls),
    Law::new("locks hold", hunting::locks_hold),
    Law::new("settings are kept", hunting::settings_are_kept),
    Law::new("what is drawn is hit", blows::what_is_drawn_is_hit),
    Law::new("warm equals cold", sameness::warm_equals_cold),
    Law::new("what is derived stays in step", bookkeeping::derived_lists_and_changes),
    Law::new("workers change nothing", settings::workers_change_nothing),
    Law::new("a subscription only filters", settings::a_subscription_only_filters),
    Law::new("the hash sees what the checksum does", settings::the_hash_sees_every_change),
    Law::new("a replay makes a scenario", playtests::a_replay_makes_a_scenario),
    Law::new("retuning is exact", playtests::retuning_is_exact),
    Law::new("walks keep to the ground", playtests::walks_keep_to_the_ground),
    Law::of_meshes("sight is exact", mesh::lines::sight_is_exact),
    Law::of_meshes("a stored bake is the same", mesh::sameness::a_stored_bake_is_the_same),
    Law::of_meshes("only the shape counts", mesh::sameness::only_the_shape_counts),
    Law::of_meshes("a change equals a plan", mesh::sameness::a_change_equals_a_plan),
];

/// Something that must hold of every episode.
#[derive(Clone, Copy, Debug)]
pub struct Law {
    /// What the documentation calls it.
    pub name: &'static str,
    pub(crate) needs_mesh: bool,
    check: Check,
}

type Check = fn(&mut Trial<'_>) -> Checked;

impl Law {
    const fn new(name: &'static str, check: Check) -> Self {
        Self { name, needs_mesh: false, check }
    }

    const fn of_meshes(name: &'static str, check: Check) -> Self {
        Self { name, needs_mesh: true, check }
    }

    /// Examines an episode that has been played, and counts the comparisons that it made.
    pub fn check(&self, episode: &Episode, tally: &mut Tally) -> Result<(), Breach> {
        if self.needs_mesh && !episode.is_on_mesh() {
            return Ok(());
        }
        let dice = Dice::new(episode.seed, self.name);
        let mut trial = Trial { law: self.name, episode, dice, comparisons: 0 };
        let outcome = (self.check)(&mut trial);
        tally.add_comparisons(episode, self, trial.comparisons);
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

pub(crate) type Checked = Result<(), Breach>;

/// One law's examination of one episode.
pub(crate) struct Trial<'a> {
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
        ensure!(self, moment.tick, world.hash() == moment.hash, "only the hashes differ");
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
