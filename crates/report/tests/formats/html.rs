use crate::{UNRULY, check, gate, report};
use serde_json::json;

#[test]
fn no_name_adds_a_tag() {
    let tags = |name: &str| {
        let mut result = gate(vec![check(name, "moved")]);
        (result["notes"], result["faults"]) = (json!([name]), json!([{ "message": name, "battles": 1 }]));
        let html = report(&result).html();
        assert!(!html.contains(['\0', '\u{1b}', '\u{202e}']));
        html.matches('<').count()
    };
    assert_eq!(UNRULY.map(tags), [tags("red"); UNRULY.len()]);
}

#[test]
fn a_study_that_is_cut_short_foregone_or_faulty_says_so() {
    let mut result = gate(vec![]);
    assert!(!report(&result).html().contains(r#"class="notice""#));
    (result["interrupted"], result["foregone"]) = (json!(true), json!(true));
    result["faults"] = json!([{ "message": "division by zero", "battles": 3, "watch": { "seed": "0x7" } }]);
    let html = report(&result).html();
    for wanted in [
        "Interrupted. </strong>This is what was known after 12,000 battles.",
        "Nothing is random. </strong>",
        r#"division by zero (in 3 battles) <button type="button" title="fracas run balance.toml --seed 0x7">"#,
    ] {
        assert!(html.contains(wanted), "{wanted}");
    }
}
