//! A walking route as straight lines, with the doors to work on the way.

use earwitness::internal::{Nav, Planner};
use earwitness::limits::MAX_LENGTH;
use earwitness::{BodySize, Door, DoorId, KeyId, Level, Scalar, Vec3, View};
use earwitness_text::{brief_point, quote};

use crate::action::Walking;

/// A goal farther than this from the ground is in mid-air, in metres.
const ON_THE_GROUND: Scalar = Scalar::ratio(1, 4);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Go(Vec3),
    Open(DoorId),
    Shut(DoorId),
    /// The next goal has been reached.
    Arrive,
}

/// A walk as it is being planned.
pub(crate) struct Itinerary<'a> {
    /// With its doors as the stages so far will leave them.
    level: Level,
    walking: &'a Walking,
    keys: &'a [KeyId],
    /// Side-on, a point that shows how high in a cell the walker's feet are.
    like: Vec3,
    pub(crate) end: Vec3,
    pub(crate) stages: Vec<Stage>,
}

impl<'a> Itinerary<'a> {
    pub(crate) fn new(
        level: &Level,
        walking: &'a Walking,
        keys: &'a [KeyId],
        [from, like]: [Vec3; 2],
    ) -> Self {
        Self { level: level.clone(), walking, keys, like, end: from, stages: Vec::new() }
    }

    /// Goes on to a goal, or to beside it if nobody can stand there, and says which. With no way
    /// there it adds nothing, and says why.
    pub(crate) fn extend(&mut self, goal: Vec3) -> Result<bool, String> {
        let floor = self.level.cell_at(goal).filter(|_| self.level.view() == View::Top);
        let floor =
            floor.map(|cell| self.level.centre(cell)).or(self.level.is_mesh().then_some(goal));
        let ground = floor.map(|floor| Nav::of(&self.level).ground_under(goal, floor, self.like));
        match ground.filter(|ground| !ground.is_within(ON_THE_GROUND, goal)) {
            Some(ground) => self.walk_to(ground).map(|_| false),
            None => self.walk_to(goal),
        }
    }

    fn walk_to(&mut self, goal: Vec3) -> Result<bool, String> {
        let mut planner = Planner::default();
        let mut left_open = Vec::new();
        // Each pass opens a door, and a shortest way passes none twice.
        for _ in 0..=self.level.plan().doors.len() {
            let cost = |door: &Door| self.can_open(door).then_some(Scalar::ZERO);
            let Some(way) = planner.way(&self.level, self.end, goal, &cost) else {
                let ends = [self.end, goal];
                let why = obstacle(
                    &self.level,
                    &BodySize::default(),
                    ends,
                    self.walking,
                    self.keys,
                    &mut planner,
                );
                return Err(format!(
                    "has no way to {}: {}",
                    brief_point(goal),
                    why.unwrap_or_default()
                ));
            };
            let Some(doorstep) = way.first_door else { break };
            self.go(doorstep.near);
            self.work(doorstep.door, true);
            left_open.push(doorstep.door);
            // The far side of one door may be within the next.
            if self.walking.shuts_doors && self.door_at(doorstep.far).is_none() {
                self.go(doorstep.far);
                left_open.drain(..).for_each(|door| self.work(door, false));
            }
        }
        if self.go(goal) {
            return Ok(true);
        }
        let Some(door) = self.door_at(goal).filter(|door| self.can_open(door)) else {
            return Ok(false);
        };
        self.work(door.id(), true);
        Ok(self.go(goal))
    }

    fn can_open(&self, door: &Door) -> bool {
        can_open(&self.level, door, self.walking, self.keys)
    }

    fn door_at(&self, point: Vec3) -> Option<&Door> {
        self.level.door_at(point)
    }

    fn work(&mut self, door: DoorId, open: bool) {
        self.level.set_door(door, open);
        self.stages.push(if open { Stage::Open(door) } else { Stage::Shut(door) });
    }

    /// Goes as near to a point as it can with no door to open, and says whether that is all the way.
    fn go(&mut self, to: Vec3) -> bool {
        let route = self.level.route(self.end, to);
        let nav = Nav::of(&self.level);
        for corner in route.waypoints {
            let corner = match self.level.view() {
                View::Side => nav.ground_under(corner, self.end, self.like),
                _ => corner,
            };
            // Side-on, a leg goes up or down, along, and up or down again.
            for is_last in [false, false, false, true] {
                if self.end != corner {
                    let bend = nav.next_bend(self.end, corner, self.like);
                    self.end = if is_last { corner } else { bend };
                    self.stages.push(Stage::Go(self.end));
                }
            }
        }
        route.reaches_goal
    }
}

fn can_open(level: &Level, door: &Door, walking: &Walking, keys: &[KeyId]) -> bool {
    walking.opens_doors && level.can_open(door, keys)
}

/// Why a walker has no way from one point to another, if it has none.
pub(crate) fn obstacle(
    level: &Level,
    size: &BodySize,
    [from, to]: [Vec3; 2],
    walking: &Walking,
    keys: &[KeyId],
    planner: &mut Planner,
) -> Option<String> {
    let can_open = |door: &Door| can_open(level, door, walking, keys);
    let nav = Nav::of(level).for_size(size);
    if planner.way(nav, from, to, &|door| can_open(door).then_some(Scalar::ZERO)).is_some() {
        return None;
    }
    let mut opened = level.clone();
    for door in level.plan().doors.iter().filter(|door| can_open(door)) {
        opened.set_door(door.id(), true);
    }
    let way = planner.way(Nav::of(&opened).for_size(size), from, to, &|_| Some(MAX_LENGTH));
    let door = way.and_then(|way| level.door(way.first_door?.door));
    Some(match door.map(|door| quote(&door.name)) {
        None if level.is_mesh() => {
            "it is walled off, or every way is too narrow, low or steep for its `size`".to_owned()
        }
        None => "it is walled off".to_owned(),
        Some(door) if walking.opens_doors => {
            format!("the door {door} is locked, and it has no key")
        }
        Some(door) => format!("the door {door} is shut, and it does not open doors"),
    })
}
