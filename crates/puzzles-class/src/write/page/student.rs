//! A student's page, for the teacher: each part with its evidence, and the source.

use maud::{Markup, html};
use puzzles_grade::workspace::{CaseResult, Outcome, Record};

use super::{lateness, page, settle_command, tone};
use crate::marks::Source;
use crate::score::{Mark, State};
use crate::write::feedback::heading;
use crate::write::{Class, points, shown};

pub fn student(class: &Class, at: usize) -> String {
    let (scheme, row) = (&class.marks.assignment, &class.rows[at]);
    let name = shown(&row.student.person.label());
    let body = html! {
        header {
            p { a href="../index.html" { "← " (scheme.title) } }
            h1 { (name) (lateness(row)) }
            p.quiet {
                (points(row.total)) " of " (points(scheme.most())) " · "
                (shown(&row.status())) " · "
                a href={ "../" (class.feedback_file(at)) } { "their feedback" }
            }
        }
        @for part in 0..row.marks.len() { (evidence(class, at, part)) }
        @for file in &row.student.sources { (source(file)) }
    };
    page(&name, body)
}

fn evidence(class: &Class, at: usize, part: usize) -> Markup {
    let (row, mark) = (&class.rows[at], &class.rows[at].marks[part]);
    html! {
        section id={ "part-" (part + 1) } {
            h2.(tone(row, mark)) { (heading(mark)) }
            @if let Some(decision) = mark.decision {
                p {
                    @if mark.state == State::Settled { "You" } @else { "For earlier files you" }
                    " gave " (decision.points.map_or("all the points".into(), points)) ". "
                    (decision.note.as_deref().unwrap_or_default())
                }
            }
            @if row.waits_for(mark) { p { (settle_command(class, row, mark)) } }
            @if mark.record.drawing.is_some() {
                img src={ "../" (class.drawing_file(at, part)) } alt="What it drew";
            }
            @if mark.record.was_run() {
                (criteria(mark)) (failures(mark.record))
            } @else {
                @for case in &mark.record.cases { pre { (case.reason) } }
            }
        }
    }
}

fn criteria(mark: &Mark) -> Markup {
    html! {
        table.plain {
            @for (criterion, &worth) in mark.record.criteria.iter().zip(&mark.worths) {
                tr {
                    td.(criterion.result.name()) { (criterion.result.name()) }
                    td.number { (points(worth)) }
                    td { b { (criterion.name) } " " (criterion.summary()) }
                }
            }
        }
    }
}

/// The cases that show each criterion best, and the others folded away.
fn failures(record: &Record) -> Markup {
    let telling: Vec<_> = record.criteria.iter().filter_map(|it| record.case_against(it)).collect();
    let not_passed = record.cases.iter().filter(|case| case.result >= Outcome::Review);
    let (first, others): (Vec<_>, Vec<_>) = not_passed.partition(|case| telling.contains(case));
    let show = |case: &CaseResult| {
        html! { h3 { "Case " (case.name) " (" (case.basis.name()) ")" } pre { (case.feedback()) } }
    };
    html! {
        @for case in first { (show(case)) }
        @if !record.warnings.is_empty() {
            h3 { "The compiler warns" } pre { (record.warnings.join("\n")) }
        }
        @if !others.is_empty() {
            details.more {
                summary { (others.len()) " more that did not pass" }
                @for case in others { (show(case)) }
            }
        }
    }
}

fn source(Source { name, text }: &Source) -> Markup {
    let with_tabs = |line: &str| line.split('\t').map(shown).collect::<Vec<_>>().join("\t");
    html! {
        section {
            h2 { (shown(name)) }
            @if let Some(text) = text {
                pre.source { @for line in text.lines() { span { (with_tabs(line)) } "\n" } }
            } @else {
                p.quiet { "It is not text, or it is too long to show." }
            }
        }
    }
}
