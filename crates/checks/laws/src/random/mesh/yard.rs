//! Storeys with walls and clutter thrown down anyhow.

use earwitness::limits::{MAX_CELL, MIN_CELL};
use earwitness::shapes::{Block, Opening, Ramp, Slab, Stairs, Wall};
use earwitness::{Level, LevelPlan, MaterialId, MeshLink, MeshPart, Scalar, Vec3};

use super::junk::{add_t_junctions, scramble};
use super::refitted;
use super::site::{FOLIAGE, Filling, GRAVEL, PLANKS, Site};
use crate::dice::Dice;
use crate::random::level::{add_hiding_places, add_lamps, add_patrols};
use crate::random::materials::{add_materials, sound_loss};

/// One storey: its near corner is over the origin.
#[derive(Clone, Copy)]
struct Storey {
    far_corner: Vec3,
    height: Scalar,
}

struct Yard<'a> {
    dice: &'a mut Dice,
    site: Site,
}

/// Up to three storeys. A long one has a single storey, and a wall down most of its middle,
/// round which hunters take far routes.
pub(crate) fn yard(dice: &mut Dice, is_long: bool) -> Level {
    let mut plan = LevelPlan::default();
    plan.ambient_light = dice.maybe(40, Dice::fraction).unwrap_or(Scalar::ONE);
    if dice.is_wild {
        plan.cell = dice.pick(&[MIN_CELL, MAX_CELL, Scalar::ONE]);
    }
    add_materials(dice, &mut plan);
    let mut yard = Yard { dice, site: Site::new(plan) };
    yard.build(is_long);
    let Yard { dice, mut site } = yard;
    for part in &mut site.mesh.parts {
        match dice.below(6) {
            0 => add_t_junctions(dice, part),
            1 => scramble(dice, part),
            _ => {}
        }
    }
    if dice.one_in(3) {
        site.couple_doors();
    }
    let bare = site.baked(dice);
    let mut plan = bare.plan().clone();
    add_lamps(dice, &bare, &mut plan);
    add_patrols(dice, &bare, &mut plan);
    add_hiding_places(dice, &bare, &mut plan);
    refitted(&bare, plan)
}

