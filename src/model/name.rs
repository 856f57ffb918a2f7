//! The names of units, sides and flags.

/// Whether two names are the same, but for letter case.
pub fn is_same_name(a: &str, b: &str) -> bool {
    a.chars().flat_map(char::to_lowercase).eq(b.chars().flat_map(char::to_lowercase))
}
