//! The key under the picture. It lists only what the picture shows.

use std::collections::BTreeMap;

use super::symbols::escaped;
use super::text_width::width_of;

const COLUMN: f32 = 130.0;
/// What a column needs besides its label.
const SAMPLE: f32 = 34.0;
const ROW: f32 = 30.0;

/// Entries by their group and their place in it, each with the number of columns that it takes.
#[derive(Default)]
pub struct Legend(BTreeMap<(u8, usize), (String, usize)>);

impl Legend {
    pub fn add(
        &mut self,
        order: (u8, usize),
        label: &str,
        scale: f32,
        sample: impl FnOnce() -> String,
    ) {
        self.0.entry(order).or_insert_with(|| {
            let columns = ((SAMPLE + width_of(label, 12.0)) / COLUMN).ceil() as usize;
            let (sample, label) = (sample(), escaped(label));
            let entry = format!(
                "<g transform=\"scale({scale})\">{sample}</g><text x=\"22\" y=\"4\">{label}</text>"
            );
            (entry, columns)
        });
    }

    /// Also gives the height at which the picture ends.
    pub fn draw(&self, top: f32, width: f32) -> (String, f32) {
        let columns = ((width - 40.0) / COLUMN) as usize;
        let mut taken = 0usize;
        let entries = self.0.values().map(|(entry, span)| {
            let fits = taken % columns + span <= columns;
            let index = if fits { taken } else { taken.next_multiple_of(columns) };
            taken = index + span;
            let (x, y) =
                (44.0 + (index % columns) as f32 * COLUMN, top + (index / columns) as f32 * ROW);
            format!("<g transform=\"translate({x} {y:.0})\">{entry}</g>\n")
        });
        let text =
            format!("<g id=\"legend\" font-size=\"12\">\n{}</g>\n", entries.collect::<String>());
        (text, top + taken.div_ceil(columns) as f32 * ROW)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_label_is_not_overprinted_by_the_next() {
        let mut legend = Legend::default();
        for (place, label) in ["wall", "北の砦を守る近衛弓兵隊", "Guard"].into_iter().enumerate()
        {
            legend.add((0, place), label, 1.0, String::new);
        }
        let (text, height) = legend.draw(0.0, 520.0);
        assert!(text.contains("translate(174 0)") && text.contains("translate(44 30)"), "{text}");
        assert_eq!(height, 60.0);
    }
}
