//! A mesh's doors, breakable pieces and links.

use earwitness::{Door, MeshLink, MeshPart, Piece, Vec3};
use earwitness_import::MeshMap;
use earwitness_text::{hint, quote};

use super::IS_MESH;
use super::shapes::ShapePart;
use crate::read::level::door_of;
use crate::table::Table;

/// All the parts that a door or a piece can be made of.
pub(super) struct Parts {
    /// From the file, in the order that its map has them, or as stored.
    given: Vec<MeshPart>,
    map: Option<MeshMap>,
    shapes: Vec<ShapePart>,
}

impl Parts {
    pub(super) fn new(given: Vec<MeshPart>, map: Option<MeshMap>, shapes: Vec<ShapePart>) -> Self {
        Self { given, map, shapes }
    }

    pub(super) fn door(&mut self, t: &mut Table, name: &str) -> Door {
        t.forbid("cells", format_args!("is for a grid, {IS_MESH}; give `object`"));
        let door = door_of(t, name, Vec::new());
        let id = Some(door.id());
        self.claim(t, name, |part| part.door == id, |part| part.door = id);
        door
    }

    pub(super) fn piece(&mut self, t: &mut Table, name: &str) -> Piece {
        let piece = piece(t, name);
        let id = Some(piece.id());
        self.claim(t, name, |part| part.piece == id, |part| part.piece = id);
        piece
    }

    /// The parts that make the level: all but the openings that nothing fills.
    pub(super) fn finish(mut self) -> (Vec<MeshPart>, Option<MeshMap>) {
        let present = self.shapes.into_iter().filter(|shape| shape.is_present);
        self.given.extend(present.map(|shape| shape.part));
        self.given.retain(|part| !part.triangles.is_empty());
        (self.given, self.map)
    }

    /// Marks the parts that a row's `object` selects, or else those that have its name.
    fn claim(
        &mut self,
        t: &mut Table,
        name: &str,
        is_marked: impl Fn(&MeshPart) -> bool,
        mark: impl Fn(&mut MeshPart),
    ) {
        let object = t.get::<String>("object", "");
        // Stored parts say what they belong to.
        if !t.is_valid() || (object.is_none() && self.given.iter().any(&is_marked)) {
            return;
        }
        let key = if object.is_some() { "object" } else { "" };
        let selector = gate_selector(name, object.as_deref());
        let parts = match self.select(&selector) {
            Ok(parts) => parts,
            Err(cause) if key.is_empty() => {
                return t
                    .fail(key, format_args!("needs `object`, or something of its name: {cause}"));
            }
            Err(cause) => return t.fail(key, format_args!("is not in the level: {cause}")),
        };
        for part in parts {
            if part.door.is_some() || part.piece.is_some() {
                let part = quote(&part.name);
                t.fail(key, format_args!("takes {part}, which another door or piece has"));
            }
            mark(part);
        }
    }

    /// A shape's name hides the same one in a file. An opening that is selected is filled.
    fn select(&mut self, selector: &str) -> Result<Vec<&mut MeshPart>, String> {
        let is_named = |part: &MeshPart| selects(selector, &part.name);
        let is_shape = self.shapes.iter().any(|shape| is_named(&shape.part));
        let mut indices: Vec<_> = match &self.map {
            _ if is_shape => Vec::new(),
            Some(map) => map.parts_of(selector).map_err(|error| error.to_string())?,
            None => (0..self.given.len()).filter(|&index| is_named(&self.given[index])).collect(),
        };
        if indices.is_empty() && !is_shape {
            let typed = name_in(selector);
            let parts = self.given.iter().chain(self.shapes.iter().map(|shape| &shape.part));
            let hint = hint(typed, parts.map(|part| &*part.name));
            return Err(format!("no shape or opening is called {}{hint}", quote(typed)));
        }
        indices.sort_unstable();
        let given = self.given.iter_mut().enumerate();
        let mut parts: Vec<_> =
            given.filter(|it| indices.binary_search(&it.0).is_ok()).map(|it| it.1).collect();
        for shape in self.shapes.iter_mut().filter(|shape| is_named(&shape.part)) {
            shape.is_present = true;
            parts.push(&mut shape.part);
        }
        Ok(parts)
    }
}

/// A door's or a piece's `object`, or else its own name.
pub(super) fn gate_selector(name: &str, object: Option<&str>) -> String {
    object.map_or_else(|| format!("name:{name}"), str::to_owned)
}

/// Whether a selector picks a shape, which has only its name to go by.
pub(super) fn selects(selector: &str, name: &str) -> bool {
    name_in(selector).eq_ignore_ascii_case(name)
}

fn name_in(selector: &str) -> &str {
    let named = selector.split_once(':').filter(|it| it.0.trim().eq_ignore_ascii_case("name"));
    named.map_or(selector, |it| it.1).trim()
}

pub(super) fn declare_pieces(level: &mut Table) {
    level.each("pieces", "The parts of a mesh that can be broken.", |t, name| {
        let doc = "The shapes, openings or objects that it is. By default, those of its own name.";
        t.get::<String>("object", doc);
        piece(t, name)
    });
}

fn piece(t: &mut Table, name: &str) -> Piece {
    let mut piece = Piece::new(name);
    t.set("broken", &mut piece.broken, "Whether it starts broken, and so is not there.");
    t.known().pieces.add(name);
    piece
}

/// For the schema, in which a link's ends are cells first.
pub(crate) fn declare_link_ends(t: &mut Table) {
    for key in ["from", "to"] {
        t.get::<Vec3>(key, "On a mesh, a point.");
    }
}

pub(super) fn link(t: &mut Table, name: &str) -> MeshLink {
    let mut link = MeshLink::new(name, t.need("from", ""), t.need("to", ""));
    t.set("walkable", &mut link.walkable, "");
    t.set("sound_loss", &mut link.sound_loss, "");
    t.forbid(
        "sight",
        format_args!("is for a grid, {IS_MESH}, where an opening lets sight through"),
    );
    if link.from == link.to {
        t.fail("to", "is the same point as `from`; where floors are stacked, give [x, y, z]");
    }
    link
}
