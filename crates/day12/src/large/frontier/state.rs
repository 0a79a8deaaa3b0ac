//! A state of the count, which records which loose ends belong to the same strand.
//!
//! Each small cave or mouth in the frontier has a *slot* in the state. The slot holds the cave's
//! *mate*: the cave at the other end of the strand that ends there.

use std::hash::{Hash, Hasher};
use std::mem;

use crate::caves::{END, START};

/// A number that identifies a cave of the frontier. A label below [`SLOTS`] is a small cave,
/// `start` or `end`. A label from there up to [`LABELS`] is a big cave. When a cave is finished,
/// its label is reused.
pub(super) type Label = u8;

pub(super) const SLOTS: Label = 31;
/// The size of a state without its bundles.
pub(super) const BYTES: usize = SLOTS as usize + 1;
pub(super) const LABELS: Label = 254;
/// The slot of the double, whichever cave it belongs to.
pub(super) const DOUBLE: Label = SLOTS - 1;

/// In place of a mate: no strand has come to this cave.
pub(super) const UNTOUCHED: Label = 254;
/// In place of a mate: a strand passes through this cave.
pub(super) const PASSED: Label = 255;

/// The status of part 2's revisit. It is either the slot of the cave that has the double, or one of
/// the two constants below.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Revisit(pub(super) Label);

impl Revisit {
    /// The revisit is still available: no cave has been given the double.
    pub(super) const SPARE: Self = Self(UNTOUCHED);
    /// The revisit was used by a cave that is already finished.
    pub(super) const SPENT: Self = Self(PASSED);

    /// The slot of the cave that has the double, if it is in the frontier.
    #[inline]
    pub(super) fn doubled(self) -> Option<Label> {
        (self.0 < SLOTS).then_some(self.0)
    }
}

/// A number of strands that all end in the same two big caves. `ends` has the lower label first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Bundle {
    ends: [Label; 2],
    strands: u32,
}

/// Everything about the choices at finished caves that can still affect the unfinished caves.
#[derive(Clone, Eq)]
pub(super) struct State {
    /// For each slot, the other end of the strand that ends there. The last byte is the
    /// [`Revisit`], so that the processor can treat the mates and the revisit as one block.
    mates: [Label; BYTES],
    /// The bundles, sorted by their ends.
    bundles: Box<[Bundle]>,
}

/// `PartialEq` and `Hash` behave like the derived versions, but are faster when there are no
/// bundles.
impl PartialEq for State {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.mates == other.mates && self.bundles.iter().eq(&other.bundles)
    }
}

impl Hash for State {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(&self.mates);
        Bundle::hash_slice(&self.bundles, hasher);
    }
}

impl State {
    /// The first state, which holds only the imaginary strand from `end` to `start`.
    pub(super) fn initial() -> Self {
        let mut state = Self { mates: [UNTOUCHED; _], bundles: Box::default() };
        state.set_revisit(Revisit::SPARE);
        state.tie(START as Label, END as Label);
        state
    }

    #[inline]
    pub(super) fn revisit(&self) -> Revisit {
        Revisit(self.mates[BYTES - 1])
    }

    #[inline]
    pub(super) fn set_revisit(&mut self, revisit: Revisit) {
        self.mates[BYTES - 1] = revisit.0;
    }

    /// The other end of the strand that ends in `cave`. A big cave always has room for another
    /// strand, so it is reported as `UNTOUCHED`.
    #[inline]
    pub(super) fn mate(&self, cave: Label) -> Label {
        if cave < SLOTS { self.mates[usize::from(cave)] } else { UNTOUCHED }
    }

    /// Sets the mate of `cave`. For a big cave this does nothing, since a big cave has no slot.
    #[inline]
    pub(super) fn set_mate(&mut self, cave: Label, mate: Label) {
        if cave < SLOTS {
            self.mates[usize::from(cave)] = mate;
        }
    }

    /// Records a strand with its ends in `a` and `b`.
    #[inline]
    pub(super) fn tie(&mut self, a: Label, b: Label) {
        self.set_mate(a, b);
        self.set_mate(b, a);
        if a.min(b) >= SLOTS {
            self.change_bundle(a, b, 1);
        }
    }

    /// Forgets one strand between the big cave `big` and `far`.
    pub(super) fn untie(&mut self, big: Label, far: Label) {
        self.set_mate(far, UNTOUCHED);
        if far >= SLOTS {
            self.change_bundle(big, far, -1);
        }
    }

    /// The far ends of the strands that end in `big`, each with its number of strands.
    pub(super) fn ends_in(&self, big: Label) -> impl Iterator<Item = (Label, u64)> {
        let slots = (0..SLOTS).filter(move |&slot| self.mate(slot) == big).map(|slot| (slot, 1));
        slots.chain(self.bundles.iter().filter_map(move |bundle| match bundle.ends {
            [near, far] | [far, near] if near == big => Some((far, bundle.strands.into())),
            _ => None,
        }))
    }

    /// Whether there are no loose ends left. If a cave has the double, that cave must also have
    /// been visited twice.
    pub(super) fn is_complete(&self) -> bool {
        let both_passed = |cave| [cave, DOUBLE].map(|cave| self.mate(cave)) == [PASSED; 2];
        self.revisit().doubled().is_none_or(both_passed)
            && self.bundles.is_empty()
            && (0..SLOTS).all(|slot| self.mate(slot) >= UNTOUCHED)
    }

    /// Puts a cave and its double in a fixed order. They are twins, so this halves the states.
    #[inline]
    pub(super) fn sort_double(&mut self) {
        let Some(cave) = self.revisit().doubled() else {
            return;
        };
        let (first, second) = (self.mate(cave), self.mate(DOUBLE));
        if first > second && first != DOUBLE {
            for (slot, mate) in [(cave, second), (DOUBLE, first)] {
                self.set_mate(slot, mate);
                self.set_mate(mate, slot);
            }
        }
    }

    /// The wrapping sum of each slot's weight times its status. The status is 0 for a loose end, 1
    /// if untouched and 2 if passed. The cave that has the double always counts as 3, since it may
    /// be swapped with its double.
    #[inline]
    pub(super) fn weigh(&self, weights: &[u16; BYTES]) -> u16 {
        let status = |mate: Label| u16::from(mate.saturating_sub(UNTOUCHED - 1));
        let term = |slot: usize| weights[slot].wrapping_mul(status(self.mates[slot]));
        let sum = (0..BYTES).map(term).fold(0, u16::wrapping_add);
        self.revisit().doubled().map(usize::from).map_or(sum, |slot| {
            sum.wrapping_sub(term(slot)).wrapping_add(weights[slot].wrapping_mul(3))
        })
    }

    /// About how many bytes this state uses on the heap.
    #[inline]
    pub(super) fn heap_bytes(&self) -> usize {
        if self.bundles.is_empty() { 0 } else { size_of_val(&*self.bundles) + 24 }
    }

    fn change_bundle(&mut self, a: Label, b: Label, change: i32) {
        let ends = [a.min(b), a.max(b)];
        let mut bundles = mem::take(&mut self.bundles).into_vec();
        let index =
            bundles.binary_search_by_key(&ends, |bundle| bundle.ends).unwrap_or_else(|index| {
                bundles.reserve_exact(1);
                bundles.insert(index, Bundle { ends, strands: 0 });
                index
            });
        bundles[index].strands = bundles[index].strands.strict_add_signed(change);
        bundles.retain(|bundle| bundle.strands > 0);
        self.bundles = bundles.into();
    }
}
