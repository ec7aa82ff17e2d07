//! What is measured.

mod churn;
mod gunshot;
mod hard;
mod hash;
mod level;
mod lockstep;
mod memory;
mod mesh;
mod mission;
mod noise;
mod planning;
mod ray;
mod rollback;
mod route;
mod step;
mod walking;

use std::cell::OnceCell;

use clap::ValueEnum;
use earwitness::Level;

use crate::map::Map;
use crate::meshes::MeshLevel;
use crate::report::Targets;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Case {
    /// One noise at each of three reaches, on every map
    Noise,
    /// One sight ray, on every map
    Ray,
    /// A whole step, with every target sounding
    Step,
    /// A whole step, with 5% of the targets sounding
    Light,
    /// A whole step, with nothing to perceive
    Idle,
    /// Both busy steps, with one worker and with two
    Workers,
    /// One NPC leaving and another arriving on each tick, among 10,000
    Churn,
    /// Saving and restoring 200 busy NPCs, and their checksum
    Rollback,
    /// A hash on every tick, and a recording
    Hash,
    /// A frame that rolls back eight ticks, for guards in a building of cells and of triangles
    Lockstep,
    /// Ten times the actors and the area
    Scale,
    /// Bytes held, and allocations in a steady step
    Memory,
    /// A crowd in one room
    Crowd,
    /// The memory that a crowd's alarm takes
    Alarm,
    /// One gunshot in a building: at a point, along a segment, and among small cells
    Gunshot,
    /// One blast that everybody hears
    Blast,
    /// 1,000 hunters that all plan routes at once
    Hunters,
    /// 20 and 200 hunters on far routes, after a door, a load and a rollback
    Planning,
    /// Long-lived sounds that mask others
    Maskers,
    /// Loading a map, toggling a door, and changing a cell
    Level,
    /// A quiet route past 10 patrolling guards, on den312d if the folder has it
    Route,
    /// Quiet routes through two whole missions, against playing them
    Mission,
    /// One sight ray, in each of `--meshes`
    MeshRay,
    /// A whole step in each of them, against a grid of the same area
    MeshStep,
    /// Baking each of them, and loading the bake
    Bake,
    /// Baking ten copies of each
    BakeGrowth,
    /// Walking routes on each of `--meshes`, against the shortest
    Walking,
}

pub(crate) struct Bench {
    maps: Vec<Map>,
    repeats: usize,
    is_quick: bool,
    has_peers: bool,
    /// The peers' median tick with every target sounding, once it has been measured.
    peers_full_tick: Option<f64>,
    /// The map that the target for a route is stated for, if it is to hand.
    pub route_map: Option<Map>,
    pub meshes: Vec<MeshLevel>,
    /// Their levels, once a case has needed them.
    baked: OnceCell<Vec<Level>>,
    pub targets: Targets,
}

impl Bench {
    pub(crate) fn new(maps: Vec<Map>, repeats: usize, is_quick: bool, has_peers: bool) -> Self {
        Self {
            maps,
            repeats,
            is_quick,
            has_peers,
            peers_full_tick: None,
            route_map: None,
            meshes: Vec::new(),
            baked: OnceCell::new(),
            targets: Targets::new(),
        }
    }

    pub(crate) fn run(&mut self, case: Case) {
        match case {
            Case::Noise => self.noise(),
            Case::Ray => self.ray(),
            Case::Step => self.full_step(),
            Case::Light => self.light_step(),
            Case::Idle => self.idle_step(),
            Case::Workers => self.workers(),
            Case::Churn => self.churn(),
            Case::Rollback => self.rollback(),
            Case::Hash => self.hash(),
            Case::Lockstep => self.lockstep(),
            Case::Scale => self.scale(),
            Case::Memory => self.memory(),
            Case::Crowd => self.crowd(),
            Case::Alarm => self.alarm(),
            Case::Gunshot => self.gunshot(),
            Case::Blast => self.blast(),
            Case::Hunters => self.hunters(),
            Case::Planning => self.planning(),
            Case::Maskers => self.maskers(),
            Case::Level => self.level(),
            Case::Route => self.route(),
            Case::Mission => self.mission(),
            Case::MeshRay => self.mesh_ray(),
            Case::MeshStep => self.mesh_step(),
            Case::Bake => self.bake(),
            Case::BakeGrowth => self.bake_growth(),
            Case::Walking => self.walking(),
        }
    }

    fn baked_meshes(&self) -> impl Iterator<Item = (&MeshLevel, &Level)> {
        let bake = |mesh: &MeshLevel| Level::new(mesh.plan.clone()).expect("the level is valid");
        self.meshes.iter().zip(self.baked.get_or_init(|| self.meshes.iter().map(bake).collect()))
    }

    fn largest_map(&self) -> &Map {
        self.maps.iter().max_by_key(|map| map.open.len()).expect("there is a map")
    }

    /// A square of the largest map, round an open cell near its middle, with a wall on two sides so
    /// that copies of it are rooms of their own.
    fn district(&self, side: i32) -> Map {
        let map = self.largest_map();
        let open = (0..map.open.len() as i32).filter(|&index| map.open[index as usize]);
        let cells = open.map(|index| [index % map.columns, index / map.columns]);
        let off_centre = |[x, z]: &[i32; 2]| (x - map.columns / 2).abs() + (z - map.rows / 2).abs();
        let [x, z] = cells.min_by_key(off_centre).expect("a map has an open cell");
        let first = [(x - side / 2).rem_euclid(map.columns), (z - side / 2).rem_euclid(map.rows)];
        let part = map.part(first, [side; 2]);
        Map::new(&map.name, [side; 2], |(x, z)| x > 0 && z > 0 && part.is_open((x, z)))
    }

    /// How much of something to do: all of it, or a tenth in a quick run.
    fn some(&self, count: usize) -> usize {
        if self.is_quick { count.div_ceil(10) } else { count }
    }

    /// The ticks that it takes for meters and memories to fill.
    fn warm_ticks(&self) -> usize {
        self.some(300)
    }
}
