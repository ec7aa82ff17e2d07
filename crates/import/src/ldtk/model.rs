//! The parts of an LDtk project that matter here, as every version from 0.6 on saves them.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::json::{AnyValue, or_default};

#[derive(Deserialize)]
pub(super) struct Project<'a> {
    pub(super) defs: Definitions,
    #[serde(default, borrow)]
    pub(super) levels: Vec<Level<'a>>,
    #[serde(default, borrow)]
    pub(super) worlds: Vec<World<'a>>,
}

#[derive(Deserialize)]
pub(super) struct World<'a> {
    pub(super) identifier: String,
    #[serde(borrow)]
    pub(super) levels: Vec<Level<'a>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Level<'a> {
    pub(super) identifier: String,
    pub(super) px_wid: u32,
    pub(super) px_hei: u32,
    pub(super) external_rel_path: Option<String>,
    /// Left as text until the level is chosen.
    #[serde(borrow)]
    pub(super) layer_instances: Option<&'a RawValue>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Definitions {
    pub(super) layers: Vec<LayerDefinition>,
    pub(super) tilesets: Vec<Tileset>,
    #[serde(deserialize_with = "or_default")]
    pub(super) entities: Vec<EntityDefinition>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct EntityDefinition {
    pub(super) identifier: String,
    pub(super) resizable_x: bool,
    pub(super) resizable_y: bool,
    pub(super) field_defs: Vec<FieldDefinition>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct FieldDefinition {
    pub(super) identifier: String,
    #[serde(deserialize_with = "or_default")]
    pub(super) editor_display_mode: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct LayerDefinition {
    pub(super) uid: i64,
    #[serde(default)]
    pub(super) int_grid_values: Vec<ValueDefinition>,
    #[serde(default)]
    pub(super) int_grid_values_groups: Vec<ValueGroup>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ValueDefinition {
    /// Before 0.8, a value is its place in the list, from 1.
    pub(super) value: Option<u32>,
    pub(super) identifier: Option<String>,
    pub(super) group_uid: Option<i64>,
}

#[derive(Deserialize)]
pub(super) struct ValueGroup {
    pub(super) uid: i64,
    pub(super) identifier: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Tileset {
    pub(super) uid: i64,
    pub(super) identifier: String,
    #[serde(default)]
    pub(super) enum_tags: Vec<EnumTag>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct EnumTag {
    pub(super) enum_value_id: String,
    pub(super) tile_ids: Vec<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Layer {
    #[serde(rename = "__identifier")]
    pub(super) identifier: String,
    #[serde(rename = "__type")]
    pub(super) kind: String,
    #[serde(rename = "__cWid")]
    pub(super) columns: u32,
    #[serde(rename = "__cHei")]
    pub(super) rows: u32,
    #[serde(rename = "__gridSize")]
    pub(super) grid_size: std::num::NonZeroU32,
    #[serde(rename = "__pxTotalOffsetX", default)]
    pub(super) offset_x: f64,
    #[serde(rename = "__pxTotalOffsetY", default)]
    pub(super) offset_y: f64,
    #[serde(rename = "__tilesetDefUid")]
    pub(super) tileset_uid: Option<i64>,
    pub(super) layer_def_uid: Option<i64>,
    pub(super) int_grid_csv: Option<Vec<u32>>,
    /// The form before 0.8.
    #[serde(default, deserialize_with = "or_default")]
    pub(super) int_grid: Vec<OldCell>,
    #[serde(default)]
    pub(super) grid_tiles: Vec<GridTile>,
    #[serde(default)]
    pub(super) entity_instances: Vec<Entity>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct OldCell {
    pub(super) coord_id: usize,
    /// One less than the value.
    pub(super) v: i32,
}

#[derive(Deserialize)]
pub(super) struct GridTile {
    pub(super) px: [f64; 2],
    #[serde(default)]
    pub(super) t: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Entity {
    #[serde(rename = "__identifier")]
    pub(super) identifier: String,
    #[serde(rename = "__pivot")]
    pub(super) pivot: Option<[f64; 2]>,
    #[serde(rename = "__tags", default)]
    pub(super) tags: Vec<String>,
    #[serde(default)]
    pub(super) iid: String,
    pub(super) px: [f64; 2],
    pub(super) width: Option<f64>,
    pub(super) height: Option<f64>,
    #[serde(default)]
    pub(super) field_instances: Vec<Field>,
}

#[derive(Deserialize)]
pub(super) struct Field {
    #[serde(rename = "__identifier")]
    pub(super) identifier: String,
    #[serde(rename = "__value", default)]
    pub(super) value: AnyValue,
}
