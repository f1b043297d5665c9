//! The sieve's parameters for each size of part, found by timing it up to 80 digits and
//! carried on in proportion beyond.

/// The positions in a block, which fits a first-level cache.
pub(super) const BLOCK: usize = 1 << 15;

#[derive(Clone, Copy)]
pub(super) struct Parameters {
    /// The size of the factor base.
    pub(super) primes: usize,
    /// The length of each polynomial's interval.
    pub(super) blocks: usize,
    /// The bound on a large prime, as a multiple of the greatest prime of the base.
    pub(super) large_ratio: u64,
    /// The bound on a product of two large primes, or 0 to allow only one.
    pub(super) double_bits: f64,
    /// How many of the smallest primes are not sieved. They cost the most and tell the least.
    pub(super) unsieved: usize,
    /// How much the threshold is lowered to allow for those, in bits.
    pub(super) slack: f64,
}

/// The bits of the part, then each field of [`Parameters`] in order. A large prime must fit 32 bits.
#[rustfmt::skip]
const TABLE: [[u32; 7]; 11] = [
    [ 64,      64,  1,  20,  0,  12, 10],
    [100,     128,  1,  40,  0,  20, 15],
    [133,     480,  1,  60,  0,  56, 26],
    [166,   1_800,  1, 100,  0,  64, 31],
    [200,   6_000,  1, 150,  0, 128, 40],
    [238,  16_000,  2, 150,  0, 128, 40],
    [239,  13_500,  2, 150, 41,  96, 32],
    [266,  30_000,  4, 150, 45,  96, 33],
    [299,  64_000,  6, 150, 49,  96, 33],
    [333, 110_000,  8, 150, 52,  96, 33],
    [400, 320_000, 12, 300, 54,  96, 33],
];

impl Parameters {
    /// Interpolates between the two nearest rows of the table.
    pub(super) fn for_bits(bits: usize) -> Self {
        let above = TABLE[1..TABLE.len() - 1].partition_point(|row| (row[0] as usize) < bits) + 1;
        let [low, high] = [above - 1, above].map(|row| TABLE[row].map(f64::from));
        let share = (bits as f64 - low[0]) / (high[0] - low[0]);
        let field = |index: usize| match low[index] {
            0.0 => 0.0,
            low => low * (high[index] / low).powf(share),
        };
        Self {
            primes: field(1) as usize,
            blocks: field(2).round() as usize,
            large_ratio: field(3) as u64,
            double_bits: field(4),
            unsieved: field(5) as usize,
            slack: field(6),
        }
    }

    /// M: each polynomial is sieved for −M ≤ x < M.
    pub(super) fn half_interval(&self) -> usize {
        self.blocks * BLOCK / 2
    }
}
