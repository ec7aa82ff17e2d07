//! What is carried goes where its carrier does, whether the game moved the carrier or a hunt did.

use earwitness_level::Level;
use earwitness_level::internal::lamp_pose;

use crate::Load;
use crate::rules::Rulebook;
use crate::state::{Body, Carried, WorldState};

pub(super) fn run(rules: &Rulebook, level: &mut Level, state: &mut WorldState) {
    let WorldState { actors, objects, loads, .. } = state;
    for &Carried { load, carrier } in loads.iter() {
        let Some(carrier) = actors.index(carrier) else { continue };
        let Body { position, facing, .. } = *actors.body(carrier);
        match load {
            Load::Lamp(lamp) => _ = level.move_lamp(lamp, lamp_pose(position, facing)),
            Load::Object(object) => {
                if objects.find(object).is_some_and(|object| object.at != position) {
                    objects.place(object, position).expect("it is already in the table");
                }
            }
            Load::Body(actor) => {
                let is_behind = |&index: &usize| actors.body(index).position != position;
                if let Some(index) = actors.index(actor).filter(is_behind) {
                    actors.change_body(index, rules, |body| body.jump_to(position));
                }
            }
        }
    }
}
