//! Rollback with `ggrs`: two peers play the [`heist`], and each records the confirmed ticks.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use earwitness::{Command, Frame, Recorder, Scalar, Tick, Vec3, World};
use ggrs::{
    Config, DesyncDetection, GgrsEvent, GgrsRequest, P2PSession, PlayerType, PredictRepeatLast,
    SessionBuilder, SessionState,
};

use crate::loopback::Loopback;
use crate::{Fallible, heist};

/// How long in all the peers may be stuck before a match is given up, in waits of a millisecond.
const MAX_WAITS: u32 = 60_000;

#[derive(Debug)]
struct Heist;

impl Config for Heist {
    type Input = heist::Buttons;
    type InputPredictor = PredictRepeatLast;
    type State = World;
    type Address = SocketAddr;
}

/// How a match went for one peer.
#[derive(Debug, Default)]
pub struct Report {
    /// The times that it went back to an earlier tick.
    pub rollbacks: u32,
    /// The ticks that it ran, repeats included.
    pub steps: u32,
    /// The first tick after which `ggrs` saw the checksums differ.
    pub desync: Option<Tick>,
    /// Its recording of the confirmed ticks.
    pub replay: Vec<u8>,
}

/// A bug to plant in one peer: it returns a command that the other peer does not give.
pub type Bug = fn(&World) -> Option<Command>;

/// The tick on which [`nudge`] strikes.
pub const NUDGE_TICK: Tick = 300;

/// A bug that, once, puts the first thief a millimetre from where it stood.
pub fn nudge(world: &World) -> Option<Command> {
    let thief = world.actor(heist::THIEVES[0]).filter(|_| world.tick() == NUDGE_TICK)?;
    Some(Command::teleport(thief.id(), thief.position() + Vec3::ground(Scalar::ratio(1, 1000), 0)))
}

/// One copy of the game, which does as `ggrs` asks.
struct Game {
    world: World,
    /// The world's tick at `ggrs`'s frame 0.
    first_tick: Tick,
    recorder: Recorder,
    /// The latest run of each tick that may yet be rolled back.
    unconfirmed: BTreeMap<Tick, Frame>,
    bug: Option<Bug>,
    report: Report,
}

impl Game {
    fn new(seed: u64, bug: Option<Bug>) -> Fallible<Self> {
        let world = heist::world(seed)?;
        let (recorder, replay) = Recorder::start(&world, &heist::names(), "A heist over UDP");
        let first_tick = world.tick();
        let report = Report { replay, ..Report::default() };
        Ok(Self { world, first_tick, recorder, unconfirmed: BTreeMap::new(), bug, report })
    }

    fn handle(&mut self, request: GgrsRequest<Heist>) {
        let world = &mut self.world;
        match request {
            GgrsRequest::SaveGameState { cell, frame } => {
                cell.save(frame, Some(world.clone()), Some(world.hash().into()));
            }
            GgrsRequest::LoadGameState { cell, .. } => {
                world.clone_from(&cell.data().expect("ggrs loads only what was saved"));
                self.report.rollbacks += 1;
            }
            GgrsRequest::AdvanceFrame { inputs } => {
                let mut commands = heist::commands(world, [inputs[0].0, inputs[1].0]);
                commands.extend(self.bug.and_then(|bug| bug(world)));
                world.step(&commands);
                self.unconfirmed
                    .insert(world.last_tick(), self.recorder.capture_hashed(world, &commands));
                self.report.steps += 1;
            }
        }
    }

    /// Records the first `frames` frames, as far as they have been run.
    fn confirm(&mut self, frames: Tick) -> Fallible<()> {
        while let Some(oldest) = self.unconfirmed.first_entry()
            && *oldest.key() < self.first_tick + frames
        {
            self.report.replay.extend(self.recorder.append(&oldest.remove())?);
        }
        Ok(())
    }

    fn recorded_ticks(&self) -> Tick {
        self.recorder.next_tick() - self.first_tick
    }

    fn finish(mut self) -> Report {
        self.report.replay.extend(self.recorder.finish());
        self.report
    }
}

struct Peer {
    player: usize,
    session: P2PSession<Heist>,
    game: Game,
}

impl Peer {
    fn new(player: usize, socket: Loopback, game: Game) -> Fallible<Self> {
        let session = SessionBuilder::new()
            .with_max_prediction_window(12)
            .with_desync_detection_mode(DesyncDetection::On { interval: 10 })
            .with_disconnect_timeout(Duration::from_secs(120))
            .add_player(PlayerType::Local, player)?
            .add_player(PlayerType::Remote(socket.peer), 1 - player)?
            .start_p2p_session(socket)?;
        Ok(Self { player, session, game })
    }

    fn is_ready(&self) -> bool {
        self.session.current_state() == SessionState::Running
    }

    /// One pass of the game's loop. Returns whether it got any further.
    fn update(&mut self, ticks: Tick) -> Fallible<bool> {
        let Self { player, session, game } = self;
        let before = game.world.tick();
        session.add_local_input(*player, heist::bot(game.world.seed(), *player, before))?;
        session.advance_frame()?.into_iter().for_each(|request| game.handle(request));
        // Only now, with any rollback done, are the confirmed frames as they will stay.
        game.confirm(ticks.min((session.confirmed_frame() + 1) as Tick))?;
        for event in session.events() {
            match event {
                GgrsEvent::DesyncDetected { frame, .. } => {
                    game.report.desync.get_or_insert(game.first_tick + frame as Tick - 1);
                }
                GgrsEvent::Disconnected { .. } => return Err("the other peer has gone".into()),
                _ => {}
            }
        }
        Ok(game.world.tick() > before)
    }
}

/// Plays until both peers have `ticks` confirmed ticks. The second peer has the `bug`, if any.
pub fn play(seed: u64, ticks: Tick, bug: Option<Bug>) -> Fallible<[Report; 2]> {
    let [first, second] = Loopback::pair(seed)?;
    let mut peers = [
        Peer::new(0, first, Game::new(seed, None)?)?,
        Peer::new(1, second, Game::new(seed, bug)?)?,
    ];
    let mut waits = 0;
    while peers.iter().any(|peer| peer.game.recorded_ticks() < ticks) {
        // They start together, as from a lobby, or one would always be the one to guess.
        let has_advanced = if peers.iter().all(Peer::is_ready) {
            peers[0].update(ticks)? | peers[1].update(ticks)?
        } else {
            peers.iter_mut().for_each(|peer| peer.session.poll_remote_clients());
            false
        };
        if !has_advanced {
            waits += 1;
            if waits > MAX_WAITS {
                return Err("the peers cannot hear each other".into());
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }
    Ok(peers.map(|peer| peer.game.finish()))
}

/// `ggrs`'s own test, with no network: each tick it rolls back four, and fails if a hash changes.
pub fn sync_test(seed: u64, ticks: Tick, bug: Option<Bug>) -> Fallible<Report> {
    let mut session =
        SessionBuilder::<Heist>::new().with_check_distance(4).start_synctest_session()?;
    let mut game = Game::new(seed, bug)?;
    for _ in 0..ticks {
        for player in 0..2 {
            session.add_local_input(player, heist::bot(seed, player, game.world.tick()))?;
        }
        session.advance_frame()?.into_iter().for_each(|request| game.handle(request));
    }
    game.confirm(ticks)?;
    Ok(game.finish())
}
