//! A world's methods that only ask.

use earwitness::feedback::{DebugDraw, Presentation, SoundField, SurfaceWarning};
use earwitness::{Acoustics, ActorView, FactionId, Level, Scalar, Vec3};
use earwitness_adapter::dynamic::{Field, views};
use earwitness_adapter::{SoundRoute, noise_with_id};
use wasm_bindgen::prelude::*;

use crate::input::Given;
use crate::world::{Running, World};
use crate::{Fallible, borrow};

/// Actors and their minds.
#[wasm_bindgen]
impl World {
    /// The name of every actor.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn actors(&self) -> Fallible<JsValue> {
        self.view(|running| Ok(Field::list(running.game.world().actors().map(|it| it.id()))))
    }

    /// The truth about an actor, or `null` if there is no such actor.
    #[wasm_bindgen(unchecked_return_type = "T.ActorView | null")]
    pub fn actor(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.Actor")] actor: &JsValue,
    ) -> Fallible<JsValue> {
        self.view(|running| {
            let mut view = running.body("actor", actor)?.map(views::actor);
            // A name's id would be a `bigint`, which `JSON.stringify` refuses.
            if let Some(Field::Record(fields)) = &mut view {
                fields.retain(|field| field.0 != "id");
            }
            Ok(view)
        })
    }

    /// What an NPC knows and is doing about it, or `null` if there is no such NPC.
    #[wasm_bindgen(unchecked_return_type = "T.Mind | null")]
    pub fn mind(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.Actor")] npc: &JsValue,
    ) -> Fallible<JsValue> {
        self.view(|running| Ok(running.body("npc", npc)?.and_then(|it| it.mind()).map(views::mind)))
    }

    /// How two factions stand to each other.
    #[wasm_bindgen(unchecked_return_type = "T.Relation")]
    pub fn relation(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] one: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] other: &JsValue,
    ) -> Fallible<JsValue> {
        self.view(|running| {
            let one = FactionId::new(running.vocabulary.id(&Given("one", one).text()?));
            let other = FactionId::new(running.vocabulary.id(&Given("other", other).text()?));
            Ok(Field::Word(running.game.world().relation(one, other).name()))
        })
    }

    /// How well an NPC would see a target that stood at a point, or `null` if not at all.
    #[wasm_bindgen(js_name = wouldSee, unchecked_return_type = "T.Visibility | null")]
    pub fn would_see(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.Actor")] npc: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "T.Actor")] target: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "T.PointLike")] at: &JsValue,
    ) -> Fallible<JsValue> {
        self.about([npc, target, at], |npc, target, at| {
            npc.would_see(target, at).map(views::visibility)
        })
    }

    /// Whether a target's disguise would fool an NPC at a point, or else what gives it away. `null` if
    /// there is no disguise.
    #[wasm_bindgen(js_name = judgeDisguise, unchecked_return_type = "'fooled' | T.Giveaway | null")]
    pub fn judge_disguise(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.Actor")] npc: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "T.Actor")] target: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "T.PointLike")] at: &JsValue,
    ) -> Fallible<JsValue> {
        self.about([npc, target, at], |npc, target, at| {
            let judged = npc.judge_disguise(target, at)?;
            Some(judged.err().map_or(Field::Word("fooled"), Field::from))
        })
    }

    /// Whether an NPC's attack, from lock until it ends, would hit a body that stayed at a point.
    #[wasm_bindgen(js_name = wouldHit)]
    pub fn would_hit(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.Actor")] npc: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "T.PointLike")] at: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] radius: &JsValue,
    ) -> Fallible<bool> {
        let running = borrow(&self.0)?;
        let at = Given("at", at).point()?;
        let radius = Given("radius", radius).number()?;
        let mind = running.body("npc", npc)?.and_then(|it| it.mind());
        Ok(mind.is_some_and(|mind| mind.would_hit(at, radius)))
    }
}

