//! A 2D scene's tiles and static bodies, as polygons.

use std::f32::consts::TAU;

use godot::classes::{
    CapsuleShape2D, CircleShape2D, CollisionObject2D, ConcavePolygonShape2D, ConvexPolygonShape2D,
    RectangleShape2D, SegmentShape2D, Shape2D, TileMapLayer, TileSet,
};
use godot::prelude::*;

use super::walk::{Found, MATERIAL};

const SIDES: u16 = 16;

/// A polygon or, with two points, a line. It is in the scene's global pixels.
#[derive(Clone, PartialEq)]
pub(crate) struct Outline {
    pub(super) points: Vec<Vector2>,
    pub(super) material: Option<String>,
    pub(super) part: Part,
    /// The node, for messages.
    pub(super) source: InstanceId,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    /// A tile that has no collision shape.
    WholeTile,
    /// The ground of a tile that has one.
    Ground,
    Collision,
}

pub(super) fn gather(nodes: &[Found], mask: u32) -> Vec<Outline> {
    let mut outlines = Vec::new();
    for found in nodes {
        if let Some((layer, tile_set)) = tile_layer(found) {
            add_tiles(&layer, &tile_set, found, mask, &mut outlines);
        } else if let Ok(body) = found.node.clone().try_cast::<CollisionObject2D>()
            && body.get_collision_layer() & mask != 0
        {
            add_body(&body, found, &mut outlines);
        }
    }
    outlines
}

/// A corner of the first layer's tiles, and their shorter side.
pub(super) fn tiling(nodes: &[Found]) -> Option<(Vector2, f32)> {
    let (layer, tile_set) = nodes.iter().find_map(tile_layer)?;
    let size = tile_set.get_tile_size().to_vector2() * layer.get_global_scale().abs();
    Some((layer.get_global_position(), size.x.min(size.y)))
}

fn tile_layer(found: &Found) -> Option<(Gd<TileMapLayer>, Gd<TileSet>)> {
    let layer =
        found.node.clone().try_cast::<TileMapLayer>().ok().filter(|layer| layer.is_enabled())?;
    let tile_set = layer.get_tile_set()?;
    Some((layer, tile_set))
}

fn add_tiles(
    layer: &Gd<TileMapLayer>,
    tile_set: &Gd<TileSet>,
    found: &Found,
    mask: u32,
    outlines: &mut Vec<Outline>,
) {
    let has_materials = tile_set.get_custom_data_layer_by_name(MATERIAL) >= 0;
    let is_wanted = |&physics: &i32| {
        layer.is_collision_enabled()
            && tile_set.get_physics_layer_collision_layer(physics) & mask != 0
    };
    let physics_layers: Vec<_> =
        (0..tile_set.get_physics_layers_count()).filter(is_wanted).collect();
    let ground = tile_outline(tile_set);
    let frame = layer.get_global_transform();
    for cell in layer.get_used_cells().iter_shared() {
        let Some(tile) = layer.get_cell_tile_data(cell) else { continue };
        let own = has_materials.then(|| tile.get_custom_data(MATERIAL).to_string());
        let material = own.filter(|name| !name.is_empty()).or_else(|| found.material.clone());
        let centre = layer.map_to_local(cell);
        let mut add = |points: &mut dyn Iterator<Item = Vector2>, part| {
            let points = points.map(|point| frame * (centre + point)).collect();
            outlines.push(Outline {
                points,
                material: material.clone(),
                part,
                source: layer.instance_id(),
            });
        };
        let collides =
            physics_layers.iter().any(|&physics| tile.get_collision_polygons_count(physics) > 0);
        add(&mut ground.iter().copied(), if collides { Part::Ground } else { Part::WholeTile });
        for &physics in &physics_layers {
            for polygon in 0..tile.get_collision_polygons_count(physics) {
                let points = tile.get_collision_polygon_points(physics, polygon);
                add(
                    &mut points.as_slice().iter().map(|&point| flipped(point, layer, cell)),
                    Part::Collision,
                );
            }
        }
    }
}

fn tile_outline(tile_set: &Gd<TileSet>) -> Vec<Vector2> {
    let half = tile_set.get_tile_size().to_vector2() / 2.0;
    match tile_set.get_tile_shape() {
        godot::classes::tile_set::TileShape::ISOMETRIC => ellipse(half, 4).collect(),
        _ => rectangle(half),
    }
}

/// A tile is transposed first, and then flipped.
fn flipped(point: Vector2, layer: &Gd<TileMapLayer>, cell: Vector2i) -> Vector2 {
    let Vector2 { x, y } =
        if layer.is_cell_transposed(cell) { Vector2::new(point.y, point.x) } else { point };
    Vector2::new(
        if layer.is_cell_flipped_h(cell) { -x } else { x },
        if layer.is_cell_flipped_v(cell) { -y } else { y },
    )
}

fn add_body(body: &Gd<CollisionObject2D>, found: &Found, outlines: &mut Vec<Outline>) {
    let owners = body.get_shape_owners().to_vec().into_iter().map(i32::cast_unsigned);
    for owner in owners.filter(|&owner| !body.is_shape_owner_disabled(owner)) {
        let frame = body.get_global_transform() * body.shape_owner_get_transform(owner);
        let count = body.shape_owner_get_shape_count(owner);
        for points in (0..count)
            .filter_map(|index| body.shape_owner_get_shape(owner, index))
            .flat_map(polygons_of)
        {
            let points = points.into_iter().map(|point| frame * point).collect();
            outlines.push(Outline {
                points,
                material: found.material.clone(),
                part: Part::Collision,
                source: body.instance_id(),
            });
        }
    }
}

/// A world boundary has no end, and is left out.
fn polygons_of(shape: Gd<Shape2D>) -> Vec<Vec<Vector2>> {
    match_class! { shape,
        shape @ RectangleShape2D => vec![rectangle(shape.get_size() / 2.0)],
        shape @ CircleShape2D => vec![ellipse(Vector2::splat(shape.get_radius()), SIDES).collect()],
        shape @ CapsuleShape2D => {
            let straight = shape.get_height() / 2.0 - shape.get_radius();
            let round = ellipse(Vector2::splat(shape.get_radius()), SIDES);
            vec![round.map(|point| point + Vector2::DOWN * straight.copysign(point.y)).collect()]
        },
        shape @ ConvexPolygonShape2D => vec![shape.get_points().to_vec()],
        shape @ SegmentShape2D => vec![vec![shape.get_a(), shape.get_b()]],
        shape @ ConcavePolygonShape2D => shape.get_segments().as_slice().chunks_exact(2).map(<[_]>::to_vec).collect(),
        _ => Vec::new(),
    }
}

fn rectangle(half: Vector2) -> Vec<Vector2> {
    vec![-half, Vector2::new(half.x, -half.y), half, Vector2::new(-half.x, half.y)]
}

fn ellipse(half: Vector2, sides: u16) -> impl Iterator<Item = Vector2> {
    (0..sides).map(move |side| Vector2::from_angle(TAU * f32::from(side) / f32::from(sides)) * half)
}
