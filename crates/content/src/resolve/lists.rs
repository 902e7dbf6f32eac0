//! Lists of names and tags, their bounds, and what a unit's lists inherit.

use super::Resolver;
use crate::diagnostic::Span;
use crate::format::{Field, Heritable, List, Name, Named};
use crate::limits;

impl Resolver<'_> {
    /// The entries, or none if they are too many.
    pub(super) fn bounded<'f, T>(&mut self, entries: &'f [T], span: Span, key: &str) -> &'f [T] {
        if entries.len() <= limits::LIST {
            return entries;
        }
        self.report.add(span, format!("{key} holds at most {} entries", limits::LIST));
        self.may_lack_labels = true;
        &[]
    }

    pub(crate) fn entries<'f, T>(&mut self, field: &'f Field<List<T>>, key: &str) -> &'f [Field<T>] {
        self.may_lack_labels |= field.is_doubtful();
        field.given().map_or(&[], |(entries, span)| self.bounded(entries, span, key))
    }

    /// The name, if `table` defines it.
    pub(crate) fn name_in<T>(&mut self, field: &Field<Name>, table: &Field<Named<T>>, sort: &str) -> Option<String> {
        let (Name(name), span) = field.given()?;
        self.spend(1, span)?;
        self.is_defined(table, sort, name, span).then(|| name.clone())
    }

    pub(crate) fn names_in<T>(
        &mut self,
        field: &Field<List<Name>>,
        table: &Field<Named<T>>,
        sort: &str,
    ) -> Vec<String> {
        let entries = self.entries(field, &format!("a list of {sort}s"));
        entries.iter().filter_map(|name| self.name_in(name, table, sort)).collect()
    }

    /// `owner` is what a message calls their bearer.
    pub(super) fn tags(&mut self, field: &Field<List<Name>>, owner: &str) -> Vec<String> {
        self.may_lack_labels |= field.is_doubtful() || field.has_mistakes();
        if let Some((_, span)) = field.given().filter(|(tags, _)| tags.len() > limits::TAGS) {
            self.report.add(span, format!("{owner} has at most {} tags", limits::TAGS));
            self.may_lack_labels = true;
            return Vec::new();
        }
        let tags = field.items().iter().filter_map(Field::given);
        tags.filter_map(|(Name(tag), span)| self.spend(1, span).map(|()| tag.clone())).collect()
    }

    /// A list that replaces `inherited`, or holds it in the place of its `"..."`.
    pub(super) fn inherit<T, U>(
        &mut self,
        field: &Field<Heritable<T>>,
        key: &str,
        inherited: Vec<U>,
        mut resolve: impl FnMut(&mut Self, &Field<T>) -> Option<U>,
    ) -> Vec<U> {
        self.may_lack_labels |= field.is_doubtful();
        let Some((list, span)) = field.given() else { return inherited };
        let kept = if list.mark.is_some() { inherited } else { Vec::new() };
        if kept.len() + list.own.len() > limits::LIST {
            self.report.add(span, format!("{key} holds at most {} entries", limits::LIST));
            self.may_lack_labels = true;
            return Vec::new();
        }
        let (before, after) = list.own.split_at(list.mark.unwrap_or(0));
        let mut entries: Vec<_> = before.iter().filter_map(|entry| resolve(self, entry)).collect();
        entries.extend(kept);
        entries.extend(after.iter().filter_map(|entry| resolve(self, entry)));
        entries
    }
}
