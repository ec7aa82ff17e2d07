//! Walking on a grid: footing, and routes by jump point search.

mod costs;
mod doors;
mod ends;
mod footing;
mod frontier;
mod jump;
mod numbers;
mod patch;
mod search;
mod side_on;
mod stairs;
mod steps;
mod survey;
mod vicinity;

pub(crate) use self::costs::Toll;
pub(crate) use self::doors::WaySearch;
pub(crate) use self::numbers::{pack, unpack};
pub(crate) use self::patch::CellPatch;
pub(crate) use self::search::RouteSearch;
pub(crate) use self::survey::CellSurvey;
