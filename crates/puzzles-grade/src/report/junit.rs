//! JUnit XML: `fail` is a failure, and `review` and `broken` are errors.

use std::io::{self, Read, Write};

use quick_xml::Writer;
use quick_xml::events::BytesText;

use crate::marks::{Mark, Marks, Outcome};
use crate::visible::escaped;

#[derive(Default)]
pub struct Totals {
    tests: usize,
    failures: usize,
    errors: usize,
}

/// One submission's `testsuite` element, which it adds to the totals.
pub fn suite(program: &str, marks: &Marks, totals: &mut Totals) -> io::Result<Vec<u8>> {
    let element = |mark: &Mark| match mark.outcome {
        Outcome::Pass => None,
        Outcome::Fail if !marks.is_broken => Some("failure"),
        _ => Some("error"),
    };
    let count = |name: &str| marks.cases.iter().filter(|mark| element(mark) == Some(name)).count();
    let (tests, failures, errors) = (marks.cases.len(), count("failure"), count("error"));
    *totals = Totals {
        tests: totals.tests + tests,
        failures: totals.failures + failures,
        errors: totals.errors + errors,
    };

    let [submission, program] = [&marks.submission, program].map(|name| escaped(name.as_bytes()));
    let case = |xml: &mut Writer<Vec<u8>>, mark: &Mark| {
        let class = format!("{program}.{}", mark.basis.name());
        let case = xml
            .create_element("testcase")
            .with_attributes([("name", &*mark.name), ("classname", &class)]);
        let Some(element) = element(mark) else { return case.write_empty().map(drop) };
        let message = ("message", mark.reason.lines().next().unwrap_or_default());
        let fault = |xml: &mut Writer<Vec<u8>>| {
            xml.create_element(element)
                .with_attribute(message)
                .write_text_content(BytesText::new(&mark.feedback()))
                .map(drop)
        };
        case.write_inner_content(fault).map(drop)
    };
    let counts = [("tests", tests), ("failures", failures), ("errors", errors)]
        .map(|(name, count)| (name, count.to_string()));
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
    xml.create_element("testsuite")
        .with_attribute(("name", &*submission))
        .with_attributes(counts.iter().map(|(name, count)| (*name, &**count)))
        .write_inner_content(|xml| marks.cases.iter().try_for_each(|mark| case(xml, mark)))?;
    xml.get_mut().push(b'\n');
    Ok(xml.into_inner())
}

pub fn document(
    out: &mut impl Write,
    Totals { tests, failures, errors }: &Totals,
    mut suites: impl Read,
) -> io::Result<()> {
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, r#"<testsuites tests="{tests}" failures="{failures}" errors="{errors}">"#)?;
    io::copy(&mut suites, out)?;
    writeln!(out, "</testsuites>")
}
