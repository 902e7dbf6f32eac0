//! The ways in which people, keyboards and word processors write a character or a number, and what to write instead.

use crate::diagnostic::is_unprintable;
use crate::unicode::nfkc;
use fracas_core::Amount;

/// A cause, and its cure.
pub(crate) struct Advice {
    pub(crate) cause: String,
    pub(crate) cure: String,
}

impl Advice {
    pub(crate) fn new(cause: impl Into<String>, cure: impl Into<String>) -> Self {
        Self { cause: cause.into(), cure: cure.into() }
    }

    /// Both, as a hint under another message.
    pub(crate) fn hint(self) -> String {
        format!("{}: {}", self.cause, self.cure)
    }
}

/// What is wrong with a character that looks like another, or like nothing.
pub(crate) fn odd_character(character: char) -> Option<Advice> {
    let advice =
        |name: &str, cure: &str| Some(Advice::new(format!("this is {name} (U+{:04X})", u32::from(character)), cure));
    match character {
        ' '..='~' | '\t' | '\n' => None,
        '“' | '”' | '„' | '‟' | '«' | '»' | '″' | '「' | '」' => {
            advice("a curly quote", "type a straight one: \"")
        }
        '‘' | '’' | '‚' | '′' | '´' => advice("a curly quote", "type a straight one: '"),
        '−' | '‐'..='―' => advice("a typographic minus or dash", "type a plain -"),
        '×' | '·' => advice("a multiplication sign", "type *"),
        '÷' => advice("a division sign", "type /"),
        '。' => advice("a full-width character", "type a plain ."),
        '、' => advice("a full-width character", "type a plain ,"),
        '【' | '】' => advice("a full-width character", "type a plain [ or ]"),
        '！'..='～' => advice("a full-width character", &format!("type a plain {}", nfkc(&character.to_string())[0])),
        '\u{a0}' | '\u{202f}' | '\u{2007}' => advice("a non-breaking space", "type a plain space"),
        _ if character.is_control() => advice("a control character", "delete it"),
        _ if is_unprintable(character) || matches!(character, '\u{200c}' | '\u{200d}') => {
            advice("an invisible character", "delete it")
        }
        _ if character.is_whitespace() => advice("an unusual space", "type a plain space"),
        _ if character.is_numeric() => advice("not a plain digit", "type the number with 0 to 9"),
        _ => None,
    }
}

/// Advice for digits with a comma among them, such as `0,5` or `1,000`.
pub(crate) fn comma_in_number(text: &str) -> Option<Advice> {
    let (whole, rest) = text.split_once(',')?;
    let plain = text.replace([',', '.'], "").parse::<Amount>();
    if plain.is_err() || !rest.starts_with(|digit: char| digit.is_ascii_digit()) {
        return None;
    }
    let decimal = format!("{}.{rest}", whole.replace('.', ""));
    let grouped = text.replace(',', "");
    Some(if rest.contains([',', '.']) {
        Advice::new(format!("{text} has commas between its thousands"), format!("write {grouped}"))
    } else if rest.len() == 3 && !whole.contains('.') && !whole.trim_start_matches('-').starts_with('0') {
        Advice::new(format!("{text} has a decimal comma or a thousands comma"), format!("write {decimal} or {grouped}"))
    } else {
        Advice::new(format!("{text} has a decimal comma"), format!("write {decimal}"))
    })
}

/// Advice for `2d6`.
pub(crate) fn dice(text: &str) -> Option<Advice> {
    let (count, sides) = text.split_once(['d', 'D'])?;
    let (count, sides) = (u32::from(count.parse::<u16>().ok()?), u32::from(sides.parse::<u16>().ok()?));
    let cure = format!("for any amount from {count} to {0}, write random({count}, {0})", count * sides);
    Some(Advice::new("a formula has no dice", cure))
}

/// Advice for what is meant as a number but is not written as one.
pub(crate) fn odd_number(text: &str) -> Option<Advice> {
    let text = Some(text.trim_matches(' ')).filter(|text| text.len() <= 40)?;
    if let Some(advice) = text.chars().find_map(odd_character).or_else(|| comma_in_number(text)) {
        return Some(advice);
    }
    let advice = |fault: &str, cure: String| Some(Advice::new(format!("{text} {fault}"), cure));
    if let Ok(number) = text.parse::<Amount>() {
        let digits = text.trim_start_matches(['-', '+']).as_bytes();
        return match digits {
            [b'.', ..] | [.., b'.'] => advice("needs a digit on each side of its point", format!("write {number}")),
            [b'0', b'0'..=b'9', ..] => advice("starts with a zero", format!("write {number}")),
            _ => None,
        };
    }
    if let Ok(number) = text.replace([' ', '\''], "").parse::<Amount>() {
        return advice("has a gap in it", format!("write {number}, or put a comma between two numbers"));
    }

    let end = text.find(|sign: char| !sign.is_ascii_digit() && !"+-.,".contains(sign))?;
    let (digits, suffix) = (&text[..end], text[end..].trim_start());
    if let Some(advice) = comma_in_number(digits) {
        return Some(advice);
    }
    let number: Amount = digits.parse().ok()?;
    let seconds =
        |seconds: Amount| advice("has a unit", format!("a time is a plain number of seconds: write {seconds}"));
    match suffix.to_lowercase().as_str() {
        "%" => advice("is a percentage", format!("write it as a fraction: {}", number / 100.into())),
        "s" | "sec" | "secs" | "second" | "seconds" => seconds(number),
        "ms" => seconds(number / 1000.into()),
        "min" | "minute" | "minutes" => seconds(number * 60.into()),
        "t" | "tick" | "ticks" => {
            advice("is a time in ticks", format!("where a time is wanted, write \"{number} ticks\""))
        }
        _ if suffix.starts_with(['/', '*']) => advice("is a calculation", "write its result".into()),
        _ if suffix.chars().all(char::is_alphabetic) => advice("has letters after it", "write a plain number".into()),
        _ => None,
    }
}
