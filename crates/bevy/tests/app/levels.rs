//! A level from the entities' meshes.

use bevy_asset::{Assets, Handle, RenderAssetUsages};
use bevy_math::primitives::Cuboid;
use bevy_mesh::{Mesh, Mesh3d, PrimitiveTopology};
use earwitness::{DoorId, Level, MaterialId, PieceId};

use super::*;

const RULES: &str = "
    tick_rate = 10
    materials.brick.solid = true
    materials.glass = { solid = true, sight = 'clear' }
    actors.guard = { profile = 'guard', at = [-3, 0], facing = [1, 0] }";

fn rules() -> Tuning {
    Tuning::from_source("", RULES, &Overrides::default()).unwrap()
}

struct Yard {
    game: Game,
    root: Entity,
    cube: Handle<Mesh>,
}

impl Yard {
    /// An empty root of bricks, 1 m down, whose bake starts on the next frame.
    fn new(space: Space, bake: LevelBake) -> Self {
        let mut game = Game::with(EarwitnessPlugin::new(rules()).unwrap().in_space(space));
        let mut meshes = Assets::<Mesh>::default();
        let cube = meshes.add(Cuboid::default());
        game.0.insert_resource(meshes).insert_resource(bake);
        let root = (LevelGeometry::of("brick"), Transform::from_xyz(0.0, -1.0, 0.0));
        let root = game.0.world_mut().spawn(root).id();
        Self { game, root, cube }
    }

    /// Ground whose top is at 0, with a gate at x = 0 and a pane at x = 2.
    fn built(bake: LevelBake, order: [usize; 3]) -> Self {
        let mut yard = Self::new(Space::default(), bake);
        for step in order {
            match step {
                0 => yard.add([0.0, 0.5], [10.0, 1.0], Name::new("ground")),
                1 => yard.add([0.0, 2.5], [0.1, 3.0], LevelDoor::new("gate")),
                _ => yard.add(
                    [2.0, 2.5],
                    [0.1, 3.0],
                    (LevelPiece::new("pane"), LevelGeometry::of("glass")),
                ),
            };
        }
        yard
    }

    /// A box that is 4 m deep.
    fn add(&mut self, [x, y]: [f32; 2], [width, height]: [f32; 2], parts: impl Bundle) -> Entity {
        let transform = Transform::from_xyz(x, y, 0.0).with_scale(Vec3::new(width, height, 4.0));
        let mesh = (Mesh3d(self.cube.clone()), ChildOf(self.root));
        self.game.0.world_mut().spawn((transform, mesh, parts)).id()
    }

    fn waiting_for(&mut self) -> Option<Entity> {
        self.game.run(2);
        self.game.0.world().resource::<LevelBake>().waiting_for()
    }

    fn finish(&mut self) -> Result<Tuning, LevelError> {
        while self.game.0.world().contains_resource::<LevelBake>() {
            self.game.run(1);
            let bake = self.game.0.world().get_resource::<LevelBake>();
            assert_eq!(bake.and_then(LevelBake::waiting_for), None);
            std::thread::yield_now();
        }
        let mut messages = self.game.0.world_mut().resource_mut::<Messages<LevelBaked>>();
        messages.drain().next().unwrap().0
    }
}

fn parts(level: &Level) -> Vec<(MaterialId, Option<DoorId>, Option<PieceId>)> {
    let parts = &level.plan().mesh.as_ref().unwrap().parts;
    parts.iter().map(|part| (part.material, part.door, part.piece)).collect()
}

