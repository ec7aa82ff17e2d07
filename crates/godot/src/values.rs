//! Godot's values as commands' arguments, and views as Godot's values.

use earwitness::ActorId;
use earwitness_adapter::dynamic::{Argument, Field};
use godot::prelude::*;

use crate::session::Running;
use crate::setup::without_game_moved;
use crate::space::{SceneVector, direction};

impl Running {
    pub(crate) fn variant(&self, field: &Field) -> Variant {
        let units = self.units();
        match *field {
            Field::None => Variant::nil(),
            Field::Flag(flag) => flag.to_variant(),
            Field::Whole(whole) => whole.cast_signed().to_variant(),
            Field::Number(number) => number.to_f64().to_variant(),
            Field::Word(word) => StringName::from(word).to_variant(),
            Field::Text(ref text) => text.to_variant(),
            Field::Point(point) => units.variant(units.to_scene(point)),
            Field::Direction(way) => units.variant(direction(way)),
            Field::Cell(cell) => {
                Vector3i::new(cell.column as i32, cell.row as i32, cell.floor as i32).to_variant()
            }
            Field::Actor(actor) => match self.roster.node_of(actor) {
                Some(node) => node.to_variant(),
                None => self.game.names().of(actor).to_variant(),
            },
            Field::Object(object) => match self.vocabulary.object_name(object) {
                Some(name) => StringName::from(name).to_variant(),
                None => object.number().cast_signed().to_variant(),
            },
            Field::Name(id) => {
                StringName::from(without_game_moved(&self.vocabulary.name(id))).to_variant()
            }
            Field::Sound(id) => StringName::from(&self.vocabulary.sound(id)).to_variant(),
            Field::List(ref items) => {
                items.iter().map(|item| self.variant(item)).collect::<VarArray>().to_variant()
            }
            Field::Record(_) => self.dictionary(field).to_variant(),
        }
    }

    /// Anything but a record gives an empty one.
    pub(crate) fn dictionary(&self, field: &Field) -> VarDictionary {
        let mut dictionary = VarDictionary::new();
        if let Field::Record(fields) = field {
            for (key, field) in fields {
                dictionary.set(*key, &self.variant(field));
            }
        }
        dictionary
    }

    pub(crate) fn arguments(
        &self,
        given: &VarDictionary,
    ) -> Result<Vec<(String, Argument)>, String> {
        let row = |(key, value): (Variant, Variant)| {
            let argument = self.argument(&value, true).map_err(|why| format!("`{key}` {why}"))?;
            Ok((key.to_string(), argument))
        };
        given.iter_shared().map(row).collect()
    }

    /// An actor, from its node, that node's parent or its name.
    pub(crate) fn actor_in(&self, value: &Variant) -> Option<ActorId> {
        self.argument(value, false).ok()?.to_actor(self.game.names())
    }

    /// An array may hold itself, so lists do not nest.
    fn argument(&self, value: &Variant, may_be_list: bool) -> Result<Argument, String> {
        let point = |vector| Argument::Point(self.units().in_metres(vector));
        let wholes = |parts: &[i32]| {
            Argument::List(parts.iter().map(|&it| Argument::Whole(it.into())).collect())
        };
        Ok(match value.get_type() {
            VariantType::NIL => Argument::None,
            VariantType::BOOL => Argument::Flag(value.to()),
            VariantType::INT => Argument::Whole(value.to()),
            VariantType::FLOAT => Argument::Number(value.to()),
            VariantType::STRING | VariantType::STRING_NAME => match value.to_string() {
                text if text.is_empty() => Argument::None,
                text => Argument::Text(text),
            },
            VariantType::VECTOR2 if self.units().is_2d() => point(value.to::<Vector2>().widened()),
            VariantType::VECTOR3 if !self.units().is_2d() => point(value.to()),
            VariantType::VECTOR2I => wholes(&value.to::<Vector2i>().to_array()),
            VariantType::VECTOR3I => wholes(&value.to::<Vector3i>().to_array()),
            VariantType::PACKED_STRING_ARRAY => {
                let names = value.to::<PackedStringArray>();
                Argument::List(
                    names.as_slice().iter().map(|it| Argument::Text(it.into())).collect(),
                )
            }
            VariantType::ARRAY if may_be_list => {
                let items = value.to::<AnyArray>();
                Argument::List(
                    items
                        .iter_shared()
                        .map(|it| self.argument(&it, false))
                        .collect::<Result<_, _>>()?,
                )
            }
            VariantType::OBJECT => self.node_argument(value)?,
            other => {
                return Err(format!(
                    "cannot be a {}",
                    godot::global::type_string(other.ord().into())
                ));
            }
        })
    }

    /// Whether it is a node that is no longer in play.
    pub(crate) fn has_left(&self, value: &Variant) -> bool {
        value.get_type() == VariantType::OBJECT && self.node_argument(value) == Ok(Argument::None)
    }

    /// A node that has left stands for nobody, so that the noise of something that breaks still sounds.
    fn node_argument(&self, value: &Variant) -> Result<Argument, String> {
        let node = value.try_to::<Gd<Node>>().ok().filter(|node| node.is_inside_tree());
        let Some(node) = node else { return Ok(Argument::None) };
        let link = self.roster.link_at_or_under(&node);
        let link =
            link.ok_or_else(|| format!("is {}, which is not in this world", node.get_path()))?;
        Ok(match &link.actor {
            Some(actor) if actor.is_disabled => Argument::None,
            Some(actor) => Argument::Actor(actor.id),
            None => Argument::Text(link.name.clone()),
        })
    }
}
