use crate::{UNRULY, check, gate, report};
use fracas_report::command_line;
use fracas_report::text::printable;
use pulldown_cmark::{Event, Options, Parser, TagEnd};
use serde_json::{Value, json};
use std::path::Path;

/// What a reader sees: the text of each cell, paragraph and so on; and every piece of markup but code.
fn read(result: &Value) -> (Vec<String>, Vec<String>) {
    let markdown = report(result).markdown();
    let (mut texts, mut markup) = (vec![String::new()], Vec::new());
    let dialect = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_MATH | Options::ENABLE_GFM;
    for event in Parser::new_ext(&markdown, dialect) {
        match event {
            Event::Text(text) | Event::Code(text) => texts.last_mut().unwrap().push_str(&text),
            Event::End(TagEnd::TableCell | TagEnd::Paragraph | TagEnd::Heading(_)) => texts.push(String::new()),
            other => markup.push(format!("{other:?}")),
        }
    }
    (texts, markup)
}

#[test]
fn a_gate_names_its_failures_first() {
    assert_eq!(
        report(&gate(vec![check("a", "steady"), check("b", "moved")])).markdown(),
        "## Gate failed

1 of 2 checks failed, at a tolerance of 2.5 points.

### Failures

| check | what happened | watch |
| --- | --- | --- |
| b | b is moved | `fracas run duel.toml --match b blue --seed 0x2A` |

### Win rates

| check | verdict | baseline | now | change in points | range | battles | watch |
| --- | --- | ---: | ---: | ---: | --- | ---: | --- |
| b | **moved** | 50.0% (48.5 to 51.5%) | 58.0% (56.5 to 59.5%) | +8.0 (+6.0 to +10.0) | 40 to 60% | 4,000 | \
`fracas run duel.toml --match b blue --seed 0x2A` |
| a | steady | 50.0% (48.5 to 51.5%) | 58.0% (56.5 to 59.5%) | +8.0 (+6.0 to +10.0) | 40 to 60% | 4,000 | \
`fracas run duel.toml --match a blue --seed 0x2A` |

file `balance.toml` · battles `12,000` · seed `0x1` · checksum `0x00ab`
"
    );
}

#[test]
fn any_name_and_its_command_read_back_from_a_table() {
    let (_, plain) = read(&gate(vec![check("red", "moved")]));
    for name in UNRULY {
        let pairing = fracas_content::match_assignment([name, "blue"], None, false);
        let command = command_line("run", Path::new("duel.toml"), &[pairing]) + " --seed 0x2A";
        let (texts, markup) = read(&gate(vec![check(name, "moved")]));
        assert_eq!(markup, plain, "{name}");
        assert_eq!(texts[6..9], [printable(name), printable(&format!("{name} is moved")), command]);
    }
}

#[test]
fn any_name_can_open_a_paragraph() {
    let weights = |team| json!({ "study": "weights", "battles": 1, "team": team, "win_rate": crate::estimate(0.5, 0.1), "weights": [] });
    for name in UNRULY {
        let (texts, markup) = read(&weights(name));
        assert_eq!(markup, read(&weights("red")).1, "{name}");
        assert!(texts[1].starts_with(&format!("{} wins 50.0%", printable(name))), "{}", texts[1]);
    }
}

#[test]
fn a_diff_cannot_close_its_fence() {
    let diff = "-a = 1\n+a = 2\n ```\n \t# note\n";
    let tune = json!({ "study": "tune", "battles": 1, "met": true, "changes": [], "targets": [], "diff": diff });
    assert!(read(&tune).0.iter().any(|text| text.starts_with(diff)));
    assert_eq!(report(&tune).junit(), None);
}
