//! The ground plans of forts and strongholds.
//!
//! Each is drawn with its front at the top, and every other row half a hex along.
//!
//! | Letter | Is | Letter | Is |
//! |---|---|---|---|
//! | `o`, `x` | The ward; with a flag | `T`, `H` | A tower; a house |
//! | `k`, `X` | The keep; with a flag or the throne | `s`, `~` | A shallow moat; a deep one |
//! | `b` | A bastion | `=` | The causeway |

pub struct Plan {
    pub rows: &'static [&'static str],
    /// What such a place is called.
    pub nouns: &'static str,
}

#[rustfmt::skip]
pub const FORTS: [Plan; 6] = [
    Plan { nouns: "Castle Gatehouse Fort", rows: &[
        " b     b ",
        "T o o o T",
        " o o o o ",
        "o o x o o",
        " o x x o ",
        "T o H o T",
    ] },
    Plan { nouns: "Keep Motte Tower", rows: &[
        "  o o o    ",
        " T o o o b ",
        "  o o o o  ",
        " o o k X T ",
        "  H k X X  ",
        "     T k   ",
    ] },
    Plan { nouns: "Moat Manor Watergate", rows: &[
        "  s s = s s  ",
        " ~ b o o b ~ ",
        "  o o o o o  ",
        "   o x x o   ",
        "  T o x o T  ",
        "     H o     ",
    ] },
    Plan { nouns: "Redoubt Spur Bastion", rows: &[
        "     b     ",
        "    o o    ",
        "   o o o   ",
        "b o o o o b",
        " T o x o T ",
        "  H x x o  ",
    ] },
    Plan { nouns: "Grange Steading Barton", rows: &[
        "b o o H    ",
        " o o o     ",
        "H o o o o b",
        " o o x o o ",
        "  o x x o H",
        "   H o H   ",
    ] },
    Plan { nouns: "Ring Rath Roundel", rows: &[
        "   o o o   ",
        "  b o o b  ",
        " o o T o o ",
        "  o x x o  ",
        "   o x o   ",
        "    H o    ",
    ] },
];

#[rustfmt::skip]
pub const STRONGHOLDS: [Plan; 3] = [
    Plan { nouns: "Citadel Fastness", rows: &[
        "   s s = s s   ",
        "  ~ b o o b ~  ",
        " T o o o o o T ",
        "  o o k k o o  ",
        " H o k k k o H ",
        "  o k k k k o  ",
        "   T k X k T   ",
        "      T T      ",
    ] },
    Plan { nouns: "Hall Minster Throne", rows: &[
        "    T o o T    ",
        "   b o o o b   ",
        "  o o o o o o  ",
        " H o k k k o H ",
        "  o k k k k o  ",
        "   T k k k T   ",
        "    k k X k    ",
        "     T H T     ",
    ] },
    Plan { nouns: "Horns Court Crown", rows: &[
        " b b       b b ",
        "T o o     o o T",
        "   o o o o o   ",
        "  o o o o o o  ",
        "   o k k k o   ",
        "  H k k k k H  ",
        "   T k X k T   ",
        "      T T      ",
    ] },
];