impl Yard<'_> {
    fn build(&mut self, is_long: bool) {
        let dice = &mut *self.dice;
        let (far_corner, storeys) = match is_long {
            true => (Vec3::ground(dice.tenths(550, 650), dice.tenths(240, 280)), 1),
            false => {
                let size = Vec3::ground(dice.tenths(110, 160), dice.tenths(70, 100));
                (size, dice.pick(&[1, 1, 2, 2, 2, 3]))
            }
        };
        let mut storey = Storey { far_corner, height: dice.tenths(24, 34) };
        let ground = self.slab(storey);
        self.add(ground.part("ground"), MaterialId::FLOOR);
        if is_long {
            let middle = far_corner.z * Scalar::HALF;
            let spine = Wall::new(vec![Vec3::ground(0, middle), Vec3::ground(50, middle)]);
            self.site.add(spine.part("spine"), MaterialId::WALL);
        }
        for index in 0..storeys {
            if index > 0 {
                storey = self.add_storey_over(storey, index);
            }
            self.enclose(storey);
            (0..1 + self.dice.below(3)).for_each(|_| self.wall(storey));
            (0..self.dice.below(5)).for_each(|_| self.clutter(storey));
        }
        if self.dice.one_in(4) {
            storey.far_corner.y += storey.height;
            let roof = self.slab(storey);
            self.add(roof.part("roof"), MaterialId::WALL);
        }
        if self.dice.is_wild && self.dice.one_in(3) {
            // So that the rest is far from the centre.
            let stray = Block::new(Vec3::ground(900, 0), Vec3::new(2.into(), 1.into(), 2.into()));
            self.add(stray.part("stray"), MaterialId::WALL);
        }
    }

    /// Mostly of its usual material, and otherwise of any.
    fn material(&mut self, usual: MaterialId) -> MaterialId {
        let other = self.dice.any(&self.site.plan.materials).map(|it| it.id());
        other.filter(|_| self.dice.one_in(5)).unwrap_or(usual)
    }

    fn add(&mut self, part: Result<MeshPart, earwitness::InvalidSetting>, usual: MaterialId) {
        let material = self.material(usual);
        self.site.add(part, material);
    }

    fn spot(&mut self, Storey { far_corner, .. }: Storey) -> Vec3 {
        let [x, z] = [far_corner.x, far_corner.z].map(|side| side * self.dice.tenths(0, 10));
        Vec3::new(x, far_corner.y, z)
    }

    fn slab(&mut self, Storey { far_corner, .. }: Storey) -> Slab {
        let mut slab = Slab::new(vec![Vec3 { y: far_corner.y, ..Vec3::ZERO }, far_corner]);
        slab.thickness = self.dice.maybe(50, |dice| dice.tenths(1, 4)).unwrap_or_default();
        slab
    }

    /// A whole storey or a balcony, with a flight up to it and perhaps a ladder through a hatch.
    fn add_storey_over(&mut self, below: Storey, index: i32) -> Storey {
        let Vec3 { x: length, y: low, z: depth } = below.far_corner;
        let high = low + below.height;
        let end = Scalar::ratio(3, 2) + below.height * self.dice.tenths(10, 20);
        let length = (end + 2.into()).lerp(length, self.dice.pick(&[Scalar::HALF, Scalar::ONE]));
        let storey = Storey { far_corner: Vec3::new(length, high, depth), ..below };
        let mut slab = self.slab(storey);

        let lane = if index == 1 { Scalar::ratio(3, 2) } else { depth - Scalar::ratio(3, 2) };
        let foot = Vec3::new(Scalar::ratio(3, 2), low, lane);
        let top = Vec3::new(end, high, lane);
        let width = self.dice.tenths(9, 20);
        let side = Vec3::ground(0, width * Scalar::HALF);
        slab.openings.push(vec![foot - side, top + side]);
        let mut ramp = Ramp::new(foot, top, width);
        let mut stairs = Stairs::new(foot, top, width);
        ramp.thickness = self.dice.maybe(50, |dice| dice.tenths(0, 3));
        stairs.thickness = ramp.thickness;
        let flight = if self.dice.one_in(2) { ramp.part("ramp") } else { stairs.part("stairs") };
        self.add(flight, PLANKS);

        if self.dice.one_in(2) {
            let hatch = Vec3::new(length * self.dice.tenths(2, 7), high, depth * Scalar::HALF);
            let half = Vec3::ground(Scalar::HALF, Scalar::HALF);
            slab.openings.push(vec![hatch - half, hatch + half]);
            let filling = self.dice.pick(&[Filling::Nothing, Filling::Door, Filling::Piece]);
            self.site.fill(self.dice, slab.filling(1, "hatch"), filling);
            self.link(
                Vec3 { y: low, ..hatch - half.flat() },
                hatch + Vec3::ground(Scalar::HALF, 0),
            );
        }
        if self.dice.one_in(3) {
            let [from, to] = [below, storey].map(|it| self.spot(it));
            self.link(from, to);
        }
        self.add(slab.part("floor"), MaterialId::FLOOR);
        storey
    }

    fn link(&mut self, from: Vec3, to: Vec3) {
        let mut link = MeshLink::new(format!("link {}", self.site.mesh.links.len()), from, to);
        link.walkable = !self.dice.one_in(5);
        link.sound_loss = self.dice.maybe(80, |dice| sound_loss(dice, 50));
        self.site.mesh.links.push(link);
    }

    fn enclose(&mut self, storey: Storey) {
        if self.dice.one_in(2) {
            let far = storey.far_corner;
            let corners = [(0, 0), (1, 0), (1, 1), (0, 1)]
                .map(|(x, z)| Vec3::new(far.x * x.into(), far.y, far.z * z.into()));
            let mut wall = Wall::new(corners.into());
            wall.closed = true;
            wall.height = storey.height;
            self.pierce(wall);
        }
    }

    /// At any angle, or right across the storey.
    fn wall(&mut self, storey: Storey) {
        let mut points: Vec<_> =
            (0..self.dice.pick(&[2, 2, 3])).map(|_| self.spot(storey)).collect();
        if self.dice.one_in(2) {
            points[0].z = Scalar::ZERO;
            points[1].x = points[0].x + self.dice.tenths(-20, 20);
            points[1].z = storey.far_corner.z;
        }
        let mut wall = Wall::new(points);
        wall.height = self.dice.maybe(25, |dice| dice.tenths(2, 20)).unwrap_or(storey.height);
        self.pierce(wall);
    }

    /// Adds a wall of any thickness, with up to two openings in its first stretch.
    fn pierce(&mut self, mut wall: Wall) {
        wall.thickness = Scalar::ratio(self.dice.pick(&[0, 0, 2, 20, 20, 80]), 100);
        let mut fillings = Vec::new();
        for tenths in [3, 7] {
            let at = wall.points[0].lerp(wall.points[1], Scalar::ratio(tenths, 10));
            let mut opening =
                self.dice.pick(&[Opening::doorway, Opening::doorway, Opening::window])(at);
            opening.width = self.dice.tenths(6, 18);
            wall.openings.push(opening);
            if self.dice.one_in(4) || wall.part("").is_err() {
                wall.openings.pop();
                continue;
            }
            use Filling::*;
            fillings.push(self.dice.pick(&[Nothing, Pane, Door, Door, Door, Piece]));
        }
        let material = self.material(MaterialId::WALL);
        self.site.add_wall(self.dice, &wall, material, &fillings);
    }

    fn clutter(&mut self, storey: Storey) {
        let at = self.spot(storey);
        let dice = &mut *self.dice;
        let size = Vec3::new(dice.tenths(3, 25), dice.tenths(2, 22), dice.tenths(3, 25));
        let mut block = Block::new(at, size);
        block.turn_degrees = dice.tenths(0, 900);
        match dice.below(8) {
            0 | 1 => self.add(block.part("crate"), MaterialId::WALL),
            2 => self.site.fill(dice, block.part("barricade"), Filling::Piece),
            3 => {
                block.filled = true;
                self.add(block.part("bush"), FOLIAGE);
            }
            4 => self.add(Slab::new(vec![at, at + size.flat()]).part("patch"), GRAVEL),
            5 => self.add(Ramp::new(at, at + size, 2.into()).part("bank"), MaterialId::FLOOR),
            6 => self.link(at, at + size.flat() * 2.into()),
            _ => {
                let mut corner = |_| {
                    at + Vec3::new(dice.tenths(-20, 20), dice.tenths(-5, 25), dice.tenths(-20, 20))
                };
                let corners = (0..5).map(&mut corner).collect();
                let shards = MeshPart::new("shards", corners, vec![[0, 1, 2], [2, 3, 4]]);
                self.add(Ok(shards), MaterialId::WALL);
            }
        }
    }
}
