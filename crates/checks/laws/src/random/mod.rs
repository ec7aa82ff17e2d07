//! Random levels, rules and commands.

mod blunders;
mod commands;
mod house;
mod hunter;
mod level;
mod materials;
mod mesh;
mod places;
mod profile;
mod rules;
mod sight;

pub(crate) use blunders::blunder;
pub(crate) use commands::{CAST, commands};
pub(crate) use house::{house, move_in, raise_alarm};
pub(crate) use level::level;
pub(crate) use materials::{PROPERTIES, sole_difference};
pub(crate) use mesh::{add_t_junctions, house as mesh_house, resize_hunters, scramble, yard};
pub(crate) use places::{cell, open_point, point, point_in, point_on_face};
pub(crate) use rules::{STRANGER, rules};
