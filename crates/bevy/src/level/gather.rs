//! The marked entities' meshes, as parts of a level.

use bevy_asset::{AssetServer, Assets, LoadState};
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_mesh::{Mesh, Mesh3d, MeshAccessError, PrimitiveTopology};
use bevy_transform::helper::TransformHelper;
use bevy_transform::prelude::GlobalTransform;
use earwitness::{MaterialId, MeshPart};
use earwitness_adapter::LevelBuilder;

use super::{LevelDoor, LevelError, LevelGeometry, LevelPiece, NotInLevel};
use crate::{Actor, Space};

type IsMarked = Or<(With<LevelGeometry>, With<LevelDoor>, With<LevelPiece>)>;
type IsLeftOut = Or<(With<NotInLevel>, With<Actor>)>;
type Markers =
    (Option<&'static LevelGeometry>, Option<&'static LevelDoor>, Option<&'static LevelPiece>);

#[derive(SystemParam)]
pub(super) struct LevelEntities<'w, 's> {
    markers: Query<'w, 's, (Entity, Markers), IsMarked>,
    left_out: Query<'w, 's, (), IsLeftOut>,
    meshes: Query<'w, 's, (Entity, &'static Mesh3d)>,
    parents: Query<'w, 's, &'static ChildOf>,
    children: Query<'w, 's, &'static Children>,
    names: Query<'w, 's, &'static Name>,
    transforms: TransformHelper<'w, 's>,
    globals: Query<'w, 's, &'static GlobalTransform>,
    assets: Option<Res<'w, Assets<Mesh>>>,
    server: Option<Res<'w, AssetServer>>,
}

/// Why the level cannot be gathered now.
pub(super) enum Delay {
    /// This entity's scene is yet to be spawned, or its mesh to be loaded.
    WaitingFor(Entity),
    Failed(LevelError),
}

impl LevelEntities<'_, '_> {
    /// Adds every part, door and piece, or else nothing.
    pub(super) fn add_to(&self, builder: &mut LevelBuilder, space: Space) -> Result<(), Delay> {
        let mut parts = Vec::new();
        for (entity, mesh) in self.loaded_meshes()? {
            parts.extend(self.part(entity, mesh, space).map_err(|why| self.fault(entity, why))?);
        }
        // Entities come in any order, and a saved game loads only into the very same level.
        parts.sort_by_cached_key(|part| {
            let points: Vec<_> = part.points.iter().map(|at| [at.x, at.y, at.z]).collect();
            (
                points,
                part.triangles.clone(),
                part.name.clone(),
                part.material,
                part.door,
                part.piece,
            )
        });
        parts.into_iter().for_each(|part| builder.add_part(part));
        let markers = || self.markers.iter().filter(|it| self.is_in_level(it.0)).map(|it| it.1);
        let mut doors: Vec<_> = markers().filter_map(|(_, door, _)| door).collect();
        doors.sort_by_key(|LevelDoor(door)| &door.name);
        doors.into_iter().for_each(|LevelDoor(door)| builder.add_door(door.clone()));
        let mut pieces: Vec<_> = markers().filter_map(|(_, _, piece)| piece).collect();
        pieces.sort_by_key(|LevelPiece(piece)| &piece.name);
        pieces.into_iter().for_each(|LevelPiece(piece)| builder.add_piece(piece.clone()));
        Ok(())
    }

    fn loaded_meshes(&self) -> Result<Vec<(Entity, &Mesh)>, Delay> {
        for (root, _) in self.markers.iter().filter(|(root, _)| self.is_in_level(*root)) {
            let mut family = std::iter::once(root).chain(self.children.iter_descendants(root));
            if !family.any(|entity| self.meshes.contains(entity)) {
                return Err(Delay::WaitingFor(root));
            }
        }
        let mut loaded = Vec::new();
        for (entity, Mesh3d(handle)) in self.meshes.iter().filter(|it| self.is_in_level(it.0)) {
            let mesh = self.assets.as_ref().and_then(|assets| assets.get(handle));
            match (mesh, self.server.as_ref().and_then(|server| server.get_load_state(handle))) {
                (Some(mesh), _) => loaded.push((entity, mesh)),
                (_, Some(LoadState::Failed(why))) => return Err(self.fault(entity, why)),
                _ => return Err(Delay::WaitingFor(entity)),
            }
        }
        Ok(loaded)
    }

    /// An entity and those above it, as far as the first that is left out.
    fn lineage(&self, entity: Entity) -> impl Iterator<Item = Entity> {
        let lineage = std::iter::once(entity).chain(self.parents.iter_ancestors(entity));
        lineage.take_while(|entity| !self.left_out.contains(*entity))
    }

    fn is_in_level(&self, entity: Entity) -> bool {
        self.lineage(entity).any(|entity| self.markers.contains(entity))
    }

    fn name(&self, entity: Entity) -> Option<String> {
        self.lineage(entity).find_map(|entity| self.names.get(entity).ok()).map(Name::to_string)
    }

    fn fault(&self, entity: Entity, problem: impl ToString) -> Delay {
        let name = self.name(entity).unwrap_or_else(|| entity.to_string());
        Delay::Failed(LevelError::Mesh { entity, name, problem: problem.to_string() })
    }

    /// None for a mesh of points or lines.
    fn part(&self, entity: Entity, mesh: &Mesh, space: Space) -> Result<Option<MeshPart>, String> {
        let is_strip = match mesh.primitive_topology() {
            PrimitiveTopology::TriangleList => false,
            PrimitiveTopology::TriangleStrip => true,
            _ => return Ok(None),
        };
        let positions = mesh.try_attribute(Mesh::ATTRIBUTE_POSITION).map_err(unreadable)?;
        let positions = positions.as_float3().ok_or("its positions are not `Float32x3`")?;
        let indices: Vec<_> = match mesh.try_indices_option().map_err(unreadable)? {
            Some(indices) => indices.iter().map(|index| index as u32).collect(),
            None => (0..positions.len() as u32).collect(),
        };
        let triangles = match is_strip {
            true => indices.array_windows().copied().collect(),
            false => indices.as_chunks().0.to_vec(),
        };
        // Worked out afresh, since a `GlobalTransform` is the origin until it is first propagated.
        let transform = self.transforms.compute_global_transform(entity).ok();
        let transform = transform.or(self.globals.get(entity).ok().copied()).unwrap_or_default();
        let points =
            positions.iter().map(|&at| space.to_world(transform.transform_point(at.into())));
        let points = points.collect::<Result<_, _>>().map_err(|why| why.to_string())?;
        let mut part = MeshPart::new(self.name(entity).unwrap_or_default(), points, triangles);
        self.mark(&mut part, entity);
        Ok(Some(part))
    }

    fn mark(&self, part: &mut MeshPart, entity: Entity) {
        let mut material = None;
        for (_, markers) in self.lineage(entity).filter_map(|it| self.markers.get(it).ok()) {
            let (geometry, door, piece) = markers;
            // A door has a material of its own, and does not take that of the house round it.
            if part.door.is_none() {
                material = material.or(geometry.map(|geometry| geometry.material));
            }
            if part.door.is_none() && part.piece.is_none() {
                part.door = door.map(|LevelDoor(door)| door.id());
                part.piece = piece.map(|LevelPiece(piece)| piece.id());
            }
        }
        part.material = material.unwrap_or(MaterialId::WALL);
    }
}

fn unreadable(error: MeshAccessError) -> &'static str {
    match error {
        MeshAccessError::NotFound => "it has no positions",
        MeshAccessError::ExtractedToRenderWorld => {
            "it is only in the render world; add `MAIN_WORLD` to its `asset_usage`"
        }
    }
}
