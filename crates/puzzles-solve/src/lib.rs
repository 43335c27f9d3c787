//! The best play for each game, with a proof where there is time for one.
//!
//! Every solver answers by about its deadline, and calls a play optimal only when its cost has met
//! a proved lower bound. Nothing is built until it is asked for.
//!
//! # The 15-puzzle, at any size
//!
//! ```
//! use std::time::{Duration, Instant};
//!
//! use puzzles_core::fifteen::{Board, Size};
//! use puzzles_solve::fifteen::Solver;
//!
//! let board = Board::new(Size::new(3, 2)?, &[4, 1, 3, 0, 2, 5])?;
//! let plan = Solver::default().solve(&board, Instant::now() + Duration::from_secs(10));
//!
//! let tiles: Vec<u8> = plan.steps().map(|(board, slide)| board.tile_of(slide)).collect();
//! assert_eq!(tiles, [4, 1, 2, 5]);
//! assert!(plan.is_optimal());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # PutInOrder
//!
//! ```
//! use std::time::{Duration, Instant};
//!
//! use puzzles_core::putinorder::{Board, Command};
//! use puzzles_solve::putinorder::solve;
//!
//! let board = Board::new(vec![1, 4, 3, 2, 5])?;
//! let plan = solve(&board, Command::BASIC, Instant::now() + Duration::from_secs(10));
//!
//! let moves: Vec<String> = plan.steps().map(|(_, step)| step.to_string()).collect();
//! assert_eq!(moves, ["reverse B D"]);
//! assert_eq!(plan.cost(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Mastermind
//!
//! ```
//! use puzzles_core::mastermind::{Rule, Setup};
//! use puzzles_solve::mastermind::Adviser;
//!
//! let (setup, secret) = (Setup::new(3, 4, Rule::Handout)?, [4, 2, 3]);
//! let (mut adviser, mut guesses) = (Adviser::new(setup), 1);
//! while let Some(advice) = adviser.advise()
//!     && advice.guess != secret
//! {
//!     let hint = setup.rule().hint(&secret, &advice.guess);
//!     adviser.record(advice.guess, hint);
//!     guesses += 1;
//! }
//! assert!(guesses <= 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod fifteen;
pub mod mastermind;
mod plan;
pub mod putinorder;

pub use plan::{Guide, Plan};

/// How long a hint may think.
const HINT_TIME: std::time::Duration = std::time::Duration::from_millis(700);
