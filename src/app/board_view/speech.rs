//! The line of a map's story that waits to be read, and who says it.

use glam::Vec2;

use super::canvas::Canvas;
use super::{BoardView, Portrait};
use crate::app::context::Context;
use crate::gfx::{Font, Icon, Painter, Rect, Type};
use crate::grid::{Face, Part};
use crate::rules::{Field, Speech, View};
use crate::scene::Viewpoint;
use crate::ui::theme::*;
use crate::ui::{Button, Card, Gesture, Key};

const WIDEST: f32 = 600.0;
const PORTRAIT: f32 = 64.0;
const BUTTON: f32 = 104.0;
const LINE: Type = Type { size: 16.0, font: Font::Regular };

fn words(view: &View, speech: &Speech) -> Card {
    let mut card = Card::default();
    if let Some(name) = speech.by.and_then(|id| view.config.name_of(id.0)) {
        let unseen = if speech.seen.is_some() { "" } else { " (unseen)" };
        card.styled(format!("{name}{unseen}"), STRONG, ACCENT);
    }
    card.styled(&speech.text, LINE, TEXT);
    card
}

fn draw_portrait(painter: &mut Painter, plate: Rect, view: &View, speech: &Speech) {
    if let Some(unit) = speech.seen {
        return Portrait::of_unit(&view.config, &unit).paint(painter, plate);
    }
    let centre = plate.centre();
    painter.rect(plate, CORNER, RAISED);
    match speech.by {
        Some(_) => painter.text("?", centre, 0.5, DISPLAY, QUIET),
        None => painter.icon(Icon::LOG, centre, 30.0, QUIET),
    }
}

impl BoardView {
    pub fn is_speaking(&self) -> bool {
        self.timeline.speech().is_some()
    }

    /// Where the speaker stands, or has just fallen.
    fn speakers_face(&self) -> Option<Face> {
        let unit = self.timeline.speech()?.seen?;
        Some(self.view().unit(unit.id).unwrap_or(unit).at)
    }

    pub(super) fn mark_speaker(&self, canvas: &mut Canvas<'_>) {
        if let Some(part) = self.speakers_face().map(Part::Face) {
            canvas.mark(part, 1.3, ACCENT);
            canvas.tag(part, Vec2::NEG_Y * 1.7, Some(Icon::SPEECH), "", ACCENT);
        }
    }

    /// Call it after the screen's controls, which it must not hide.
    pub fn show_speech(&mut self, cx: &mut Context, viewpoint: &Viewpoint) {
        let Some(speech) = self.timeline.speech().cloned().filter(|_| !cx.ui.is_inert) else {
            return;
        };
        let (ui, speaker) = (&mut cx.ui, self.speakers_face().map(Part::Face));
        if let Some(rect) = speaker.and_then(|part| self.extent_of(viewpoint, part)) {
            ui.obstacles.add_subject(rect);
        }
        let (card, screen) = (words(self.view(), &speech), ui.screen());
        let widest = WIDEST.min(screen.size.x - 2.0 * MARGIN);
        let wanted = [widest, widest.min(380.0)].map(|width| {
            let text = card
                .size(&ui.painter, width - PORTRAIT - 3.0 * PADDING)
                .y
                .max(PORTRAIT - CONTROL / 2.0);
            let size = Vec2::new(width, text + CONTROL + GAP + 2.0 * PADDING);
            let min = Vec2::new((screen.size.x - width) / 2.0, screen.size.y - MARGIN - size.y);
            Rect { min, size }
        });
        // While the camera moves it stays where it is, so that it can be read.
        let is_new = self.speech_place.as_ref().is_none_or(|(shown, _)| *shown != speech);
        let is_moving = ui.input.is_dragging || !self.is_camera_at_rest();
        let kept = self.speech_place.as_ref().map(|it| it.1).filter(|_| !is_new && is_moving);
        let rect = kept.unwrap_or_else(|| ui.obstacles.place(screen, wanted));
        if is_new {
            cx.is_busy |= self.show_parts(ui, viewpoint, speaker.as_slice());
        }

        ui.panel(rect);
        ui.painter.outline(&ui.painter.rounded(rect, CORNER + 1.0), 2.0, ACCENT);
        let mut inside = rect.inset(PADDING);
        let mut buttons = inside.take_bottom(CONTROL, GAP);
        let plate = Rect { min: inside.min, size: Vec2::splat(PORTRAIT) };
        draw_portrait(&mut ui.painter, plate, self.view(), &speech);
        // A hair wider than it was measured, so that rounding wraps no line anew.
        card.draw(
            &mut ui.painter,
            inside.take_right(inside.size.x - PORTRAIT - PADDING + 0.01, 0.0),
        );
        self.speech_place = Some((speech, rect));

        // A press that was made to hurry what came before is not meant for this line.
        let is_held = ui.input.is_repeat && matches!(ui.input.gesture, Some(Gesture::Key(_)));
        let is_meant = !is_new && !is_held;
        let next = Button::new("Next").hint("Enter").tip("Go on. Every line stays in the log.");
        let place = buttons.take_right(BUTTON, GAP);
        let is_read = ui.keyed_button(place, Some(Key::Enter), next.primary(true));
        let skip = Button::new("Skip").hint("Esc").tip("Pass over the lines that are waiting.");
        let is_skipped = self.timeline.has_more_to_say()
            && ui.keyed_button(buttons.take_right(BUTTON, GAP), Some(Key::Escape), skip);
        let is_read = is_read || ui.take_key(&[Key::KpEnter, Key::Escape]);
        if is_meant && is_skipped {
            self.pass_over_speech(cx);
        } else if is_meant && is_read {
            self.next_line(cx);
        }
    }

    /// Puts away the line on show.
    pub fn next_line(&mut self, cx: &mut Context) {
        self.timeline.next_line();
        (self.speech_place, cx.is_busy) = (None, true);
        // The next line follows with no frame between, in which the controls would come back.
        self.play(cx, false);
    }

    /// Catches up with the battle, and leaves whatever is said on the way to the log.
    pub fn pass_over_speech(&mut self, cx: &mut Context) {
        while !self.timeline.is_caught_up() {
            self.timeline.next_line();
            self.play(cx, true);
        }
        (self.speech_place, cx.is_busy) = (None, true);
    }
}
