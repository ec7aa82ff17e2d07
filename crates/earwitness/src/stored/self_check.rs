use alloc::collections::VecDeque;
use alloc::vec::Vec;

use crate::{Command, Difference, Event, Geometry, Subscription, World};

/// Steps a world and, on every tick, rolls back and runs the last few again to see that nothing
/// differs. It is slow: use it in tests and debug builds.
///
/// Each rollback goes through a saved game into a world with cold caches, so it also catches host
/// geometry that does not answer the same way twice. That geometry must not move between ticks.
///
/// ```
/// # use earwitness::*;
/// # let mut world = World::new(Rules::default(), Level::default(), 0).unwrap();
/// let mut check = SelfCheck::new(4);
/// for _ in 0..10 {
///     let events = check.step(&mut world, &[])?;
///     # assert!(events.is_empty());
/// }
/// # Ok::<(), Difference>(())
/// ```
#[derive(Debug)]
pub struct SelfCheck {
    depth: usize,
    /// The last few ticks, oldest first.
    past: VecDeque<Past>,
}

#[derive(Debug)]
struct Past {
    before: World,
    commands: Vec<Command>,
    subscription: Subscription,
    events: Vec<Event>,
    after: World,
}

impl SelfCheck {
    /// A check that rolls back `depth` ticks, and at least one.
    pub fn new(depth: usize) -> Self {
        Self { depth: depth.max(1), past: VecDeque::new() }
    }

    /// [`World::step`], checked. The world has stepped either way.
    pub fn step<'w>(
        &mut self,
        world: &'w mut World,
        commands: &[Command],
    ) -> Result<&'w [Event], Difference> {
        self.run(world, commands, |world, commands| _ = world.step(commands))
    }

    /// [`World::step_with`], checked.
    pub fn step_with<'w>(
        &mut self,
        world: &'w mut World,
        commands: &[Command],
        geometry: &mut dyn Geometry,
    ) -> Result<&'w [Event], Difference> {
        self.run(world, commands, |world, commands| _ = world.step_with(commands, geometry))
    }

    fn run<'w>(
        &mut self,
        world: &'w mut World,
        commands: &[Command],
        mut step: impl FnMut(&mut World, &[Command]),
    ) -> Result<&'w [Event], Difference> {
        // The host has rolled back or loaded, so the ticks kept no longer lead here.
        let hash = world.hash();
        if self.past.back().is_some_and(|last| last.after.hash() != hash) {
            self.past.clear();
        }
        if self.past.len() == self.depth {
            self.past.pop_front();
        }
        let before = world.clone();
        step(world, commands);
        let commands = commands.to_vec();
        let events = world.events().to_vec();
        let subscription = world.subscription();
        self.past.push_back(Past { before, commands, subscription, events, after: world.clone() });

        let mut again = world.clone();
        // If the load fails, `again` stays in the present, and the first comparison says so.
        let _ = again.load(&self.past[0].before.save());
        for past in &self.past {
            again.subscribe(past.subscription);
            step(&mut again, &past.commands);
            let in_events = || {
                Difference::in_events(
                    again.last_tick(),
                    [&past.events, again.events()],
                    [world, world],
                )
            };
            let is_same = past.after.hash() == again.hash();
            let in_state = if is_same { None } else { Difference::between(&past.after, &again) };
            if let Some(difference) = in_state.or_else(in_events) {
                self.past.clear();
                return Err(difference);
            }
        }
        Ok(world.events())
    }
}
