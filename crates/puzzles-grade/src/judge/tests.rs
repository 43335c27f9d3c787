//! Tables of what a program prints and what the judge finds. No program is run.

use std::time::Duration;

use puzzles_core::dice::Dice;
use puzzles_core::fifteen::Board;
use puzzles_core::game::Puzzle;
use puzzles_core::list::{evens_first, without_first_run};
use puzzles_core::mastermind::{Rule, Setup};
use puzzles_run::{Ending, Input, Run};

use super::text::{numbers, values};
use super::{Judge, Question, points};
use crate::case::Case;
use crate::exercises::{evens, fifteen, mastermind, pacman, perfect, putinorder, triple, warmup};
use crate::fault::Fault;

/// `pass`, `review`, or `wrong` with the criteria that the faults name.
fn finding<Q: Question>(cases: &[Case<Q>], program: impl Fn(&Input) -> Run) -> String {
    let runs: Vec<Run> = cases.iter().map(|case| program(&case.question.input())).collect();
    let asked =
        cases.iter().zip(&runs).map(|(it, run)| (&it.question, run, it.heading.basis.counts()));
    let (_, faults) = Judge::new(&asked.collect::<Vec<_>>(), Duration::ZERO);
    let counted = cases.iter().zip(&faults).filter(|it| it.0.heading.basis.counts());
    summary(counted.flat_map(|it| it.1).collect())
}

fn summary(faults: Vec<&Fault>) -> String {
    let mut named: Vec<&str> =
        faults.iter().filter(|it| it.is_wrong()).filter_map(|it| it.about).collect();
    named.sort_unstable();
    named.dedup();
    match faults.iter().map(|fault| fault.is_wrong()).max() {
        None => "pass".into(),
        Some(false) => "review".into(),
        Some(true) => [&["wrong"], &named[..]].concat().join(" "),
    }
}

/// A run that prints `text`. What stands between `<<` and `>>` goes to standard error.
fn printing(text: &str) -> Run {
    let [mut stdout, mut stderr] = [String::new(), String::new()];
    for piece in text.split("<<") {
        let (error, rest) = piece.split_once(">>").unwrap_or(("", piece));
        (stdout, stderr) = (stdout + rest, stderr + error);
    }
    Run { stdout: stdout.into(), stderr: stderr.into(), drawing: vec![], ending: Ending::Exit(0) }
}

fn typed(input: &Input) -> Vec<i64> {
    values(&numbers(&String::from_utf8_lossy(&input.stdin)))
}

fn listed(input: &Input) -> Vec<i64> {
    typed(input).into_iter().take_while(|&number| number != 0).take(10).collect()
}

/// `form` once for each item, with `{}` for the item and `{i}` for its place.
fn each(form: &str, items: &[i64]) -> String {
    let one = |(item, at): (&i64, usize)| {
        form.replace("{}", &item.to_string()).replace("{i}", &at.to_string())
    };
    items.iter().zip(1..).map(one).collect()
}

#[test]
fn jumbled_output_is_never_correct() {
    let pieces = ["\n", "\n", " ", " ", " ", "#", "A", "-", ": ", "no ", "é", ".0", "run ", "|"];
    for seed in 0..12 {
        let program = |input: &Input| {
            let mut dice =
                Dice::new(seed * 1_000 + input.stdin.len() as u64 + u64::from(input.seed));
            let mut piece = |_| match dice.below(2 * pieces.len()) {
                at if at < pieces.len() => pieces[at].into(),
                _ => format!("{} ", dice.below(4 + seed as usize)),
            };
            printing(&(0..30 * seed).map(&mut piece).collect::<String>())
        };
        let dice = &mut Dice::new(seed);
        let findings = [
            finding(&evens::cases(dice), program),
            finding(&triple::cases(dice), program),
            finding(&fifteen::cases(dice), program),
            finding(&warmup::cases(dice), program),
            finding(&putinorder::basic(dice), program),
            finding(&putinorder::graphic(dice), program),
            finding(&mastermind::cases(dice), program),
        ];
        assert!(!findings.contains(&"pass".into()), "{seed}: {findings:?}");
    }
}

