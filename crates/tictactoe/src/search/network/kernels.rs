//! The choice, at run time, between the vector code and its scalar twin.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
use super::avx2;
use super::scalar::{self, Change, Layer, Row};

#[derive(Clone, Copy)]
pub(super) struct Kernels {
    #[cfg(target_arch = "x86_64")]
    has_avx2: bool,
}

macro_rules! dispatch {
    ($kernels:ident.$function:ident($($argument:ident),*)) => {{
        #[cfg(target_arch = "x86_64")]
        if $kernels.has_avx2 {
            // SAFETY: the flag is set only where the processor has AVX2.
            return unsafe { avx2::$function($($argument),*) };
        }
        scalar::$function($($argument),*)
    }};
}

impl Kernels {
    pub(super) fn detect() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            has_avx2: is_x86_feature_detected!("avx2"),
        }
    }

    pub(super) fn affine<const IN: usize, const OUT: usize>(
        self,
        layer: &Layer<IN, OUT>,
        inputs: &[i16; IN],
    ) -> [i16; OUT] {
        dispatch!(self.affine(layer, inputs))
    }

    pub(super) fn pooled(self, codebook: &[Row], sum: Row, changes: &[Change]) -> Row {
        dispatch!(self.pooled(codebook, sum, changes))
    }

    pub(super) fn weighed(self, codebook: &[Row], lines: [u16; 4], weights: &Row) -> i32 {
        dispatch!(self.weighed(codebook, lines, weights))
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_pcg::Pcg64;

    use super::*;

    #[test]
    fn the_chosen_code_agrees_with_its_scalar_twin_even_where_sums_overflow() {
        let (kernels, mut chance) = (Kernels::detect(), Pcg64::seed_from_u64(1));
        for shift in 0..12 {
            let next = &mut || chance.random::<i16>() >> shift;
            let layer = Layer::<64, 64>::read(next);
            let rows = [(); 8].map(|()| Row([(); 64].map(|()| next())));
            let (changes, lines) = ([[0, 1, 2, 3, 4], [7, 7, 5, 6, 0]], [1, 6, 3, 3]);
            assert_eq!(
                kernels.affine(&layer, &rows[0].0),
                scalar::affine(&layer, &rows[0].0)
            );
            assert_eq!(
                kernels.pooled(&rows, rows[2], &changes),
                scalar::pooled(&rows, rows[2], &changes)
            );
            assert_eq!(
                kernels.weighed(&rows, lines, &rows[5]),
                scalar::weighed(&rows, lines, &rows[5])
            );
        }
    }
}
