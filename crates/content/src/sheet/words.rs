//! What the words in a cell mean, as people and their spreadsheet programs write them.

use super::grid::Kind;

pub(super) const ERROR: Kind = Kind::Fault("this cell holds an error of the spreadsheet", "mend its formula");
pub(super) const DATE: Kind = Kind::Fault(
    "this cell holds a date or a time of day",
    "a spreadsheet makes one of 1.5 or 1/6: format the cell as a number or as text, and type the value again",
);

/// A spreadsheet saves its truths in its own language.
const TRUTHS: [[&str; 2]; 12] = [
    ["false", "true"],
    ["falsch", "wahr"],
    ["faux", "vrai"],
    ["falso", "verdadero"],
    ["falso", "verdadeiro"],
    ["falso", "vero"],
    ["onwaar", "waar"],
    ["falskt", "sant"],
    ["fałsz", "prawda"],
    ["nepravda", "pravda"],
    ["epätosi", "tosi"],
    ["ложь", "истина"],
];
const ANSWERS: [[&str; 2]; 8] =
    [["no", "yes"], ["n", "y"], ["off", "on"], ["0", "1"], ["0.0", "1.0"], ["f", "t"], ["✗", "✓"], ["☐", "☑"]];
const NOTES: [&str; 7] = ["note", "notes", "comment", "comments", "remark", "remarks", "description"];
const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec mrz mär mai okt dez janv févr mars avr juin juil août \
                      sept déc ene abr ago dic";

/// Whether they differ only in case, and in what stands between their words.
pub(super) fn is_same(a: &str, b: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|it| !it.is_whitespace() && !"_-.".contains(*it)).flat_map(char::to_lowercase)
    }
    letters(a).eq(letters(b))
}

fn choice(text: &str, pairs: &[[&str; 2]]) -> Option<bool> {
    let text = text.to_lowercase();
    pairs.iter().find_map(|pair| pair.iter().position(|word| *word == text)).map(|index| index == 1)
}

pub(super) fn truth(text: &str) -> Option<bool> {
    choice(text, &TRUTHS)
}

/// What is a truth only where nothing else is wanted.
pub(super) fn answer(text: &str) -> Option<bool> {
    choice(text, &ANSWERS).or(matches!(text, "x" | "X" | "✔").then_some(true))
}

/// A dash, as people put where there is nothing to say.
pub(super) fn is_blank(text: &str) -> bool {
    matches!(text, "-" | "–" | "—" | "--")
}

/// Whether a row, a column or a sheet that starts so is left out.
pub(super) fn is_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}

pub(super) fn is_note_title(text: &str) -> bool {
    NOTES.iter().any(|note| is_same(text, note))
}

/// Whether text that is alone in its row is a heading or a footnote, rather than a name.
pub(super) fn is_prose(text: &str) -> bool {
    text.starts_with(['*', '`', '-', '=', '(', '—'])
        || text.ends_with(['.', ':'])
        || text.contains(": ")
        || text.split_whitespace().count() > 3
}

pub(super) fn is_total(name: &str) -> bool {
    let name = name.trim_end_matches(':');
    name.starts_with(char::is_uppercase)
        && ["total", "totals", "subtotal", "grand total", "sum", "average"].iter().any(|it| is_same(name, it))
}

/// `#DIV/0!`, `#NAME?` and the like in any language, and LibreOffice's `Err:502`.
pub(super) fn is_error_code(text: &str) -> bool {
    let is_code = |rest: &str| rest.ends_with(['!', '?']) && !rest.contains(|it: char| it.is_lowercase() || it == ' ');
    match text.strip_prefix('#') {
        Some(rest) => is_code(rest) || matches!(rest, "N/A" | "NV" | "N/D" | "Н/Д"),
        None => text.strip_prefix("Err:").is_some_and(|number| number.parse::<u16>().is_ok()),
    }
}

/// `1-Feb`, `Jan 25`, `2024-01-06`, `1/6/24` or `1:30`. Some would pass as formulas.
pub(super) fn is_date(text: &str) -> bool {
    let is_digits = |part: &str| (1..=4).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_month = |part: &str| MONTHS.split(' ').any(|month| part.to_lowercase() == month);
    let day = text.split([' ', 'T']).next().unwrap_or_default();
    let in_figures = |sign, least| day.split(sign).count() >= least && day.split(sign).all(is_digits);
    let parts: Vec<_> = text.split(['-', '.', ' ', '/']).filter(|part| !part.is_empty()).take(4).collect();
    let in_words = parts.iter().any(|part| is_month(part))
        && parts.iter().filter(|part| is_digits(part)).count() + 1 == parts.len();
    in_figures('/', 3) || in_figures('-', 3) || in_figures('.', 3) || in_figures(':', 2) || parts.len() > 1 && in_words
}

/// `10-15`, which as a formula is −5.
pub(super) fn is_range(text: &str) -> bool {
    text.split_once('-').is_some_and(|(low, high)| low.parse::<u32>().is_ok() && high.parse::<u32>().is_ok())
}

/// The text within quotes, if there is nothing beside them.
pub(super) fn unquoted(text: &str) -> Option<String> {
    let within =
        |open, close| text.strip_prefix(open)?.strip_suffix(close).filter(|it| !it.contains(close)).map(String::from);
    match text.starts_with('"') {
        true => serde_json::from_str(text).ok(),
        false => within('\'', '\'').or_else(|| within('“', '”')).or_else(|| within('„', '“')),
    }
}