#[test]
fn yes_and_no() {
    let cases = perfect::cases(&mut Dice::new(1));
    for (yes, no, expected) in [
        ("{} is perfect.", "{} is not perfect.", "pass"),
        (
            "For example, 6 is perfect.\n{} is perfect.",
            "For example, 6 is perfect.\n{} is not perfect.",
            "pass",
        ),
        ("Perfect!\nHave a perfect day!", "That isn't perfect.\nHave a perfect day!", "pass"),
        ("Type an integerPerfect", "Type an integerNot perfect", "pass"),
        ("GIVEN NO. IS A PERFECT NO.", "GIVEN NO. IS NOT A PERFECT NO.", "pass"),
        ("Is {} perfect? Yes", "Is {} perfect? No", "pass"),
        ("is perfect: true", "is perfect: false", "pass"),
        ("{} is perfect since its factors, not counting it, add up", "{} is non-perfect", "pass"),
        ("perfect", "deficient or abundant", "pass"),
        ("You found a perfect number", "Better luck next time", "pass"),
        ("{} es perfecto", "{} no es perfecto", "pass"),
        ("Number: <<It is perfect>>", "Number: <<It is not perfect>>", "pass"),
        ("<<debug: not done>>perfect", "<<debug: not done>>not perfect", "pass"),
        ("{} ist vollkommen", "{} ist nicht vollkommen", "review"),
        ("{} no es perfecto", "{} es perfecto", "review"),
        ("[x] perfect\n[ ] not perfect", "[ ] perfect\n[x] not perfect", "review"),
        ("Result: 1", "Result: 0", "review"),
        ("perfect", "hardly perfect", "review"),
        ("{} is not perfect.", "{} is perfect.", "wrong"),
        ("{} is perfect.\n{} is not perfect.", "{} is not perfect.", "wrong"),
        ("{} is perfect.", "{} is not perfect.\n{} is perfect.", "wrong"),
        ("{} is perfect.", "", "wrong"),
        ("{} ist vollkommen", "{} ist vollkommen", "wrong"),
        ("not perfect<<sum matches: yes>>", "not perfect<<sum matches: no>>", "wrong"),
    ] {
        let program = |input: &Input| {
            let number = typed(input)[0];
            printing(&each(if [6, 28, 496, 8128].contains(&number) { yes } else { no }, &[number]))
        };
        assert_eq!(finding(&cases, program), expected, "{yes:?}, {no:?}");
    }
    let misses_one = |input: &Input| {
        printing(if [6, 28, 496].contains(&typed(input)[0]) { "ja" } else { "nein" })
    };
    assert_eq!(finding(&cases, misses_one), "wrong");
}

#[test]
fn runs() {
    let cases = triple::cases(&mut Dice::new(1));
    // `{r}` is the run, and `{l}` the list that is left.
    for (yes, no, expected) in [
        ("run found and nothing more\n{l}", "no run", "pass"),
        ("RunFound\n{l}", "no run", "pass"),
        ("I found a run.\n{l}", "Unable to find a run.", "pass"),
        ("A run was found at 2!\nNumbers not in the run\n{l}", "Run not found.", "pass"),
        ("run found\nno other run exists\n{l}", "no run found", "pass"),
        ("Run: {r}\nThe rest: {l}", "Sorry, nothing", "pass"),
        ("run found\n{l}\nRemoved: {r}", "no run", "pass"),
        ("Checking: no run yet\nrun found\n{l}", "Checking: no run yet\nno run", "pass"),
        ("run found\n{l}", "no run\n5 2 8", "review"),
        ("secuencia encontrada\n{l}", "sin secuencia", "review"),
        ("no run\nrun found\n{l}", "no run", "wrong run"),
        ("run found\n{r}", "no run", "wrong rest"),
        ("run found", "no run", "wrong rest"),
        ("run found\n{l}0", "no run", "wrong rest"),
    ] {
        let program = |input: &Input| {
            let all = listed(input);
            let Some(left) = without_first_run(&all) else { return printing(no) };
            let run = all.windows(3).find(|three| without_first_run(three).is_some()).unwrap();
            printing(&yes.replace("{l}", &each("{} ", &left)).replace("{r}", &each("{} ", run)))
        };
        assert_eq!(finding(&cases, program), expected, "{yes:?}, {no:?}");
    }
}

