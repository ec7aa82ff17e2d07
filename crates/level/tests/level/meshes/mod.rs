//! Sight, sound and the bake on meshes. Lengths are worked out by Pythagoras.

mod bakes;
mod lines;
mod sound;

use earwitness_core::{DoorId, MaterialId, PieceId, Scalar, Vec3};
use earwitness_level::{Door, Level, LevelPlan, Material, MeshPart, MeshPlan, Piece};

use crate::{at_height, number};

const DOOR: DoorId = DoorId::named("door");
const PANE: PieceId = PieceId::named("pane");

/// A mesh under construction, which is turned by an odd angle so that nothing lies on an axis.
#[derive(Clone)]
struct Site {
    plan: LevelPlan,
    degrees: Scalar,
}

impl Site {
    fn new(degrees: i32) -> Self {
        let mut plan = LevelPlan::default();
        let mut add = |mut material: Material, change: fn(&mut Material)| {
            change(&mut material);
            plan.add_material(material);
        };
        add(Material::solid("glass"), |it| (it.opaque, it.sound_loss) = (false, Some(number(8.0))));
        add(Material::solid("wood"), |it| it.sound_loss = Some(number(5.0)));
        add(Material::new("leaves"), |it| it.concealment = number(0.25));
        add(Material::new("carpet"), |it| it.loudness = number(0.5));
        plan.mesh = Some(MeshPlan::default());
        Self { plan, degrees: degrees.into() }
    }

    fn at(&self, [x, y, z]: [f64; 3]) -> Vec3 {
        Vec3 { y: number(y), ..at_height(x, y, z).turned(self.degrees) }
    }

    fn parts(&mut self) -> &mut Vec<MeshPart> {
        &mut self.plan.mesh.as_mut().unwrap().parts
    }

    /// The box between two corners. One with no thickness is a sheet.
    fn block(&mut self, material: &str, low: [f64; 3], high: [f64; 3]) -> &mut MeshPart {
        let corner =
            |bits: usize| self.at([0, 1, 2].map(|axis| [low, high][bits >> axis & 1][axis]));
        let sides =
            [[0, 1, 3, 2], [4, 5, 7, 6], [0, 1, 5, 4], [2, 3, 7, 6], [0, 2, 6, 4], [1, 3, 7, 5]];
        let triangles = sides.into_iter().flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]]);
        let mut part = MeshPart::new(material, (0..8).map(corner).collect(), triangles.collect());
        part.material = MaterialId::named(material);
        self.parts().push(part);
        self.parts().last_mut().unwrap()
    }

    /// A wall across x in a room 10 m deep and 3 m high, with a hole between some depths and heights.
    fn wall_with_hole(
        &mut self,
        [west, east]: [f64; 2],
        [near, far]: [f64; 2],
        [sill, top]: [f64; 2],
    ) {
        self.block("wall", [west, 0.0, 0.0], [east, 3.0, near]);
        self.block("wall", [west, 0.0, far], [east, 3.0, 10.0]);
        self.block("wall", [west, 0.0, near], [east, sill, far]);
        self.block("wall", [west, top, near], [east, 3.0, far]);
    }

    /// A shut room of 20 by 10 m, 3 m high.
    fn hall(degrees: i32) -> Self {
        let mut site = Self::new(degrees);
        site.block("wall", [0.0, 0.0, 0.0], [20.0, 3.0, 10.0]);
        site
    }

    /// The hall, cut in two at x = 10, with a door at z = 1 to 2.
    fn two_rooms(degrees: i32, material: &str) -> Self {
        let mut site = Self::hall(degrees);
        site.wall_with_hole([9.9, 10.1], [1.0, 2.0], [0.0, 2.1]);
        site.block("wall", [9.98, 0.0, 1.0], [10.02, 2.1, 2.0]).door = Some(DOOR);
        site.plan.doors.push(Door::new("door", Vec::new(), MaterialId::named(material)));
        site
    }

    /// The hall, cut in two by a sheet, with a window at z = 4 to 6.
    fn window(degrees: i32) -> Self {
        let mut site = Self::hall(degrees);
        site.wall_with_hole([10.0, 10.0], [4.0, 6.0], [1.0, 2.0]);
        site.block("glass", [10.0, 1.0, 4.0], [10.0, 2.0, 6.0]).piece = Some(PANE);
        site.plan.pieces.push(Piece::new("pane"));
        site
    }

    fn level(&self) -> Level {
        Level::new(self.plan.clone()).unwrap()
    }
}
