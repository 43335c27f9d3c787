//! `index.html`: how the class did, what waits for the teacher, and which mistakes were common.

use maud::{Markup, html};
use puzzles_grade::workspace::{CriterionResult, Outcome};

use super::groups::{self, Group};
use super::{lateness, link, page, settle_command, tone};
use crate::write::{Class, counted, points, shown};

/// How many groups are shown before the rest are folded away.
const FIRST_GROUPS: usize = 6;
const BINS: usize = 10;

pub fn index(class: &Class) -> String {
    let (scheme, rows) = (&class.marks.assignment, &class.rows);
    let mut totals: Vec<f64> = rows.iter().map(|row| row.total).collect();
    totals.sort_by(f64::total_cmp);
    let middle = [totals.len().saturating_sub(1) / 2, totals.len() / 2];
    let median = middle.iter().filter_map(|&at| totals.get(at)).sum::<f64>() / 2.0;
    let full = totals.iter().filter(|&&total| total >= scheme.most()).count();
    let unsettled = rows.iter().filter(|row| !row.is_settled()).count();
    let (waiting, mistakes) = (groups::waiting(rows), groups::mistakes(rows));
    let strays = [("files that belong to nobody".to_owned(), class.marks.strays.clone())];
    let remarks = class.remarks.iter().chain(&strays).filter(|(_, names)| !names.is_empty());
    let body = html! {
        header {
            h1 { (scheme.title) }
            p.quiet { (counted(rows.len(), "student")) ", from " (class.marks.layout) ". "
                a href="gradebook.csv" { "gradebook.csv" }
                @if class.marks.column.is_some() { " · " a href="upload.csv" { "upload.csv" } }
                " · " a href="#students" { "every student" }
            }
        }
        div.columns {
            section {
                h2 { "How the class did" }
                div.figures {
                    p { b { (points(median)) } "median, of " (points(scheme.most())) }
                    p { b { (full) } "with full marks" }
                    p.review[unsettled > 0] { b { (unsettled) } "waiting for you" }
                }
                (spread(class))
            }
            section {
                h2 { "Common mistakes" }
                @if mistakes.is_empty() { p.quiet { "None." } }
                (folded(&mistakes, |group| mistake(class, group)))
            }
        }
        section {
            h2 { "Waiting for you" }
            @if waiting.is_empty() { p.quiet { "Nothing. Every mark is ready." } }
            (folded(&waiting, |group| review(class, group)))
            @for (what, names) in remarks {
                details {
                    summary { span.count { (names.len()) } span { (what) } }
                    p { (shown(&names.join(", "))) }
                }
            }
        }
        section {
            h2 { "Who met each criterion" }
            div.parts { @for part in 0..scheme.parts.len() { (criteria(class, part)) } }
        }
        section #students { h2 { "Students" } div.wide { (students(class)) } }
    };
    page(&scheme.title, body)
}

fn folded(groups: &[Group], show: impl Fn(&Group) -> Markup) -> Markup {
    let (first, rest) = groups.split_at(groups.len().min(FIRST_GROUPS));
    html! {
        @for group in first { (show(group)) }
        @if !rest.is_empty() {
            details.more { summary { (rest.len()) " more" } @for group in rest { (show(group)) } }
        }
    }
}

/// A column for each tenth of full marks. Totals that may still rise are shown apart.
fn spread(class: &Class) -> Markup {
    let most = class.marks.assignment.most();
    let mut bins = [[0_usize; 2]; BINS];
    for row in &class.rows {
        bins[((row.total * BINS as f64 / most) as usize).min(BINS - 1)]
            [usize::from(row.is_settled())] += 1;
    }
    let tallest = bins.iter().map(|[open, settled]| open + settled).max().unwrap_or(1).max(1);
    let height = |count: usize| format!("height:{:.1}px", 130.0 * count as f64 / tallest as f64);
    html! {
        div.spread role="img" aria-label="The spread of marks" {
            @for (at, &[open, settled]) in bins.iter().enumerate() {
                div {
                    @if open + settled > 0 { (open + settled) }
                    i.open style=(height(open)) {}
                    i style=(height(settled)) {}
                    small { (points(most * at as f64 / BINS as f64)) "+" }
                }
            }
        }
        @if bins.iter().any(|bin| bin[0] > 0) { p.legend { i.open {} "may still rise" } }
    }
}

fn summary(class: &Class, group: &Group) -> Markup {
    let part = &class.marks.assignment.parts[group.part].name;
    html! { summary { span.count { (group.rows.len()) } span { b { (part) } " " (group.title) } } }
}

fn mistake(class: &Class, group: &Group) -> Markup {
    html! {
        details {
            (summary(class, group))
            p.names { @for &row in &group.rows { (link(class, row, Some(group.part))) " " } }
            @if let Some(case) = group.example { pre { (case.feedback()) } }
        }
    }
}

fn review(class: &Class, group: &Group) -> Markup {
    html! {
        details.waiting open[group.rows.len() <= 3] {
            (summary(class, group))
            ul.queue {
                @for &at in &group.rows {
                    @let row = &class.rows[at];
                    li {
                        (link(class, at, Some(group.part)))
                        (settle_command(class, row, &row.marks[group.part]))
                    }
                }
            }
        }
    }
}

/// Of those whose program ran.
fn criteria(class: &Class, part: usize) -> Markup {
    let records = class.rows.iter().map(|row| row.marks[part].record).filter(|it| it.was_run());
    let Some(fullest) = records.clone().max_by_key(|record| record.criteria.len()) else {
        return html! {};
    };
    let bar = |criterion: &CriterionResult| {
        let all = records.clone().flat_map(|record| &record.criteria);
        let all = all.filter(|other| other.name == criterion.name);
        let met = all.clone().filter(|other| other.result == Outcome::Pass).count();
        let all = all.count();
        html! {
            div.criterion title=(criterion.meaning) {
                span { (criterion.name) }
                span.bar { i style={ "width:" (100 * met / all) "%" } {} }
                span.quiet { (met) "/" (all) }
            }
        }
    };
    html! {
        div {
            h3 { (class.marks.assignment.parts[part].name) }
            @for criterion in &fullest.criteria { (bar(criterion)) }
        }
    }
}

fn students(class: &Class) -> Markup {
    html! {
        table {
            tr {
                th { "Student" } th { "Id" }
                @for part in &class.marks.assignment.parts { th.number { (part.name) } }
                th.number { "Total" } th { "Status" }
            }
            @for (at, row) in class.rows.iter().enumerate() {
                tr {
                    td { (link(class, at, None)) (lateness(row)) }
                    td.quiet { (shown(&row.student.person.id)) }
                    @for mark in &row.marks {
                        td.number.(tone(row, mark)) { (points(mark.points)) }
                    }
                    td.number { b { (points(row.total)) } }
                    td.quiet.review[!row.is_settled()] { (shown(&row.status())) }
                }
            }
        }
    }
}
