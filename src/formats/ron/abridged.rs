//! Spares `ron` the stretches of a long text that are known to be sound.

/// Slices of a text, in its order, that can be left out of it without making its syntax any better
/// or worse.
pub type Skips<'s, 'a> = &'s [&'a str];

pub struct Abridged<'a> {
    pub text: String,
    whole: &'a str,
    /// Where each stretch was taken out of `text`, and how much has gone by then.
    cuts: Vec<(usize, usize)>,
}

fn address(text: &str) -> usize {
    text.as_ptr().addr()
}

impl<'a> Abridged<'a> {
    /// `None` if none of the skips is inside `whole`.
    pub fn of(whole: &'a str, skips: Skips<'_, '_>) -> Option<Self> {
        let (start, end) = (address(whole), address(whole) + whole.len());
        let later = &skips[skips.partition_point(|skip| address(skip) < start)..];
        let (mut text, mut cuts, mut done) = (String::new(), Vec::new(), 0);
        for skip in later.iter().take_while(|skip| address(skip) + skip.len() < end) {
            text += &whole[done..address(skip) - start];
            done = address(skip) - start + skip.len();
            cuts.push((text.len(), done - text.len()));
        }
        (!cuts.is_empty()).then(|| Self { text: text + &whole[done..], whole, cuts })
    }

    /// The slice of the whole text that a slice of this one stands for.
    pub fn original(&self, slice: &str) -> &'a str {
        let start = address(slice) - address(&self.text);
        let gone_by = |offset: usize| {
            let cuts = &self.cuts[..self.cuts.partition_point(|cut| cut.0 <= offset)];
            cuts.last().map_or(0, |cut| cut.1)
        };
        let last = start + slice.len().saturating_sub(1);
        &self.whole[start + gone_by(start)..start + slice.len() + gone_by(last)]
    }

    /// The items of the whole list, given those of this one: each skipped line is one more. Lines
    /// that were skipped inside a comment or another item follow no item, and so stay out.
    pub fn original_items(&self, items: &[&str], skips: Skips<'_, 'a>) -> Vec<&'a str> {
        let mut all = Vec::new();
        for item in items.iter().map(|item| self.original(item)) {
            all.push(item);
            let next_line = address(item) + item.len() + ",\n".len();
            let skip = skips.binary_search_by_key(&next_line, |skip| address(skip));
            let lines = skip.into_iter().flat_map(|index| skips[index].lines());
            all.extend(lines.map(|line| line.trim_ascii_start().trim_end_matches(',')));
        }
        all
    }
}
