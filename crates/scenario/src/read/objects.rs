//! The objects of level files, in the world.

use earwitness::{Cell, Level, Scalar, Vec3};
use earwitness_import::{MeshLight, MeshObject, Object};
use earwitness_text::quote;

use super::places::LevelDraft;
use crate::table::Table;
use crate::tree::Node;

/// An object of a mesh that is no higher than this stands on the ground, as one whose origin is at
/// its waist should. One that is higher hangs there, like a camera.
const STANDING_HEIGHT: Scalar = Scalar::ratio(5, 4);

/// An object of a level file, or just a point.
#[derive(Default)]
pub(super) struct Placed {
    id: String,
    floor: u32,
    pub(super) at: Vec3,
    /// Where somebody who is put there stands.
    pub(super) feet: Vec3,
    /// Zero if the file does not say.
    pub(super) facing: Vec3,
    /// The same as `feet` for each point of a line.
    pub(super) points: Vec<Vec3>,
    /// Whether the first of those is an entity's own place.
    pub(super) starts_at_entity: bool,
    pub(super) cells: Vec<Cell>,
    pub(super) light: Option<MeshLight>,
}

impl Placed {
    pub(super) fn at(at: Vec3) -> Self {
        Self { at, feet: at, ..Self::default() }
    }

    fn on_grid(object: &Object, floor: u32, level: &Level) -> Self {
        // A position in the file counts in cells.
        let point = |[across, down]: [f64; 2]| {
            let plan = level.plan();
            let far = Vec3::ground(Scalar::MAX, 0);
            let offset = Vec3::from_f64([across, 0.0, down]).unwrap_or(far);
            let y = level.centre(Cell::default().on_floor(floor)).y;
            Vec3 { y, ..plan.origin + offset * plan.cell }
        };
        let cell = |&[column, row]: &[u32; 2]| Cell::new(column, row).on_floor(floor);
        Self {
            id: object.id.clone(),
            floor,
            points: object.points.iter().copied().map(point).collect(),
            starts_at_entity: object.starts_at_entity,
            cells: object.cells.iter().map(cell).collect(),
            ..Self::at(point(object.at))
        }
    }

    fn on_mesh(object: &MeshObject, level: &Level) -> Self {
        let feet = |point: Vec3| {
            let ground = level.ground_below(point).filter(|it| point.y - it.y <= STANDING_HEIGHT);
            ground.map_or(point, |ground| Vec3 { y: ground.y, ..point })
        };
        Self {
            id: object.id.clone(),
            at: object.at,
            feet: feet(object.at),
            facing: object.facing,
            points: object.points.iter().copied().map(feet).collect(),
            light: object.light,
            ..Self::default()
        }
    }

    /// Whether it faces more across than up or down.
    pub(super) fn is_facing_sideways(&self) -> bool {
        self.facing.flat().length() > self.facing.y.abs()
    }
}

impl LevelDraft {
    /// The objects that the table's `object` selects.
    pub(super) fn objects(&self, t: &mut Table, doc: &str) -> Vec<Placed> {
        let Some(selector) = t.get::<String>("object", doc) else { return Vec::new() };
        let placed = match &self.mesh_map {
            Some(map) => match map.select(&selector) {
                Ok(all) => Ok(all.into_iter().map(|it| Placed::on_mesh(it, &self.level)).collect()),
                Err(error) => Err(format!("is not in the level: {error}")),
            },
            None => self.objects_on_floors(&selector),
        };
        placed.map_err(|problem| t.fail("object", problem)).unwrap_or_default()
    }

    /// The same, where there must be just one.
    pub(super) fn object(&self, t: &mut Table, doc: &str) -> Option<Placed> {
        let objects = self.objects(t, doc);
        if let [first, second, ..] = &objects[..] {
            let is_one_floor = objects.iter().all(|placed| placed.floor == first.floor);
            let [first, second] =
                [first, second].map(|Placed { id, floor, .. }| match is_one_floor {
                    true => quote(&format!("id:{id}")),
                    false => quote(&format!("id:{id} & floor:{floor}")),
                });
            let count = objects.len();
            let problem =
                format_args!("matches {count} objects; choose one, such as {first} or {second}");
            t.fail("object", problem);
        }
        objects.into_iter().next()
    }

    fn objects_on_floors(&self, selector: &str) -> Result<Vec<Placed>, String> {
        let mut placed = Vec::new();
        let mut problem = "needs a level `file` to look in".to_owned();
        let (only, selector) = split_floor(selector);
        if only.is_some_and(|only| self.maps.get(only as usize).is_none_or(Option::is_none)) {
            problem = "names a floor that has no level `file`".to_owned();
        }
        for (floor, map) in (0..).zip(&self.maps).filter(|it| only.is_none_or(|only| only == it.0))
        {
            match map.as_ref().map(|map| map.select(&selector)) {
                Some(Ok(objects)) => placed
                    .extend(objects.into_iter().map(|it| Placed::on_grid(it, floor, &self.level))),
                Some(Err(error)) => problem = format!("is not in the level: {error}"),
                None => {}
            }
        }
        if placed.is_empty() { Err(problem) } else { Ok(placed) }
    }
}

/// The selectors of the objects on one floor that a document makes actors or doors of.
pub(super) fn movable_objects(root: &Node, floor: usize) -> Vec<String> {
    let tables = [root.get("actors"), root.get("level").and_then(|level| level.get("doors"))];
    let rows = tables.into_iter().flatten().flat_map(Node::entries);
    let selectors = rows.filter_map(|(_, row)| row.get("object")?.text()).map(split_floor);
    let on_floor = selectors.filter(|(only, _)| only.is_none_or(|only| only as usize == floor));
    on_floor.map(|(_, selector)| selector).collect()
}

/// Takes any `floor:N` out of a selector. Each floor's file numbers its objects from the start.
fn split_floor(selector: &str) -> (Option<u32>, String) {
    let floor = |term: &str| term.trim().to_lowercase().strip_prefix("floor:")?.trim().parse().ok();
    let rest: Vec<_> = selector.split(" & ").filter(|term| floor(term).is_none()).collect();
    (selector.split(" & ").find_map(floor), rest.join(" & "))
}
