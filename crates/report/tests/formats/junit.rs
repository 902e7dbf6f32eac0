use crate::{UNRULY, check, gate, report};
use fracas_report::text::printable;
use roxmltree::{Document, Node};

fn all<'a>(xml: &'a Document, tag: &str) -> Vec<Node<'a, 'a>> {
    xml.descendants().filter(|node| node.has_tag_name(tag)).collect()
}

#[test]
fn each_check_is_a_case_and_a_failure_leads_to_its_battle() {
    let checks = vec![check("a", "steady"), check("b", "moved"), check("c", "unfinished")];
    let text = report(&gate(checks)).junit().unwrap();
    let xml = Document::parse(&text).unwrap();
    let totals =
        ["tests", "failures", "errors", "skipped"].map(|name| all(&xml, "testsuite")[0].attribute(name).unwrap());
    assert_eq!(totals, ["3", "1", "0", "1"]);
    let cases = all(&xml, "testcase").into_iter().map(|case| {
        let [name, class] = ["name", "classname"].map(|name| case.attribute(name).unwrap());
        format!("{class} {name} {}", case.first_element_child().unwrap().tag_name().name())
    });
    assert_eq!(cases.collect::<Vec<_>>(), ["duel.toml a system-out", "duel.toml b failure", "duel.toml c skipped"]);
    let failure = all(&xml, "failure")[0];
    assert_eq!((failure.attribute("message"), failure.attribute("type")), (Some("b is moved"), Some("moved")));
    assert_eq!(
        failure.text().unwrap(),
        "b is moved\nteam: b\nbaseline: 50.0% (48.5 to 51.5%)\nnow: 58.0% (56.5 to 59.5%)\n\
         change in points: +8.0 (+6.0 to +10.0)\nrange: 40 to 60%\nbattles: 4,000\n\
         watch: fracas run duel.toml --match b blue --seed 0x2A"
    );
}

#[test]
fn any_name_reads_back_as_text() {
    let checks = UNRULY.iter().chain(&["\u{ffff}"]).map(|name| check(name, "moved"));
    let text = report(&gate(checks.collect())).junit().unwrap();
    let xml = Document::parse(&text).unwrap();
    let names: Vec<_> = all(&xml, "testcase").iter().map(|case| case.attribute("name").unwrap()).collect();
    assert_eq!(names, [&UNRULY.map(printable)[..], &[r"\u{ffff}".into()]].concat());
}
