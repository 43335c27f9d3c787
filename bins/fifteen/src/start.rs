//! Which board the game starts from.

use puzzles_console::{Console, Error, Result, random_seed};
use puzzles_core::fifteen::{Board, Size};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Start from these tiles, row by row, with 0 or _ for the gap
    #[arg(long, value_name = "TILES", conflicts_with_all = ["shuffle", "seed"])]
    board: Option<String>,
    /// Start from a random board that can be solved
    #[arg(long)]
    shuffle: bool,
    /// Shuffle the same way every time
    #[arg(long)]
    seed: Option<u64>,
    /// One side (3) or width by height (5x4), from 2 to 10 [default: 4]
    #[arg(long)]
    size: Option<Size>,
}

impl Args {
    pub fn board(&self, console: &mut Console) -> Result<Board> {
        let size = self.size.unwrap_or(Size::STANDARD);
        match (&self.board, self.seed) {
            (Some(tiles), _) => Board::parse(size, tiles).map_err(Error::usage),
            (None, Some(seed)) => Ok(Board::shuffled(size, seed)),
            (None, None) if self.shuffle || self.size.is_some() => {
                let seed = random_seed();
                console.note(format_args!("replay this board with --size {size} --seed {seed}"))?;
                Ok(Board::shuffled(size, seed))
            }
            (None, None) => Ok(Board::handout()),
        }
    }
}
