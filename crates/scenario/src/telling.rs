//! What the printed timeline says of each command.

use earwitness::internal::ExhaustiveCommand;
use earwitness::{Alert, Command, LampPose, World};
use earwitness_text::{brief, brief_point, counted, printable};

/// The words that follow the name of whoever it is about.
pub(crate) fn tell(world: &World, command: &Command) -> Option<String> {
    use ExhaustiveCommand as C;
    let rules = world.rules();
    Some(match C::of(command) {
        C::Teleport { to, .. } => format!("teleports to {}", brief_point(*to)),
        C::SetStance { stance, .. } => {
            format!("stance: {}", rules.stance(*stance).map_or("unknown", |row| &row.name))
        }
        C::SetEquipment { equipment, .. } => {
            let worn = rules.equipment.iter().filter(|row| equipment.contains(&row.id()));
            let worn: Vec<_> = worn.map(|row| &*row.name).collect();
            if worn.is_empty() {
                "wears nothing".to_owned()
            } else {
                format!("wears {}", worn.join(", "))
            }
        }
        C::SetSenses { on, .. } => format!("senses: {}", if *on { "on" } else { "off" }),
        C::SetCharges { charges, .. } => format!("charges: {charges}"),
        C::SetFootsteps { footsteps: Some(steps), .. } => {
            let sound = rules.sound(steps.sound).map_or("", |row| &row.name);
            format!("footsteps: {sound} every {} m", brief(steps.stride))
        }
        C::SetFootsteps { footsteps: None, .. } => "footsteps: none".to_owned(),
        C::SetFaction { .. } => "changes faction".to_owned(),
        C::SetSquad { .. } => "changes squad".to_owned(),
        C::SetPatrol { patrol, .. } => {
            let patrol = patrol.and_then(|id| world.level().patrol(id));
            format!("patrol: {}", patrol.map_or("none", |row| &row.name))
        }
        C::OutOfPlace { at, .. } => format!("something is out of place at {}", brief_point(*at)),
        C::OutOfPlaceAs { at, alert, .. } => {
            format!("something is out of place at {}: {alert}", brief_point(*at))
        }
        C::MoveLamp { lamp, .. } => {
            let name = printable(&world.level().lamp(*lamp)?.name);
            let LampPose { at, facing, .. } = world.level().lamp_pose(*lamp)?;
            format!("lamp {name} is at {}, facing {}", brief_point(at), brief_point(facing))
        }
        C::SetDisguise { disguise: Some(_), .. } => "puts on a disguise".to_owned(),
        C::SetDisguise { disguise: None, .. } => "takes off its disguise".to_owned(),
        C::InPlace { .. } => "something is back in place".to_owned(),
        C::SetKeys { keys, .. } => format!("carries {}", counted(keys.len(), "key")),
        C::Alarm(alarm) if alarm.alert == Alert::Free => "the alarm is called off".to_owned(),
        C::Alarm(alarm) => format!("alarm: {} for {} s", alarm.alert, brief(alarm.seconds)),
        // Poses are folded into walks, which span ticks.
        C::Pose(_) => return None,
        // The events that these cause tell of them.
        C::Spawn(_)
        | C::Remove { .. }
        | C::SetProfile { .. }
        | C::Emit(_)
        | C::StopNoise { .. }
        | C::StopSound { .. }
        | C::Damage(_)
        | C::Trigger(_)
        | C::SetAlert { .. }
        | C::Forget { .. }
        | C::ForgetAll { .. }
        | C::Searched { .. }
        | C::SetDoor { .. }
        | C::UseDoor { .. }
        | C::SetLock { .. }
        | C::Hide { .. }
        | C::Carry { .. }
        | C::SetLamp { .. }
        | C::SetBroken { .. }
        | C::SetCell { .. } => return None,
    })
}
