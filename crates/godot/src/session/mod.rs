//! What a world node runs, and the ways in to it.

mod actors;
mod clock;
mod fixtures;
mod notices;
mod properties;
mod replay;
mod roster;
mod running;
mod states;

use std::cell::RefCell;
use std::rc::Rc;

use earwitness::ActorView;
use godot::classes::Engine;
use godot::prelude::*;

pub(crate) use self::actors::mover;
pub(crate) use self::clock::Clock;
pub(crate) use self::roster::{Link, Roster};
pub(crate) use self::running::Running;
pub(crate) use self::states::Snapshot;
use crate::description::WorldOptions;
use crate::registry::{self, WorldRef};
use crate::resources::EarwitnessSound;

pub(crate) type SharedSession = Rc<Session>;

/// A command that waits for the next tick, by when its nodes have joined.
struct Request {
    command: String,
    arguments: VarDictionary,
}

#[derive(Default)]
pub(crate) struct Session {
    requests: RefCell<Vec<Request>>,
    /// Those of the waiting noises, whose nodes may be gone by the next tick.
    sounds: RefCell<Vec<Gd<EarwitnessSound>>>,
    state: RefCell<State>,
}

#[derive(Default)]
enum State {
    #[default]
    Unstarted,
    /// It tries again once something has changed.
    Failed {
        revision: u64,
        options: Box<WorldOptions>,
        why: String,
    },
    Running(Box<Running>),
}

impl Session {
    pub(crate) fn give(&self, command: &str, arguments: &VarDictionary) {
        // The caller may use its dictionary again.
        let request =
            Request { command: command.to_owned(), arguments: arguments.duplicate_shallow() };
        self.requests.borrow_mut().push(request);
    }

    pub(crate) fn keep_sound(&self, sound: &Gd<EarwitnessSound>) {
        if self.peek(|running| Some(running.setup.entries.has(sound.bind().row()))) != Some(true) {
            self.sounds.borrow_mut().push(sound.clone());
        }
    }

    /// Forgets the game, and its waiting commands.
    pub(crate) fn stop(&self) {
        self.requests.take();
        self.state.take();
    }

    /// Asks a world, if it has started. No node joins it, and no signal follows.
    pub(crate) fn peek<T>(&self, question: impl FnOnce(&mut Running) -> Option<T>) -> Option<T> {
        match &mut *self.state.try_borrow_mut().ok()? {
            State::Running(running) => question(running),
            _ => None,
        }
    }

    /// The same where there is no answer.
    pub(crate) fn visit(&self, work: impl FnOnce(&mut Running)) {
        self.peek(|running| {
            work(running);
            Some(())
        });
    }
}

impl State {
    fn start(&mut self, world: &Gd<Node>, options: &WorldOptions) {
        let revision = registry::revision();
        let known = match self {
            Self::Running(_) => return,
            Self::Failed { revision: then, options: tried, .. }
                if *then == revision && **tried == *options =>
            {
                return;
            }
            Self::Failed { why, .. } => std::mem::take(why),
            Self::Unstarted => String::new(),
        };
        *self = match Running::start(world, options) {
            Ok(running) => Self::Running(Box::new(running)),
            Err(why) => {
                if why != known {
                    godot_error!("Earwitness: {} cannot start: {why}", world.get_path());
                }
                Self::Failed { revision, options: Box::new(options.clone()), why }
            }
        };
    }
}

/// Does something with a world, which starts if it has not. A failure is logged. Signals follow.
pub(crate) fn with<T>(
    world: &WorldRef,
    work: impl FnOnce(&mut Running) -> Result<T, String>,
) -> Option<T> {
    let session = world.dyn_bind().session();
    let mut options = world.dyn_bind().options();
    options.sounds.append(&mut session.sounds.borrow_mut());
    let node = world.clone().into_gd();
    if !node.is_inside_tree() || Engine::singleton().is_editor_hint() {
        godot_error!("Earwitness: {} only runs while it is in a game's tree", node.get_name());
        return None;
    }
    let Ok(mut state) = session.state.try_borrow_mut() else {
        godot_error!("Earwitness: {} was called in the middle of its own tick", node.get_path());
        return None;
    };
    state.start(&node, &options);
    let State::Running(running) = &mut *state else {
        session.requests.take();
        return None;
    };
    running.requests.append(&mut session.requests.borrow_mut());
    running.refresh(&node, options);
    let result = work(running).inspect_err(|why| godot_error!("Earwitness: {why}")).ok();
    let notices = std::mem::take(&mut running.notices);
    drop(state);
    notices.into_iter().for_each(notices::Notice::deliver);
    result
}

/// The same for a step or a snapshot, which settles the level.
pub(crate) fn run(world: &WorldRef, work: impl FnOnce(&mut Running)) {
    let was_started = world.dyn_bind().session().peek(|_| Some(())).is_some();
    with(world, |running| {
        running.settle(&world.clone().into_gd(), was_started);
        work(running);
        Ok(())
    });
}

/// Gives a command to a member's world.
pub(crate) fn give(member: &Gd<Node>, command: &str, arguments: &VarDictionary) {
    match member.is_inside_tree().then(|| registry::world_of(member)).flatten() {
        Some(world) => world.dyn_bind().session().give(command, arguments),
        None => godot_warn!(
            "Earwitness: {} is in no world, so `{command}` does nothing",
            member.get_name()
        ),
    }
}

/// Asks about a member, if its world has taken it in.
pub(crate) fn peek<T>(
    member: &Gd<Node>,
    question: impl FnOnce(&Running, &Link) -> Option<T>,
) -> Option<T> {
    let session =
        member.is_inside_tree().then(|| registry::world_of(member))??.dyn_bind().session();
    session.peek(|running| question(running, running.roster.link(member.instance_id())?))
}

/// The same about its actor, if that has spawned.
pub(crate) fn peek_actor<T>(
    member: &Gd<Node>,
    question: impl FnOnce(&Running, ActorView<'_>) -> Option<T>,
) -> Option<T> {
    peek(member, |running, link| {
        question(running, running.game.world().actor(link.actor.as_ref()?.id)?)
    })
}
