//! Markdown in GitHub's dialect, for a job's summary or a comment on a pull request.

use crate::document::{Cell, Document, Section, Table, Tone};
use crate::text::counted;

pub fn page(document: &Document) -> String {
    let mut blocks = vec![format!("## {}", document.title), words(&document.summary)];
    for notice in &document.notices {
        let command = notice.replay.as_ref().map_or(String::new(), |replay| format!(" {}", code(&replay.command)));
        blocks.push(format!("> **{}.** {}{command}", notice.title, words(&notice.text)));
    }
    blocks.extend(document.sections.iter().flat_map(section));
    let facts = document.facts.iter().map(|(name, fact)| format!("{name} {}", code(fact)));
    blocks.push(facts.collect::<Vec<_>>().join(" · "));
    blocks.join("\n\n") + "\n"
}

fn section(section: &Section) -> Vec<String> {
    let mut blocks = Vec::new();
    match &section.table {
        Some(long) if long.folded => {
            let rows = counted(long.rows.len() as u64, "row");
            blocks.push(format!("<details><summary>{rows}</summary>\n\n{}\n\n</details>", table(long)));
        }
        short => blocks.extend(short.as_ref().map(table)),
    }
    if !section.diff.is_empty() {
        let lines = section.diff.join("\n");
        let fence = fence(&lines, 3);
        blocks.push(format!("{fence}diff\n{lines}\n{fence}"));
    }
    if !blocks.is_empty() {
        blocks.insert(0, format!("### {}", words(&section.title)));
    }
    blocks
}

fn table(table: &Table) -> String {
    // A table takes a bare `|` for its own, even within a code span.
    let line = |cells: Vec<String>| {
        cells.iter().map(|cell| format!("| {} ", cell.replace('|', r"\|"))).collect::<String>() + "|"
    };
    let headings = table.columns.iter().map(|column| words(&column.heading));
    let rules = table.columns.iter().map(|column| if column.is_numeric { "---:" } else { "---" }.into());
    let rows = table.rows.iter().map(|row| row.iter().map(cell).collect());
    [headings.collect(), rules.collect()].into_iter().chain(rows).map(line).collect::<Vec<_>>().join("\n")
}

fn cell(cell: &Cell) -> String {
    match cell {
        Cell::Empty => String::new(),
        Cell::Verdict(text, Tone::Bad) => format!("**{}**", words(text)),
        Cell::Text(text) | Cell::Number(text) | Cell::Verdict(text, _) => words(text),
        Cell::Estimate { value, interval } => format!("{value} ({interval})"),
        Cell::Replay(replay) => code(&replay.command),
    }
}

/// Sets each word that could be markup as code. A backslash would not stop a mention, a link or an emoji.
fn words(text: &str) -> String {
    let words = text.split(' ').filter(|word| !word.is_empty()).enumerate();
    let shown = words.map(
        |(index, word)| {
            if is_markup(word) || (index == 0 && opens_a_list(word)) { code(word) } else { word.into() }
        },
    );
    shown.collect::<Vec<_>>().join(" ")
}

fn is_markup(word: &str) -> bool {
    let joins = |(before, after): (&str, &str)| {
        before.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric)
    };
    word.contains(|character| r"\`*[]<>|&~#@$".contains(character))
        || word.trim_end_matches(':').contains(':')
        || word.to_ascii_lowercase().contains("www.")
        || word.match_indices('_').any(|(at, _)| !joins((&word[..at], &word[at + 1..])))
}

fn opens_a_list(word: &str) -> bool {
    let is_number = |digits: &str| digits.bytes().all(|digit| digit.is_ascii_digit());
    matches!(word, "-" | "+") || word.strip_suffix(['.', ')']).is_some_and(is_number)
}

fn code(text: &str) -> String {
    let (fence, gap) = (fence(text, 1), if text.contains('`') { " " } else { "" });
    format!("{fence}{gap}{text}{gap}{fence}")
}

/// More backticks than the text has in a row.
fn fence(text: &str, least: usize) -> String {
    let longest = text.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}
