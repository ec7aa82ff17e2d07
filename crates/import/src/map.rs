use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use earwitness_level::{Floor, LevelPlan, Material};

use crate::ImportError;
use crate::labels::{Labels, inventory};
use crate::selector::Selector;

/// An imported level: a material for each cell, and the objects placed on it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Map {
    /// The width in cells, at least 1.
    pub columns: u32,
    /// The height in cells, at least 1.
    pub rows: u32,
    /// The editor's tile coordinates of the top-left cell. Zero unless the map is infinite.
    pub first_cell: [i32; 2],
    /// The names of the materials: `floor`, `wall`, then any others.
    pub materials: Vec<String>,
    /// An index into `materials` for each cell, row by row.
    pub cells: Vec<u8>,
    /// Every object or entity, from the bottom layer up.
    pub objects: Vec<Object>,
    /// What was taken as wall or as a material and what was passed over, one line each.
    pub notes: Vec<String>,
    /// Where the file could be read in two ways, or seems to have a slip, one line each. A doubt
    /// about walls gives the `walls` that settle it.
    pub warnings: Vec<String>,
    /// Every file that was read, the level itself first.
    pub files: Vec<PathBuf>,
    pub(crate) wall_materials: Vec<bool>,
    /// For each cell.
    pub(crate) tiled_walls: Vec<bool>,
}

impl Map {
    /// The objects that a selector matches, by name, class, layer or property; at least one. The
    /// defaults of classes count only if nothing matches without them.
    ///
    /// # Errors
    ///
    /// If it matches none. The error lists what there is.
    pub fn select(&self, selector: &str) -> Result<Vec<&Object>, ImportError> {
        let selector = Selector::parse(selector);
        let layers = self.objects.chunk_by(|a, b| Arc::ptr_eq(&a.layer_labels, &b.layer_labels));
        let matching = |seen: fn(&Labels) -> Cow<Labels>| {
            let mut selected = Vec::new();
            for objects in layers.clone() {
                let terms = selector.left_by(&seen(&objects[0].layer_labels));
                selected.extend(objects.iter().filter(|object| {
                    let labels = seen(&object.labels);
                    terms.iter().all(|term| term.matches(&labels))
                }));
            }
            selected
        };
        let mut selected = matching(|labels| labels.without_defaults(|_, _| true));
        if selected.is_empty() {
            selected = matching(|labels| Cow::Borrowed(labels));
        }
        if selected.is_empty() {
            let own = self.objects.iter().map(|object| &object.labels);
            let found = inventory(own.chain(layers.map(|objects| &*objects[0].layer_labels)));
            let file = self.files.first().cloned().unwrap_or_default();
            return Err(ImportError { file, line: None, cause: selector.no_match(found) });
        }
        Ok(selected)
    }

    /// A plan of one floor, with cells of one metre. Its materials are in the same order: solid
    /// where [`is_wall_material`](Self::is_wall_material) says so, and otherwise open.
    /// [`LevelPlan::add_material`] replaces any of them by name.
    pub fn to_plan(&self) -> LevelPlan {
        let material = |(index, name)| {
            if self.is_wall_material(index) { Material::solid(name) } else { Material::new(name) }
        };
        let mut plan = LevelPlan::default();
        plan.columns = self.columns;
        plan.rows = self.rows;
        plan.materials = self.materials.iter().enumerate().map(material).collect();
        plan.floors = vec![Floor::new(self.cells.clone())];
        plan
    }

    /// Whether a cell is blocked beyond doubt: by a plain tile of its own, in a map with no warnings.
    /// A shape, an object or a large tile is only rounded to cells.
    pub fn is_certain_wall(&self, [column, row]: [u32; 2]) -> bool {
        let index = row as usize * self.columns as usize + column as usize;
        column < self.columns
            && self.warnings.is_empty()
            && self.tiled_walls.get(index) == Some(&true)
    }

    /// Whether the material at this index is `wall`, or is what the file says some walls are made
    /// of, like the `brick` in the `material` property of a tile that collides.
    pub fn is_wall_material(&self, index: usize) -> bool {
        self.wall_materials.get(index).is_some_and(|is_wall| *is_wall)
    }
}

/// A Tiled object or an LDtk entity. Positions are in cells from the map's top-left corner.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Object {
    /// Its name, which may be empty. For an entity, its `name` field, or else its identifier.
    pub name: String,
    /// Its class or type, or an entity's identifier.
    pub class: String,
    /// The name of its layer.
    pub layer: String,
    /// The editor's id for it.
    pub id: String,
    /// Its centre, which may be off the map.
    pub at: [f64; 2],
    /// The `[column, row]` of each cell of the map that it covers, row by row.
    pub cells: Vec<[u32; 2]>,
    /// The vertices of a polyline or polygon, or the points in an entity's first field of points.
    pub points: Vec<[f64; 2]>,
    /// Whether the first of `points` is the entity's own place, from which LDtk draws a path.
    pub starts_at_entity: bool,
    /// Whether `points` is a polygon, or a path that loops.
    pub closed: bool,
    /// Its properties or fields as text, with those of its template, tile and class.
    pub properties: BTreeMap<String, String>,
    pub(crate) labels: Labels,
    pub(crate) layer_labels: Arc<Labels>,
}
