//! Each solver against a separate, naive one that shares only the rules.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use puzzles_core::dice::Dice;
use puzzles_core::game::Puzzle;
use puzzles_core::mastermind::{Rule, Setup};
use puzzles_core::putinorder::{Command, Move};
use puzzles_core::{fifteen, putinorder};
use puzzles_solve::fifteen::{Solver, TableSize};
use puzzles_solve::mastermind::{Adviser, Strategy};
use puzzles_solve::{Guide, Plan};

static SOLVER: LazyLock<Solver> = LazyLock::new(|| Solver::new(TableSize::Small).unwrap());

fn no_hurry() -> Instant {
    Instant::now() + Duration::from_secs(600)
}

fn wins<P: Puzzle>(start: &P, plan: &Plan<P>) -> bool {
    let mut board = start.clone();
    plan.steps().for_each(|(_, step)| board.apply(step));
    board.is_solved()
}

/// Whether so many moves can solve the board: IDA*'s inner search, with the Manhattan distance.
fn solvable_in(board: &mut fifteen::Board, moves: usize, last: u8) -> bool {
    let tiles = board.tiles().iter().enumerate().filter(|(_, tile)| **tile != 0);
    let distance: usize =
        tiles.map(|(cell, &tile)| board.size().distance(cell, usize::from(tile) - 1)).sum();
    distance == 0
        || distance <= moves
            && (1..16).filter(|&tile| tile != last).any(|tile| {
                let Ok(slide) = board.slide_of(tile) else { return false };
                board.apply(slide);
                let found = solvable_in(board, moves - 1, tile);
                board.take_back(slide);
                found
            })
}

#[test]
fn fifteen_takes_the_fewest_moves() {
    let mut dice = Dice::new(1);
    for length in 0..150 {
        let mut board =
            fifteen::Board::parse(fifteen::Size::STANDARD, "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0")
                .unwrap();
        for _ in 0..2 * length {
            board
                .slide_of(1 + dice.below(15) as u8)
                .into_iter()
                .for_each(|slide| board.apply(slide));
        }
        let plan = SOLVER.solve(&board, no_hurry());
        assert!(plan.is_optimal() && wins(&board, &plan));
        assert_eq!(
            (0..).find(|&moves| solvable_in(&mut board, moves, 0)),
            Some(plan.cost() as usize)
        );
    }
}

#[test]
fn fifteen_out_of_time_still_wins_and_claims_no_proof() {
    for seed in 0..10 {
        let board = fifteen::Board::shuffled(fifteen::Size::STANDARD, seed);
        let (hasty, best) =
            (SOLVER.solve(&board, Instant::now()), SOLVER.solve(&board, no_hurry()));
        assert!(
            wins(&board, &hasty)
                && hasty.lower_bound() <= best.cost()
                && best.cost() <= hasty.cost()
        );
    }
}

#[test]
fn a_guide_that_never_has_time_still_leads_home() {
    let mut board =
        fifteen::Board::parse(fifteen::Size::STANDARD, "0 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1")
            .unwrap();
    let (mut guide, mut left) = (Guide::default(), u32::MAX);
    while !board.is_solved() {
        let plan = guide.plan(&board, |_| SOLVER.solve(&board, Instant::now()));
        assert!(std::mem::replace(&mut left, plan.cost()) > plan.cost());
        let (_, slide) = plan.steps().next().unwrap();
        board.apply(slide);
    }
}

#[test]
fn saved_tables_load_only_when_whole() {
    let mut file = Vec::new();
    SOLVER.save(&mut file).unwrap();
    let loaded = Solver::load(TableSize::Small, &file[..]).unwrap();
    assert_eq!(loaded.solve(&fifteen::Board::handout(), no_hurry()).cost(), 35);
    let flipped = |at: usize| [&file[..at], &[file[at] ^ 4], &file[at + 1..]].concat();
    for damaged in [
        vec![],
        file[..file.len() - 1].into(),
        [&file[..], &[0]].concat(),
        flipped(14),
        flipped(17),
        flipped(99_999),
    ] {
        assert!(Solver::load(TableSize::Small, &damaged[..]).is_err());
    }
}

/// The lowest score of every arrangement of `sorted`, by Dijkstra's search from it.
fn scores(sorted: &[u64], commands: &[Command]) -> BTreeMap<Vec<u64>, u32> {
    let columns = sorted.len() as u8;
    let pairs = (0..columns).flat_map(|y| {
        (0..y).flat_map(move |x| [Move::Swap(x, y), Move::Reverse(x, y), Move::CycleLeft(y)])
    });
    let moves: Vec<Move> = pairs.filter(|step| commands.contains(&step.command())).collect();
    let (mut scores, mut open) = (BTreeMap::new(), BTreeSet::from([(0, sorted.to_vec())]));
    while let Some((score, row)) = open.pop_first() {
        if *scores.entry(row.clone()).or_insert(score) == score {
            for step in &moves {
                let mut next = row.clone();
                step.rearrange(&mut next);
                open.extend(
                    (!scores.contains_key(&next)).then(|| (score + step.command().cost(), next)),
                );
            }
        }
    }
    scores
}

