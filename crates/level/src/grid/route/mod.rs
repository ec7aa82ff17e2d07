//! Walking on a grid: footing, near routes by jump point search, and far ones by regions.

mod costs;
mod doors;
mod ends;
mod far;
mod footing;
mod frontier;
mod jump;
mod numbers;
mod patch;
mod regions;
mod search;
mod side_on;
mod stairs;
mod steps;
mod survey;
mod vicinity;

pub(crate) use self::costs::Toll;
pub(crate) use self::far::FarSearch;
pub(crate) use self::numbers::{pack, unpack};
pub(crate) use self::patch::CellPatch;
pub(crate) use self::regions::Regions;
pub(crate) use self::search::RouteSearch;
pub(crate) use self::survey::CellSurvey;
