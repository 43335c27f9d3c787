//! The pattern databases: which tiles go together, where their bits are, and their file.

use std::io::{self, ErrorKind, Read, Write};
use std::sync::Arc;

use memmap2::MmapMut;
use puzzles_core::fifteen::Size;

use super::distances;
use super::grid::{Cells, Grid};
use super::index::Index;

/// Change the number whenever the patterns, the index or the layout change.
const HEADER: &[u8; 16] = b"puzzles 15 v001\n";

const HUGE_PAGE: usize = 2 << 20;

/// Which pattern databases to use for 4x4 boards.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableSize {
    /// Patterns of 6, 6 and 3 tiles: quick enough to build on every run.
    Small,
    /// Patterns of 8 and 7 tiles: a faster search, but worth keeping on disk.
    Large,
}

pub struct Pattern {
    pub tiles: Vec<u8>,
    pub index: Arc<Index>,
    /// The first byte of its table.
    offset: usize,
}

pub struct Tables {
    pub grid: Grid,
    pub patterns: Vec<Pattern>,
    bits: MmapMut,
}

/// The tiles of each pattern: at most three patterns, of at most eight tiles in rising order.
fn groups(board: Size, size: TableSize) -> Vec<Vec<u8>> {
    let tiles: Vec<u8> = (1..board.cells() as u8).collect();
    match (board, size) {
        (Size::STANDARD, TableSize::Small) => {
            vec![vec![1, 5, 6, 9, 10, 13], vec![7, 8, 11, 12, 14, 15], vec![2, 3, 4]]
        }
        (_, TableSize::Small) => tiles.chunks(6).map(Vec::from).collect(),
        (_, TableSize::Large) => tiles.chunks(8).map(Vec::from).collect(),
    }
}

impl Pattern {
    pub fn home(&self) -> Cells {
        self.tiles.iter().map(|tile| 1 << (tile - 1)).sum()
    }

    /// Which bit of the tables belongs to a state.
    #[inline(always)]
    pub fn address(&self, cells: Cells, order: u16, gap: u8) -> u32 {
        (8 * self.offset
            + 64 * self.index.words() * self.index.shape(cells, gap)
            + usize::from(order)) as u32
    }

    fn bytes(&self) -> usize {
        8 * self.index.words() * self.index.shapes.len()
    }
}

impl Tables {
    pub fn build(board: Size, size: TableSize) -> io::Result<Self> {
        let mut tables = Self::blank(board, size)?;
        for pattern in &tables.patterns {
            distances::fill(
                &mut tables.bits[pattern.offset..][..pattern.bytes()],
                &pattern.index,
                pattern.home(),
                &tables.grid,
            );
        }
        Ok(tables)
    }

    /// The file is the header, the CRC-32 of the bits (little-endian), and the bits.
    pub fn save(&self, mut out: impl Write) -> io::Result<()> {
        [HEADER, &self.checksum()[..], &self.bits]
            .into_iter()
            .try_for_each(|part| out.write_all(part))
    }

    pub fn load(size: TableSize, mut source: impl Read) -> io::Result<Self> {
        let (mut header, mut checksum, mut tables) =
            ([0; HEADER.len()], [0; 4], Self::blank(Size::STANDARD, size)?);
        [&mut header, &mut checksum[..], &mut tables.bits]
            .into_iter()
            .try_for_each(|part| source.read_exact(part))?;
        let is_sound =
            header == *HEADER && checksum == tables.checksum() && source.read(&mut [0])? == 0;
        if is_sound { Ok(tables) } else { Err(ErrorKind::InvalidData.into()) }
    }

    /// The second bit of the distance of the state at `address`.
    #[inline(always)]
    pub fn bit(&self, address: u32) -> u8 {
        self.bits[address as usize / 8] >> (address % 8) & 1
    }

    #[inline(always)]
    pub fn prefetch(&self, address: u32) {
        super::prefetch(self.bits.as_ptr().wrapping_add(address as usize / 8));
    }

    fn blank(board: Size, size: TableSize) -> io::Result<Self> {
        let grid = Grid::new(board);
        let (mut patterns, mut offset) = (Vec::<Pattern>::new(), 0);
        for tiles in groups(board, size) {
            let twin = patterns.iter().find(|pattern| pattern.tiles.len() == tiles.len());
            let index = twin.map_or_else(
                || Arc::new(Index::new(tiles.len(), &grid)),
                |twin| twin.index.clone(),
            );
            let pattern = Pattern { tiles, index, offset };
            offset += pattern.bytes();
            patterns.push(pattern);
        }
        let bits = MmapMut::map_anon(offset.next_multiple_of(HUGE_PAGE))?;
        // Look-ups are scattered, so small pages would miss the TLB on nearly every one.
        #[cfg(target_os = "linux")]
        let _ = bits.advise(memmap2::Advice::HugePage);
        Ok(Self { grid, patterns, bits })
    }

    fn checksum(&self) -> [u8; 4] {
        crc32fast::hash(&self.bits).to_le_bytes()
    }
}
