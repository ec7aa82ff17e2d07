//! Server authority: one world plays the [`heist`], and clients fold its broadcasts.

use earwitness::{Random, Replica, ReplicaError, Tick, World};

use crate::{Fallible, heist};

/// A client, and what it has had to put up with.
#[derive(Debug, Default)]
pub struct Client {
    /// Its picture of the NPCs.
    pub replica: Replica,
    /// The events that it was told of, for sound and animation.
    pub events: usize,
    /// The times that it found ticks missing, and asked for a briefing.
    pub gaps: u32,
    /// The messages that it already had.
    pub repeats: u32,
    /// The messages that arrived damaged.
    pub damaged: u32,
}

impl Client {
    /// Takes a message. Returns whether the client now needs a briefing.
    fn receive(&mut self, message: &[u8]) -> bool {
        match self.replica.apply(message) {
            Ok(events) => self.events += events.len(),
            Err(ReplicaError::Stale(_)) => self.repeats += 1,
            Err(ReplicaError::Gap { .. }) => {
                self.gaps += 1;
                return true;
            }
            Err(_) => self.damaged += 1,
        }
        false
    }
}

/// A server and its two clients.
#[derive(Debug)]
pub struct Match {
    /// The only world that there is.
    pub server: World,
    /// A client that was there from the start, on a reliable line.
    pub steady: Client,
    /// A client that joins late, on a line that loses, repeats and damages messages.
    pub unlucky: Client,
    /// The bytes of all the broadcasts.
    pub bytes_sent: usize,
    line: Random,
}

impl Match {
    /// The tick on which the unlucky client joins.
    pub const LATE_TICK: Tick = 300;

    /// A match that has yet to begin.
    pub fn new(seed: u64) -> Fallible<Self> {
        let server = heist::world(seed)?;
        let mut steady = Client::default();
        steady.receive(&server.briefing());
        let line = Random::new(seed, [u64::MAX, 0]);
        Ok(Self { server, steady, unlucky: Client::default(), bytes_sent: 0, line })
    }

    /// Runs one tick on the server, and tells the clients.
    pub fn tick(&mut self) {
        let server = &mut self.server;
        let buttons = [0, 1].map(|player| heist::bot(server.seed(), player, server.tick()));
        server.step(&heist::commands(server, buttons));
        let message = server.broadcast();
        self.bytes_sent += message.len();
        self.steady.receive(&message);
        if server.last_tick() < Self::LATE_TICK {
            return;
        }
        for arrival in mishandle(message, &mut self.line) {
            if self.unlucky.receive(&arrival) {
                self.unlucky.receive(&server.briefing());
            }
        }
    }
}

/// What comes out of a bad line.
fn mishandle(mut message: Vec<u8>, line: &mut Random) -> Vec<Vec<u8>> {
    match line.below(50) {
        0 => vec![],
        1 => vec![message.clone(), message],
        2 => {
            let at = line.below(message.len() as u32) as usize;
            message[at] ^= 1;
            vec![message]
        }
        _ => vec![message],
    }
}
