// Written by `just freeze-api`. Never edit it, and never write it again.

mod earwitness;
mod earwitness_adapter;
mod earwitness_behaviour;
mod earwitness_bevy;
mod earwitness_core;
mod earwitness_fairness;
mod earwitness_ffi;
mod earwitness_import;
mod earwitness_level;
mod earwitness_perception;
mod earwitness_rayon;
mod earwitness_scenario;
mod earwitness_viewer;
