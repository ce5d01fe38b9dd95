//! Queens, one to a column, and how they attack each other.

use fixedbitset::FixedBitSet;

use crate::number::Count;

/// The queen's row in each column.
pub type Genome = Vec<usize>;

/// The number of pairs of `n` queens, which is the fitness of a solution.
#[must_use]
pub fn pairs_of(n: usize) -> u64 {
    n.wide() * n.saturating_sub(1).wide() / 2
}

/// The pairs that share a row or a diagonal.
#[must_use]
pub fn attacks(rows: &[usize]) -> u64 {
    Lines::default().count(rows)
}

/// Whether no two queens share a line. With a bit for each line, it is quicker than counting.
pub fn is_solution(rows: &[usize]) -> bool {
    let mut taken = FixedBitSet::with_capacity(5 * rows.len());
    rows.iter().enumerate().all(|(column, &row)| {
        let [across, rising, falling] = lines_through(rows.len(), column, row);
        !(taken.put(across) | taken.put(rising) | taken.put(falling))
    })
}

/// Each pair of columns whose queens attack each other with none between. `rows` may be unfinished.
#[must_use]
pub fn sightlines(n: usize, rows: &[usize]) -> Vec<(usize, usize)> {
    let (mut last, mut pairs) = (vec![None; 5 * n], Vec::new());
    for (column, &row) in rows.iter().enumerate() {
        for line in lines_through(n, column, row) {
            pairs.extend(last[line].replace(column).map(|earlier| (earlier, column)));
        }
    }
    pairs
}

#[inline(always)]
fn lines_through(n: usize, column: usize, row: usize) -> [usize; 3] {
    [row, n + row + column, 4 * n + row - column]
}

/// Puts a queen on its lines, and gives the number that were there.
#[inline(always)]
fn join(counts: &mut [usize], [across, rising, falling]: [usize; 3]) -> u64 {
    let before = [counts[across], counts[rising], counts[falling]];
    (counts[across], counts[rising], counts[falling]) =
        (before[0] + 1, before[1] + 1, before[2] + 1);
    (before[0] + before[1] + before[2]).wide()
}

/// How many queens stand on each row and diagonal, which makes counting attacks linear.
#[derive(Clone, Default)]
pub struct Lines {
    n: usize,
    counts: Vec<usize>,
    pub attacks: u64,
}

impl Lines {
    pub fn clear(&mut self, n: usize) {
        self.counts.fill(0);
        self.counts.resize(5 * n, 0);
        (self.n, self.attacks) = (n, 0);
    }

    /// Starts again with these queens, and gives their attacks.
    pub fn count(&mut self, rows: &[usize]) -> u64 {
        self.clear(rows.len());
        let (counts, mut attacks) = (&mut self.counts[..], 0);
        for (column, &row) in rows.iter().enumerate() {
            attacks += join(counts, lines_through(rows.len(), column, row));
        }
        self.attacks = attacks;
        attacks
    }

    /// The queens on the three lines through a square. One that stands on it counts three times.
    #[inline(always)]
    pub fn through(&self, column: usize, row: usize) -> usize {
        let [across, rising, falling] = lines_through(self.n, column, row);
        self.counts[across] + self.counts[rising] + self.counts[falling]
    }

    /// For a queen that is on the board.
    #[inline(always)]
    pub fn is_attacked(&self, column: usize, row: usize) -> bool {
        self.through(column, row) > 3
    }

    /// The columns whose queens are attacked.
    pub fn attacked(&self, rows: &[usize]) -> Vec<usize> {
        let mut columns = Vec::new();
        for (column, &row) in rows.iter().enumerate() {
            if self.is_attacked(column, row) {
                columns.push(column);
            }
        }
        columns
    }

    #[inline(always)]
    pub fn add(&mut self, column: usize, row: usize) {
        self.attacks += join(&mut self.counts, lines_through(self.n, column, row));
    }

    /// Moves the queen of a column.
    pub fn shift(&mut self, rows: &mut [usize], column: usize, row: usize) {
        self.remove(column, std::mem::replace(&mut rows[column], row));
        self.add(column, row);
    }

    #[inline(always)]
    pub fn remove(&mut self, column: usize, row: usize) {
        let [across, rising, falling] = lines_through(self.n, column, row);
        self.counts[across] -= 1;
        self.counts[rising] -= 1;
        self.counts[falling] -= 1;
        self.attacks -= self.through(column, row).wide();
    }
}
