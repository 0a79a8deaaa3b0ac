//! Which loose ends belong together.

use std::{array, mem};

use crate::caves::{END, START};

/// A cave of the frontier. Below [`SLOTS`] it is a small cave, `start` or `end`; from there up to
/// [`LABELS`], a big one. A finished cave's label is used again.
pub(super) type Label = u8;

pub(super) const SLOTS: Label = 31;
pub(super) const LABELS: Label = 254;
/// The slot of the twin, whichever cave it belongs to.
pub(super) const TWIN: Label = SLOTS - 1;

/// In place of a mate: no strand has come to this cave.
pub(super) const UNTOUCHED: Label = 254;
/// In place of a mate: a strand passes through this cave.
pub(super) const PASSED: Label = 255;

/// The slot of the cave that has a twin, or one of two other values.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Twin(pub(super) Label);

impl Twin {
    /// No cave has been given a twin.
    pub(super) const FREE: Self = Self(UNTOUCHED);
    /// A finished cave had it.
    pub(super) const SPENT: Self = Self(PASSED);
}

/// So many strands with both ends in big caves, the lower label first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Bundle {
    ends: [Label; 2],
    strands: u32,
}

/// All that the finished caves mean to the unfinished ones.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct State {
    /// For each slot, where the strand that ends there has its other end.
    mates: [Label; SLOTS as usize],
    pub(super) twin: Twin,
    /// In order of their ends.
    bundles: Box<[Bundle]>,
}

impl State {
    /// Nothing but the imaginary strand from `end` to `start`.
    pub(super) fn initial() -> Self {
        let mut state: Self = Self {
            mates: [UNTOUCHED; _],
            twin: Twin::FREE,
            bundles: Box::default(),
        };
        state.tie(START as Label, END as Label);
        state
    }

    /// The other end of the strand that ends in `cave`. A big cave always has room for one more.
    #[inline]
    pub(super) fn mate(&self, cave: Label) -> Label {
        self.mates
            .get(usize::from(cave))
            .copied()
            .unwrap_or(UNTOUCHED)
    }

    /// Sets the mate of a slot. A big cave has none to set.
    #[inline]
    pub(super) fn set_mate(&mut self, cave: Label, mate: Label) {
        if let Some(slot) = self.mates.get_mut(usize::from(cave)) {
            *slot = mate;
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
    pub(super) fn ends_in(&self, big: Label) -> impl Iterator<Item = (Label, u32)> {
        let slots = (0..SLOTS)
            .filter(move |&slot| self.mate(slot) == big)
            .map(|slot| (slot, 1));
        slots.chain(
            self.bundles
                .iter()
                .filter_map(move |bundle| match bundle.ends {
                    [near, far] | [far, near] if near == big => Some((far, bundle.strands)),
                    _ => None,
                }),
        )
    }

    pub(super) fn has_end_in(&self, big: Label) -> bool {
        self.ends_in(big).next().is_some()
    }

    /// Whether no end is loose, and a cave with a twin has been visited twice.
    pub(super) fn is_complete(&self) -> bool {
        let twins_passed =
            self.twin.0 >= SLOTS || [self.twin.0, TWIN].map(|cave| self.mate(cave)) == [PASSED; 2];
        twins_passed && self.bundles.is_empty() && self.mates.iter().all(|&mate| mate >= UNTOUCHED)
    }

    /// Puts a cave and its twin in a fixed order. They have the same future, so this halves the states.
    #[inline]
    pub(super) fn sort_twins(&mut self) {
        let cave = self.twin.0;
        let (first, second) = (self.mate(cave), self.mate(TWIN));
        if cave < SLOTS && first > second && first != TWIN {
            for (slot, mate) in [(cave, second), (TWIN, first)] {
                self.set_mate(slot, mate);
                self.set_mate(mate, slot);
            }
        }
    }

    /// For each slot that `mask` keeps, whether it is a loose end, untouched or passed. A cave with
    /// a twin is marked as just that, since the two may change places.
    #[inline]
    pub(super) fn pattern(&self, mask: &[u8; SLOTS as usize]) -> [u8; SLOTS as usize] {
        array::from_fn(|slot| {
            let status = self.mates[slot].saturating_sub(UNTOUCHED - 1);
            mask[slot]
                & if slot as Label == self.twin.0 {
                    u8::MAX
                } else {
                    status
                }
        })
    }

    /// About how much memory this holds outside itself.
    #[inline]
    pub(super) fn heap_bytes(&self) -> usize {
        if self.bundles.is_empty() {
            0
        } else {
            size_of_val(&*self.bundles) + 24
        }
    }

    fn change_bundle(&mut self, a: Label, b: Label, change: i32) {
        let ends = [a.min(b), a.max(b)];
        let mut bundles = mem::take(&mut self.bundles).into_vec();
        let index = bundles
            .binary_search_by_key(&ends, |bundle| bundle.ends)
            .unwrap_or_else(|index| {
                bundles.reserve_exact(1);
                bundles.insert(index, Bundle { ends, strands: 0 });
                index
            });
        bundles[index].strands = bundles[index].strands.strict_add_signed(change);
        bundles.retain(|bundle| bundle.strands > 0);
        self.bundles = bundles.into();
    }
}
