//! A Tiled file as it is saved. The JSON format deserialises into this, and the TMX reader fills it.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::json::{AnyValue, or_default, plain};
use crate::labels::Properties;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Map {
    pub(super) orientation: String,
    pub(super) width: u64,
    pub(super) height: u64,
    pub(super) tilewidth: f64,
    pub(super) tileheight: f64,
    pub(super) infinite: bool,
    pub(super) tilesets: Vec<Tileset>,
    pub(super) layers: Vec<Layer>,
}

/// A layer of any kind, or a group.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer {
    pub(super) name: String,
    pub(super) class: String,
    pub(super) offsetx: f64,
    pub(super) offsety: f64,
    pub(super) properties: CustomProperties,
    pub(super) x: f64,
    pub(super) y: f64,
    pub(super) width: u32,
    pub(super) height: u32,
    #[serde(deserialize_with = "or_default")]
    pub(super) compression: String,
    pub(super) data: Option<Data>,
    pub(super) chunks: Vec<Chunk>,
    pub(super) objects: Vec<Object>,
    pub(super) layers: Vec<Layer>,
    /// Where it starts in a TMX file, in bytes.
    #[serde(skip)]
    pub(super) offset: Option<usize>,
}

#[derive(Deserialize)]
pub(super) struct Chunk {
    pub(super) x: f64,
    pub(super) y: f64,
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) data: Data,
}

pub(super) enum Data {
    Gids(Vec<u32>),
    Base64(String),
}

/// What is `None` or empty here comes from the object's template, if it has one.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    pub(super) id: Option<u64>,
    pub(super) name: Option<String>,
    /// Tiled 1.9 alone saves `class`.
    pub(super) class: Option<String>,
    pub(super) r#type: Option<String>,
    pub(super) x: f64,
    pub(super) y: f64,
    pub(super) width: Option<f64>,
    pub(super) height: Option<f64>,
    pub(super) rotation: Option<f64>,
    pub(super) gid: Option<u32>,
    pub(super) template: Option<String>,
    pub(super) ellipse: bool,
    pub(super) capsule: bool,
    pub(super) point: bool,
    pub(super) text: Option<serde::de::IgnoredAny>,
    pub(super) polygon: Option<Vec<Vertex>>,
    pub(super) polyline: Option<Vec<Vertex>>,
    pub(super) properties: CustomProperties,
    #[serde(skip)]
    pub(super) offset: Option<usize>,
}

#[derive(Clone, Copy, Default, Deserialize)]
pub(super) struct Vertex {
    pub(super) x: f64,
    pub(super) y: f64,
}

#[derive(Deserialize)]
pub(super) struct Template {
    pub(super) tileset: Option<Tileset>,
    pub(super) object: Object,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tileset {
    pub(super) firstgid: u32,
    pub(super) source: Option<String>,
    pub(super) name: String,
    pub(super) tilewidth: f64,
    pub(super) tileheight: f64,
    pub(super) tileoffset: Vertex,
    pub(super) objectalignment: String,
    pub(super) tilerendersize: String,
    #[serde(deserialize_with = "or_default")]
    pub(super) fillmode: String,
    pub(super) grid: Option<TilesetGrid>,
    #[serde(deserialize_with = "tiles")]
    pub(super) tiles: BTreeMap<u32, Tile>,
    /// Where JSON from before Tiled 1.2 keeps them.
    pub(super) tileproperties: BTreeMap<u32, CustomProperties>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct TilesetGrid {
    pub(super) orientation: String,
    pub(super) width: f64,
    pub(super) height: f64,
}

/// The members of a class-typed property count as properties of their own.
#[derive(Default)]
pub(super) struct CustomProperties {
    pub(super) values: Properties,
    /// The types of the class-typed ones, whose defaults are not saved with them.
    pub(super) classes: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tile {
    pub(super) id: u32,
    pub(super) class: Option<String>,
    pub(super) r#type: Option<String>,
    pub(super) imagewidth: Option<f64>,
    pub(super) imageheight: Option<f64>,
    /// The part of its image that it shows, if not all.
    pub(super) width: Option<f64>,
    pub(super) height: Option<f64>,
    pub(super) properties: CustomProperties,
    pub(super) objectgroup: Option<Box<Layer>>,
}

impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either;
        impl<'de> Visitor<'de> for Either {
            type Value = Data;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str("a list of tiles or base64 text")
            }

            fn visit_str<E: Error>(self, text: &str) -> Result<Data, E> {
                Ok(Data::Base64(text.to_owned()))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Data, A::Error> {
                Vec::deserialize(serde::de::value::SeqAccessDeserializer::new(list)).map(Data::Gids)
            }
        }
        deserializer.deserialize_any(Either)
    }
}

/// Reads a table of `K` to `V`, as old versions save, or a list of `Entry`, as new ones do.
struct Keyed<K, V, Entry>(fn(Entry) -> (K, V), PhantomData<Entry>);

impl<'de, K, V, Entry> Visitor<'de> for Keyed<K, V, Entry>
where
    K: Deserialize<'de> + Ord,
    V: Deserialize<'de>,
    Entry: Deserialize<'de>,
{
    type Value = BTreeMap<K, V>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list or a table")
    }

    fn visit_unit<E: Error>(self) -> Result<Self::Value, E> {
        Ok(BTreeMap::new())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut table = BTreeMap::new();
        while let Some(entry) = list.next_element()? {
            table.extend([self.0(entry)]);
        }
        Ok(table)
    }

    fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<Self::Value, A::Error> {
        BTreeMap::deserialize(serde::de::value::MapAccessDeserializer::new(table))
    }
}

fn tiles<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BTreeMap<u32, Tile>, D::Error> {
    deserializer.deserialize_any(Keyed(|tile: Tile| (tile.id, tile), PhantomData))
}

impl<'de> Deserialize<'de> for CustomProperties {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Entry {
            name: String,
            #[serde(default)]
            value: AnyValue,
            /// A project spells it with a capital.
            #[serde(alias = "propertyType")]
            propertytype: Option<String>,
        }
        /// In a table, there is only the value.
        #[derive(Deserialize)]
        #[serde(from = "AnyValue")]
        struct Typed(Value, Option<String>);
        impl From<AnyValue> for Typed {
            fn from(value: AnyValue) -> Self {
                Self(value.0, None)
            }
        }
        fn add(properties: &mut Properties, name: &str, value: &Value) {
            match value {
                Value::Object(members) => members.iter().for_each(|(k, v)| add(properties, k, v)),
                _ => drop(properties.insert(name.to_owned(), plain(value))),
            }
        }
        let entry = |entry: Entry| (entry.name, Typed(entry.value.0, entry.propertytype));
        let mut properties = Self::default();
        for (name, Typed(value, class)) in
            deserializer.deserialize_any(Keyed(entry, PhantomData))?
        {
            add(&mut properties.values, &name, &value);
            properties.classes.extend(class.filter(|_| value.is_object()));
        }
        Ok(properties)
    }
}
