//! Where a new key goes, and how it is spelt, in each of the ways that TOML and JSON have to write a table.

use super::splice::Splice;
use crate::syntax::quoted;
use crate::tree::{Entry, Node, Value};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// A JSON object or an inline table.
    Braces,
    /// The lines under a `[header]`, or before the first.
    Section,
    /// Only a part of longer keys or headers, as `a` is in `a.b = 1` and `[a.b]`.
    Implied,
}

/// The tables from the top one down, each with its key. One in a list has the list's.
type Chain<'a> = Vec<(&'a str, &'a Node)>;

/// Gives `keys` the value `literal` in the table that is written at `span`.
pub(super) fn add(text: &str, root: &Node, span: Range<usize>, keys: &[String], literal: &str) -> Option<Splice> {
    let chain = chain_to("", root, &span)?;
    let (table, is_json) = (chain.last()?.1, form(text, root) == Form::Braces);
    if chain.len() == 1 && !is_json && keys.len() > 1 {
        let gap = if text.ends_with('\n') { "\n" } else { "\n\n" };
        let section = format!("{gap}[{}]\n{}\n", toml_key(&keys[0]), setting(&keys[1..], literal, false));
        return Some(Splice::insert(text.len(), section));
    }

    let holder = chain.iter().rposition(|(_, table)| form(text, table) != Form::Implied)?;
    let prefix: String = chain[holder + 1..].iter().map(|(key, _)| toml_key(key) + ".").collect();
    let setting = setting(keys, literal, is_json);
    Some(match (form(text, chain[holder].1), last_setting(text, table)) {
        (Form::Braces, Some(last)) => after_in_braces(text, last, chain[holder].1, &(prefix + &setting)),
        (Form::Braces, None) => {
            let gap = if text[span.start + 1..].starts_with('}') { " " } else { "" };
            Splice::insert(span.start + 1, format!(" {setting}{gap}"))
        }
        (_, Some(last)) => {
            let line = format!("\n{}{prefix}{setting}", indent(text, last.key_span.range().start));
            Splice::insert(line_end(text, last.node.span.range().end), line)
        }
        (_, None) if prefix.is_empty() => Splice::insert(line_end(text, span.start), format!("\n{setting}")),
        (_, None) => {
            let header: Vec<_> = chain[1..].iter().map(|(key, _)| toml_key(key)).collect();
            Splice::insert(above_comments(text, span.start), format!("[{}]\n{setting}\n\n", header.join(".")))
        }
    })
}

fn chain_to<'a>(key: &'a str, node: &'a Node, span: &Range<usize>) -> Option<Chain<'a>> {
    match &node.value {
        Value::Table(_) if node.span.range() == *span => Some(vec![(key, node)]),
        Value::Table(table) => {
            let below = table.entries().iter().find_map(|entry| chain_to(&entry.key, &entry.node, span))?;
            Some([(key, node)].into_iter().chain(below).collect())
        }
        Value::List(items) => items.iter().find_map(|item| chain_to(key, item, span)),
        _ => None,
    }
}

/// An implied table's span is its key.
fn form(text: &str, table: &Node) -> Form {
    match text[table.span.range()].chars().next() {
        Some('{') => Form::Braces,
        Some('[') | None => Form::Section,
        Some(_) => Form::Implied,
    }
}

/// The table's last `key = value`, which leaves out what has a header of its own.
fn last_setting<'a>(text: &str, table: &'a Node) -> Option<&'a Entry> {
    let Value::Table(table) = &table.value else { return None };
    let is_table = |node: &Node, wanted| matches!(node.value, Value::Table(_)) && form(text, node) == wanted;
    let settings = table.entries().iter().filter_map(|entry| match &entry.node.value {
        Value::List(items) if items.iter().any(|item| is_table(item, Form::Section)) => None,
        _ if is_table(&entry.node, Form::Section) => None,
        _ if is_table(&entry.node, Form::Implied) => last_setting(text, &entry.node),
        _ => Some(entry),
    });
    settings.max_by_key(|entry| entry.node.span.range().end)
}

/// On a line of its own if `last` has one, and then after that line's comment.
fn after_in_braces(text: &str, last: &Entry, braces: &Node, setting: &str) -> Splice {
    let (key, end) = (last.key_span.range().start, last.node.span.range().end);
    let (braces, rest) = (braces.span.range(), &text[end..line_end(text, end)]);
    let has_own_line = line_start(text, key) > braces.start && end + rest.len() < braces.end;
    let (has_comma, after) = rest.trim_start().strip_prefix(',').map_or((false, rest), |after| (true, after));
    if !has_own_line || !(after.trim().is_empty() || ["#", "//"].iter().any(|mark| after.trim().starts_with(mark))) {
        return Splice::insert(end, format!(", {setting}"));
    }
    let (before, behind) = if has_comma { ("", ",") } else { (",", "") };
    Splice { range: end..end + rest.len(), text: format!("{before}{rest}\n{}{setting}{behind}", indent(text, key)) }
}

fn setting(keys: &[String], literal: &str, is_json: bool) -> String {
    let value = match &keys[1..] {
        [] => literal.into(),
        inner => format!("{{ {} }}", setting(inner, literal, is_json)),
    };
    if is_json { format!("{}: {value}", quoted(&keys[0])) } else { format!("{} = {value}", toml_key(&keys[0])) }
}

fn toml_key(key: &str) -> String {
    let is_bare = key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
    if is_bare { key.into() } else { quoted(key) }
}

fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |end| end + 1)
}

fn line_end(text: &str, offset: usize) -> usize {
    text[offset..].find('\n').map_or(text.len(), |length| offset + length)
}

fn indent(text: &str, offset: usize) -> &str {
    let line = &text[line_start(text, offset)..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// The start of a line, or of the comments that introduce it.
fn above_comments(text: &str, offset: usize) -> usize {
    let start = line_start(text, offset);
    let comments = text[..start].split_inclusive('\n').rev().take_while(|line| line.trim_start().starts_with('#'));
    start - comments.map(str::len).sum::<usize>()
}
