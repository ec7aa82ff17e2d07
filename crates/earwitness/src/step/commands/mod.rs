//! Phase 1: the commands are put in canonical order, and each is checked and then applied.

mod actors;
mod checks;
mod departures;
mod falls;
mod hiding;
mod level;
mod loads;
mod minds;
mod movement;
mod noises;

use earwitness_level::Level;
use earwitness_perception::Forgetting;

use self::checks::Applied;
use self::departures::Departures;
use self::noises::NewNoises;
use super::buffer::Buffer;
use super::context::Context;
use super::inbox::Inbox;
use super::output::Output;
use crate::command::{Order, Stage};
use crate::state::WorldState;
use crate::{Command, Emit, Event};

#[derive(Debug, Default)]
pub(super) struct Scratch {
    /// Each with its place in the list given.
    orders: Buffer<(Order, usize)>,
    new_noises: NewNoises,
    departures: Departures,
}

/// All that a command may change. This is the only phase that can change the level, or who is there.
struct Applier<'a> {
    context: Context<'a>,
    level: &'a mut Level,
    state: &'a mut WorldState,
    new_noises: &'a mut NewNoises,
    departures: &'a mut Departures,
    inbox: &'a mut Inbox,
    output: &'a mut Output,
}

pub(super) fn run(
    context: Context<'_>,
    commands: &[Command],
    level: &mut Level,
    state: &mut WorldState,
    Scratch { orders, new_noises, departures }: &mut Scratch,
    inbox: &mut Inbox,
    output: &mut Output,
) {
    orders.clear();
    orders.reserve(commands.len());
    commands.iter().map(Command::order).zip(0..).for_each(|order| orders.push(order));
    orders.sort_unstable();
    let first_of = |stage| orders.partition_point(|(order, _)| order.stage < stage);
    let [first_stop, first_mind] = [Stage::Stops, Stage::Minds].map(first_of);

    departures.clear();
    let mut applier = Applier { context, level, state, new_noises, departures, inbox, output };
    applier.reserve_for(commands);
    applier.apply_all(commands, &orders[..first_stop]);
    applier.drop_loads();
    applier.emit_due(|_| true);
    applier.apply_all(commands, &orders[first_stop..first_mind]);
    applier.sound_new_noises();
    applier.apply_all(commands, &orders[first_mind..]);
    applier.note_falls();
}

impl Applier<'_> {
    fn apply_all(&mut self, commands: &[Command], orders: &[(Order, usize)]) {
        for &(_, place) in orders {
            let command = &commands[place];
            if let Err(reason) = self.apply(command, place) {
                let actor = command.actor();
                self.output.push(Event::Rejected { reason, actor, command: Some(command.kind()) });
            }
        }
    }

    /// One that fails must have changed nothing. `place` is its place in the list given.
    fn apply(&mut self, command: &Command, place: usize) -> Applied {
        match *command {
            Command::Spawn(ref spawn) => self.spawn(spawn),
            Command::Remove { actor } => self.remove(actor),
            Command::SetProfile { actor, profile } => self.set_profile(actor, profile),
            Command::Pose(ref pose) => self.pose(pose),
            Command::Teleport { actor, to } => self.teleport(actor, to, place),
            Command::SetStance { actor, stance } => {
                self.find(actor)?;
                self.known_stance(stance)?;
                self.change_body(actor, |body| body.stance = stance)
            }
            Command::SetEquipment { actor, ref equipment } => {
                let worn = self.worn(equipment)?;
                self.change_body(actor, |body| body.equipment = worn)
            }
            Command::SetFootsteps { actor, footsteps } => {
                self.known_footsteps(footsteps)?;
                self.change_body(actor, |body| body.set_footsteps(footsteps))
            }
            Command::SetFaction { actor, faction } => {
                self.change_body(actor, |body| body.faction = faction)
            }
            Command::SetSquad { actor, squad } => {
                self.change_body(actor, |body| body.squad = squad)
            }
            Command::SetCharges { actor, charges } => {
                self.change_body(actor, |body| body.charges = charges)
            }
            Command::SetSenses { actor, on } => self.set_senses(actor, on),
            Command::Emit(emit) => {
                let left = || self.departures.before_teleport(emit.owner?, place);
                self.emit(&Emit { origin: emit.origin.or_else(left), ..emit }, false)
            }
            Command::StopNoise { noise } => self.stop(|live| live.id == noise),
            Command::StopSound { sound, owner } => {
                self.stop(|live| live.sound == sound && live.owner == owner)
            }
            Command::SetPatrol { actor, patrol } => self.set_patrol(actor, patrol),
            Command::SetAlert { actor, alert } => self.set_alert(actor, alert),
            Command::Forget { actor, piece } => {
                self.forget(actor, Some(piece), Forgetting::Commanded)
            }
            Command::ForgetAll { actor } => self.forget(actor, None, Forgetting::Commanded),
            Command::Searched { actor } => self.forget(actor, Some(0), Forgetting::Searched),
            Command::Trigger(ref trigger) => self.trigger(trigger),
            Command::Damage(ref damage) => self.damage(damage),
            Command::OutOfPlace { object, at } => {
                checks::in_bounds([at])?;
                self.state.objects.place(object, at)
            }
            Command::OutOfPlaceAs { object, at, alert } => {
                checks::in_bounds([at])?;
                self.state.objects.place(object, at)?;
                self.state.objects.grade(object, alert, &mut self.state.ledger);
                Ok(())
            }
            Command::InPlace { object } => {
                self.state.objects.remove(object, &mut self.state.ledger)
            }
            Command::SetDoor { door, open } => self.set_door(door, open, None),
            Command::UseDoor { actor, door, open } => self.set_door(door, open, Some(actor)),
            Command::SetLock { door, locked } => {
                level::set_lock(self.level, door, locked, self.output)
            }
            Command::SetKeys { actor, ref keys } => {
                let keys = checks::key_ring(keys)?;
                self.change_body(actor, |body| body.keys = keys)
            }
            Command::Hide { actor, place } => self.hide(actor, place),
            Command::Alarm(ref alarm) => self.alarm(alarm),
            Command::SetLamp { lamp, on } => self.set_lamp(lamp, on),
            Command::MoveLamp { lamp, to, facing } => self.move_lamp(lamp, to, facing),
            Command::Carry { load, carrier } => self.carry(load, carrier),
            Command::SetDisguise { actor, disguise } => self.set_disguise(actor, disguise),
            Command::SetBroken { piece, broken } => self.set_broken(piece, broken),
            Command::SetCell { cell, material } => {
                level::set_cell(self.level, cell, material, self.output)
            }
        }
    }
}
