//! A budget of memory that threads share. Whatever holds states claims its bytes before it grows.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::stop::Stop;

pub(super) struct Memory {
    budget: usize,
    used: AtomicUsize,
}

/// A number of bytes taken from the budget. They are returned when the claim is dropped.
pub(super) struct Claim<'m> {
    memory: &'m Memory,
    bytes: usize,
}

impl Memory {
    pub(super) fn new(budget: usize) -> Self {
        Self { budget, used: AtomicUsize::new(0) }
    }

    pub(super) fn used(&self) -> usize {
        self.used.load(Relaxed)
    }

    pub(super) fn empty_claim(&self) -> Claim<'_> {
        Claim { memory: self, bytes: 0 }
    }
}

impl Claim<'_> {
    pub(super) fn grow(&mut self, bytes: usize) -> Result<(), Stop> {
        self.bytes += bytes;
        let used = self.memory.used.fetch_add(bytes, Relaxed) + bytes;
        if used > self.memory.budget { Err(Stop::Full) } else { Ok(()) }
    }

    pub(super) fn shrink(&mut self, bytes: usize) {
        self.bytes -= bytes;
        self.memory.used.fetch_sub(bytes, Relaxed);
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.shrink(self.bytes);
    }
}
