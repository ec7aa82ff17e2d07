//! Tiled's XML formats: maps (`.tmx`), tilesets (`.tsx`) and templates (`.tx`).

use std::str::FromStr;

use earwitness_text::quote;
use roxmltree::Node;

use super::model::{
    Chunk, CustomProperties, Data, Layer, Map, Object, Template, Tile, Tileset, TilesetGrid, Vertex,
};
use super::slips::Slips;
use super::xml;
use crate::files::Text;
use crate::{Cause, ImportError};

type Read<T> = Result<T, ImportError>;

pub(super) fn map(text: &Text, slips: &mut Slips) -> Read<Map> {
    with_root(text, slips, "map", |map| {
        Ok(Map {
            orientation: map.string("orientation"),
            width: map.number("width")?,
            height: map.number("height")?,
            tilewidth: map.number("tilewidth")?,
            tileheight: map.number("tileheight")?,
            infinite: matches!(map.node.attribute("infinite"), Some("1" | "true")),
            tilesets: map.children("tileset").map(Element::tileset).collect::<Read<_>>()?,
            layers: map.layers()?,
        })
    })
}

pub(super) fn tileset(text: &Text, slips: &mut Slips) -> Read<Tileset> {
    with_root(text, slips, "tileset", |tileset| tileset.tileset())
}

pub(super) fn template(text: &Text, slips: &mut Slips) -> Read<Template> {
    with_root(text, slips, "template", |template| {
        let object = template.child("object");
        let object = object.ok_or_else(|| template.fault("the template has no object".into()))?;
        let tileset = template.child("tileset").map(Element::tileset).transpose()?;
        Ok(Template { tileset, object: object.object()? })
    })
}

fn with_root<T>(
    text: &Text,
    slips: &mut Slips,
    name: &str,
    read: fn(Element) -> Read<T>,
) -> Read<T> {
    let document = xml::parse(text)?;
    let root = Element { node: document.root_element(), text };
    if root.name() != name {
        return Err(root.fault(format!("expected a Tiled `{name}`, not {}", quote(root.name()))));
    }
    for node in document.descendants().filter(Node::is_element) {
        let element = Element { node, text };
        slips.check(element.name(), element.offset(), || element.name().to_owned());
    }
    read(root)
}

#[derive(Clone, Copy)]
struct Element<'a> {
    node: Node<'a, 'a>,
    text: &'a Text,
}

