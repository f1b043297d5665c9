//! The sieve's inner loops: one rule's visits to its multiples in a segment.

/// Writes `sound` at each multiple's cursor, and no byte beyond it, and moves the cursor on. It
/// returns as [`for_multiples`] does.
pub(super) fn write_sound(
    cursors: &mut [u32],
    ahead: u64,
    divisor: u64,
    sound: &[u8],
    out: &mut [u8],
) -> u64 {
    let write = match sound.len() {
        ..2 => write_halves::<1>,
        2..4 => write_halves::<2>,
        4..8 => write_halves::<4>,
        8..16 => write_halves::<8>,
        16.. => write_halves::<16>,
    };
    write(cursors, ahead, divisor, sound, out)
}

/// A sound of `HALF` bytes to twice that takes two copies of a fixed size, which may overlap.
fn write_halves<const HALF: usize>(
    cursors: &mut [u32],
    ahead: u64,
    divisor: u64,
    sound: &[u8],
    out: &mut [u8],
) -> u64 {
    let length = sound.len();
    let halves = sound.first_chunk::<HALF>().zip(sound.last_chunk::<HALF>());
    let (&front, &back) = halves.expect("the sound is long enough");
    for_multiples(cursors, ahead, divisor, |cursor| {
        let place = &mut out[*cursor as usize..*cursor as usize + length];
        *cursor += length as u32;
        if HALF == 16 && length > 2 * HALF {
            place.copy_from_slice(sound);
        } else {
            place[..HALF].copy_from_slice(&front);
            place[length - HALF..].copy_from_slice(&back);
        }
    })
}

/// Visits the lines of a divisor's multiples, from the one that is `ahead`, and returns how far
/// past the last line the next multiple is.
#[inline(always)]
pub(super) fn for_multiples(
    lines: &mut [u32],
    ahead: u64,
    divisor: u64,
    mut visit: impl FnMut(&mut u32),
) -> u64 {
    let count = lines.len() as u64;
    if ahead >= count {
        return ahead - count;
    }
    // A divisor near 2^64 would overflow, and a step of `count` leaves the lines as surely.
    let (mut index, step) = (ahead as usize, divisor.min(count));
    while let Some(line) = lines.get_mut(index) {
        visit(line);
        index += step as usize;
    }
    (index as u64 - count) + (divisor - step)
}
