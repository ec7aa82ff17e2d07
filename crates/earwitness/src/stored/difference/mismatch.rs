//! The first plain value that differs within two stored ones.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Debug;

use earwitness_core::internal::store::{Field, Meaning, Stored, fields};
use earwitness_core::internal::{IdKind, printable};
use earwitness_core::{ActorId, SoundId};

use crate::World;

/// A field, and its value on each side.
pub(super) struct Mismatch {
    field: String,
    values: [(String, Meaning); 2],
}

impl Mismatch {
    pub(super) fn new(field: String, values: [String; 2]) -> Self {
        Self { field, values: values.map(|value| (value, Meaning::Plain)) }
    }

    pub(super) fn of<T: PartialEq + Debug>(field: &str, left: T, right: T) -> Option<Self> {
        (left != right)
            .then(|| Self::new(field.into(), [format!("{left:?}"), format!("{right:?}")]))
    }

    pub(super) fn within<T: Stored + PartialEq>(
        name: &str,
        left: Option<&T>,
        right: Option<&T>,
    ) -> Option<Self> {
        if left == right {
            return None;
        }
        let mut sides = [left, right].map(|value| value.map(fields).unwrap_or_default());
        // A noise's id is a hash, which tells a person less than the fields that it is made from.
        for side in &mut sides {
            side.sort_by_key(|field| is_id(field, IdKind::NoiseId));
        }
        let [left, right] = &sides;
        let at = (0..left.len().max(right.len())).find(|&at| left.get(at) != right.get(at))?;
        // Where one list is longer, the field at fault is the one that the other lacks.
        let only_right = right.get(at).filter(|field| find(left, &field.path).is_none());
        // What one side lacks altogether is best known by its sound, if it has one.
        let is_one_sided = left.is_empty() || right.is_empty();
        let sound =
            left.iter().chain(right).find(|field| is_one_sided && is_id(field, IdKind::SoundId));
        let candidates = [sound, only_right, left.get(at), right.get(at)];
        let deepest =
            candidates.into_iter().flatten().find(|field| field.meaning != Meaning::Empty);
        let path = &deepest.or(left.get(at)).or(right.get(at))?.path;
        let separator =
            if name.is_empty() || path.is_empty() || path.starts_with('[') { "" } else { "." };
        let values = [left, right].map(|side| match find(side, path) {
            Some(field) => (field.value.clone(), field.meaning.clone()),
            None => ("absent".into(), Meaning::Empty),
        });
        let path = with_row_name(path, left, right).unwrap_or_else(|| path.clone());
        Some(Self { field: format!("{name}{separator}{path}"), values })
    }

    /// The same for two lists, with the actor that the item at fault belongs to.
    pub(super) fn among<'a, T: Stored + PartialEq + 'a>(
        name: &str,
        lists: [impl Iterator<Item = &'a T>; 2],
        owner: impl Fn(&T) -> Option<ActorId>,
    ) -> Option<(Option<ActorId>, Self)> {
        let [ours, theirs] = lists.map(Vec::from_iter);
        let at = (0..ours.len().max(theirs.len())).find(|&at| ours.get(at) != theirs.get(at))?;
        let left = ours.get(at).copied();
        let right = theirs.get(at).copied();
        // An item that comes later in the other list is not at fault: the other's is one too many.
        let comes_later = |item: &&T, own: &[&T], other: &[&T]| {
            own.len() < other.len() && other[at..].contains(item)
        };
        let left = left.filter(|item| !comes_later(item, &ours, &theirs));
        let right = right.filter(|item| !comes_later(item, &theirs, &ours));
        Some((left.or(right).and_then(owner), Self::within(name, left, right)?))
    }

    /// Shows each value that is an id as the name that it stands for in its own world.
    pub(super) fn worded(mut self, worlds: [&World; 2]) -> Self {
        for ((shown, meaning), world) in self.values.iter_mut().zip(worlds) {
            if let Meaning::Id(kind, number) = *meaning
                && let Some(name) = name_of(world, kind, number)
            {
                *shown = name.into();
            }
        }
        self
    }

    /// The field, and the two values as they are shown.
    pub(super) fn into_parts(self) -> (String, [String; 2]) {
        (self.field, self.values.map(|value| value.0))
    }
}

fn find<'a>(side: &'a [Field], path: &str) -> Option<&'a Field> {
    side.iter().find(|field| field.path == path)
}

fn is_id(field: &Field, kind: IdKind) -> bool {
    matches!(field.meaning, Meaning::Id(own, _) if own == kind)
}

/// `path`, with `sounds[3]` as `sounds.bell`, if both sides call that row the same.
fn with_row_name(path: &str, left: &[Field], right: &[Field]) -> Option<String> {
    let (table, rest) = path.split_once('[')?;
    let (index, rest) = rest.split_once(']')?;
    let name_path = format!("{table}[{index}].name");
    let [left, right] = [left, right].map(|side| find(side, &name_path));
    let Meaning::Text(name) = &left.filter(|_| left == right)?.meaning else { return None };
    Some(format!("{table}.{}{rest}", printable(name)))
}

fn name_of(world: &World, kind: IdKind, number: u64) -> Option<&str> {
    // Ids of all kinds hash alike.
    let id = SoundId::new(number.try_into().ok()?);
    let rules = world.rules();
    let plan = world.level().plan();
    let names: Vec<&str> = match kind {
        IdKind::SoundId => return Some(&rules.sound(id)?.name),
        IdKind::ProfileId => rules.profiles.iter().map(|row| &*row.name).collect(),
        IdKind::StanceId => rules.stances.iter().map(|row| &*row.name).collect(),
        IdKind::EquipmentId => rules.equipment.iter().map(|row| &*row.name).collect(),
        IdKind::MaterialId => plan.materials.iter().map(|row| &*row.name).collect(),
        IdKind::HidingPlaceId => plan.hiding_places.iter().map(|row| &*row.name).collect(),
        IdKind::DoorId | IdKind::KeyId => plan.doors.iter().map(|row| &*row.name).collect(),
        IdKind::LampId => plan.lamps.iter().map(|row| &*row.name).collect(),
        IdKind::PieceId => plan.pieces.iter().map(|row| &*row.name).collect(),
        IdKind::PatrolId => plan.patrols.iter().map(|row| &*row.name).collect(),
        IdKind::FactionId => {
            let listed = rules.relations.iter().flat_map(|row| [&*row.first, &*row.second]);
            listed.chain(["npc", "player"]).collect()
        }
        IdKind::ActorId | IdKind::NoiseId | IdKind::ObjectId | IdKind::SquadId => return None,
    };
    names.into_iter().find(|name| SoundId::named(name) == id)
}
