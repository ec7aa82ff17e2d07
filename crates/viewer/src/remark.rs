use earwitness::{ActorId, Tick};
use serde_json::{Value, json};

use crate::pack::Numbering;

/// A line for the side panel, such as a failed expectation. Clicking it goes to its time and
/// selects its actor.
///
/// ```
/// use earwitness::ActorId;
/// use earwitness_viewer::Remark;
///
/// let remark = Remark::new("Expected kern to be idle").at(120).about(ActorId::new(1));
/// let remark = remark.with_detail("it was searching").written_in("duel.toml:9:3", "state = 'idle'");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remark {
    text: String,
    detail: String,
    place: String,
    excerpt: String,
    tick: Option<Tick>,
    actor: Option<ActorId>,
}

impl Remark {
    /// One that leads nowhere.
    pub fn new(text: &str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// This remark, about a tick.
    pub fn at(self, tick: Tick) -> Self {
        Self { tick: Some(tick), ..self }
    }

    /// This remark, about an actor.
    pub fn about(self, actor: impl Into<Option<ActorId>>) -> Self {
        Self { actor: actor.into(), ..self }
    }

    /// This remark, with more lines beneath it.
    pub fn with_detail(self, detail: &str) -> Self {
        Self { detail: detail.into(), ..self }
    }

    /// This remark, with the file and line that it is about, and that line's text.
    pub fn written_in(self, place: &str, excerpt: &str) -> Self {
        Self { place: place.into(), excerpt: excerpt.into(), ..self }
    }

    pub(crate) fn to_json(&self, actors: &Numbering<ActorId>) -> Value {
        json!({
            "text": self.text,
            "detail": self.detail,
            "place": self.place,
            "excerpt": self.excerpt,
            "tick": self.tick,
            "actor": actors.find(self.actor),
        })
    }
}
