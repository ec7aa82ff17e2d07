//! A world's methods for rollback, saved games and servers.

use std::cell::RefCell;

use earwitness::Difference;
use earwitness_adapter::Game;
use wasm_bindgen::prelude::*;

use crate::input::Given;
use crate::output::hexadecimal;
use crate::tuning::Tuning;
use crate::world::World;
use crate::{Fallible, borrow};

/// A world as it was after some tick, to roll back to.
#[wasm_bindgen]
pub struct Snapshot(RefCell<Game>);

#[wasm_bindgen]
impl Snapshot {
    /// The tick that the next step after it runs.
    #[wasm_bindgen(getter)]
    pub fn tick(&self) -> Fallible<u32> {
        Ok(borrow(&self.0)?.world().tick())
    }
}

#[wasm_bindgen]
impl World {
    /// Copies the world as it is after the last step. It throws if commands are waiting.
    pub fn snapshot(&self) -> Fallible<Snapshot> {
        Ok(Snapshot(RefCell::new(borrow(&self.0)?.game.snapshot()?)))
    }

    /// The same into a snapshot that you have, whose memory it reuses. Use this on every tick.
    #[wasm_bindgen(js_name = snapshotInto)]
    pub fn snapshot_into(&self, snapshot: &Snapshot) -> Fallible<()> {
        Ok(borrow(&snapshot.0)?.restore(&borrow(&self.0)?.game)?)
    }

    /// Goes back to a snapshot, and drops the waiting commands.
    pub fn restore(&self, snapshot: &Snapshot) -> Fallible<()> {
        let mut running = borrow(&self.0)?;
        let snapshot = borrow(&snapshot.0)?;
        if snapshot.world().setup_checksum() != running.game.world().setup_checksum() {
            running.vocabulary.learn(snapshot.world());
        }
        Ok(running.game.restore(&snapshot)?)
    }

    /// The first difference between the world and a snapshot, in English, or `null` if there is none.
    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn difference(&self, snapshot: &Snapshot) -> Fallible<JsValue> {
        let snapshot = borrow(&snapshot.0)?;
        self.view(|running| {
            Ok(Difference::between(running.game.world(), snapshot.world()).map(|it| it.to_string()))
        })
    }

    /// A hash of the whole state, cheap enough for every tick. Peers that are in step have the same one.
    pub fn hash(&self) -> Fallible<String> {
        Ok(hexadecimal(borrow(&self.0)?.game.world().hash()))
    }

    /// The checksum that `earwitness run` and `earwitness replay` print. It reads the whole world.
    pub fn checksum(&self) -> Fallible<String> {
        Ok(hexadecimal(borrow(&self.0)?.game.world().checksum()))
    }

    /// A hash of the rules and the level, for peers to compare before they start.
    #[wasm_bindgen(js_name = setupChecksum)]
    pub fn setup_checksum(&self) -> Fallible<String> {
        Ok(hexadecimal(borrow(&self.0)?.game.world().setup_checksum()))
    }

    /// All that has changed since the start, for a saved game. It throws if commands are waiting.
    pub fn save(&self) -> Fallible<Vec<u8>> {
        Ok(borrow(&self.0)?.game.save()?)
    }

    /// Loads a saved game, and drops the waiting commands. If it throws, nothing has changed.
    pub fn load(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer")] saved: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "T.LoadOptions")] options: &JsValue,
    ) -> Fallible<()> {
        let saved = Given("saved", saved).bytes()?;
        let [allows_changes] = Given("options", options).options(["allow_changes"])?;
        let allows_changes = Given("allow_changes", &allows_changes).optional(Given::flag)?;
        let load = if allows_changes == Some(true) { Game::load_retuned } else { Game::load };
        Ok(load(&mut borrow(&self.0)?.game, &saved)?)
    }

    /// Carries the game on under another tuning's rules and level, as for hot reloading.
    pub fn retune(&self, tuning: &Tuning) -> Fallible<()> {
        let running = &mut *borrow(&self.0)?;
        let seed = running.game.world().seed();
        running.game.retune(earwitness::World::new(
            tuning.0.rules.clone(),
            tuning.0.level.clone(),
            seed,
        )?)?;
        running.vocabulary.learn(running.game.world());
        running.vocabulary.learn_tuning(&tuning.0);
        Ok(())
    }

    /// On a server, the last tick's events, for each client's `Replica`. Send one for every tick, in order.
    pub fn broadcast(&self) -> Fallible<Vec<u8>> {
        Ok(borrow(&self.0)?.game.world().broadcast())
    }

    /// On a server, every NPC's alert level, state and belief, for a client that joins late or missed a tick.
    pub fn briefing(&self) -> Fallible<Vec<u8>> {
        Ok(borrow(&self.0)?.game.world().briefing())
    }
}