impl<'a> Element<'a> {
    fn name(self) -> &'a str {
        self.node.tag_name().name()
    }

    fn offset(self) -> Option<usize> {
        Some(self.node.range().start)
    }

    fn fault(self, message: String) -> ImportError {
        self.text.error_at(self.offset(), Cause::Malformed(message))
    }

    fn elements(self) -> impl Iterator<Item = Self> {
        self.node.children().filter(Node::is_element).map(move |node| Self { node, ..self })
    }

    fn children(self, name: &str) -> impl Iterator<Item = Self> {
        self.elements().filter(move |child| child.name() == name)
    }

    fn child(self, name: &str) -> Option<Self> {
        self.children(name).next()
    }

    /// All of its own text, which a comment may have split.
    fn content(self) -> String {
        self.node.children().filter(Node::is_text).filter_map(|node| node.text()).collect()
    }

    fn optional_string(self, key: &str) -> Option<String> {
        self.node.attribute(key).map(str::to_owned)
    }

    fn string(self, key: &str) -> String {
        self.optional_string(key).unwrap_or_default()
    }

    fn parse<T: FromStr>(self, what: &str, value: &str) -> Read<T> {
        let fault = |_| self.fault(format!("{} is not a valid number for {what}", quote(value)));
        value.trim().parse().map_err(fault)
    }

    fn optional<T: FromStr>(self, key: &str) -> Read<Option<T>> {
        self.node.attribute(key).map(|value| self.parse(key, value)).transpose()
    }

    fn number<T: FromStr + Default>(self, key: &str) -> Read<T> {
        self.optional(key).map(Option::unwrap_or_default)
    }

    fn properties(self) -> CustomProperties {
        let mut properties = CustomProperties::default();
        for property in self.children("properties").flat_map(|list| list.children("property")) {
            if property.node.attribute("type") == Some("class") {
                let members = property.properties();
                properties.values.extend(members.values);
                properties.classes.extend(property.optional_string("propertytype"));
            } else {
                let value = property.optional_string("value").unwrap_or_else(|| property.content());
                properties.values.insert(property.string("name"), value);
            }
        }
        properties
    }

    fn layers(self) -> Read<Vec<Layer>> {
        let kinds = ["layer", "objectgroup", "imagelayer", "group"];
        self.elements().filter(|child| kinds.contains(&child.name())).map(Self::layer).collect()
    }

    fn layer(self) -> Read<Layer> {
        let mut layer = Layer {
            name: self.string("name"),
            class: self.string("class"),
            offsetx: self.number("offsetx")?,
            offsety: self.number("offsety")?,
            properties: self.properties(),
            x: self.number("x")?,
            y: self.number("y")?,
            width: self.number("width")?,
            height: self.number("height")?,
            objects: self.children("object").map(Self::object).collect::<Read<_>>()?,
            layers: self.layers()?,
            offset: self.offset(),
            ..Layer::default()
        };
        if let Some(data) = self.child("data") {
            let encoding = data.node.attribute("encoding");
            layer.compression = data.string("compression");
            layer.chunks =
                data.children("chunk").map(|c| c.chunk(encoding)).collect::<Read<_>>()?;
            if layer.chunks.is_empty() {
                layer.data = Some(data.data(encoding)?);
            }
        }
        Ok(layer)
    }

    fn chunk(self, encoding: Option<&str>) -> Read<Chunk> {
        Ok(Chunk {
            x: self.number("x")?,
            y: self.number("y")?,
            width: self.number("width")?,
            height: self.number("height")?,
            data: self.data(encoding)?,
        })
    }

    fn data(self, encoding: Option<&str>) -> Read<Data> {
        let gids: Read<_> = match encoding {
            Some("base64") => return Ok(Data::Base64(self.content())),
            Some("csv") => {
                let content = self.content();
                let fields = content.split([',', '\n']).filter(|field| !field.trim().is_empty());
                fields.map(|field| self.parse("a tile", field)).collect()
            }
            None => self.children("tile").map(|tile| tile.number("gid")).collect(),
            Some(other) => Err(self.fault(format!("unknown encoding {}", quote(other)))),
        };
        gids.map(Data::Gids)
    }

    fn object(self) -> Read<Object> {
        Ok(Object {
            id: self.optional("id")?,
            name: self.optional_string("name"),
            class: self.optional_string("class"),
            r#type: self.optional_string("type"),
            x: self.number("x")?,
            y: self.number("y")?,
            width: self.optional("width")?,
            height: self.optional("height")?,
            rotation: self.optional("rotation")?,
            gid: self.optional("gid")?,
            template: self.optional_string("template"),
            ellipse: self.child("ellipse").is_some(),
            capsule: self.child("capsule").is_some(),
            point: self.child("point").is_some(),
            text: self.child("text").map(|_| serde::de::IgnoredAny),
            polygon: self.child("polygon").map(Self::vertices).transpose()?,
            polyline: self.child("polyline").map(Self::vertices).transpose()?,
            properties: self.properties(),
            offset: self.offset(),
        })
    }

    fn vertices(self) -> Read<Vec<Vertex>> {
        let vertex = |pair: &str| {
            let (x, y) = pair.split_once(',').unwrap_or((pair, ""));
            Ok(Vertex { x: self.parse("a vertex", x)?, y: self.parse("a vertex", y)? })
        };
        self.node.attribute("points").unwrap_or("").split_whitespace().map(vertex).collect()
    }

    fn tileset(self) -> Read<Tileset> {
        let tileoffset = match self.child("tileoffset") {
            Some(offset) => Vertex { x: offset.number("x")?, y: offset.number("y")? },
            None => Vertex::default(),
        };
        let tiles = self.children("tile").map(|tile| tile.tile().map(|tile| (tile.id, tile)));
        Ok(Tileset {
            firstgid: self.number("firstgid")?,
            source: self.optional_string("source"),
            name: self.string("name"),
            tilewidth: self.number("tilewidth")?,
            tileheight: self.number("tileheight")?,
            tileoffset,
            objectalignment: self.string("objectalignment"),
            tilerendersize: self.string("tilerendersize"),
            fillmode: self.string("fillmode"),
            grid: self.child("grid").map(Self::grid).transpose()?,
            tiles: tiles.collect::<Read<_>>()?,
            ..Tileset::default()
        })
    }

    fn grid(self) -> Read<TilesetGrid> {
        Ok(TilesetGrid {
            orientation: self.string("orientation"),
            width: self.number("width")?,
            height: self.number("height")?,
        })
    }

    fn tile(self) -> Read<Tile> {
        let image = |key| self.child("image").map_or(Ok(None), |image| image.optional(key));
        Ok(Tile {
            id: self.number("id")?,
            class: self.optional_string("class"),
            r#type: self.optional_string("type"),
            imagewidth: image("width")?,
            imageheight: image("height")?,
            width: self.optional("width")?,
            height: self.optional("height")?,
            properties: self.properties(),
            objectgroup: self.child("objectgroup").map(Self::layer).transpose()?.map(Box::new),
        })
    }
}
