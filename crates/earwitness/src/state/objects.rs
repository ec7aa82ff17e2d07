//! The objects that are out of place.

use earwitness_core::{Alert, ObjectId, Vec3, sections};

use super::ledger::{Ledger, Occasion};
use super::table::Table;
use crate::Rejection;
use crate::limits::MAX_OBJECTS;

/// Something out of place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Object {
    pub(crate) id: ObjectId,
    pub(crate) at: Vec3,
    /// The level that it causes, in place of the observer's own for such things.
    pub(crate) alert: Option<Alert>,
}

sections!(Object { 1 id, 2 at, 3 alert });

/// In order of id.
pub(crate) type Objects = Table<Object>;

impl Objects {
    /// Adds an object, or moves it.
    pub(crate) fn place(&mut self, id: ObjectId, at: Vec3) -> Result<(), Rejection> {
        match self.binary_search_by_key(&id, |object| object.id) {
            Ok(index) => self.edit()[index].at = at,
            Err(_) if self.len() >= MAX_OBJECTS => return Err(Rejection::ObjectLimit),
            Err(index) => self.edit().insert(index, Object { id, at, alert: None }),
        }
        Ok(())
    }

    pub(crate) fn find(&self, id: ObjectId) -> Option<&Object> {
        self.binary_search_by_key(&id, |object| object.id).ok().map(|index| &self[index])
    }

    /// Gives an object a level of its own. One that has become graver is news to all.
    pub(crate) fn grade(&mut self, id: ObjectId, alert: Alert, ledger: &mut Ledger) {
        if let Ok(index) = self.binary_search_by_key(&id, |object| object.id)
            && self.edit()[index].alert.replace(alert) < Some(alert)
        {
            ledger.close(Occasion::Object(id));
        }
    }

    pub(crate) fn remove(&mut self, id: ObjectId, ledger: &mut Ledger) -> Result<(), Rejection> {
        let found = self.binary_search_by_key(&id, |object| object.id);
        let index = found.map_err(|_| Rejection::UnknownObject)?;
        self.edit().remove(index);
        ledger.close(Occasion::Object(id));
        Ok(())
    }
}
