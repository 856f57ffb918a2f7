//! What ties a battle to an expedition.

/// It is in no save, and a rematch has none. So only the battle that a run hands out can count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    /// The run's number.
    pub run: u32,
    /// From 0.
    pub depth: usize,
    /// The company is the units below this number.
    pub soldiers: usize,
}