#[test]
fn putinorder_takes_the_fewest_points_on_every_small_board() {
    for sorted in [
        &[7][..],
        &[1, 2],
        &[1, 2, 3],
        &[1, 1, 2, 3],
        &[1, 2, 3, 4, 5, 6, 7],
        &[0, 0, 0, 2, 2, 5, 5, 9],
        &[1, 1, 1, 1, 1, 2, 2, 2, 2, 2],
    ] {
        for commands in [Command::BASIC, Command::ALL] {
            for (values, score) in scores(sorted, commands) {
                let board = putinorder::Board::new(values).unwrap();
                let plan = puzzles_solve::putinorder::solve(&board, commands, no_hurry());
                assert_eq!((plan.cost(), plan.lower_bound()), (score, score), "{board}");
                assert!(
                    wins(&board, &plan)
                        && plan.steps().all(|(_, step)| commands.contains(&step.command()))
                );
            }
        }
    }
}

#[test]
fn putinorder_at_26_columns() {
    let mut board = putinorder::Board::new((1..=26).collect()).unwrap();
    [Move::Swap(0, 25), Move::Reverse(3, 17), Move::CycleLeft(5), Move::Swap(2, 9)]
        .into_iter()
        .for_each(|step| board.apply(step));
    let plan = puzzles_solve::putinorder::solve(&board, Command::ALL, no_hurry());
    assert!(wins(&board, &plan) && plan.is_optimal() && plan.cost() <= 9);

    let board = putinorder::Board::generated(26, 1_000.try_into().unwrap(), 1).unwrap();
    let plan = puzzles_solve::putinorder::solve(&board, Command::ALL, Instant::now());
    assert!(wins(&board, &plan) && !plan.is_optimal() && plan.cost() < 45);
}

type Code = Vec<u32>;

fn fewest_guesses(
    rule: Rule,
    codes: &[Code],
    secrets: Vec<Code>,
    known: &mut HashMap<Vec<Code>, usize>,
) -> usize {
    if let Some(&total) = known.get(&secrets) {
        return total;
    }
    let total_after = |guess: &Code| {
        let mut parts = HashMap::<_, Vec<Code>>::new();
        for secret in secrets.iter().filter(|&secret| secret != guess) {
            parts.entry(rule.hint(secret, guess)).or_default().push(secret.clone());
        }
        let tells = parts.values().all(|part| part.len() < secrets.len());
        tells.then(|| {
            parts.into_values().map(|part| fewest_guesses(rule, codes, part, known)).sum::<usize>()
        })
    };
    let total = secrets.len() + codes.iter().filter_map(total_after).min().unwrap();
    known.insert(secrets, total);
    total
}

#[test]
fn mastermind_takes_the_fewest_guesses() {
    for rule in [Rule::Handout, Rule::Classic] {
        for (slots, values) in [(1, 1), (9, 1), (1, 6), (2, 2), (2, 5), (3, 3), (5, 2), (3, 4)] {
            let setup = Setup::new(slots, values, rule).unwrap();
            let (codes, strategy) =
                (setup.codes(99).unwrap(), Strategy::find(setup, no_hurry()).unwrap());
            let total: usize = strategy.games().iter().map(Vec::len).sum();
            assert!(strategy.is_optimal());
            assert_eq!(
                total,
                fewest_guesses(rule, &codes, codes.clone(), &mut HashMap::new()),
                "{setup:?}"
            );
        }
    }
}

#[test]
fn a_strategy_depends_on_nothing_but_the_hints() {
    let setup = Setup::new(4, 5, Rule::Handout).unwrap();
    for deadline in [Instant::now(), no_hurry()] {
        let (strategy, mut choices) = (Strategy::find(setup, deadline).unwrap(), HashMap::new());
        for (game, secret) in strategy.games().iter().zip(setup.codes(999).unwrap()) {
            assert_eq!(game.last(), Some(&secret));
            for (turn, guess) in game.iter().enumerate() {
                let hints: Vec<_> =
                    game[..turn].iter().map(|guess| setup.rule().hint(&secret, guess)).collect();
                assert_eq!(*choices.entry(hints).or_insert(guess), guess);
            }
        }
    }
}

#[test]
fn advice_in_a_game_too_large_to_list_fits_and_is_counted_right() {
    for rule in [Rule::Handout, Rule::Classic] {
        for (seed, (slots, values)) in (0..).zip([(5, 6), (3, 20), (12, 2), (5, 6), (4, 9)]) {
            let setup = Setup::new(slots, values, rule).unwrap();
            let (secret, mut adviser, mut fitting) =
                (setup.secret(seed), Adviser::new(setup), setup.codes(9_999).unwrap());
            while !fitting.is_empty() {
                let advice = adviser.advise_by(no_hurry()).unwrap();
                assert!(advice.is_exact && fitting.contains(&advice.guess));
                assert_eq!(advice.fitting, fitting.len() as u64);
                let hint = rule.hint(&secret, &advice.guess);
                fitting
                    .retain(|code| rule.hint(code, &advice.guess) == hint && *code != advice.guess);
                adviser.record(advice.guess, hint);
            }
        }
    }
}
