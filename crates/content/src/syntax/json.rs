//! JSON, with the liberties that have only one reading: comments, trailing commas, single quotes, `.5` and `0x10`.

use super::gauge::Cost;
use super::{Syntax, decimal, slips};
use crate::diagnostic::{Report, Span, quote};
use crate::tree::{Entry, Node, Table, Value};
use jsonc_parser::common::{Range, Ranged};
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::tokens::Token;
use jsonc_parser::{CollectOptions, ParseOptions, Scanner, ScannerOptions, ast};

fn scan(text: &str) -> impl Iterator<Item = (usize, Token<'_>)> {
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    std::iter::from_fn(move || scanner.scan().ok()?.map(|token| (scanner.token_start(), token)))
}

pub(super) fn costs(text: &str) -> impl Iterator<Item = Cost> {
    scan(text).map(|(offset, token)| {
        let depth = match token {
            Token::OpenBrace | Token::OpenBracket => 1,
            Token::CloseBrace | Token::CloseBracket => -1,
            _ => 0,
        };
        Cost { offset, depth, tables: usize::from(token == Token::OpenBrace) }
    })
}

pub(super) fn starts_as_object(text: &str) -> bool {
    let first = scan(text).find(|(_, token)| !matches!(token, Token::CommentLine(_) | Token::CommentBlock(_)));
    matches!(first, Some((_, Token::OpenBrace)))
}

pub(super) fn parse(text: &str, whole: Span, report: &mut Report) -> Option<Node> {
    // Extended escapes would silently drop the backslash of a Windows path.
    let options = ParseOptions {
        allow_missing_commas: false,
        allow_loose_object_property_names: false,
        allow_extended_string_escapes: false,
        ..ParseOptions::default()
    };
    match jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &options).map(|parsed| parsed.value) {
        Ok(Some(object @ ast::Value::Object(_))) => return Some(convert(object, whole, report)),
        Ok(other) => {
            let span = other.map_or(whole.part(0..0), |value| span(whole, value.range()));
            report.add_hinted(span, "a battle in JSON is one object", "write { \"units\": …, \"teams\": … }");
        }
        Err(error) => report_error(text, &error, whole, report),
    }
    None
}

fn span(whole: Span, range: Range) -> Span {
    whole.part(range.start..range.end)
}

fn report_error(text: &str, error: &ParseError, whole: Span, report: &mut Report) {
    let at = span(whole, error.range());
    // The parser lets a string run on into the next line, and stumbles only there.
    let line = slips::line_around(text, error.range().start);
    let runaway = line.start.checked_sub(1).filter(|&end| slips::has_open_string(&text[slips::line_around(text, end)]));
    match (slips::find(text, runaway.unwrap_or(error.range().start), Syntax::Json), error.kind()) {
        (_, ParseErrorKind::UnterminatedObject | ParseErrorKind::UnterminatedArray) => {
            report.add_hinted(at, "this bracket is never closed", "is the end of the file missing?");
        }
        (Some(slip), _) => report.add_hinted(whole.part(slip.range), slip.message, slip.hint),
        (_, ParseErrorKind::ExpectedStringObjectProperty) => {
            report.add_hinted(at, "a key in JSON needs quotes", format!("write {}", quote(report.text(at))));
        }
        (_, ParseErrorKind::ExpectedComma) => report.add(at, "a comma is missing here"),
        (_, ParseErrorKind::MultipleRootJsonValues) => {
            report.add_hinted(
                at,
                "this follows the end of the JSON value",
                "a battle is one object, in one pair of { }",
            );
        }
        (_, kind) => report.add(at, format!("this is not valid JSON: {}", kind.to_string().to_lowercase())),
    }
}

fn convert(value: ast::Value<'_>, whole: Span, report: &mut Report) -> Node {
    let at = span(whole, value.range());
    let value = match value {
        ast::Value::StringLit(text) => Value::Text(text.value.into_owned()),
        ast::Value::NumberLit(number) => Value::Number(match number.value.split_once(['x', 'X']) {
            Some((sign, digits)) => decimal(&format!("{sign}{digits}"), 16),
            None => number.value.into(),
        }),
        ast::Value::BooleanLit(truth) => Value::Bool(truth.value),
        ast::Value::NullKeyword(_) => Value::Foreign("null"),
        ast::Value::Array(list) => {
            Value::List(list.elements.into_iter().map(|item| convert(item, whole, report)).collect())
        }
        ast::Value::Object(object) => {
            let entries = object.properties.into_iter().map(|property| Entry {
                key_span: span(whole, property.name.range()),
                key: property.name.into_string(),
                node: convert(property.value, whole, report),
            });
            Value::Table(Table::new(entries.collect(), |later, first| {
                report.add_repeated(later.key_span, first.key_span, None)
            }))
        }
    };
    Node { span: at, value }
}
