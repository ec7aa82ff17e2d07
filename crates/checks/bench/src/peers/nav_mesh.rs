//! Walking on a mesh: `rerecast` bakes the polygons, and `polyanya` finds shortest paths over them.

use std::error::Error;

use earwitness::{BodySize, LevelPlan, Vec3};
use rerecast::{
    AreaType, ConfigBuilder, DetailNavmesh, HeightfieldBuilder, PolygonNavmesh, TriMesh,
};

/// The side of `rerecast`'s columns in metres, which is its default for this body.
const CELL: f32 = 0.1;
/// How far from a point its polygon may be, up or down, in metres.
const NEAR_IN_HEIGHT: f32 = 0.5;

/// `rerecast`'s bake for a body of the default size, without the doors.
pub(crate) struct NavMesh {
    /// Coordinates are taken from here, since 32 bits are too few far from the origin.
    origin: Vec3,
    polygons: PolygonNavmesh,
    detail: DetailNavmesh,
}

fn floats(point: Vec3) -> [f32; 3] {
    [point.x, point.y, point.z].map(|part| part.to_f64() as f32)
}

impl NavMesh {
    /// All but the body's settings are `rerecast`'s own.
    pub(crate) fn bake(plan: &LevelPlan) -> Result<Self, Box<dyn Error>> {
        let parts =
            || plan.mesh.iter().flat_map(|mesh| &mesh.parts).filter(|part| part.door.is_none());
        let origin = *parts().flat_map(|part| &part.points).next().ok_or("it has no triangles")?;
        let mut triangles = TriMesh::default();
        for part in parts() {
            triangles.extend(TriMesh {
                vertices: part.points.iter().map(|&point| floats(point - origin).into()).collect(),
                indices: part.triangles.iter().map(|&corners| corners.into()).collect(),
                area_types: vec![AreaType::NOT_WALKABLE; part.triangles.len()],
            });
        }
        let BodySize { radius, height, step, slope_degrees, .. } = BodySize::default();
        let [radius, height, step, slope] =
            [radius, height, step, slope_degrees].map(|it| it.to_f64() as f32);
        let aabb = triangles.compute_aabb().ok_or("it has no triangles")?;
        let config = ConfigBuilder {
            cell_size_fraction: radius / CELL,
            agent_radius: radius,
            agent_height: height,
            // It rounds down to whole cells, and a step of just this height is to be taken.
            walkable_climb: step + radius / 4.0,
            walkable_slope_angle: (slope + 0.1).to_radians(),
            aabb,
            ..ConfigBuilder::default()
        }
        .build();

        triangles.mark_walkable_triangles(config.walkable_slope_angle);
        let mut field = HeightfieldBuilder {
            aabb,
            cell_size: config.cell_size,
            cell_height: config.cell_height,
        }
        .build()?;
        field.rasterize_triangles(&triangles, config.walkable_climb)?;
        field.filter_low_hanging_walkable_obstacles(config.walkable_climb);
        field.filter_ledge_spans(config.walkable_height, config.walkable_climb);
        field.filter_walkable_low_height_spans(config.walkable_height);
        let mut field = field.into_compact(config.walkable_height, config.walkable_climb)?;
        field.erode_walkable_area(config.walkable_radius);
        field.build_distance_field();
        field.build_regions(0, config.min_region_area, config.merge_region_area)?;
        let contours = field.build_contours(
            config.max_simplification_error,
            config.max_edge_len,
            config.contour_flags,
        );
        let polygons = contours.into_polygon_mesh(config.max_vertices_per_polygon)?;
        let detail = DetailNavmesh::new(
            &polygons,
            &field,
            config.detail_sample_dist,
            config.detail_sample_max_error,
        )?;
        Ok(Self { origin, polygons, detail })
    }

    pub(crate) fn into_paths(self) -> Result<Paths, Box<dyn Error>> {
        let mesh = polyanya::RecastFullMesh::new(self.polygons, self.detail).try_into()?;
        Ok(Paths { origin: self.origin, mesh })
    }
}

pub(crate) struct Paths {
    origin: Vec3,
    mesh: polyanya::Mesh,
}

impl Paths {
    /// A point, if it is on a polygon.
    pub(crate) fn place(&self, point: Vec3) -> Option<polyanya::Coords> {
        let [x, y, z] = floats(point - self.origin);
        let is_level = |place: &polyanya::Coords| {
            place.height(&self.mesh).is_some_and(|it| (it - y).abs() < NEAR_IN_HEIGHT)
        };
        let position = polyanya::Coords::on_mesh([x, z].into());
        let place = self.mesh.get_closest_point_at_height(position, y)?;
        (is_level(&place) && place.position() == position.position()).then_some(place)
    }

    /// The length on the ground plan of the shortest path.
    pub(crate) fn length(&self, from: polyanya::Coords, to: polyanya::Coords) -> Option<f64> {
        self.mesh.path(from, to).map(|path| path.length.into())
    }
}
