//! Walking on a grid: footing, and routes by jump point search.

mod footing;
mod jump;
mod numbers;
mod patch;
mod search;
mod side_on;
mod stairs;
mod vicinity;

pub(crate) use self::numbers::{pack, unpack};
pub(crate) use self::patch::CellPatch;
pub(crate) use self::search::RouteSearch;
