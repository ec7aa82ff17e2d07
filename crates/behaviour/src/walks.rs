//! The walks to the samples of a search, from its centre and from the searcher.

use earwitness_core::{Scalar, Vec3};
use earwitness_level::internal::Surveyor;

use crate::flood::{Flood, Offset, STEP};
use crate::places::{HALF, MAX_BLOCK, PlaceGrid};
use crate::turn::Turn;

/// On a mesh, the searcher's own walks are found to this many times the search's radius.
const ACROSS: Scalar = Scalar::from_int(2);

pub(crate) struct Walks<'a> {
    ground: &'a PlaceGrid<'a>,
    turn: &'a Turn<'a>,
    /// What one of a flood's units comes to.
    metres_each: Scalar,
}

fn metres_each(ground: &PlaceGrid<'_>) -> Scalar {
    ground.patch.spacing() / Scalar::from_int(STEP.into())
}

impl<'a> Walks<'a> {
    /// Works them out in the workspace.
    pub(crate) fn find(ground: &PlaceGrid<'_>, turn: &mut Turn<'_>, centre: Vec3, radius: Scalar) {
        let nav = turn.nav();
        let room = &mut *turn.workspace;
        // There may be a thin wall between two samples of a mesh, so no flood over them will do.
        if turn.level.is_mesh() {
            room.walks[0].spread(nav, centre, radius);
            room.walks[1].spread(nav, turn.position, radius * ACROSS);
            return;
        }
        let limit =
            (radius / metres_each(ground)).floor().clamp(0, HALF * MAX_BLOCK * i32::from(STEP));
        let half = (limit / i32::from(STEP)).min((HALF + 1) * ground.block) + 1;
        room.from_centre.spread(half, (0, 0), limit as u16, |at| ground.patch.is_open(at));
        let is_in_search = |at| room.from_centre.cost(at).is_some();
        room.from_searcher.spread(half, ground.offset_of(turn.position), u16::MAX, is_in_search);
    }

    /// Those that were last worked out.
    pub(crate) fn found(ground: &'a PlaceGrid<'a>, turn: &'a Turn<'a>) -> Self {
        Self { ground, turn, metres_each: metres_each(ground) }
    }

    /// `None` for a sample that is outside the search.
    pub(crate) fn of_centre(&self, at: Offset) -> Option<Scalar> {
        self.metres(at, &self.turn.workspace.from_centre, &self.turn.workspace.walks[0])
    }

    pub(crate) fn of_searcher(&self, at: Offset) -> Option<Scalar> {
        self.metres(at, &self.turn.workspace.from_searcher, &self.turn.workspace.walks[1])
    }

    #[inline]
    fn metres(&self, at: Offset, flood: &Flood, surveyor: &Surveyor) -> Option<Scalar> {
        match self.turn.level.is_mesh() {
            true => surveyor.walk_to(self.turn.nav(), self.ground.patch.point(at)),
            false => Some(Scalar::from_int(flood.cost(at)?.into()) * self.metres_each),
        }
    }
}
