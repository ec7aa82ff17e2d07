//! The built-in guard, put to three trials in seeded two-storey buildings with doors.

mod crowd;
mod plan;
mod pursuit;
mod reach;

use std::fmt;
use std::ops::Range;

use earwitness::{ActorId, Cell, Command, Edition, ProfileId, Spawn, TickRate, Vec3, World};

pub(crate) use self::plan::Building;
pub use self::pursuit::Getaway;
use crate::dice::Dice;

const TICK_RATE: u32 = 30;

/// How many of some trials went well.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Those that went well.
    pub passed: u32,
    /// All.
    pub tried: u32,
}

impl Score {
    fn add(&mut self, has_passed: bool) {
        self.passed += u32::from(has_passed);
        self.tried += 1;
    }

    fn is_full(self) -> bool {
        self.passed == self.tried && self.tried > 0
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} of {}", self.passed, self.tried))
    }
}

/// One edition's results.
#[derive(Clone, Debug, Default)]
pub struct Results {
    /// Beliefs that a guard came to, of those that it could.
    pub reached: Score,
    /// Thieves who were found in time, for each of [`Getaway::ALL`].
    pub found: [Score; 2],
    /// Buildings in which no two guards overlapped for over a second.
    pub kept_apart: Score,
    /// The longest overlap, in seconds.
    pub longest_overlap: f64,
    /// The seeds on which a guard did not arrive, or overlapped for too long.
    pub faults: Vec<String>,
}

impl Results {
    /// Plays every trial in the building of each seed.
    pub fn of(edition: Edition, seeds: Range<u64>) -> Self {
        let mut results = Self::default();
        for seed in seeds {
            let building = Building::new(&mut Dice::new(seed, "building"));
            let trial = |purpose| Trial {
                building: &building,
                edition,
                seed,
                dice: Dice::new(seed, purpose),
            };
            for has_arrived in reach::play(&mut trial("reach")) {
                results.reached.add(has_arrived);
                results.faults.extend((!has_arrived).then(|| format!("seed {seed}: not reached")));
            }
            for (score, getaway) in results.found.iter_mut().zip(Getaway::ALL) {
                pursuit::play(&mut trial("pursuit"), getaway)
                    .into_iter()
                    .for_each(|it| score.add(it));
            }
            let overlap = crowd::longest_overlap(&mut trial("crowd"));
            results.kept_apart.add(overlap <= 1.0);
            results.longest_overlap = results.longest_overlap.max(overlap);
            results.faults.extend((overlap > 1.0).then(|| format!("seed {seed}: overlap")));
        }
        results
    }

    /// Whether every belief was reached, three thieves in four found, and no overlap long.
    pub fn is_good_enough(&self) -> bool {
        let is_enough = |score: &Score| score.tried > 0 && score.passed * 4 >= score.tried * 3;
        self.reached.is_full() && self.found.iter().all(is_enough) && self.kept_apart.is_full()
    }
}

/// What each trial starts from. Its dice fall the same in either edition.
struct Trial<'a> {
    building: &'a Building,
    edition: Edition,
    seed: u64,
    dice: Dice,
}

impl Trial<'_> {
    fn world(&self) -> World {
        let mut rules = self.edition.rules();
        rules.tick_rate = TickRate::new(TICK_RATE);
        World::new(rules, self.building.level.clone(), self.seed).expect("the rules are built in")
    }

    fn guard(&self, id: u64, cell: Cell, facing: Vec3) -> Command {
        let spawn = Spawn::new(ActorId::new(id), self.building.level.centre(cell));
        spawn.with_profile(ProfileId::named("guard")).facing(facing).into()
    }
}

fn position(world: &World, actor: ActorId) -> Vec3 {
    world.actor(actor).expect("nobody is removed").position()
}
