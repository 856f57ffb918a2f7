//! Counts work, and pauses the thinking when a slice is used up.

use std::cell::Cell;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

/// A unit of work is about what it takes to settle one face in a search.
pub const FACE: usize = 1;
/// Following one line of sight, or forecasting one attack.
pub const RAY: usize = 4;

/// The work left in the present slice. Clones share it.
#[derive(Clone, Default)]
pub struct Meter(Rc<Cell<u32>>);

impl Meter {
    pub fn refill(&self, work: u32) {
        self.0.set(work.max(1));
    }

    /// Counts work without pausing.
    pub fn charge(&self, work: usize) {
        self.0.set(self.0.get().saturating_sub(work as u32));
    }

    /// Counts work, and waits for the next slice if that was the last of this one.
    pub async fn spend(&self, work: usize) {
        self.charge(work);
        poll_fn(|_| if self.0.get() == 0 { Poll::Pending } else { Poll::Ready(()) }).await;
    }
}