#[test]
fn lists() {
    let cases = evens::cases(&mut Dice::new(1));
    // For each number read, before the evens, for each even, before the odds, for each odd, last.
    for (forms, expected) in [
        ("#{i}> ||{}\n||{}\n|", "pass"),
        ("{i}) ||{} ||{} |", "pass"),
        ("[{i}] ||{}\n||{}\n|", "pass"),
        ("Enter number {i} ||{}\n||{}\n|", "pass"),
        ("You entered {}\n||{}\n||{}\n|", "pass"),
        ("|Up to 10 numbers, ending with 0 |{} ||{} |\nLab 3, 2024", "pass"),
        ("|There are {n} evens: [|{}, |]\nOdds ({n}): [|{}, |]", "pass"),
        ("||{} is even\n||{} is odd\n|", "pass"),
        ("|Evens first\n|{i}. {}\n||{i}. {}\n|", "pass"),
        ("||even[{i}] = {}\n||odd[{i}] = {}\n|", "pass"),
        ("||{} |<- {n} even\n|{} |<- {n} odd", "pass"),
        ("|Numbers?\n<<|{} ||{} |>>", "pass"),
        ("<<read {}\n>>||{}\n||{}\n|", "pass"),
        ("||an even one\n||an odd one\n|", "review"),
        ("|Odds: |{} |\nEvens: |{} |", "wrong labels"),
        ("||{} (odd)\n||{} (even)\n|", "wrong labels"),
        ("||{} ||{} |0", "wrong order"),
        ("|Evens: 0 |{} |\nOdds: |{} |", "wrong order"),
        ("||{}||{}|", "wrong order"),
        ("||{i}\n||{i}\n|", "wrong order"),
        ("You entered {}\n|Evens: |{} |\nOdds: ||", "wrong order"),
    ] {
        let forms: Vec<&str> = forms.split('|').collect();
        let program = |input: &Input| {
            let (all, sorted) = (listed(input), evens_first(&listed(input)));
            let (evens, odds) =
                sorted.split_at(all.iter().filter(|&number| number % 2 == 0).count());
            let count = |form: &str, list: &[i64]| form.replace("{n}", &list.len().to_string());
            let text = each(forms[0], &all) + &count(forms[1], evens) + &each(forms[2], evens);
            printing(
                &(text + &count(forms[3], odds) + &each(forms[4], odds) + &count(forms[5], odds)),
            )
        };
        assert_eq!(finding(&cases, program), expected, "{forms:?}");
    }
}

#[test]
fn rows_and_letters() {
    let cases = warmup::cases(&mut Dice::new(1));
    for (value, dash, letter, [yes, no], expected) in [
        (" {}", "--", " {}", ["Is in order!", "Is not in order!"], "pass"),
        ("{}\t", "--------", "{}\t", ["It is in non-decreasing order", "Out of order!"], "pass"),
        ("[{}]", "", "", ["Nothing is out of order", "The array is unsorted"], "pass"),
        (" {}", "--", " {}", ["in the right order", "in the wrong order"], "pass"),
        (" {}", "--", "", ["sorted", "not sorted"], "review"),
        (" {}", "--", "{} ", ["sorted", "not sorted"], "review"),
        ("{} ", "--", "{}  ", ["sorted", "not sorted"], "wrong alignment"),
        (" {}", "-", " {}", ["sorted", "not sorted"], "wrong alignment"),
        (" {}", "--", " A", ["sorted", "not sorted"], "wrong alignment"),
        (" {i}", "--", " {}", ["sorted", "not sorted"], "wrong row"),
        (" {}", "--", " {}", ["not sorted", "sorted"], "wrong order"),
    ] {
        let program = |input: &Input| {
            let row = &typed(input)[1..];
            let letters: String = ('A'..='Z')
                .take(row.len())
                .map(|it| letter.replace("{}", &it.to_string()))
                .collect();
            let answer = if row.is_sorted() { yes } else { no };
            printing(&format!(
                "{}\n{}\n{letters}\n{answer}",
                each(value, row),
                dash.repeat(row.len())
            ))
        };
        assert_eq!(finding(&cases, program), expected, "{value:?} {dash:?} {letter:?} {yes:?}");
    }
}

