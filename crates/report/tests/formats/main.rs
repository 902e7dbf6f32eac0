//! Reports read back by independent parsers. `page/tests` opens the pages in Chromium.

mod commands;
mod csv;
mod html;
mod junit;
mod markdown;
mod stopped;

use fracas_report::Report;
use serde_json::{Value, json};
use std::path::Path;

/// Names that would be markup somewhere.
const UNRULY: [&str; 16] = [
    "</script><img src=x onerror=alert(1)>",
    "<!-- <script>",
    "a|b \\| c\\",
    "`tick` ``two`` `",
    "*bold* _slant_ __init__ fire_mage ~~gone~~",
    "[link](https://example.com) ![i](x) www.example.com",
    "&amp; &#60; ]]> \"quoted\" 'single'",
    "# heading",
    "- item",
    "1. item",
    "> quote",
    "---",
    "$x$ @name #12 :smile:",
    "line\nbreak\r\t\0\u{1b}[2J\u{202e}",
    "骑士 ы 🗡",
    "</details> | --- |",
];

fn estimate(value: f64, margin: f64) -> Value {
    json!({ "value": value, "low": value - margin, "high": value + margin })
}

fn check(name: &str, verdict: &str) -> Value {
    json!({
        "name": name, "file": "duel.toml", "team": name, "battles": 4000, "range": [0.4, 0.6],
        "baseline": estimate(0.5, 0.015), "now": estimate(0.58, 0.015), "change": estimate(0.08, 0.02),
        "verdict": verdict, "failed": verdict == "moved", "message": format!("{name} is {verdict}"),
        "watch": { "seed": "0x2A", "match": [name, "blue"], "counts": null, "swapped": false, "set": [] },
    })
}

fn gate(checks: Vec<Value>) -> Value {
    let passed = checks.iter().all(|check| check["failed"] == false);
    json!({
        "study": "gate", "seed": "0x1", "battles": 12000, "checksum": "0x00ab", "interrupted": false, "foregone": false,
        "faults": [], "passed": passed, "tolerance": 0.025, "notes": [], "checks": checks,
    })
}

fn report(result: &Value) -> Report {
    Report::new(result, Path::new("balance.toml"), &[]).unwrap()
}

#[test]
fn what_is_no_study_is_refused_with_the_cause() {
    let refusal = |json: Value| Report::new(&json, Path::new("a.toml"), &[]).unwrap_err().to_string();
    assert_eq!(refusal(json!({ "battles": 1 })), "not the result of a study: missing field `study`");
    assert!(refusal(json!({ "study": "poll", "battles": 1 })).contains("unknown variant `poll`"));
    assert!(refusal(json!({ "study": "matrix", "battles": 1 })).contains("missing field"));
}
