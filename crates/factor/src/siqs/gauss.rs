//! Gaussian elimination modulo 2, for small matrices and for the last step of block Lanczos.

use crate::progress::{Budget, Stopped};

/// A basis of the sets of rows that sum to zero. A row lists its columns, which are below `width`.
pub(super) fn dependencies(
    rows: &[Vec<u32>],
    width: usize,
    budget: &mut Budget,
) -> Result<Vec<Vec<u32>>, Stopped> {
    // A sum holds a bit for each row that is in it, then a bit for each column.
    let history = rows.len().div_ceil(64);
    let mut pivots: Vec<Option<Vec<u64>>> = vec![None; 64 * history + width];
    let mut found = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let mut sum = vec![0u64; history + width.div_ceil(64)];
        for bit in row
            .iter()
            .map(|&column| 64 * history + column as usize)
            .chain([index])
        {
            sum[bit / 64] ^= 1 << (bit % 64);
        }
        // The last columns go first: few rows have them, so the sums stay sparse for longest.
        loop {
            budget.tick()?;
            if sum.len() == history {
                let is_in = |&row: &u32| sum[row as usize / 64] >> (row % 64) & 1 == 1;
                found.push((0..=index as u32).filter(is_in).collect());
                break;
            }
            let Some(bit) = sum[sum.len() - 1].checked_ilog2() else {
                sum.pop();
                continue;
            };
            match &mut pivots[64 * (sum.len() - 1) + bit as usize] {
                Some(pivot) => sum
                    .iter_mut()
                    .zip(pivot)
                    .for_each(|(word, other)| *word ^= *other),
                vacancy => {
                    *vacancy = Some(sum);
                    break;
                }
            }
        }
    }
    Ok(found)
}
