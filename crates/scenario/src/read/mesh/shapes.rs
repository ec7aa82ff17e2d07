//! Walls, floors, boxes, ramps, stairs and triangles as they are typed.

use earwitness::limits::MAX_TRIANGLES;
use earwitness::shapes::{Block, Opening, Ramp, Slab, Stairs, Wall};
use earwitness::{InvalidSetting, LevelPlan, Material, MaterialId, MeshPart, Scalar, Vec3};

use crate::ground::Ground;
use crate::table::{Form, Table, Triple};

/// A shape, or the sheet that could fill one of its openings.
pub(super) struct ShapePart {
    pub(super) part: MeshPart,
    /// False for an opening, until a material, a door or a piece fills it.
    pub(super) is_present: bool,
}

/// What every form of shape is given.
struct Common<'a> {
    name: &'a str,
    material: Option<&'a Material>,
}

/// The shape's own part, and then one for each opening.
type Made = Result<Vec<ShapePart>, InvalidSetting>;
type Kind = Form<fn(&mut Table, &Common) -> Made>;

const KINDS: &[Kind] = &[
    Kind { word: "floor", meaning: "A level floor or ceiling of any outline.", read: floor },
    Kind { word: "wall", meaning: "An upright wall along a run of points.", read: wall },
    Kind { word: "box", meaning: "A crate, a pillar or a bush.", read: block },
    Kind { word: "ramp", meaning: "An even slope, or a gangway.", read: ramp },
    Kind { word: "stairs", meaning: "A straight flight.", read: stairs },
    Kind { word: "triangles", meaning: "Anything else.", read: triangles },
];

pub(super) fn read(level: &mut Table, plan: &LevelPlan) -> Vec<ShapePart> {
    let doc = "Floors, walls and the like, which make the level a mesh, or are added to one.";
    let outer_ground = level.known().ground.clone();
    let mut count = 0;
    let shapes = level.each("shapes", doc, |t, name| {
        let doc = "What it is made of. By default `floor` for a floor, a ramp or stairs, and otherwise `wall`.";
        let id = t.get::<MaterialId>("material", doc);
        let material = plan.materials.iter().find(|material| Some(material.id()) == id);
        let doc = "The height of each of its points that has only two numbers. By default, that of the level's `origin`.";
        t.known().ground = Ground::level_at(t.get("elevation", doc).unwrap_or(plan.origin.y));
        let made = t.form("shape", KINDS, |t, kind| (kind.read)(t, &Common { name, material }));
        let mut parts = made.and_then(|made| made.map_err(|it| refuse(t, it)).ok())?;
        parts[0].part.material = id.unwrap_or(parts[0].part.material);
        count += parts.iter().map(|it| it.part.triangles.len()).sum::<usize>();
        if count > MAX_TRIANGLES {
            t.fail("", format_args!("takes the level past the limit of {MAX_TRIANGLES} triangles"));
        }
        Some(parts)
    });
    level.known().ground = outer_ground;
    shapes.into_iter().flatten().flatten().collect()
}

/// The engine numbers the openings, which a file names.
fn refuse(t: &mut Table, mut invalid: InvalidSetting) {
    if let [key, index, ..] = &mut invalid.path[..]
        && let Some(openings) = t.node.get(key)
        && let Some((name, _)) = index.parse().ok().and_then(|index| openings.entries().nth(index))
    {
        *index = name.to_owned();
    }
    t.check(|_| Err(invalid));
}

fn whole(mut part: MeshPart, material: MaterialId) -> Vec<ShapePart> {
    part.material = material;
    vec![ShapePart { part, is_present: true }]
}

/// The name of an opening, and what fills it.
type Filling = (String, Option<MaterialId>);

fn filling(t: &mut Table, name: &str) -> Filling {
    let doc =
        "Fills it with a sheet of this, such as glass. A door or a piece of its name fills it too.";
    (name.to_owned(), t.get("material", doc))
}

fn with_fillings(
    mut parts: Vec<ShapePart>,
    fillings: Vec<Filling>,
    make: impl Fn(usize, String) -> Result<MeshPart, InvalidSetting>,
) -> Made {
    for (index, (name, material)) in fillings.into_iter().enumerate() {
        let mut part = make(index, name)?;
        part.material = material.unwrap_or(MaterialId::WALL);
        parts.push(ShapePart { part, is_present: material.is_some() });
    }
    Ok(parts)
}