/// The level.
#[wasm_bindgen]
impl World {
    /// The level's bounds, and how its doors, breakable pieces and lamps stand now.
    #[wasm_bindgen(unchecked_return_type = "T.LevelView")]
    pub fn level(&self) -> Fallible<JsValue> {
        self.view(|running| Ok(views::level(running.game.world().level())))
    }

    /// The noises that still sound, the objects that are out of place, and the empty posts.
    #[wasm_bindgen(unchecked_return_type = "T.Surroundings")]
    pub fn surroundings(&self) -> Fallible<JsValue> {
        self.view(|running| Ok(views::surroundings(running.game.world())))
    }

    /// What is at a point.
    #[wasm_bindgen(unchecked_return_type = "T.Spot")]
    pub fn spot(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.PointLike")] at: &JsValue,
    ) -> Fallible<JsValue> {
        self.view(|running| Ok(views::spot(running.game.world().level(), Given("at", at).point()?)))
    }

    /// What lies on a straight line. Lift the points off the ground to ask about sight.
    #[wasm_bindgen(unchecked_return_type = "T.Line")]
    pub fn line(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.PointLike")] from: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "T.PointLike")] to: &JsValue,
    ) -> Fallible<JsValue> {
        self.between(from, to, views::line)
    }

    /// The path that a hunter would walk. A shut door is a wall to it.
    #[wasm_bindgen(unchecked_return_type = "T.Route")]
    pub fn route(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.PointLike")] from: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "T.PointLike")] to: &JsValue,
    ) -> Fallible<JsValue> {
        self.between(from, to, views::route)
    }

    /// The path that a sound takes, or `null` if none gets there.
    #[wasm_bindgen(js_name = soundRoute, unchecked_return_type = "T.SoundRoute | null")]
    pub fn sound_route(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.PointLike")] from: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "T.PointLike")] to: &JsValue,
    ) -> Fallible<JsValue> {
        self.between(from, to, |level, from, to| {
            SoundRoute::between(level, from, to).map(views::sound_route)
        })
    }
}

