//! For unit tests: a crowd on a walled map, far more than the simulator's cast.

use alloc::vec::Vec;

use crate::*;

const SIDE: i32 = 60;

pub(crate) struct Crowd {
    pub(crate) world: World,
    random: Random,
}

impl Crowd {
    /// Actors with the even ids below `2 * count`, after their first tick.
    pub(crate) fn new(seed: u64, count: u64) -> Self {
        Self::under(Rules::default(), seed, count)
    }

    pub(crate) fn under(rules: Rules, seed: u64, count: u64) -> Self {
        let row = |wall: bool| if wall { "..#".repeat(20) } else { ".".repeat(60) };
        let rows: Vec<_> = (0..SIDE).map(|z| row(z % 7 == 3)).collect();
        let plan = LevelPlan::from_rows(&rows.iter().map(|row| &**row).collect::<Vec<_>>());
        let world = World::new(rules, Level::new(plan).unwrap(), seed).unwrap();
        let mut crowd = Self { world, random: Random::new(seed, [0, 0]) };
        let spawns: Vec<_> = (0..count).map(|n| crowd.spawn(ActorId::new(2 * n))).collect();
        crowd.world.step(&spawns);
        crowd
    }

    pub(crate) fn below(&mut self, count: u32) -> u32 {
        self.random.bits() % count
    }

    pub(crate) fn point(&mut self) -> Vec3 {
        Vec3::ground(self.random.fraction() * SIDE.into(), self.random.fraction() * SIDE.into())
    }

    pub(crate) fn profile(&mut self) -> Option<ProfileId> {
        ["guard", "soldier", "civilian"].get(self.below(4) as usize).copied().map(ProfileId::named)
    }

    pub(crate) fn spawn(&mut self, actor: ActorId) -> Command {
        let mut spawn = Spawn::new(actor, self.point()).facing(self.point() - self.point());
        spawn.profile = self.profile();
        spawn.into()
    }
}
