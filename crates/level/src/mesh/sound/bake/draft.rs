//! A graph that is still growing.

use alloc::vec;
use alloc::vec::Vec;

use crate::mesh::point::{Bounds, METRE, Point};
use crate::mesh::sound::columns::Columns;
use crate::mesh::sound::field::Field;
use crate::mesh::sound::graph::{Node, Step};

/// The square of 16 m that a point is in. Work that goes by these finds its neighbours in the cache.
pub(super) fn block_of(point: Point) -> [i32; 2] {
    [point.z, point.x].map(|part| part.div_euclid(16 * METRE))
}

/// Numbered points, found by place.
pub(super) struct PointSet {
    pub points: Vec<Point>,
    columns: Columns,
    by_column: Vec<Vec<(Point, u32)>>,
}

impl PointSet {
    pub(super) fn new(bounds: Bounds) -> Self {
        let columns = Columns::over(bounds);
        Self { points: Vec::new(), columns, by_column: vec![Vec::new(); columns.count()] }
    }

    pub(super) fn add(&mut self, point: Point) -> u32 {
        let number = self.points.len() as u32;
        self.points.push(point);
        self.by_column[self.columns.of(point)].push((point, number));
        number
    }

    /// Those that can be found, in no order.
    pub(super) fn numbers(&self) -> impl Iterator<Item = u32> {
        self.by_column.iter().flatten().map(|it| it.1)
    }

    /// Lists those within `radius` of a point that are `wanted`, each as its distance and its number.
    #[inline]
    pub(super) fn list_near(
        &self,
        point: Point,
        radius: i32,
        wanted: impl Fn(u32, Point) -> bool,
        found: &mut Vec<(u32, u32)>,
    ) {
        found.clear();
        for run in self.columns.near(point, radius) {
            for &(other, number) in self.by_column[run].iter().flatten() {
                if point.distance_squared(other) <= i64::from(radius).pow(2)
                    && wanted(number, other)
                {
                    found.push((point.distance(other), number));
                }
            }
        }
    }
}

/// Nodes and their links.
pub(super) struct Draft {
    pub nodes: PointSet,
    pub steps: Vec<Vec<Step>>,
    pub field: Field,
}

impl Draft {
    pub(super) fn new(bounds: Bounds) -> Self {
        Self { nodes: PointSet::new(bounds), steps: Vec::new(), field: Field::default() }
    }

    #[inline]
    pub(super) fn point(&self, node: Node) -> Point {
        self.nodes.points[node as usize]
    }

    pub(super) fn add(&mut self, point: Point) -> Node {
        self.steps.push(Vec::new());
        self.nodes.add(point)
    }

    pub(super) fn link(&mut self, [one, other]: [Node; 2], cost: u32) {
        self.steps[one as usize].push(Step { to: other, cost });
        self.steps[other as usize].push(Step { to: one, cost });
    }

    /// Takes away a node's links, and gives them. It keeps its number, but is no longer found.
    pub(super) fn take_out(&mut self, node: Node) -> Vec<Step> {
        let column = self.nodes.columns.of(self.point(node));
        self.nodes.by_column[column].retain(|it| it.1 != node);
        let steps = core::mem::take(&mut self.steps[node as usize]);
        steps.iter().for_each(|step| self.steps[step.to as usize].retain(|it| it.to != node));
        steps
    }

    pub(super) fn put_back(&mut self, node: Node, steps: &[Step]) {
        let point = self.point(node);
        self.nodes.by_column[self.nodes.columns.of(point)].push((point, node));
        steps.iter().for_each(|step| self.link([node, step.to], step.cost));
    }

    pub(super) fn without_links(mut self) -> Self {
        self.steps.iter_mut().for_each(Vec::clear);
        self
    }

    /// Takes out the latest link between two nodes.
    pub(super) fn unlink(&mut self, [one, other]: [Node; 2]) {
        for [from, to] in [[one, other], [other, one]] {
            let steps = &mut self.steps[from as usize];
            steps.remove(steps.iter().rposition(|step| step.to == to).expect("they are linked"));
        }
    }

    /// Starts `field` afresh from a node, for ways that are under `limit`.
    pub(super) fn search_from(&mut self, node: Node, limit: u32) {
        self.field.restart(self.steps.len(), limit);
        self.field.offer(node, 0, node);
    }

    /// Makes `field` the ways from a node that are within some length.
    pub(super) fn search_within(&mut self, node: Node, most: u32) {
        self.search_from(node, most + 1);
        self.search(most, self.point(node), most as i32);
    }

    /// Takes `field` as far as `most`, going on from no node that is farther than `radius` from `centre`.
    #[inline]
    pub(super) fn search(&mut self, most: u32, centre: Point, radius: i32) {
        while let Some(from) = self.field.next(most) {
            if self.point(from.node).distance_squared(centre) <= i64::from(radius).pow(2) {
                self.field.follow(from, &self.steps[from.node as usize]);
            }
        }
    }
}