/// Feedback for the player.
#[wasm_bindgen]
impl World {
    /// The last step's events that a player should be shown, each with an icon, a ring and a caption.
    #[wasm_bindgen(unchecked_return_type = "T.Cue[]")]
    pub fn cues(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "T.Presentation")] options: &JsValue,
    ) -> Fallible<JsValue> {
        let presentation = presentation(options)?;
        self.view(|running| {
            Ok(Field::list(presentation.cues(running.game.world()).map(views::cue)))
        })
    }

    /// The cue for a noise that still sounds, as after loading a game.
    #[wasm_bindgen(js_name = noiseCue, unchecked_return_type = "T.Cue | null")]
    pub fn noise_cue(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] noise: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "T.Presentation")] options: &JsValue,
    ) -> Fallible<JsValue> {
        let presentation = presentation(options)?;
        self.view(|running| {
            let world = running.game.world();
            let noise = noise_with_id(world, Given("noise", noise).noise()?);
            Ok(noise.and_then(|noise| presentation.noise_cue(world, noise)).map(views::cue))
        })
    }

    /// How far a noise has travelled to each cell of a floor, for rings that bend round walls.
    #[wasm_bindgen(js_name = soundField, unchecked_return_type = "T.SoundField | null")]
    pub fn sound_field(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] noise: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] floor: &JsValue,
    ) -> Fallible<JsValue> {
        let floor = Given("floor", floor).optional(Given::whole)?.unwrap_or(0);
        self.view(|running| {
            let world = running.game.world();
            let noise = noise_with_id(world, Given("noise", noise).noise()?);
            let field =
                |noise| SoundField::of(world.level(), noise, floor, &mut Acoustics::default());
            Ok(noise.and_then(field).map(views::sound_field))
        })
    }

    /// Vision cones, beliefs and attacks as shapes, to draw in your own style.
    #[wasm_bindgen(unchecked_return_type = "T.Shape[]")]
    pub fn shapes(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "T.ShapeOptions")] options: &JsValue,
    ) -> Fallible<JsValue> {
        let keys = ["cones", "evidence", "searched"];
        let chosen = Given("options", options).options(keys)?;
        let mut draw = DebugDraw::default();
        let settings = [&mut draw.cones, &mut draw.evidence, &mut draw.searched];
        for ((key, value), setting) in keys.into_iter().zip(&chosen).zip(settings) {
            *setting = Given(key, value).optional(Given::flag)?.unwrap_or(*setting);
        }
        self.view(|running| {
            let mut shapes = Vec::new();
            draw.world(running.game.world(), &mut shapes);
            Ok(Field::list(shapes.iter().map(views::shape)))
        })
    }

    /// How an actor's footstep at a point and a speed would compare with what anybody could hear.
    /// `null` if it has no footsteps.
    #[wasm_bindgen(js_name = noiseMeter, unchecked_return_type = "T.NoiseMeter | null")]
    pub fn noise_meter(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.Actor")] actor: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "T.PointLike")] at: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] speed: &JsValue,
    ) -> Fallible<JsValue> {
        let at = Given("at", at).point()?;
        let speed: Scalar = Given("speed", speed).number()?;
        self.view(|running| {
            let actor = running.actor("actor", actor)?;
            Ok(running
                .previewer
                .footstep(running.game.world(), actor, at, speed)
                .map(views::noise_meter))
        })
    }

    /// The first louder ground between an actor and a point, if there is any.
    #[wasm_bindgen(js_name = surfaceAhead, unchecked_return_type = "T.SurfaceWarning | null")]
    pub fn surface_ahead(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.Actor")] actor: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "T.PointLike")] towards: &JsValue,
    ) -> Fallible<JsValue> {
        let towards = Given("towards", towards).point()?;
        self.view(|running| {
            let actor = running.actor("actor", actor)?;
            Ok(SurfaceWarning::ahead(running.game.world(), actor, towards)
                .map(views::surface_warning))
        })
    }

    /// Its type is in `GENERIC_METHODS`.
    #[wasm_bindgen(skip_typescript)]
    pub fn preview(&self, actor: &JsValue, command: &JsValue, args: &JsValue) -> Fallible<JsValue> {
        self.view(|running| {
            let actor = running.actor("actor", actor)?;
            let (command, _) = running.command(command, args)?;
            Ok(views::preview(running.previewer.preview(running.game.world(), &[command]), actor))
        })
    }
}

impl World {
    fn between<View: Into<Field>>(
        &self,
        from: &JsValue,
        to: &JsValue,
        question: impl FnOnce(&Level, Vec3, Vec3) -> View,
    ) -> Fallible<JsValue> {
        let from = Given("from", from).point()?;
        let to = Given("to", to).point()?;
        self.view(|running| Ok(question(running.game.world().level(), from, to)))
    }

    fn about(
        &self,
        [npc, target, at]: [&JsValue; 3],
        question: impl FnOnce(ActorView<'_>, ActorView<'_>, Vec3) -> Option<Field>,
    ) -> Fallible<JsValue> {
        let at = Given("at", at).point()?;
        self.view(|running| {
            let both = running.body("npc", npc)?.zip(running.body("target", target)?);
            Ok(both.and_then(|(npc, target)| question(npc, target, at)))
        })
    }
}

impl Running {
    fn body(&self, name: &str, given: &JsValue) -> Fallible<Option<ActorView<'_>>> {
        Ok(self.game.world().actor(self.actor(name, given)?))
    }
}

fn presentation(options: &JsValue) -> Fallible<Presentation> {
    let keys = ["ring_seconds", "haptic_scale"];
    let chosen = Given("options", options).options(keys)?;
    let mut presentation = Presentation::default();
    let settings = [&mut presentation.ring_seconds, &mut presentation.haptic_scale];
    for ((key, value), setting) in keys.into_iter().zip(&chosen).zip(settings) {
        *setting = Given(key, value).optional(Given::number)?.unwrap_or(*setting);
    }
    Ok(presentation)
}
