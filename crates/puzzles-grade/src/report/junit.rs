//! JUnit XML: `fail` is a failure, `review` and `broken` are errors, and what is free is skipped.

use std::io::{self, Read, Write};

use quick_xml::Writer;
use quick_xml::events::BytesText;

use super::Row;
use crate::record::{CaseResult, Outcome};
use crate::show::escaped;

/// Each attribute that counts cases, and the element that such a case has.
const COUNTS: [(&str, Option<&str>); 4] = [
    ("tests", None),
    ("skipped", Some("skipped")),
    ("failures", Some("failure")),
    ("errors", Some("error")),
];

#[derive(Default)]
pub struct Totals([usize; 4]);

/// One submission's `testsuite` element, which it adds to the totals.
pub fn suite(row @ Row { record, .. }: &Row, totals: &mut Totals) -> io::Result<Vec<u8>> {
    let element = |case: &CaseResult| match case.result {
        Outcome::Pass => None,
        _ if case.result == Outcome::Skipped || !case.basis.counts() => Some("skipped"),
        Outcome::Fail if record.was_run() => Some("failure"),
        _ => Some("error"),
    };
    let [submission, program] = [row.submission, row.program].map(|name| escaped(name.as_bytes()));
    let case = |xml: &mut Writer<Vec<u8>>, case: &CaseResult| {
        let class = format!("{program}.{submission}.{}", case.basis.name());
        let tag = xml
            .create_element("testcase")
            .with_attributes([("name", &*case.name), ("classname", &class)]);
        let Some(element) = element(case) else { return tag.write_empty().map(drop) };
        let message =
            ("message", case.reason.lines().next().unwrap_or("Not run, after too many hangs."));
        let fault = |xml: &mut Writer<Vec<u8>>| {
            let tag = xml.create_element(element).with_attribute(message);
            tag.write_text_content(BytesText::new(&case.feedback())).map(drop)
        };
        tag.write_inner_content(fault).map(drop)
    };
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
    let mut tag = xml.create_element("testsuite").with_attribute(("name", &*submission));
    for ((attribute, counted), total) in COUNTS.into_iter().zip(&mut totals.0) {
        let count =
            record.cases.iter().filter(|it| counted.is_none() || element(it) == counted).count();
        *total += count;
        tag = tag.with_attribute((attribute, &*count.to_string()));
    }
    tag.write_inner_content(|xml| record.cases.iter().try_for_each(|it| case(xml, it)))?;
    xml.get_mut().push(b'\n');
    Ok(xml.into_inner())
}

pub fn document(out: &mut impl Write, totals: &Totals, mut suites: impl Read) -> io::Result<()> {
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    let counts =
        COUNTS.iter().zip(totals.0).map(|((name, _), count)| format!(r#" {name}="{count}""#));
    writeln!(out, "<testsuites{}>", counts.collect::<String>())?;
    io::copy(&mut suites, out)?;
    writeln!(out, "</testsuites>")
}
