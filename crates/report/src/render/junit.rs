//! JUnit XML, which CI services show as a list of tests.

use crate::document::{Case, CaseResult, Document};
use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};
use std::io;

type Xml = Writer<Vec<u8>>;

pub fn suite(document: &Document, cases: &[Case]) -> String {
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
    write(document, cases, &mut xml).expect("a vector takes any bytes");
    let text = String::from_utf8_lossy(xml.get_ref());
    // Besides controls, which a document never holds, XML forbids only these two.
    text.replace('\u{fffe}', r"\u{fffe}").replace('\u{ffff}', r"\u{ffff}") + "\n"
}

fn write(document: &Document, cases: &[Case], xml: &mut Xml) -> io::Result<()> {
    let count = |result| cases.iter().filter(|case| case.result == result).count().to_string();
    let (tests, failures, skipped) = (cases.len().to_string(), count(CaseResult::Failed), count(CaseResult::Skipped));
    let totals = [("name", "fracas gate"), ("tests", &tests), ("failures", &failures), ("errors", "0")];
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuites").with_attributes(totals).write_inner_content(|xml| {
        let suite = xml.create_element("testsuite").with_attributes(totals).with_attribute(("skipped", &*skipped));
        suite.write_inner_content(|xml| contents(document, cases, xml)).map(drop)
    })?;
    Ok(())
}

fn contents(document: &Document, cases: &[Case], xml: &mut Xml) -> io::Result<()> {
    xml.create_element("properties").write_inner_content(|xml| {
        document.facts.iter().try_for_each(|(name, value)| {
            xml.create_element("property").with_attributes([("name", *name), ("value", value)]).write_empty().map(drop)
        })
    })?;
    cases.iter().try_for_each(|case| test_case(case, xml))?;
    let notices = document.notices.iter().map(|notice| {
        let command = notice.replay.as_ref().map_or(String::new(), |replay| format!("\nwatch: {}", replay.command));
        format!("\n{}. {}{command}", notice.title, notice.text)
    });
    let output = document.summary.clone() + &notices.collect::<String>();
    xml.create_element("system-out").write_text_content(BytesText::new(&output))?;
    Ok(())
}

fn test_case(case: &Case, xml: &mut Xml) -> io::Result<()> {
    // Some services show only the attribute `message`, and some only the element's text.
    let details = format!("{}\n{}", case.message, case.details.join("\n"));
    let (details, message) = (BytesText::new(&details), ("message", &*case.message));
    let names = [("name", &*case.name), ("classname", &case.file)];
    xml.create_element("testcase").with_attributes(names).write_inner_content(|xml| {
        match case.result {
            CaseResult::Passed => xml.create_element("system-out").write_text_content(details),
            CaseResult::Skipped => xml.create_element("skipped").with_attribute(message).write_empty(),
            CaseResult::Failed => xml
                .create_element("failure")
                .with_attributes([message, ("type", &case.verdict)])
                .write_text_content(details),
        }
        .map(drop)
    })?;
    Ok(())
}