#[test]
fn scores() {
    for (text, expected) in [
        ("9 points! (3 moves)", "pass"),
        ("Moves: 3, score: 9", "pass"),
        ("Points 9 Moves 3", "pass"),
        ("You scored 9 in 3 turns. Lab 7", "pass"),
        ("9 puntos", "pass"),
        ("9 puntos, 4 jugadas", "review"),
        ("3 points! (9 moves)", "wrong"),
        ("Points: 3, Moves: 9", "wrong"),
        ("9 points in 4 turns", "wrong"),
        ("9 points! (7 moves)", "wrong"),
        ("Well done", "wrong"),
    ] {
        let fault = points::check([text.to_owned()].into_iter(), [9, 3], &[7]).err();
        assert_eq!(summary(fault.iter().collect()), expected, "{text}");
    }
}

#[test]
fn tiles() {
    let cases = &fifteen::cases(&mut Dice::new(1))[..14];
    // A row's start, a tile's width, the gap, the prompt, a refusal and the win.
    for (row, width, gap, prompt, refusal, win, expected) in [
        ("", 3, "   ", "Tile: \n", "No.\n", "You win", "pass"),
        ("{}|", 3, "  0", "Move 1, tile (1-15)? ", "Stuck\n", "Bravo", "pass"),
        ("", 3, " __", "> ", "<<No.\n>>", "<<Solved\n>>", "pass"),
        ("\x1b[1m", 4, "  16", "<<debug\n>>Ficha: \n", "Imposible\n", "Ganaste", "pass"),
        ("", 0, " _", "Tile: \n", "No.\n", "You win", "wrong alignment"),
        ("", 3, "", "Tile: \n", "No.\n", "You win", "wrong alignment"),
        ("", 3, "   ", "Tile: \n", "", "You win", "wrong"),
        ("", 3, "   ", "<<debug\n>>Tile: \n", "", "You win", "wrong"),
        ("", 3, "   ", "<<debug\n>>Tile: \n", "No.\n", "", "wrong win"),
    ] {
        let draw = |board: &Board| {
            let tile = |&tile: &u8| match (tile, width) {
                (0, _) => gap.to_owned(),
                (_, 0) => format!(" {tile}"),
                _ => format!("{tile:width$}"),
            };
            let line = |(tiles, at): (&[u8], i64)| {
                each(row, &[at]) + &tiles.iter().map(tile).collect::<String>() + "\n"
            };
            board.tiles().chunks(4).zip(1..).map(line).collect::<String>()
        };
        let program = |input: &Input| {
            let mut board = Board::handout();
            let mut text = draw(&board);
            for tile in typed(input) {
                let moved = board.read_slide(&tile.to_string()).map(|slide| board.apply(slide));
                text += &format!(
                    "{prompt}{}{}",
                    if moved.is_ok() { "" } else { refusal },
                    draw(&board)
                );
                if board.is_solved() {
                    return printing(&(text + win));
                }
            }
            printing(&text)
        };
        assert_eq!(
            finding(cases, program),
            expected,
            "{row:?} {gap:?} {prompt:?} {refusal:?} {win:?}"
        );
    }
}

