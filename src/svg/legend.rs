//! The key under the picture. It lists only what the picture shows.

use std::collections::BTreeMap;

use super::symbols::escaped;

const COLUMN: f32 = 130.0;
const ROW: f32 = 30.0;

/// Entries by their group and their place in it.
#[derive(Default)]
pub struct Legend(BTreeMap<(u8, usize), String>);

impl Legend {
    pub fn add(
        &mut self,
        order: (u8, usize),
        label: &str,
        scale: f32,
        sample: impl FnOnce() -> String,
    ) {
        self.0.entry(order).or_insert_with(|| {
            let (sample, label) = (sample(), escaped(label));
            format!(
                "<g transform=\"scale({scale})\">{sample}</g><text x=\"22\" y=\"4\">{label}</text>"
            )
        });
    }

    /// Also gives the height at which the picture ends.
    pub fn draw(&self, top: f32, width: f32) -> (String, f32) {
        let columns = ((width - 40.0) / COLUMN) as usize;
        let entries = self.0.values().enumerate().map(|(index, entry)| {
            let (x, y) =
                (44.0 + (index % columns) as f32 * COLUMN, top + (index / columns) as f32 * ROW);
            format!("<g transform=\"translate({x} {y:.0})\">{entry}</g>\n")
        });
        let text =
            format!("<g id=\"legend\" font-size=\"12\">\n{}</g>\n", entries.collect::<String>());
        (text, top + self.0.len().div_ceil(columns) as f32 * ROW)
    }
}
