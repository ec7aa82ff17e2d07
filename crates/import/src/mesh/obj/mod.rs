//! Wavefront OBJ. The `tobj` crate is not used, since its errors have no line and it does not keep
//! objects and groups apart.

mod groups;
mod statements;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use earwitness_text::{plain_lines, quote};
use encoding_rs::UTF_8;

use self::groups::Groups;
use self::statements::{Statement, statements, vertex};
use super::MeshOptions;
use super::geometry::Point;
use super::polygon::triangulate_face;
use super::scene::Scene;
use super::transform::Transform;
use crate::drawing::choose_level;
use crate::files::Text;
use crate::limits::{self, Budget};
use crate::{Cause, ImportError};

/// Statements about looks, and those that only go with a curve or a surface.
const PASSED_OVER: &str = "vt vn s vp vc mtllib maplib usemap mg lod bevel c_interp d_interp \
    shadow_obj trace_obj ctech stech cstype deg bmat step parm trim hole scrv sp end con curv2";

pub(super) fn read(
    path: &Path,
    bytes: &[u8],
    options: &MeshOptions,
    to_metres: Transform,
    budget: &mut Budget,
) -> Result<Scene, ImportError> {
    // OBJ has no set encoding, and exporters write their comments in the computer's own.
    let text = Text::new(path, plain_lines(UTF_8.decode(bytes).0))?;
    if let Some(offset) = text.body.find('\0') {
        let problem = "this has a NUL, so it is not OBJ text in UTF-8, nor a GLB file";
        return Err(text.error_at(Some(offset), Cause::Malformed(problem.to_owned())));
    }
    choose_level(&[text.stem()], options.level.as_deref()).map_err(|cause| text.error(cause))?;
    let vertices = vertices(&text)?;
    let mut reader = Reader {
        vertices: &vertices,
        so_far: 0,
        to_metres,
        budget,
        groups: Groups::default(),
        first_vertices: BTreeMap::new(),
        first_unread: None,
        unread: 0,
        first_short_face: None,
    };
    for statement in statements(&text.body) {
        reader.read(&statement).map_err(|cause| text.error_on_line(statement.line, cause))?;
    }
    if let (Some((line, keyword)), []) = (&reader.first_unread, &vertices[..]) {
        let problem = format!("this is not an OBJ, glTF or GLB file: a line starts with {keyword}");
        return Err(text.error_on_line(*line, Cause::Unsupported(problem)));
    }
    reader.finish().map_err(|cause| text.error(cause))
}

/// Read first, since a face may come before its vertices.
fn vertices(text: &Text) -> Result<Vec<Point>, ImportError> {
    let mut vertices = Vec::new();
    for statement in statements(&text.body).filter(|statement| statement.keyword() == "v") {
        let error = |cause| text.error_on_line(statement.line, cause);
        vertices.push(statement.point().map_err(error)?);
        limits::check(vertices.len() as u64, limits::MESH_CORNERS, "vertices").map_err(error)?;
    }
    Ok(vertices)
}

struct Reader<'a> {
    vertices: &'a [Point],
    /// How many of them come before this statement.
    so_far: usize,
    to_metres: Transform,
    budget: &'a mut Budget,
    groups: Groups,
    /// For each object. One that has only a vertex marks that place.
    first_vertices: BTreeMap<usize, Point>,
    /// The line and quoted keyword of the first statement that was not understood.
    first_unread: Option<(u32, String)>,
    unread: usize,
    /// The line of the first face with under three corners.
    first_short_face: Option<u32>,
}

impl Reader<'_> {
    fn read(&mut self, statement: &Statement) -> Result<(), Cause> {
        match statement.keyword() {
            "v" => {
                if let Some(object) = self.groups.object {
                    self.first_vertices.entry(object).or_insert(self.vertices[self.so_far]);
                }
                self.so_far += 1;
            }
            "f" | "fo" => self.add_face(statement)?,
            "l" => self.add_line(statement)?,
            "p" => self.add_point(statement)?,
            "o" => self.groups.start_object(statement.name(), self.budget)?,
            "g" => self.groups.start_group(statement.name()),
            "usemtl" => self.groups.use_material(statement.name(), self.budget)?,
            "surf" => {
                let problem = "free-form surfaces (`surf`) are not supported; export polygons";
                return Err(Cause::Unsupported(problem.to_owned()));
            }
            keyword if PASSED_OVER.split(' ').any(|known| known == keyword) => {}
            keyword => {
                self.first_unread.get_or_insert_with(|| (statement.line, quote(keyword)));
                self.unread += 1;
            }
        }
        Ok(())
    }

    fn corners(&mut self, statement: &Statement) -> Result<Vec<Point>, Cause> {
        self.budget.corners.spend(statement.words().count())?;
        statement.words().map(|word| vertex(word, self.vertices, self.so_far)).collect()
    }

    fn add_face(&mut self, statement: &Statement) -> Result<(), Cause> {
        let corners = self.corners(statement)?;
        if corners.len() < 3 {
            self.first_short_face.get_or_insert(statement.line);
        }
        let triangles = triangulate_face(&corners, self.budget)?;
        let geometry = self.groups.geometry(self.budget)?;
        for triangle in triangles {
            geometry.add_triangle(triangle.map(|index| corners[index]));
        }
        Ok(())
    }

    fn add_line(&mut self, statement: &Statement) -> Result<(), Cause> {
        let corners = self.corners(statement)?;
        self.budget.vertices.spend(corners.len())?;
        let node = self.groups.node(self.budget)?;
        for ends in corners.windows(2) {
            let segment = [self.to_metres.place(ends[0])?, self.to_metres.place(ends[1])?];
            self.groups.nodes[node].segments.push(segment);
        }
        Ok(())
    }

    fn add_point(&mut self, statement: &Statement) -> Result<(), Cause> {
        let node = self.groups.node(self.budget)?;
        if let Some(point) = self.corners(statement)?.first() {
            self.groups.nodes[node].origin.get_or_insert(self.to_metres.place(*point)?);
        }
        Ok(())
    }

    fn finish(self) -> Result<Scene, Cause> {
        let mut scene = self.groups.into_scene(self.to_metres);
        let parents = scene.nodes.iter().filter_map(|node| node.parent);
        let filled: BTreeSet<_> = scene.batches.iter().map(|it| it.node).chain(parents).collect();
        for (index, point) in self.first_vertices {
            let node = &mut scene.nodes[index];
            if !filled.contains(&index) && node.segments.is_empty() {
                node.origin.get_or_insert(self.to_metres.place(point)?);
            }
        }
        if let Some((line, keyword)) = self.first_unread {
            let others = match self.unread - 1 {
                0 => String::new(),
                others => format!(", and so were {others} more"),
            };
            let warning =
                format!("line {line} was passed over{others}: {keyword} is not supported");
            scene.warnings.push(warning);
        }
        scene.warnings.extend(self.first_short_face.map(|line| {
            format!("the face on line {line} has under three corners; the file may be cut short")
        }));
        let garbled = scene.nodes.iter().find(|it| it.name.contains(char::REPLACEMENT_CHARACTER));
        scene.warnings.extend(garbled.map(|node| {
            format!("the name {} is not UTF-8 text; save the file as UTF-8", quote(&node.name))
        }));
        Ok(scene)
    }
}
