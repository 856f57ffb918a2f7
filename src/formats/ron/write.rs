//! Values as tidy RON text.

pub const INDENT: &str = "    ";

/// Items in brackets, each on lines of its own.
pub fn block(open: char, items: &[String], close: char) -> String {
    let lines: String =
        items.iter().map(|item| format!("\n{INDENT}{},", indented(item, INDENT))).collect();
    format!("{open}{lines}{}{close}", if items.is_empty() { "" } else { "\n" })
}

/// A word with its fields in brackets after it, if it has any.
pub fn variant(word: &str, fields: &[String]) -> String {
    if fields.is_empty() { word.to_owned() } else { format!("{word}({})", fields.join(", ")) }
}

/// Moves every line but the first to the right.
pub fn indented(text: &str, margin: &str) -> String {
    text.replace('\n', &format!("\n{margin}"))
}

/// Text as RON writes it.
pub fn text(words: &str) -> String {
    let escaped = words.chars().map(|letter| match letter {
        '"' | '\\' => format!("\\{letter}"),
        _ if letter.is_control() || letter == '\u{feff}' => letter.escape_default().to_string(),
        _ => letter.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

/// A class's name: bare where RON would take it for a plain word.
pub fn word(name: &str) -> String {
    let is_plain = name.starts_with(|first: char| first.is_ascii_uppercase())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric())
        && !["Some", "None"].contains(&name)
        && !name.starts_with("NaN");
    if is_plain { name.to_owned() } else { text(name) }
}
