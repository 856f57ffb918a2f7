//! The list of what is wrong with the map.

use crate::app::context::Context;
use crate::app::words::capitalised;
use crate::formats::{Diagnostic, Severity};
use crate::ui::theme::*;
use crate::ui::{Button, Flow};

const PAGE_LENGTH: usize = 8;

pub enum Answer {
    Show(usize),
    /// From this finding on.
    Page(usize),
    Done,
}

/// Shows a page of findings. A line number is of use only to someone who has a file to open.
pub fn ask(cx: &mut Context, all: &[Diagnostic], first: usize, has_file: bool) -> Option<Answer> {
    let mut flow = Flow::new(44.0);
    for (index, found) in all.iter().enumerate().skip(first).take(PAGE_LENGTH) {
        let color = if found.severity == Severity::Error { BAD } else { ACCENT };
        let cause = capitalised(&found.cause);
        let mut button = Button::new(&cause).swatch(color).tip(cause);
        if has_file {
            button = button.value(format!("line {}", found.line)).tip(found.headline());
        }
        flow.add(1.0, button, Answer::Show(index));
    }
    flow.end_group();
    let next = first + PAGE_LENGTH;
    let share = if next < all.len() { 0.5 } else { 1.0 };
    if next < all.len() {
        flow.add(share, Button::next_page(), Answer::Page(next));
    }
    flow.add(share, Button::done().primary(true), Answer::Done);
    flow.ask(&mut cx.ui, "Findings", 640.0, Answer::Done)
}
