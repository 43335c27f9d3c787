//! The rules of every puzzle and exercise, each stated once.
//!
//! Nothing here reads, writes or looks at a clock. Constructors validate, so a board is always a
//! board, and every refusal is an error whose text can be shown to the user.
//!
//! # PutInOrder
//!
//! ```
//! use puzzles_core::game::Game;
//! use puzzles_core::putinorder::{Board, Command, Move};
//!
//! let mut game = Game::new(Board::from_numbers("N = 4 : 4 3 2 1")?);
//! // A board reads a move from a player's words...
//! game.play(game.board().read_move(Command::Swap, &["A", "D"])?);
//! // ...and `try_play` checks one that was made by hand.
//! assert!(game.try_play(Move::Swap(0, 9)).is_err());
//! game.try_play(Move::Reverse(1, 2))?;
//!
//! assert!(game.board().is_ordered());
//! assert_eq!((game.cost(), game.moves()), (5, 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The 15-puzzle
//!
//! ```
//! # #[cfg(feature = "dice")] {
//! use puzzles_core::fifteen::Board;
//! use puzzles_core::game::{Game, Puzzle, Rewind};
//!
//! let mut game = Game::new(Board::parse("3x2".parse()?, "1 2 3 4 _ 5")?);
//! let refusal = game.board().slide_of(1).unwrap_err();
//! assert_eq!(refusal.to_string(), "I can't move that tile.");
//!
//! game.play(game.board().slide_of(5)?);
//! assert!(game.board().is_solved());
//! game.rewind(Rewind::Undo)?;
//! assert_eq!(game.board().to_string(), "  1  2  3\n  4     5\n");
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Mastermind
//!
//! ```
//! # #[cfg(feature = "dice")] {
//! use puzzles_core::mastermind::{Hint, Rule, Setup};
//!
//! let setup = Setup::new(3, 4, Rule::Handout)?;
//! let (secret, guess) = (setup.read_code("4 2 3")?, setup.read_code("412")?);
//! assert_eq!(Rule::Handout.hint(&secret, &guess), Hint { right: 1, present: 2 });
//! assert_eq!(Rule::Classic.hint(&secret, &guess), Hint { right: 1, present: 1 });
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! | Feature | Adds the modules | On by default |
//! | --- | --- | --- |
//! | `dice` | `dice`, `fifteen` and `mastermind` | yes |
//! | `perfect` | `perfect` | no |

pub mod diagonal;
#[cfg(feature = "dice")]
pub mod dice;
#[cfg(feature = "dice")]
pub mod fifteen;
pub mod game;
pub mod list;
#[cfg(feature = "dice")]
pub mod mastermind;
pub mod number;
#[cfg(feature = "perfect")]
pub mod perfect;
pub mod putinorder;
