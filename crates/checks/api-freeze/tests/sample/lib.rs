//! A crate with one of each thing that a release promises.

mod private {
    #[derive(Clone, Debug)]
    pub struct Point {
        pub x: i32,
    }
}

pub use private::Point;

pub mod again {
    pub use crate::Point;
}

#[non_exhaustive]
pub struct Settings {
    pub name: String,
}

pub struct World(u8);

impl World {
    pub const LIMIT: u32 = 1;
    pub const fn new() -> Self { loop {} }
    pub fn step(&mut self, points: &[Point]) -> &Vec<u8> { loop {} }
    pub fn name(&self, name: impl Into<String>) {}
    pub fn points(&self) -> impl ExactSizeIterator<Item = &Point> { [].iter() }
    #[doc(hidden)] pub fn secret() {}
}

pub enum Side { Left, Right }

#[non_exhaustive]
pub enum Event { Moved { to: Point }, Said(u8), Ended }

pub trait Geometry {
    fn distance(&self) -> u8;
    fn is_flat(&self) -> bool { true }
}

pub trait Workers: Send {}

pub type Tick = u32;

pub fn version() {}

#[macro_export] macro_rules! tests { () => {} }

#[doc(hidden)] pub trait Stored {} impl Stored for World {}
