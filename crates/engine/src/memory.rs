//! Counts the memory in use, so that reading untrusted text can stop before it runs out.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    static IN_USE: Cell<usize> = const { Cell::new(0) };
}

/// Wraps round, since a test thread may free what another allocated.
fn count(gained: usize, freed: usize) {
    IN_USE.set(IN_USE.get().wrapping_add(gained).wrapping_sub(freed));
}

struct Counted;

#[global_allocator]
static ALLOCATOR: Counted = Counted;

// Never inlined: a copy at each allocation would add 3% to the module.
// SAFETY: every call is passed unchanged to the system's allocator, and counting never allocates.
unsafe impl GlobalAlloc for Counted {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size(), 0);
        unsafe { System.alloc(layout) }
    }

    #[inline(never)]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size(), 0);
        unsafe { System.alloc_zeroed(layout) }
    }

    #[inline(never)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size, layout.size());
        unsafe { System.realloc(block, layout, size) }
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(0, layout.size());
        unsafe { System.dealloc(block, layout) }
    }
}

/// Room for some more bytes than were in use when it was made.
#[derive(Clone, Copy)]
pub struct Allowance {
    start: usize,
    pub bytes: usize,
}

impl Allowance {
    pub fn of(bytes: usize) -> Self {
        Self { start: IN_USE.get(), bytes }
    }

    pub fn is_spent(self) -> bool {
        IN_USE.get().wrapping_sub(self.start) as isize > self.bytes as isize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::hint::black_box;

    #[test]
    fn an_allowance_follows_what_is_held() {
        let older = black_box(vec![0u8; 5_000]);
        let allowance = Allowance::of(1_000);
        let mut list = black_box(vec![0u8; 900]);
        assert!(!allowance.is_spent());
        list.reserve_exact(200);
        assert!(allowance.is_spent());
        drop((list, older));
        assert!(!allowance.is_spent());
    }
}
