//! Finds and counts the codes that fit, in a game too large to list.
//!
//! A hint's second number depends only on how often each value occurs. So the search first chooses
//! that *stock* of values, and then arranges it to suit the first numbers. Values that were never
//! guessed behave alike, and are one *blank* until the end.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Instant;

use puzzles_core::dice::Dice;
use puzzles_core::mastermind::{Hint, Setup};

const BLANK: u32 = 0;
/// Once a code is found, counting the others gets this much more work.
const COUNTING: u64 = 20_000_000;

pub type History = BTreeMap<Vec<u32>, Hint>;

pub struct Fits {
    pub first: Option<Vec<u32>>,
    pub count: u64,
    /// No code fits but those counted.
    pub is_complete: bool,
}

/// What is still owed to one guess.
struct Debt<'a> {
    guess: &'a [u32],
    right: isize,
    matches: isize,
    /// Its slots whose value has not yet been taken into the stock or passed over.
    undecided: isize,
}

struct Search<'a> {
    setup: Setup,
    debts: Vec<Debt<'a>>,
    /// Each guessed value, with the guesses that have it and how often.
    guessed: &'a [(u32, Vec<(usize, usize)>)],
    /// Values with how many copies are left to place.
    stock: Vec<(u32, usize)>,
    code: Vec<u32>,
    fits: Fits,
    work: u64,
    work_limit: u64,
    next_look_at_clock: u64,
    deadline: Instant,
}

pub fn find(setup: Setup, history: &History, deadline: Instant) -> Fits {
    let mut uses = BTreeMap::<u32, BTreeMap<usize, usize>>::new();
    for (number, guess) in history.keys().enumerate() {
        guess
            .iter()
            .for_each(|&value| *uses.entry(value).or_default().entry(number).or_default() += 1);
    }
    let mut guessed: Vec<_> =
        uses.iter().map(|(&value, uses)| (value, uses.clone().into_iter().collect())).collect();
    // Codes in counting order make poor guesses.
    Dice::new(history.len() as u64).shuffle(&mut guessed);
    let debts = history.iter().map(|(guess, hint)| Debt {
        guess,
        right: hint.right as isize,
        matches: (hint.present + setup.rule().left_out(hint.right)) as isize,
        undecided: guess.len() as isize,
    });
    let fits = Fits { first: None, count: 0, is_complete: true };
    let (debts, stock, code) = (debts.collect(), Vec::new(), Vec::new());
    let mut search = Search {
        setup,
        debts,
        guessed: &guessed,
        stock,
        code,
        fits,
        work: 0,
        work_limit: u64::MAX,
        next_look_at_clock: 0,
        deadline,
    };
    let is_complete = search.choose(0, setup.slots()).is_continue();

    // With few values, a guess that has them all says little about how often each occurs.
    let copies = if setup.values() as usize <= 2 * setup.slots() { 2 } else { 1 };
    let fresh = (1..=setup.values()).filter(|value| !uses.contains_key(value)).take(setup.slots());
    let blanks = search.fits.first.iter_mut().flatten().filter(|value| **value == BLANK);
    blanks
        .zip(fresh.flat_map(|value| std::iter::repeat_n(value, copies)).cycle())
        .for_each(|(blank, value)| *blank = value);
    Fits { is_complete, ..search.fits }
}

impl Search<'_> {
    /// Fills the `room` left in the stock, from the guessed values from `first` on and with blanks.
    fn choose(&mut self, first: usize, room: usize) -> ControlFlow<()> {
        let (guessed, rule) = (self.guessed, self.setup.rule());
        if self.debts.iter().all(|debt| debt.matches == 0) && (room == 0 || self.blank_values() > 0)
        {
            self.stock.push((BLANK, room));
            self.arrange()?;
            self.stock.pop();
        }
        let mut passed = first;
        while room > 0
            && passed < guessed.len()
            && self.debts.iter().all(|debt| debt.matches <= debt.undecided)
        {
            let (value, uses) = &guessed[passed];
            passed += 1;
            uses.iter().for_each(|&(guess, count)| self.debts[guess].undecided -= count as isize);
            for copies in 1..=room {
                self.tick()?;
                let pay = |debts: &mut [Debt], sign: isize| {
                    uses.iter().for_each(|&(guess, count)| {
                        debts[guess].matches -= sign * rule.matches(copies, count) as isize
                    });
                };
                pay(&mut self.debts, 1);
                if self.debts.iter().all(|debt| debt.matches >= 0) {
                    self.stock.push((*value, copies));
                    self.choose(passed, room - copies)?;
                    self.stock.pop();
                }
                pay(&mut self.debts, -1);
            }
        }
        for &(guess, count) in guessed[first..passed].iter().flat_map(|(_, uses)| uses) {
            self.debts[guess].undecided += count as isize;
        }
        Continue(())
    }

    /// Places the stock in the slots that are left, in every way that fits.
    fn arrange(&mut self) -> ControlFlow<()> {
        self.tick()?;
        let (slot, slots) = (self.code.len(), self.setup.slots());
        if !self.debts.iter().all(|debt| (0..=(slots - slot) as isize).contains(&debt.right)) {
            return Continue(());
        }
        if slot == slots {
            return self.count_code();
        }
        // Starting somewhere else in each slot spreads the copies of a value.
        let kinds = self.stock.len();
        for index in (slot..slot + kinds).map(|index| index % kinds) {
            let (value, 1..) = self.stock[index] else { continue };
            let pay = |debts: &mut [Debt], sign: isize| {
                debts
                    .iter_mut()
                    .for_each(|debt| debt.right -= sign * isize::from(debt.guess[slot] == value));
            };
            self.stock[index].1 -= 1;
            self.code.push(value);
            pay(&mut self.debts, 1);
            self.arrange()?;
            pay(&mut self.debts, -1);
            self.code.pop();
            self.stock[index].1 += 1;
        }
        Continue(())
    }

    fn count_code(&mut self) -> ControlFlow<()> {
        if self.fits.first.is_none() {
            (self.fits.first, self.work_limit) = (Some(self.code.clone()), self.work + COUNTING);
        }
        let blanks = self.code.iter().filter(|&&value| value == BLANK).count();
        self.fits.count =
            self.fits.count.saturating_add(self.blank_values().saturating_pow(blanks as u32));
        if self.fits.count == u64::MAX { Break(()) } else { Continue(()) }
    }

    fn blank_values(&self) -> u64 {
        u64::from(self.setup.values()) - self.guessed.len() as u64
    }

    fn tick(&mut self) -> ControlFlow<()> {
        self.work += (self.debts.len() + self.stock.len()) as u64 + 1;
        if self.work < self.next_look_at_clock {
            return Continue(());
        }
        self.next_look_at_clock = self.work + 50_000;
        if self.work > self.work_limit || Instant::now() > self.deadline {
            Break(())
        } else {
            Continue(())
        }
    }
}
