use std::collections::HashMap;
use std::time::Instant;

use puzzles_core::mastermind::{Hint, Rule, Setup};
use puzzles_solve::mastermind::{Adviser, Strategy};

use crate::no_hurry;

type Code = Vec<u32>;

/// Tries every guess for every set of secrets. Codes go by number, and `hints` is by guess.
fn fewest_guesses(
    hints: &[Vec<Hint>],
    secrets: &[usize],
    known: &mut HashMap<Vec<usize>, usize>,
) -> usize {
    if let Some(&total) = known.get(secrets) {
        return total;
    }
    let total_after = |guess: usize| {
        let hint = |&secret: &usize| (hints[guess][secret].right, hints[guess][secret].present);
        let mut left: Vec<usize> =
            secrets.iter().copied().filter(|&secret| secret != guess).collect();
        left.sort_by_key(hint);
        let parts = || left.chunk_by(|a, b| hint(a) == hint(b));
        let tells = parts().all(|part| part.len() < secrets.len());
        tells.then(|| parts().map(|part| fewest_guesses(hints, part, known)).sum::<usize>())
    };
    let total = secrets.len() + (0..hints.len()).filter_map(total_after).min().unwrap();
    known.insert(secrets.into(), total);
    total
}

#[test]
fn it_takes_the_fewest_guesses() {
    for rule in [Rule::Handout, Rule::Classic] {
        for (slots, values) in [(1, 1), (9, 1), (1, 6), (2, 2), (2, 5), (3, 3), (5, 2), (3, 4)] {
            let setup = Setup::new(slots, values, rule).unwrap();
            let (codes, strategy) =
                (setup.codes(99).unwrap(), Strategy::find(setup, no_hurry()).unwrap());
            let total: usize = strategy.games().iter().map(Vec::len).sum();
            assert!(strategy.is_optimal());
            let row = |guess: &Code| codes.iter().map(|secret| rule.hint(secret, guess)).collect();
            let hints: Vec<Vec<Hint>> = codes.iter().map(row).collect();
            let all: Vec<usize> = (0..codes.len()).collect();
            assert_eq!(total, fewest_guesses(&hints, &all, &mut HashMap::new()), "{setup:?}");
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
        for (seed, (slots, values)) in (0..).zip([(5, 7), (3, 22), (14, 2), (2, 101), (4, 11)]) {
            let setup = Setup::new(slots, values, rule).unwrap();
            let (secret, mut adviser, mut fitting) =
                (setup.secret(seed), Adviser::new(setup), setup.codes(20_000).unwrap());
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

#[test]
fn with_no_time_at_all_4x10_still_averages_under_5_8() {
    for rule in [Rule::Handout, Rule::Classic] {
        let strategy = Strategy::find(Setup::new(4, 10, rule).unwrap(), Instant::now()).unwrap();
        let total: usize = strategy.games().iter().map(Vec::len).sum();
        assert!(!strategy.is_optimal() && total <= 58_000, "{rule}: {total}");
    }
}

#[test]
fn hints_contradict_each_other_exactly_when_no_code_fits() {
    let hints = (0..=4).flat_map(|right| (0..=4).map(move |present| Hint { right, present }));
    for rule in [Rule::Handout, Rule::Classic] {
        let setup = Setup::new(3, 4, rule).unwrap();
        let (codes, first) = (setup.codes(99).unwrap(), vec![1, 1, 2]);
        let first_hint = rule.hint(&[1, 3, 4], &first);
        for (guess, hint) in
            codes.iter().flat_map(|guess| hints.clone().map(move |hint| (guess, hint)))
        {
            let mut adviser = Adviser::new(setup);
            adviser.record(first.clone(), first_hint);
            adviser.record(guess.clone(), hint);
            let fits = |code: &Code| {
                rule.hint(code, &first) == first_hint && rule.hint(code, guess) == hint
            };
            let none_fits = !codes.iter().any(fits);
            assert_eq!(adviser.is_contradicted(no_hurry()), none_fits, "{guess:?} {hint:?}");
            assert_eq!(adviser.advise_by(Instant::now()).is_none(), none_fits);
        }
    }
}
