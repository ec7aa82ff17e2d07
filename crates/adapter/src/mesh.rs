//! A level from triangles that a game hands over.

use std::ops::ControlFlow;

use earwitness::{
    Bake, BakeError, BakeProgress, Door, HidingPlace, Lamp, Level, LevelPlan, MeshLink, MeshPart,
    MeshPlan, Patrol, Piece,
};
use earwitness_scenario::Tuning;

/// A tuning, and the triangles that a game is adding to its level.
///
/// It starts with all that the tuning's level has: materials, light, lamps, patrols, hiding places,
/// and any mesh. A named thing that is added takes the place of one of the same name. Nothing is
/// checked until the end.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use earwitness::{Bake, MaterialId, MeshPart, Vec3};
/// use earwitness_adapter::{MeshBuilder, tuning_from_files};
///
/// let files = [("rules.toml", "materials.gravel.loudness = 2".as_bytes())];
/// let mut builder = MeshBuilder::new(&tuning_from_files("rules.toml", &files, &Default::default())?);
/// let corners = vec![Vec3::ground(0, 0), Vec3::ground(9, 0), Vec3::ground(0, 9)];
/// let mut yard = MeshPart::new("yard", corners, vec![[0, 1, 2]]);
/// yard.material = MaterialId::named("gravel");
/// builder.add_part(yard);
///
/// let tuning = builder.bake(&mut |_| ControlFlow::Continue(()))?;
/// assert_eq!(tuning.level.surface_at(Vec3::ground(1, 1)).name, "gravel");
/// let stored = tuning.level.bake().expect("it is a mesh").to_bytes();
/// assert!(builder.with_bake(&Bake::from_bytes(&stored)?).is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct MeshBuilder {
    tuning: Tuning,
    plan: LevelPlan,
}

impl MeshBuilder {
    /// Starts from a tuning, which must have no grid.
    pub fn new(tuning: &Tuning) -> Self {
        let mut plan = tuning.level.plan().clone();
        plan.mesh.get_or_insert_default();
        Self { tuning: tuning.clone(), plan }
    }

    /// The level so far.
    pub fn plan(&self) -> &LevelPlan {
        &self.plan
    }

    fn mesh(&mut self) -> &mut MeshPlan {
        self.plan.mesh.get_or_insert_default()
    }

    /// Adds triangles.
    pub fn add_part(&mut self, part: MeshPart) {
        self.mesh().parts.push(part);
    }

    /// Adds a door, for parts to name. It has no cells.
    pub fn add_door(&mut self, door: Door) {
        put(&mut self.plan.doors, door, |door| &door.name);
    }

    /// Adds a breakable piece, for parts to name.
    pub fn add_piece(&mut self, piece: Piece) {
        put(&mut self.plan.pieces, piece, |piece| &piece.name);
    }

    /// Adds a ladder, a lift or a vent.
    pub fn add_link(&mut self, link: MeshLink) {
        put(&mut self.mesh().links, link, |link| &link.name);
    }

    /// Adds a lamp.
    pub fn add_lamp(&mut self, lamp: Lamp) {
        put(&mut self.plan.lamps, lamp, |lamp| &lamp.name);
    }

    /// Adds a patrol.
    pub fn add_patrol(&mut self, patrol: Patrol) {
        put(&mut self.plan.patrols, patrol, |patrol| &patrol.name);
    }

    /// Adds a hiding place.
    pub fn add_hiding_place(&mut self, place: HidingPlace) {
        put(&mut self.plan.hiding_places, place, |place| &place.name);
    }

    /// Bakes the level, which can take seconds, and gives the tuning with it.
    ///
    /// # Errors
    ///
    /// If the level has a fault or is past a limit, or if `progress` breaks.
    pub fn bake(
        &self,
        progress: &mut dyn FnMut(BakeProgress) -> ControlFlow<()>,
    ) -> Result<Tuning, BakeError> {
        self.with_bake(&Bake::new(&self.plan, progress)?)
    }

    /// The same from a bake that was made before, which is quick.
    ///
    /// # Errors
    ///
    /// If the level has a fault, or if the bake was made for another.
    pub fn with_bake(&self, bake: &Bake) -> Result<Tuning, BakeError> {
        let mut tuning = self.tuning.clone();
        tuning.level = Level::with_bake(self.plan.clone(), bake)?;
        Ok(tuning)
    }
}

fn put<T>(rows: &mut Vec<T>, row: T, name: fn(&T) -> &String) {
    match rows.iter_mut().find(|known| name(known) == name(&row)) {
        Some(known) => *known = row,
        None => rows.push(row),
    }
}
