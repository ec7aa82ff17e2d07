//! The hunter and the built-in profiles, played through the public API.

mod attacks;
mod far_routes;
mod host;
mod lures;
mod meshes;
mod patrols;
mod profiles;
mod random_levels;
mod routes;
mod search;
mod stage;
mod stairs;
mod states;
mod tables;
mod walls;
mod watching;
