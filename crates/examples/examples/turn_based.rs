//! One step a turn: a rogue stamps once, and sneaks off while a blind ogre strikes the spot.

use earwitness_examples::Fallible;
use earwitness_examples::turn_based::Cellar;
use earwitness_examples::turn_based::Move::{Sneak, Wait, Walk};

fn main() -> Fallible<()> {
    let mut cellar = Cellar::new()?;
    let moves = [Sneak(1, 0), Walk(1, 0), Sneak(-1, 0), Sneak(-1, 0), Sneak(0, 1), Sneak(0, 1)];
    for (turn, choice) in (1..).zip(moves.into_iter().chain([Wait; 5])) {
        let warning = if cellar.would_be_heard(choice) { ", which will be heard" } else { "" };
        cellar.turn(choice);
        println!("Turn {turn}: {choice:?}{warning}. The ogre is {}.", cellar.ogre_state());
        println!("{}", cellar.picture());
    }
    Ok(())
}
