//! A student's page, for the teacher: each part with its evidence, and the source.

use maud::{Markup, html};
use puzzles_grade::workspace::Outcome;

use super::{page, settle_command, tone};
use crate::marks::Source;
use crate::score::State;
use crate::write::feedback::heading;
use crate::write::{Class, points, shown};

pub fn student(class: &Class, at: usize) -> String {
    let (scheme, row) = (&class.marks.assignment, &class.rows[at]);
    let name = shown(&row.student.person.label());
    let body = html! {
        header {
            p { a href="../index.html" { "← " (scheme.title) } }
            h1 { (name) @if row.student.person.late { " " span.tag { "late" } } }
            p.quiet {
                (points(row.total)) " of " (points(scheme.most())) " · " (shown(&row.status())) " · "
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
    let record = mark.record;
    let telling: Vec<_> = record.criteria.iter().filter_map(|it| record.case_against(it)).collect();
    let (first, others): (Vec<_>, Vec<_>) = record
        .cases
        .iter()
        .filter(|case| case.result >= Outcome::Review)
        .partition(|it| telling.contains(it));
    html! {
        section id={ "part-" (part + 1) } {
            h2.(tone(row, mark)) { (heading(mark)) }
            @if let Some(decision) = mark.decision {
                p {
                    @if mark.state != State::Settled { "Before these files changed, " } @else { "Here " }
                    "you gave " (decision.points.map_or("all the points".into(), points)) ". " (decision.note.as_deref().unwrap_or_default())
                }
            }
            @if row.waits_for(mark) { p { (settle_command(class, row, mark)) } }
            @if record.drawing.is_some() { img src={ "../" (class.drawing_file(at, part)) } alt="What it drew"; }
            @if record.was_run() {
                div.wide { table.plain {
                    @for (criterion, &worth) in record.criteria.iter().zip(&mark.worths) {
                        @let result = criterion.result.name();
                        tr { td.(result) { (result) } td.number { (points(worth)) } td { b { (criterion.name) } " " (criterion.summary()) } }
                    }
                } }
                @for case in first { h3 { "Case " (case.name) } pre { (case.feedback()) } }
                @if !record.warnings.is_empty() { h3 { "The compiler warns" } pre { (record.warnings.join("\n")) } }
                @if !others.is_empty() {
                    details.more {
                        summary { (others.len()) " more that did not pass" }
                        @for case in others { h3 { "Case " (case.name) " (" (case.basis.name()) ")" } pre { (case.feedback()) } }
                    }
                }
            } @else {
                @for case in others { pre { (case.reason) } }
            }
        }
    }
}

fn source(Source { name, text }: &Source) -> Markup {
    html! {
        section {
            h2 { (shown(name)) }
            @if let Some(text) = text {
                @let lines = text.lines().map(|line| line.split('\t').map(shown).collect::<Vec<_>>().join("\t"));
                pre.source { @for line in lines { span { (line) } "\n" } }
            } @else {
                p.quiet { "It is not text, or it is too long to show." }
            }
        }
    }
}
