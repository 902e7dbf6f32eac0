//! Text and numbers as people read them.

pub use fracas_content::is_unprintable;

/// The text with escapes such as `\n` and `\u{1b}` for what is unprintable.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if is_unprintable(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// `1,234,567`
pub fn grouped(whole: impl Into<u128>) -> String {
    match whole.into() {
        small @ ..1000 => small.to_string(),
        large => format!("{},{:03}", grouped(large / 1000), large % 1000),
    }
}

/// `1 battle`, `2,000 battles`
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// With at most so many decimals, of which there must be some, and no zeros at their end.
pub fn rounded(number: f64, decimals: usize) -> String {
    format!("{number:.decimals$}").trim_end_matches('0').trim_end_matches('.').into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_become_escapes_and_scripts_stay() {
        assert_eq!(printable("\"骑士\"\\\u{1b}[2J\n\u{9b}\u{202e}ы"), r#""骑士"\\u{1b}[2J\n\u{9b}\u{202e}ы"#);
    }

    #[test]
    fn thousands_are_set_apart() {
        assert_eq!([0, 999, 1000, 20_003_040_u64].map(grouped), ["0", "999", "1,000", "20,003,040"]);
    }
}
