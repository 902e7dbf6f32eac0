//! A field of a record for programs, whatever language they are in.

use super::Cause;
use crate::content::Content;
use crate::number::Amount;
use alloc::{borrow::Cow, vec, vec::Vec};

/// What a field of an event's record, or of a match's notice, holds. These are the values of JSON, so there will be no others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value<'a> {
    /// Nothing, as for a death without a killer.
    Null,
    /// An id or a count.
    Whole(u64),
    /// An amount or a length.
    Number(Amount),
    /// Yes or no.
    Flag(bool),
    /// A name, or words. It may hold a user's text as it is.
    Text(Cow<'a, str>),
    /// A place, or several names.
    List(Vec<Value<'a>>),
    /// A cause, or the steps of a hit.
    Fields(Vec<(&'static str, Value<'a>)>),
}

impl<'a> Value<'a> {
    /// The fields `sort`, `name`, `trigger` and `periodic`.
    pub fn of_cause(cause: Cause, content: &'a Content) -> Self {
        let (sort, name) = cause.sort_and_name(content);
        let origin = if let Cause::Definition(origin) = cause { Some(content.origin(origin)) } else { None };
        let text = |text: Option<&'a str>| text.map_or(Self::Null, |text| Self::Text(text.into()));
        Self::Fields(vec![
            ("sort", text(Some(sort))),
            ("name", text(name)),
            ("trigger", text(origin.and_then(|origin| Some(origin.trigger()?.name())))),
            ("periodic", Self::Flag(origin.is_some_and(|origin| origin.is_periodic()))),
        ])
    }
}
