//! A plan's triangles, tried one by one. It shares no code with the engine's rays.

use earwitness::{Level, Material, MaterialId, MeshPart, Scalar, Vec3};

/// In 1,024ths of a metre, to which a mesh is snapped.
type Point = [i128; 3];

const ON_FACE: i128 = 4;

pub(crate) struct Triangles(Vec<[Point; 3]>);

impl Triangles {
    /// Those that are there now, and block as a `wanted` material does.
    pub(crate) fn of(level: &Level, wanted: impl Fn(&Material) -> bool) -> Self {
        let is_there = |part: &&MeshPart| {
            part.door.is_none_or(|door| level.is_open(door) == Some(false))
                && part.piece.is_none_or(|piece| level.is_broken(piece) == Some(false))
        };
        let parts = level.plan().mesh.iter().flat_map(|mesh| &mesh.parts).filter(is_there);
        let triangles = parts.filter(|part| wanted(body(level, part))).flat_map(|part| {
            part.triangles.iter().map(|it| it.map(|index| snap(part.points[index as usize])))
        });
        Self(triangles.collect())
    }

    /// Whether a line goes through one, edges included.
    pub(crate) fn cut(&self, from: Vec3, to: Vec3) -> bool {
        self.come_within(0, from, to)
    }

    /// The same, with each edge moved out by `slack` 1,024ths of a metre.
    pub(crate) fn come_within(&self, slack: i128, from: Vec3, to: Vec3) -> bool {
        self.any_crossed(slack, [from, to].map(snap), |_| true)
    }

    /// Whether a line goes through one, with both its ends clear of it. A point that is nearer to a
    /// wall than 4 mm may be on either side.
    pub(crate) fn separate(&self, from: Vec3, to: Vec3) -> bool {
        let line = [from, to].map(snap);
        self.any_crossed(0, line, |[a, b, c]| {
            let normal = cross(minus(b, a), minus(c, a));
            let least = ON_FACE * dot(normal, normal).isqrt();
            line.iter().all(|&end| dot(normal, minus(end, a)).abs() > least)
        })
    }

    fn any_crossed(
        &self,
        slack: i128,
        line: [Point; 2],
        counts: impl Fn([Point; 3]) -> bool,
    ) -> bool {
        let low = [0, 1, 2].map(|axis| line[0][axis].min(line[1][axis]) - slack);
        let high = [0, 1, 2].map(|axis| line[0][axis].max(line[1][axis]) + slack);
        self.0.iter().any(|&[a, b, c]| {
            let is_apart = |axis: usize| {
                a[axis] < low[axis] && b[axis] < low[axis] && c[axis] < low[axis]
                    || a[axis] > high[axis] && b[axis] > high[axis] && c[axis] > high[axis]
            };
            !is_apart(0)
                && !is_apart(1)
                && !is_apart(2)
                && crosses(line, [a, b, c], slack)
                && counts([a, b, c])
        })
    }
}

/// The material that says what a part blocks.
fn body<'a>(level: &'a Level, part: &MeshPart) -> &'a Material {
    let material = |id| level.material(id).expect("the plan is valid");
    let door = part.door.and_then(|id| level.door(id));
    let own = door.filter(|_| part.material == MaterialId::WALL);
    let own = material(own.map_or(part.material, |door| door.material));
    let is_covering = (own.solid, own.opaque, own.concealment, own.sound_loss)
        == (false, false, Scalar::ZERO, Some(Scalar::ZERO));
    if is_covering { material(MaterialId::WALL) } else { own }
}

fn crosses([from, to]: [Point; 2], [a, b, c]: [Point; 3], slack: i128) -> bool {
    let normal = cross(minus(b, a), minus(c, a));
    let [start, end] = [from, to].map(|point| dot(normal, minus(point, a)).signum());
    let is_inside = |[first, second]: [Point; 2]| {
        let across = cross(minus(second, first), minus(to, from));
        let inward = dot(across, minus(from, first)) * start;
        inward >= 0 || -inward <= slack * (dot(across, across).isqrt() + 1)
    };
    start * end < 0 && [[a, b], [b, c], [c, a]].into_iter().all(is_inside)
}

fn snap(point: Vec3) -> Point {
    [point.x, point.y, point.z].map(|metres| (i128::from(metres.to_bits()) + (1 << 21)) >> 22)
}

fn minus(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

fn dot(a: Point, b: Point) -> i128 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn cross(a: Point, b: Point) -> Point {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}
