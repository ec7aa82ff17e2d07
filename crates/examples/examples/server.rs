//! A server, a client on a good line, and one that joins late on a bad line.

use earwitness_examples::server::{Client, Match};
use earwitness_examples::{Fallible, heist};

const TICKS: usize = 3_600;

fn main() -> Fallible<()> {
    let mut game = Match::new(1)?;
    let names = heist::names();
    (0..TICKS).for_each(|_| game.tick());
    println!("The server broadcast {TICKS} ticks, at {} bytes each.", game.bytes_sent / TICKS);
    for (name, client) in [("steady", &game.steady), ("unlucky", &game.unlucky)] {
        let Client { replica, events, gaps, repeats, damaged } = client;
        println!(
            "The {name} client had {events} events, {gaps} gaps, {repeats} repeats and {damaged} \
             damaged messages. At tick {} it shows:",
            replica.tick()
        );
        for mind in replica.minds() {
            let belief = mind.belief.map_or("nothing".into(), |belief| belief.point.to_string());
            let who = names.of(mind.actor);
            let state = mind.state.unwrap_or_default();
            println!("  {who:<7} {:<12} {state:<14} believes {belief}", mind.alert);
        }
    }
    Ok(())
}
