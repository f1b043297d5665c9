//! The sieve's parameters for each size of part, found by timing it up to 100 digits and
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
    [224,  12_500,  1, 150,  0, 128, 40],
    [225,   9_500,  1, 120, 39, 128, 36],
    [266,  32_000,  3, 100, 46, 160, 42],
    [299,  85_000,  5, 100, 51, 160, 42],
    [333, 150_000,  8, 100, 54, 160, 42],
    [400, 400_000, 12, 100, 58, 160, 42],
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

    /// An estimate of how much of the sieving for `wanted` cycles is done when there are `cycles`.
    ///
    /// Relations without a large prime come at a steady rate, and end as a fairly constant share of
    /// the cycles. The longer cycles come as a power of the time, which is solved for by bisection.
    pub(super) fn share(&self, cycles: usize, wanted: usize) -> f32 {
        let (steady, power) = match self.double_bits {
            0.0 => (0.53, 2.0),
            _ => (0.31, 2.8),
        };
        let expected = |time: f32| steady * time + (1.0 - steady) * time.powf(power);
        (1..16).fold(0.0, |time, bit| match time + 0.5f32.powi(bit) {
            later if expected(later) <= cycles as f32 / wanted as f32 => later,
            _ => time,
        })
    }

    /// M: each polynomial is sieved for −M ≤ x < M.
    pub(super) fn half_interval(&self) -> usize {
        self.blocks * BLOCK / 2
    }
}
