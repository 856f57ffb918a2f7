//! Something that is being moved or pasted. The board shows the map as it would be.

use std::collections::BTreeSet;

use super::edits::Edit;
use super::inspector::Inspector;
use super::marks::{Survey, mark_region};
use super::sheet::{Row, Sheet};
use super::{Editor, notices};
use crate::app::board_view::Canvas;
use crate::app::context::Context;
use crate::app::words::capitalised;
use crate::edit::{Clip, Document, EditError, Landing, Selection, Shift};
use crate::formats::Source;
use crate::grid::Face;
use crate::rules::View;
use crate::scene::{Color, Viewpoint, pick_ground};
use crate::ui::theme::*;
use crate::ui::{Button, Drag};

/// On a board with more faces than this, working out the map at each hex would make the hand lag.
const LARGEST_PREVIEWED: usize = 128 * 128;

pub struct Carry {
    /// `None` for a paste.
    moved: Option<Selection>,
    clip: Clip,
    /// The face of the clip that follows the pointer, and the face that it is over.
    handle: Face,
    over: Option<Face>,
    /// What would be lost there, in words, or why it cannot go there.
    verdict: Option<Result<String, String>>,
    /// Whether letting go puts it down.
    pub is_dragged: bool,
}

impl Carry {
    pub fn pasting(clip: Clip) -> Self {
        Self {
            moved: None,
            handle: clip.middle(),
            clip,
            over: None,
            verdict: None,
            is_dragged: false,
        }
    }

    pub fn moving(selection: Selection, clip: Clip, dragged_by: Option<Face>) -> Self {
        let handle = dragged_by.unwrap_or(clip.middle());
        Self {
            moved: Some(selection),
            handle,
            is_dragged: dragged_by.is_some(),
            ..Self::pasting(clip)
        }
    }

    fn landing(&self, document: &Document, over: Face) -> Result<Landing, EditError> {
        let shift = Shift::between(self.handle, over);
        match &self.moved {
            Some(selection) => document.moved(selection, shift),
            None => document.pasted(&self.clip, shift),
        }
    }

    pub fn sheet(&self, is_touch: bool) -> Sheet {
        let mut sheet = Sheet::titled(if self.moved.is_some() { "Move" } else { "Paste" });
        sheet.note(match (self.is_dragged, is_touch) {
            (true, _) => "Let go where it belongs.",
            (_, true) => "Tap a hex to see it there.",
            _ => "Point where it belongs, and press.",
        });
        match &self.verdict {
            Some(Ok(lost)) if lost.is_empty() => {
                sheet.add(Row::Note("Nothing is lost here.".into(), GOOD))
            }
            Some(Ok(lost)) => sheet.add(Row::Note(format!("These would go: {lost}."), ACCENT)),
            Some(Err(why)) => sheet.add(Row::Note(format!("{}.", capitalised(why)), BAD)),
            None => {}
        }
        let down = Button::new("Put it here").primary(true).tip("Leave it where it is shown.");
        let down = down.refused(self.over.is_none().then(|| "Choose a hex first".to_owned()));
        sheet.footer.push((Button::cancel(), Edit::Back));
        // A mouse could not reach it without dragging the preview along.
        sheet.footer.extend(is_touch.then_some((down, Edit::PutDown)));
        sheet
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        if self.moved.is_some() {
            canvas.decals.border(&self.clip.faces, Color::WHITE.faded(0.5));
        }
        let Some(shift) = self.over.map(|over| Shift::between(self.handle, over)) else { return };
        let faces = self.clip.faces.iter().map(|&face| shift.face(face));
        let faces: BTreeSet<Face> = faces.filter(|&face| canvas.board.has(face)).collect();
        let color = if matches!(self.verdict, Some(Err(_))) { THREAT } else { ACCENT };
        mark_region(canvas, &faces, color);
    }
}

impl Editor {
    /// A finger's first tap shows where it would land, and its second puts it there.
    pub(super) fn carry_over_board(
        &mut self,
        cx: &mut Context,
        viewpoint: &Viewpoint,
        drags: &[Drag],
    ) {
        let Some(carry) = &self.carry else { return };
        let (board, input) = (&self.document.draft().board, &cx.ui.input);
        let (was_over, is_dragged, is_touch) = (carry.over, carry.is_dragged, input.is_touch);
        let is_on_board = input.pointer.is_some_and(|it| cx.ui.is_open(it));
        let (is_let_go, is_keyed) = (is_dragged && !input.is_dragging, self.board_view.is_keyed);
        let hovered = input.pointer.filter(|_| is_on_board && !input.is_dragging);
        // The ground as it was is what the pointer keeps to, or the preview would chase itself.
        let ground = |point| pick_ground(viewpoint, board, point).map(|(pick, _)| pick.face);
        let is_pressed = !is_dragged && self.board_view.take_press(cx);
        let over = match drags.last() {
            Some(drag) => ground(drag.to),
            None if is_keyed => self.board_view.pointed.map(|it| it.face),
            None => hovered.filter(|_| !is_dragged && (is_pressed || !is_touch)).and_then(ground),
        };
        if let Some(over) = over.filter(|&it| board.extent().contains(it) && Some(it) != was_over) {
            self.preview(over);
            cx.is_busy = true;
        }
        cx.is_busy |= is_dragged;
        if is_let_go && !is_on_board {
            self.show_document(cx);
        } else if is_let_go
            || (is_pressed && over.is_some() && (over == was_over || !is_touch || is_keyed))
        {
            self.put_down(cx);
        }
    }

    fn preview(&mut self, over: Face) {
        let (Some(carry), size) = (&mut self.carry, self.document.draft().board.extent()) else {
            return;
        };
        carry.over = Some(over);
        if usize::from(size.width) * usize::from(size.height) > LARGEST_PREVIEWED {
            return;
        }
        let tried = carry.landing(&self.document, over).and_then(|landing| {
            Ok((Document::open(Source::new("", &landing.text))?, landing.losses))
        });
        let shown = tried.as_ref().map_or(&self.document, |it| &it.0);
        self.board_view.cut_to(View::of_map(shown.scenario()));
        self.survey = Survey::of(shown);
        carry.verdict = Some(match &tried {
            Ok((_, losses)) => Ok(notices::list_losses(self.document.draft(), losses)),
            Err(why) => Err(why.to_string()),
        });
    }

    /// If it cannot go there, it stays in the hand, unless the hand has let go.
    pub(super) fn put_down(&mut self, cx: &mut Context) {
        let Some(carry) = self.carry.take() else { return };
        let Some(over) = carry.over else { return self.show_document(cx) };
        let landing = self.change(cx, |document| {
            let landing = carry.landing(document, over)?;
            document.replace(&landing.text)?;
            Ok(landing)
        });
        let Some(Landing { losses, selection, .. }) = landing else {
            self.carry = (!carry.is_dragged).then_some(carry);
            return;
        };
        if !losses.is_empty() {
            let list = notices::list_losses(self.document.draft(), &losses);
            cx.tell(format!("These have gone: {list}. {}", notices::UNDO));
        }
        match selection {
            Some(Selection::Unit(path)) if carry.moved.is_none() || carry.is_dragged => {
                self.selecting.clear();
                self.show(&path);
            }
            Some(Selection::Region(faces)) => {
                self.inspector = Inspector::default();
                self.selecting.select(faces);
            }
            Some(Selection::Unit(_)) | None => {}
        }
    }
}
