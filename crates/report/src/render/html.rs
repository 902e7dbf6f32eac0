//! The page. Its text and tables are plain HTML, and its script only draws the figures and copies commands.

use crate::document::{Cell, Column, Document, Replay, Section, Table, Tone};
use crate::figure::Figure;
use fracas_replay::page::import_map;
use maud::{DOCTYPE, Markup, PreEscaped, html};

const STYLE: &str = include_str!("../../page/src/page.css");
const MODULES: &[(&str, &str)] = &[
    ("chart", include_str!("../../page/src/chart.js")),
    ("clipboard", include_str!("../../page/src/clipboard.js")),
    ("heat", include_str!("../../page/src/heat.js")),
    ("histogram", include_str!("../../page/src/histogram.js")),
    ("intervals", include_str!("../../page/src/intervals.js")),
    ("line", include_str!("../../page/src/line.js")),
    ("main", include_str!("../../page/src/main.js")),
];
/// The name, the script and the licence of each, in the order of loading.
const LIBRARIES: [(&str, &str, &str); 2] = [
    ("D3", include_str!("../../page/vendor/d3.min.js"), include_str!("../../page/vendor/d3.LICENSE")),
    (
        "Observable Plot",
        include_str!("../../page/vendor/plot.umd.min.js"),
        include_str!("../../page/vendor/plot.LICENSE"),
    ),
];
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data:";

pub fn page(document: &Document) -> String {
    let file = document.facts.iter().find(|(name, _)| *name == "file");
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="generator" content="Fracas report";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                link rel="icon" href="data:,";
                title { (document.title) @if let Some((_, file)) = file { " · " (file) } }
                style { (PreEscaped(STYLE)) }
                (PreEscaped(import_map("report", MODULES)))
            }
            body {
                (header(document))
                main { @for part in &document.sections { (section(part)) } }
                (footer())
                aside #copied role="status" hidden { span {} code {} }
                @for (_, script, _) in LIBRARIES { script { (PreEscaped(script)) } }
                script type="module" { (PreEscaped(r#"import "report/main.js";"#)) }
            }
        }
    };
    page.into_string() + "\n"
}

fn header(document: &Document) -> Markup {
    html! {
        header {
            h1 class=(class(document.tone)) { (document.title) }
            p #summary { (document.summary) }
            dl { @for (name, fact) in &document.facts { div { dt { (name) } dd { (fact) } } } }
            @for notice in &document.notices {
                p.notice {
                    strong { (notice.title) ". " } (notice.text)
                    @if let Some(replay) = &notice.replay { " " (button(replay)) }
                }
            }
        }
    }
}

fn section(section: &Section) -> Markup {
    html! {
        section {
            h2 { (section.title) }
            @if let Some(figure) = &section.figure {
                figure {
                    figcaption { (section.caption) }
                    script type="application/json" { (PreEscaped(script_safe(figure))) }
                    div.chart {}
                }
            }
            @if let Some(rows) = &section.table {
                @if section.figure.is_some() {
                    details open[!rows.folded] { summary { "Table" } (table(rows)) }
                } @else {
                    (table(rows))
                }
            }
            @if !section.diff.is_empty() {
                pre.diff { @for line in &section.diff { span class=(class(tone_of_diff(line))) { (line) "\n" } } }
            }
        }
    }
}

fn table(table: &Table) -> Markup {
    html! {
        div.table tabindex="0" { table {
            thead { tr { @for column in &table.columns {
                th.number[column.is_numeric && !column.has_intervals] colspan=[span(column)] { (column.heading) }
            } } }
            tbody { @for row in &table.rows {
                tr { @for (content, column) in row.iter().zip(&table.columns) { (cell(content, column)) } }
            } }
        } }
    }
}

/// An interval has a cell of its own, so that the values line up.
fn span(column: &Column) -> Option<u8> {
    column.has_intervals.then_some(2)
}

fn cell(cell: &Cell, column: &Column) -> Markup {
    html! {
        @match cell {
            Cell::Empty => td colspan=[span(column)] {},
            Cell::Text(text) => td { (text) },
            Cell::Number(number) => td.number { (number) },
            Cell::Estimate { value, interval } => { td.number { (value) } td.interval { (interval) } },
            Cell::Verdict(text, tone) => td class={ "verdict " (class(*tone)) } { (text) },
            Cell::Replay(replay) => td { (button(replay)) },
        }
    }
}

fn button(replay: &Replay) -> Markup {
    html! { button type="button" title=(replay.command) { (replay.seed) } }
}

fn footer() -> Markup {
    html! {
        footer {
            p {
                "Whiskers, bands and ranges in small print are confidence intervals. Click a mark or a seed to copy the "
                "command that plays its battle. With " code { "view" } " in place of " code { "run" }
                ", it shows the battle in a browser."
            }
            noscript { p { "The charts need JavaScript. The tables hold the same figures." } }
            details {
                summary { "Made by Fracas " (env!("CARGO_PKG_VERSION")) ", and drawn with Observable Plot and D3" }
                @for (name, _, licence) in LIBRARIES { pre { (name) "\n\n" (licence) } }
            }
        }
    }
}

/// With no `<` in it, nothing can end its element.
fn script_safe(figure: &Figure) -> String {
    serde_json::to_string(figure).expect("a figure has only text as keys").replace('<', "\\u003c")
}

fn tone_of_diff(line: &str) -> Tone {
    match line.as_bytes() {
        [b'+', b'+', b'+', b' ', ..] | [b'-', b'-', b'-', b' ', ..] | [b'@', ..] => Tone::Faint,
        [b'+', ..] => Tone::Good,
        [b'-', ..] => Tone::Bad,
        _ => Tone::Plain,
    }
}

fn class(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Faint => "faint",
        Tone::Good => "good",
        Tone::Bad => "bad",
    }
}
