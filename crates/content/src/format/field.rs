//! The value of one key, which a file may leave out or get wrong.

use super::{Form, Reader};
use crate::diagnostic::Span;
use crate::tree::{Node, Value};

pub(crate) struct Field<T> {
    value: Option<T>,
    span: Option<Span>,
    is_doubtful: bool,
    has_mistakes: bool,
}

impl<T> Default for Field<T> {
    fn default() -> Self {
        Self { value: None, span: None, is_doubtful: false, has_mistakes: false }
    }
}

impl<T> Field<T> {
    pub(crate) fn new(value: Option<T>, span: Span) -> Self {
        Self { is_doubtful: value.is_none(), has_mistakes: value.is_none(), value, span: Some(span) }
    }

    pub(crate) fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Self
    where
        T: Form,
    {
        let errors = reader.report.count();
        let value = if matches!(node.value, Value::Broken) { None } else { T::read(node, key, reader) };
        let has_mistakes = reader.report.count() > errors || errors > 0 && node.has_broken_part();
        Self { has_mistakes, ..Self::new(value, node.span) }
    }

    /// Takes the place of an earlier state, but keeps a doubt.
    pub(crate) fn fill(&mut self, read: Self) {
        *self = Self { is_doubtful: self.is_doubtful || read.is_doubtful, ..read };
    }

    pub(crate) fn doubt(&mut self) {
        self.is_doubtful = true;
    }

    /// Whether a reported mistake, in the value or in a key that looks like this one, hides what was meant.
    /// Nothing that depends on such a field is reported.
    pub(crate) fn is_doubtful(&self) -> bool {
        self.is_doubtful
    }

    /// Whether anything within its value could not be read.
    pub(crate) fn has_mistakes(&self) -> bool {
        self.has_mistakes
    }

    /// Whether the file makes no attempt at it.
    pub(crate) fn is_absent(&self) -> bool {
        self.span.is_none() && !self.is_doubtful
    }

    pub(crate) fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    pub(crate) fn span(&self) -> Option<Span> {
        self.span
    }

    pub(crate) fn given(&self) -> Option<(&T, Span)> {
        self.value.as_ref().zip(self.span)
    }
}

impl<T> Field<Vec<Field<T>>> {
    pub(crate) fn items(&self) -> &[Field<T>] {
        self.get().map_or(&[], Vec::as_slice)
    }
}