fn floor(t: &mut Table, common: &Common) -> Made {
    let doc = "Its corners in order, or two opposite corners of a rectangle.";
    let mut slab = Slab::new(t.need("points", doc));
    t.set("thickness", &mut slab.thickness, "Metres down from its top.");
    let openings = t.each("openings", "Stairwells and hatches.", |t, name| {
        (t.need::<Vec<Vec3>>("points", "As for the floor."), filling(t, name))
    });
    let (outlines, fillings) = openings.into_iter().unzip();
    slab.openings = outlines;
    let parts = whole(slab.part(common.name)?, MaterialId::FLOOR);
    with_fillings(parts, fillings, |index, name| slab.filling(index, name))
}

fn wall(t: &mut Table, common: &Common) -> Made {
    let mut wall = Wall::new(t.need("points", "The middle of its foot, at each end and corner."));
    t.set("closed", &mut wall.closed, "Whether it goes on from the last point to the first.");
    t.set("height", &mut wall.height, "In metres.");
    t.set("thickness", &mut wall.thickness, "In metres, and may be 0.");
    let foot = wall.points.iter().map(|point| point.y).max().unwrap_or_default();
    let openings =
        t.each("openings", "Doorways and windows.", |t, name| (opening(t, foot), filling(t, name)));
    let (openings, fillings) = openings.into_iter().unzip();
    wall.openings = openings;
    let parts = whole(wall.part(common.name)?, MaterialId::WALL);
    with_fillings(parts, fillings, |index, name| wall.filling(index, name))
}

fn opening(t: &mut Table, foot: Scalar) -> Opening {
    let at: Vec3 =
        t.need("at", "Where its middle is on the ground plan. Its `sill` says how high it is.");
    let sill = t.or("sill", Scalar::ZERO, "Metres from the wall's foot to its bottom.");
    let mut opening = if sill > Scalar::ZERO { Opening::window(at) } else { Opening::doorway(at) };
    opening.sill = sill;
    t.set("width", &mut opening.width, "In metres.");
    let height = t.get("height", "By default 2.2, or 1.2 above a sill.");
    opening.height = height.unwrap_or(opening.height);
    let has_height = t.node.get("at").is_some_and(|at| at.items().len() == 3);
    if has_height && at.y > foot + sill + opening.height {
        t.fail("at", "is above the opening; give its `sill`, in metres from the foot of the wall");
    }
    opening
}

fn block(t: &mut Table, common: &Common) -> Made {
    let at = t.need("at", "The middle of its base.");
    let Triple([x, y, z]) = t.need("size", "Metres along [x, y, z].");
    let mut block = Block::new(at, Vec3::new(x, y, z));
    t.set("turn", &mut block.turn_degrees, "Degrees from +x towards +z.");
    block.filled = common.material.is_some_and(|it| !it.solid && it.concealment > Scalar::ZERO);
    Ok(whole(block.part(common.name)?, MaterialId::WALL))
}

fn slope(t: &mut Table) -> Ramp {
    let from = t.need("from", "The middle of one end.");
    let to = t.need("to", "The middle of the other.");
    let mut ramp = Ramp::new(from, to, t.or("width", Scalar::ratio(3, 2), "In metres."));
    ramp.thickness = t.get("thickness", "Leaves room beneath. By default it is solid to its foot.");
    ramp
}

fn ramp(t: &mut Table, common: &Common) -> Made {
    Ok(whole(slope(t).part(common.name)?, MaterialId::FLOOR))
}

fn stairs(t: &mut Table, common: &Common) -> Made {
    let ramp = slope(t);
    let mut stairs = Stairs::new(ramp.from, ramp.to, ramp.width);
    stairs.thickness = ramp.thickness;
    stairs.steps = t.get("steps", "By default, enough to rise at most 0.2 m each.");
    Ok(whole(stairs.part(common.name)?, MaterialId::FLOOR))
}

fn triangles(t: &mut Table, common: &Common) -> Made {
    let points: Vec<Vec3> = t.need("points", "Their corners.");
    let triangles: Vec<Triple<u32>> =
        t.need("triangles", "Three of those for each, counted from 0.");
    let triangles: Vec<_> = triangles.into_iter().map(|corners| corners.0).collect();
    let count = points.len();
    if let Some(corner) = triangles.iter().flatten().find(|&&corner| corner as usize >= count) {
        let problem = format_args!("has the corner {corner}, but the {count} points count from 0");
        t.fail("triangles", problem);
    }
    Ok(whole(MeshPart::new(common.name, points, triangles), MaterialId::WALL))
}
