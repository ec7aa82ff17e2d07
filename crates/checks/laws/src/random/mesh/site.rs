//! A mesh as it is being built, square to the axes and near the origin.

use earwitness::shapes::Wall;
use earwitness::{
    Door, InvalidSetting, KeyId, Level, LevelPlan, Material, MaterialId, MeshPart, MeshPlan, Piece,
    Scalar, Vec3,
};

use crate::dice::Dice;

pub(super) const GLASS: MaterialId = MaterialId::named("glass");
pub(super) const FOLIAGE: MaterialId = MaterialId::named("foliage");
pub(super) const PLANKS: MaterialId = MaterialId::named("planks");
pub(super) const GRAVEL: MaterialId = MaterialId::named("gravel");

/// A shape's triangles. One that was drawn too small for its openings is left out.
type Shaped = Result<MeshPart, InvalidSetting>;

/// What is in an opening.
#[derive(Clone, Copy)]
pub(super) enum Filling {
    Nothing,
    Pane,
    Door,
    Piece,
}

pub(super) struct Site {
    pub(super) plan: LevelPlan,
    pub(super) mesh: MeshPlan,
}

impl Site {
    pub(super) fn new(mut plan: LevelPlan) -> Self {
        let mut glass = Material::solid("glass");
        glass.opaque = false;
        glass.sound_loss = Some(8.into());
        let mut foliage = Material::new("foliage");
        foliage.concealment = Scalar::ratio(3, 10);
        let mut planks = Material::solid("planks");
        planks.sound_loss = Some(3.into());
        let mut gravel = Material::new("gravel");
        gravel.loudness = 2.into();
        plan.materials.extend([glass, foliage, planks, gravel]);
        Self { plan, mesh: MeshPlan::default() }
    }

    pub(super) fn add(&mut self, part: Shaped, material: MaterialId) {
        self.mesh.parts.extend(part.map(|mut part| {
            part.material = material;
            part
        }));
    }

    /// Adds a wall, and what is in each of its openings.
    pub(super) fn add_wall(
        &mut self,
        dice: &mut Dice,
        wall: &Wall,
        material: MaterialId,
        fillings: &[Filling],
    ) {
        self.add(wall.part("wall"), material);
        for (index, &filling) in fillings.iter().enumerate() {
            self.fill(dice, wall.filling(index, "filling"), filling);
        }
    }

    pub(super) fn fill(&mut self, dice: &mut Dice, part: Shaped, filling: Filling) {
        let Ok(mut part) = part else { return };
        let material = dice.pick(&[MaterialId::WALL, MaterialId::WALL, PLANKS, GLASS]);
        match filling {
            Filling::Nothing => return,
            Filling::Pane => part.material = GLASS,
            Filling::Door => {
                let name = format!("door {}", self.plan.doors.len());
                let mut door = Door::new(name, Vec::new(), material);
                door.open = dice.one_in(3);
                door.locked = dice.one_in(5);
                door.key = dice.maybe(30, |_| KeyId::named("master"));
                part.door = Some(door.id());
                self.plan.doors.push(door);
            }
            Filling::Piece => {
                let mut piece = Piece::new(format!("piece {}", self.plan.pieces.len()));
                piece.broken = dice.one_in(4);
                part.piece = Some(piece.id());
                part.material = material;
                self.plan.pieces.push(piece);
            }
        }
        self.mesh.parts.push(part);
    }

    /// Makes one door of the first and the last, which mostly stand apart.
    pub(super) fn couple_doors(&mut self) {
        let [first, .., last] = &self.plan.doors[..] else { return };
        let parts = self.mesh.parts.iter_mut().filter(|part| part.door == Some(last.id()));
        parts.for_each(|part| part.door = Some(first.id()));
        self.plan.doors.pop();
    }

    /// The level, mostly turned by an odd angle, and sometimes far from the origin.
    pub(super) fn baked(mut self, dice: &mut Dice) -> Level {
        let degrees = dice.maybe(70, |dice| dice.tenths(0, 3_600)).unwrap_or_default();
        let near =
            |dice: &mut Dice| Vec3::new(dice.tenths(-999, 999), dice.tenths(-50, 50), 7.into());
        let mut origin = dice.maybe(40, near).unwrap_or_default();
        if dice.is_wild && dice.one_in(2) {
            let mut far = || Scalar::from_int(dice.pick(&[-998_000, 0, 998_000]));
            origin += Vec3::new(far(), far(), far());
        }
        let corners = self.mesh.parts.iter_mut().flat_map(|part| &mut part.points);
        let ends = self.mesh.links.iter_mut().flat_map(|link| [&mut link.from, &mut link.to]);
        let east = Vec3::ground(1, 0).turned(degrees);
        for point in corners.chain(ends) {
            *point = origin + Vec3 { y: point.y, ..east * point.x + east.across() * point.z };
        }
        self.plan.mesh = Some(self.mesh);
        Level::new(self.plan).expect("the mesh is valid")
    }
}
