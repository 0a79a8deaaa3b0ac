//! Cheats of two picoseconds on a corridor: so few to a cell that trying each is fastest.

use std::iter;

/// Few enough cells for a 16-bit tally.
const BATCH: usize = 1 << 15;

/// The pairs of cells two apart whose numbers differ by `min_saving + 2` or more.
#[inline(always)]
pub(super) fn count(numbers: &[u16], stride: usize, min_saving: usize, is_on_lattice: bool) -> u64 {
    let least_gap = (min_saving + 2) as u16;
    // Half of the diamond, since a pair is a cheat in whichever direction leads forward.
    let offsets = [2, 2 * stride, stride - 1, stride + 1];
    // On a lattice, diagonal neighbours are always joined by a corner of track, and save nothing.
    let needed = if is_on_lattice { 2 } else { 4 };
    let mut cheats = 0;
    for &offset in &offsets[..needed] {
        for (here, there) in iter::zip(numbers.chunks(BATCH), numbers[offset..].chunks(BATCH)) {
            let mut tally = 0_u16;
            for (&a, &b) in iter::zip(here, there) {
                let (early, late) = (a.min(b), a.max(b));
                tally = tally.wrapping_add(u16::from((early != 0) & (late - early >= least_gap)));
            }
            cheats += u64::from(tally);
        }
    }
    cheats
}
