//! News of a match as JSON, with the fields of `fracas join --json`.

use crate::{Json, json};
use fracas::net::Notice;
use std::collections::VecDeque;

/// Of more that nobody takes, the oldest are lost.
const KEPT: usize = 1024;

#[derive(Debug, Default)]
pub(crate) struct Notices(VecDeque<Json>);

impl Notices {
    pub(crate) fn push(&mut self, notice: Json) {
        if self.0.len() == KEPT {
            self.0.pop_front();
        }
        self.0.push_back(notice);
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn take(&mut self) -> Json {
        self.0.drain(..).collect()
    }
}

/// One that has only words.
pub(crate) fn plain(event: &str, message: String) -> Json {
    json::object([("event", event.into()), ("message", message.into())])
}

pub(crate) fn of(notice: &Notice) -> Json {
    let fields = notice.fields().into_iter().map(|(key, value)| (key, json::value(&value)));
    json::object([("event", notice.name().into())].into_iter().chain(fields))
}
