//! A warden with no hunter, who tells two players apart.

use earwitness_examples::Fallible;
use earwitness_examples::own_behaviour::{self, Deed, WREN};

fn main() -> Fallible<()> {
    let (deeds, world) = own_behaviour::play()?;
    let name = |player| if player == WREN { "Wren" } else { "Moth" };
    for (tick, deed) in deeds {
        let line = match deed {
            Deed::Warned(player) => format!("warns {}", name(player)),
            Deed::Chased(player) => format!("sees {} again, and gives chase", name(player)),
            Deed::Arrested(player) => format!("arrests {}", name(player)),
            Deed::FoundNothing => "looks into a noise, and finds nobody".into(),
        };
        println!("{:>5.2} s: the warden {line}", world.tick_rate().seconds(tick));
    }
    Ok(())
}
