//! A Tiled, LDtk or Moving AI file is refused with a message, or it gives a whole map.

#![no_main]

use std::hint::black_box;

use earwitness::Level;
use earwitness_import::{Options, import_with};
use libfuzzer_sys::fuzz_target;

const BUILT_CELLS: usize = 1 << 16;

fuzz_target!(|data: &[u8]| {
    let mut chosen = Options::default();
    chosen.walls = Some(Vec::new());
    chosen.project = Some("project".into());
    for options in [Options::default(), chosen] {
        // Every file that it refers to is itself, so references run in circles.
        match import_with("level".as_ref(), &options, &mut |_| Ok(data.to_vec())) {
            Ok(map) => {
                assert_eq!(map.cells.len(), map.columns as usize * map.rows as usize);
                assert!(map.warnings.iter().all(|warning| !warning.contains(char::is_control)));
                // A map of any size may come of a small file, and building it all would be slow.
                if map.cells.len() <= BUILT_CELLS {
                    Level::new(map.to_plan()).expect("an imported map is a valid level");
                }
                return drop(black_box(map.select("guard").map_err(|fault| fault.to_string())));
            }
            Err(fault) => drop(black_box(fault.to_string())),
        }
    }
});
