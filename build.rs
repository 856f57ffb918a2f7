//! Hands the typeface to the game: whole for the desktop, and cut down for the web, where every
//! byte is downloaded.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "game")]
    write_fonts().expect("the fonts can be written");
}

#[cfg(feature = "game")]
fn write_fonts() -> Result<(), Box<dyn std::error::Error>> {
    use std::{env, fs, path::Path};

    // Latin with its accents, Greek, Cyrillic, Vietnamese, and punctuation.
    let ranges =
        [' '..='ț', 'Ά'..='ώ', 'Ѐ'..='џ', 'Ґ'..='ґ', 'Ạ'..='ỹ', '‐'..='›', '€'..='€', '−'..='−'];
    let is_web = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    for (name, whole) in [("regular.ttf", notosans::REGULAR_TTF), ("bold.ttf", notosans::BOLD_TTF)]
    {
        let font = font_subset::Font::opentype(whole)?;
        let kept = ranges.iter().cloned().flatten().filter(|&it| font.contains_char(it)).collect();
        let bytes = if is_web { font.subset(&kept)?.to_opentype() } else { whole.to_vec() };
        fs::write(Path::new(&env::var("OUT_DIR")?).join(name), bytes)?;
    }
    Ok(())
}
