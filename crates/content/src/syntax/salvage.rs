//! What can still be trusted of TOML that has syntax errors.

use toml_parser::lexer::TokenKind;

/// Where a text's syntax errors are.
#[derive(Default)]
pub(super) struct Damage {
    /// Those whose causes are known and lie within their lines, in order.
    pub(super) contained: Vec<usize>,
    /// The first after which the parser only guesses.
    pub(super) fatal: Option<usize>,
}

/// The sound statements, each at its old offset, and the text that was left out.
pub(super) fn split(text: &str, damage: &Damage) -> (String, String) {
    let (mut sound, mut unread) = (String::new(), String::new());
    for end in statement_ends(text) {
        let start = sound.len();
        let statement = &text[start..end];
        // An error may point just past the last character of the text.
        let holds = |&error: &usize| start <= error && (error < end || end == text.len());
        let is_faulty = damage.contained.iter().any(holds);
        if damage.fatal.as_ref().is_some_and(holds) || is_faulty && may_be_a_header(statement) {
            break;
        } else if is_faulty {
            unread += statement;
            sound += &" ".repeat(statement.len() - 1);
            sound.push('\n');
        } else {
            sound += statement;
        }
    }
    unread += &text[sound.len()..];
    (sound, unread)
}

/// After each line break that is outside all brackets, and at the end.
fn statement_ends(text: &str) -> impl Iterator<Item = usize> {
    let mut open = 0;
    let breaks = toml_parser::Source::new(text).lex().filter_map(move |token| {
        match token.kind() {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => open += 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => open -= 1,
            TokenKind::Newline if open == 0 => return Some(token.span().end()),
            _ => {}
        }
        None
    });
    breaks.filter(|&end| end < text.len()).chain([text.len()])
}

/// Without its header, the keys that follow would land in the wrong table.
fn may_be_a_header(statement: &str) -> bool {
    let line = statement.trim();
    let starts_as_key = line.starts_with(|first: char| first.is_alphanumeric() || "_\"'".contains(first));
    let is_setting = starts_as_key && line.trim_end_matches(':').contains(['=', ':']);
    !is_setting && !["//", ";", "#", "```"].iter().any(|mark| line.starts_with(mark))
}
