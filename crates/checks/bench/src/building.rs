//! One storey of square rooms, as cells of any size or as triangles.

use earwitness::shapes::{Opening, Slab, Wall};
use earwitness::{
    ActorId, Cell, Command, Door, Floor, Footsteps, Level, LevelPlan, Material, MeshPlan,
    ProfileId, Random, Rules, Scalar, SoundId, Spawn, SquadId, Vec3, World,
};

use crate::map::{Point, direction, fraction, vector};

/// Metres from one wall to the next.
const ROOM: f32 = 10.0;
const WALL: f32 = 0.5;
const DOORWAY: f32 = 1.0;

pub(crate) struct Building {
    rooms: [usize; 2],
    doorways: Vec<Doorway>,
}

struct Doorway {
    /// The axis that its wall runs along.
    axis: usize,
    /// Its least corner.
    at: Point,
    /// Whether its door is open, if it has one.
    is_open: Option<bool>,
}

impl Doorway {
    fn size(&self) -> Point {
        if self.axis == 0 { [DOORWAY, WALL] } else { [WALL, DOORWAY] }
    }
}

impl Building {
    /// Every wall between two rooms has a doorway. Half of those have a door, and half of the doors
    /// are shut.
    pub(crate) fn new(rooms: [usize; 2]) -> Self {
        let random = &mut Random::new(12, [0, 0]);
        let mut doorways = Vec::new();
        for room in (0..rooms[0] * rooms[1]).map(|room| [room % rooms[0], room / rooms[0]]) {
            for axis in (0..2).filter(|axis| room[1 - axis] > 0) {
                let mut at = room.map(|rooms| rooms as f32 * ROOM);
                at[axis] += 1.0 + random.below(8) as f32;
                let is_open = [None, None, Some(true), Some(false)][random.below(4) as usize];
                doorways.push(Doorway { axis, at, is_open });
            }
        }
        Self { rooms, doorways }
    }

    /// The middle of a room.
    pub(crate) fn middle(&self, room: [usize; 2]) -> Point {
        room.map(|rooms| (rooms as f32 + 0.5) * ROOM + 0.3)
    }

    fn size(&self) -> Point {
        self.rooms.map(|rooms| rooms as f32 * ROOM + WALL)
    }

    /// The level, with cells of a side that the walls are a multiple of.
    pub(crate) fn grid(&self, side: f32) -> Level {
        let cells = |metres: Point| metres.map(|metres| (metres / side) as u32);
        let mut plan = LevelPlan::default();
        plan.cell = scalar(side);
        let [columns, rows] = cells(self.size());
        plan.columns = columns;
        plan.rows = rows;
        let is_wall = |cell: u32| (cell as f32 * side) % ROOM < WALL;
        let walls = (0..columns * rows).map(|at| is_wall(at % columns) || is_wall(at / columns));
        let mut walls: Vec<_> = walls.map(u8::from).collect();
        for doorway in &self.doorways {
            let [[x, z], [wide, deep]] = [doorway.at, doorway.size()].map(cells);
            let gap = (0..wide * deep).map(|at| Cell::new(x + at % wide, z + at / wide));
            gap.clone().for_each(|cell| walls[(cell.row * columns + cell.column) as usize] = 0);
            add_door(&mut plan, doorway, gap.collect());
        }
        plan.floors = vec![Floor::new(walls)];
        Level::new(plan).expect("the building is valid")
    }

    pub(crate) fn mesh(&self) -> Level {
        const VALID: &str = "the building is valid";
        let mut plan = LevelPlan::default();
        let slab = |height: i32| {
            let corners = [[0.0; 2], self.size()].map(|at| Vec3 { y: height.into(), ..vector(at) });
            Slab::new(corners.to_vec()).part("slab").expect(VALID)
        };
        let mut parts = vec![slab(0), slab(3)];
        for (axis, line) in
            (0..2).flat_map(|axis| (0..=self.rooms[1 - axis]).map(move |n| (axis, n)))
        {
            let across = line as f32 * ROOM;
            let point = |along| {
                let mut point = [across + WALL / 2.0; 2];
                point[axis] = along;
                vector(point)
            };
            let mut wall = Wall::new(vec![point(0.0), point(self.size()[axis])]);
            wall.thickness = scalar(WALL);
            let is_in_wall = |it: &&Doorway| it.axis == axis && it.at[1 - axis] == across;
            for (index, doorway) in self.doorways.iter().filter(is_in_wall).enumerate() {
                let mut opening = Opening::doorway(point(doorway.at[axis] + DOORWAY / 2.0));
                opening.width = scalar(DOORWAY);
                wall.openings.push(opening);
                if let Some(door) = add_door(&mut plan, doorway, Vec::new()) {
                    let mut leaf = wall.filling(index, "door").expect(VALID);
                    leaf.door = Some(door.id());
                    parts.push(leaf);
                }
            }
            parts.push(wall.part("wall").expect(VALID));
        }
        plan.mesh = Some(MeshPlan::new(parts));
        Level::new(plan).expect(VALID)
    }

    /// A world in which guards stand about the rooms, in squads of four, with ids from 0.
    pub(crate) fn guarded(&self, level: Level, rules: Rules, guards: usize) -> World {
        let random = &mut Random::new(13, [0, 0]);
        let spawn = |guard: usize| {
            let room = self.rooms.map(|rooms| random.below(rooms as u32) as usize);
            let at = self.middle(room).map(|middle| middle + (fraction(random) - 0.5) * 8.0);
            let mut spawn = Spawn::new(ActorId::new(guard as u64), vector(at))
                .facing(vector(direction(random)))
                .with_profile(ProfileId::named("guard"))
                .with_footsteps(footsteps());
            spawn.squad = SquadId::new(1 + guard as u32 / 4);
            spawn.into()
        };
        let mut world = World::new(rules, level, 1).expect("the rules are valid");
        world.step(&(0..guards).map(spawn).collect::<Vec<Command>>());
        world
    }
}

pub(crate) fn footsteps() -> Footsteps {
    Footsteps::new(SoundId::named("footstep"), Scalar::ratio(3, 4))
}

fn scalar(metres: f32) -> Scalar {
    Scalar::from_f32(metres).expect("a building is small")
}

/// Adds a doorway's door, if it has one. It is of wood, which sound gets through.
fn add_door<'a>(plan: &'a mut LevelPlan, doorway: &Doorway, cells: Vec<Cell>) -> Option<&'a Door> {
    let mut wood = Material::solid("wood");
    wood.sound_loss = Some(20.into());
    let mut door = Door::new(format!("door {}", plan.doors.len()), cells, wood.id());
    door.open = doorway.is_open?;
    if plan.doors.is_empty() {
        plan.add_material(wood);
    }
    plan.doors.push(door);
    plan.doors.last()
}
