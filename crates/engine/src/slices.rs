//! Long work is written as an `async fn` that says what it `spend`s. It can then be done a slice at
//! a time, or `at_once`, by the same code and so to the same bits.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Multiplications in a slice: a millisecond or two.
pub const SLICE: usize = 12_000_000;

/// An `async fn` is compiled with its caller, and so for size, unless the engine boxes it itself.
pub type Work<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

thread_local! {
    /// Of the present slice.
    static LEFT: Cell<usize> = const { Cell::new(SLICE) };
}

/// Notes work worth this many multiplications, and stops there if it has used up the slice.
pub fn spend(work: usize) -> impl Future<Output = ()> {
    LEFT.set(LEFT.get().saturating_sub(work));
    poll_fn(|_| if LEFT.get() == 0 { Poll::Pending } else { Poll::Ready(()) })
}

/// Does the next slice of `work`, and gives its result if that was the last.
pub fn next_slice<F: Future + ?Sized>(work: Pin<&mut F>) -> Option<F::Output> {
    LEFT.set(SLICE);
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

pub fn at_once<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = next_slice(work.as_mut()) {
            return result;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_stops_each_time_that_it_has_spent_a_slice() {
        let done = Cell::new(0);
        let mut work = pin!(async {
            for _ in 0..5 {
                done.set(done.get() + 1);
                spend(SLICE / 2).await;
            }
        });
        let seen = [(); 3].map(|()| (next_slice(work.as_mut()).is_some(), done.get()));
        assert_eq!(seen, [(false, 2), (false, 4), (true, 5)]);
    }
}
