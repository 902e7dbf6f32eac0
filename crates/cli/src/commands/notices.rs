//! The news of a match, for `serve` and `join`.

use crate::text::Object;
use fracas::net::Notice;
use fracas::{Event, EventKind, Tick};
use std::fmt::{self, Display};

pub fn json(notice: &Notice) -> Object {
    Object::default().with_text("event", notice.name()).with_fields(&notice.fields())
}

/// A pause, or its end.
pub struct Pause {
    tick: Tick,
    is_over: bool,
}

impl Pause {
    pub fn of(event: &Event) -> Option<Self> {
        let is_over = event.kind == EventKind::Resumed;
        (is_over || event.kind == EventKind::Paused).then_some(Self { tick: event.tick, is_over })
    }

    pub fn json(&self) -> Object {
        let event = Object::default().with_text("event", if self.is_over { "resumed" } else { "paused" });
        event.with("tick", self.tick).with_text("message", &self.to_string())
    }
}

impl Display for Pause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the match {} at tick {}", if self.is_over { "goes on" } else { "is paused" }, self.tick)
    }
}
