//! The world that a run starts from, if that is not an empty one.

use earwitness::internal::reseed;
use earwitness::{Level, Rules, World};

use crate::table::{Bytes, Table};

pub(super) fn read(top: &mut Table, rules: &Rules, level: &Level, seed: u64) -> Option<World> {
    let doc = "The bytes of a saved game in Base64. The run starts from it, at its time, under this file's rules.";
    let Bytes(bytes) = top.get("saved_game", doc)?;
    let mut world = World::new(rules.clone(), level.clone(), seed).ok()?;
    if let Err(cause) = world.load_retuned(&bytes) {
        top.fail("saved_game", format_args!("cannot be loaded: {cause}"));
    } else if top.has("seed") {
        reseed(&mut world, seed);
    }
    Some(world)
}
