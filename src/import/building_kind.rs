//! The buildings that other games put on a hex.

/// What fills a hex in the other game, and will stand round it in ours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Building {
    Castle,
    Camp,
    Ruin,
    House,
}

impl Building {
    /// With what a legend calls each.
    pub const NAMED: [(&str, Self); 4] = [
        ("Castle", Self::Castle),
        ("Camp", Self::Camp),
        ("Ruin", Self::Ruin),
        ("House", Self::House),
    ];
}