#[test]
fn marked_meshes_become_the_level_and_no_tick_runs_before_it() {
    let mut yard = Yard::built(LevelBake::new(&rules()), [0, 1, 2]);
    yard.add([-1.0, 2.5], [0.1, 3.0], NotInLevel);
    let model = yard.add([0.0, 0.0], [1.0, 9.0], ());
    let thief = (Actor::default(), Transform::from_xyz(3.0, 1.0, 0.0), ChildOf(yard.root));
    yard.game.0.world_mut().spawn(thief).add_child(model);
    let tuning = yard.finish().unwrap();
    assert_eq!(
        parts(&tuning.level),
        [
            (MaterialId::named("brick"), None, None),
            (MaterialId::WALL, Some(DoorId::named("gate")), None),
            (MaterialId::named("glass"), None, Some(PieceId::named("pane"))),
        ]
    );
    let bounds = tuning.level.bounds().unwrap().map(|corner| corner.to_f32());
    assert_eq!(bounds, [[-5.0, -1.0, -2.0], [5.0, 3.0, 2.0]]);

    let mut game = yard.game;
    assert!(game.perception().world().level().is_mesh());
    assert_eq!(names(&game.run(40)), ["spawned", "spawned"]);
    game.perception().give(Command::set_door(DoorId::named("gate"), true));
    assert!(names(&game.run(40)).contains(&"spotted"));
}

#[test]
fn it_waits_for_scenes_and_meshes_while_the_world_stands_still() {
    let mut yard = Yard::new(Space::in_3d(2.0), LevelBake::new(&rules()));
    assert_eq!(yard.waiting_for(), Some(yard.root));
    let late = yard.game.0.world().resource::<Assets<Mesh>>().reserve_handle();
    yard.cube = late.clone();
    let ground = yard.add([0.0, 0.0], [1.0, 1.0], ());
    assert_eq!(yard.waiting_for(), Some(ground));
    assert_eq!(yard.game.perception().world().tick(), 0);

    let corners = vec![[0.0, 1.0, 0.0], [8.0, 1.0, 0.0], [0.0, 1.0, 1.0], [8.0, 1.0, 1.0]];
    let strip = Mesh::new(PrimitiveTopology::TriangleStrip, RenderAssetUsages::all())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners);
    yard.game.0.world_mut().resource_mut::<Assets<Mesh>>().insert(&late, strip).unwrap();
    let level = yard.finish().unwrap().level;
    assert_eq!(level.bounds().unwrap()[1].to_f32(), [4.0, 0.0, 2.0]);
    assert_eq!(level.plan().mesh.as_ref().unwrap().parts[0].triangles.len(), 2);
}

#[test]
fn a_stored_bake_gives_the_same_level_in_whatever_order_entities_came() {
    let first = Yard::built(LevelBake::new(&rules()), [0, 1, 2]).finish().unwrap();
    let stored = first.level.bake().unwrap().to_bytes();
    let saved = first.world().unwrap().save();
    for bytes in [&stored[..], b"not a bake"] {
        let again = Yard::built(LevelBake::new(&rules()).or_stored(bytes), [2, 0, 1]).finish();
        assert_eq!(again.unwrap().world().unwrap().load(&saved), Ok(()));
    }
}

#[test]
fn a_bake_ahead_leaves_the_game_in_its_own_world() {
    let mut yard = Yard::built(LevelBake::new(&rules()).ahead(), [0, 1, 2]);
    assert!(yard.finish().unwrap().level.is_mesh());
    let perception = yard.game.perception();
    assert!(perception.world().tick() > 0 && !perception.world().level().is_mesh());
}

#[test]
fn a_fault_is_named() {
    let fault = |parts: (LevelGeometry, Name), x: f32| {
        let mut yard = Yard::built(LevelBake::new(&rules()), [0, 1, 2]);
        yard.add([x, 0.0], [1.0, 1.0], parts);
        yard.finish().unwrap_err().to_string()
    };
    let unknown = fault((LevelGeometry::of("tin"), Name::new("roof")), 0.0);
    assert!(unknown.contains("`roof`, whose material"), "{unknown}");
    let lost = fault((LevelGeometry::default(), Name::new("roof")), f32::NAN);
    assert_eq!(lost, "the mesh of \"roof\" cannot be used: the number is not finite");
    let flat = Yard::new(Space::in_2d(16.0), LevelBake::new(&rules())).finish();
    assert_eq!(flat.unwrap_err(), LevelError::FlatSpace);
}
