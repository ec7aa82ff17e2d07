//! The laws of meshes alone, and the forms that other laws take on them.

pub(super) mod bodies;
pub(super) mod lines;
pub(super) mod sameness;
pub(super) mod triangles;

use earwitness::{Level, LevelPlan, MeshPlan, Scalar, Vec3};

fn up(metres: Scalar) -> Vec3 {
    Vec3 { y: metres, ..Vec3::ZERO }
}

fn mesh_of(plan: &mut LevelPlan) -> &mut MeshPlan {
    plan.mesh.as_mut().expect("it is a mesh")
}

fn baked(plan: LevelPlan) -> Level {
    Level::new(plan).expect("it is a valid plan with a small change")
}