#[test]
fn hints() {
    let cases = mastermind::cases(&mut Dice::new(1));
    let handout = Rule::Handout;
    let any: fn(Vec<u32>) -> Vec<u32> = |secret| secret;
    // `{r}` and `{p}` are the two parts of the hint, and `{n}` counts the guesses.
    for (hint, win, rule, pick, expected) in [
        ("{r} {p}\n", "Won in {n}", handout, any, "pass"),
        (
            "Guess {n} of many: {p} somewhere, {r} in place\n",
            "{n} tries, of 10 or so",
            handout,
            any,
            "pass",
        ),
        ("Slots {r} Values {p}\n", "Guesses: {n}", handout, any, "pass"),
        ("{p} {r}\n", "Won in {n}", handout, any, "review"),
        ("Close!\n", "Won in {n}", handout, any, "review"),
        (
            "Right slot: {p}\nRight value (any slot): {r}\n",
            "Won in {n}",
            handout,
            any,
            "wrong slots values",
        ),
        ("{r} {p}\n", "Won in {n}", Rule::Classic, any, "wrong values"),
        ("{r} {p}\n", "Won", handout, any, "wrong count"),
        ("{r} {p}\n", "Won in {n}", handout, |_| vec![3, 1, 4], "wrong secret"),
        ("{r} {p}\n", "Won in {n}", handout, |secret| vec![secret[0]; 3], "wrong secret"),
        (
            "{r} {p}\n",
            "Won in {n}",
            handout,
            |secret| secret.iter().map(|it| it - 1).collect(),
            "wrong secret",
        ),
    ] {
        let program = |input: &Input| {
            let secret = pick(Setup::new(3, 4, rule).unwrap().secret(input.seed.into()));
            let guesses: Vec<u32> = typed(input).iter().map(|&value| value as u32).collect();
            let mut text = String::new();
            for (guess, count) in guesses.chunks(3).zip(1..) {
                let parts = rule.hint(&secret, guess);
                let line =
                    if guess == secret { win } else { hint }.replace("{n}", &count.to_string());
                text += &line
                    .replace("{r}", &parts.right.to_string())
                    .replace("{p}", &parts.present.to_string());
                if guess == secret {
                    break;
                }
            }
            printing(&text)
        };
        assert_eq!(finding(&cases, program), expected, "{hint:?} {win:?} {rule}");
    }
}

#[test]
fn figures() {
    // Half of each mouth in degrees, the step between lines, and the distance between figures.
    for (mouths, step, distance, expected) in [
        (&[35, 0, 35, 0][..], 1, 1.5, "pass"),
        (&[2, 45, 2], 2, 1.0, "pass"),
        (&[35, 0], 5, 1.5, "review"),
        (&[45, 20, 45], 1, 1.5, "review"),
        (&[35, 0, 35], 1, 0.4, "review"),
        (&[35, 35, 35], 1, 1.5, "wrong"),
        (&[35, 35, 0, 0], 1, 1.5, "wrong"),
        (&[35, 0, 35], 1, 0.0, "wrong"),
        (&[35, 0, 35], 30, 1.5, "wrong"),
    ] {
        let mut records = vec![[0.0, 0.0, 0.0, 7.0, 4.0, 0.0, 0.0, 0.0, 0.0_f32]];
        for (at, &mouth) in mouths.iter().enumerate() {
            let x = 1.0 + distance * at as f32;
            let angles =
                (mouth..=360 - mouth).step_by(step).map(|degrees| (degrees as f32).to_radians());
            records.extend(angles.map(|it| {
                [1.0, 0.0, 0.0, x, 2.0, x + it.cos() / 2.0, 2.0 + it.sin() / 2.0, 0.0, 0.0]
            }));
        }
        let drawing: Vec<u8> = records.concat().into_iter().flat_map(f32::to_ne_bytes).collect();
        let program = |_: &Input| Run { drawing: drawing.clone(), ..printing("") };
        assert_eq!(finding(&pacman::cases(), program), expected, "{mouths:?} {step} {distance}");
    }
}
