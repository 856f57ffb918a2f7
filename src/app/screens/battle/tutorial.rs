//! A map's prompts. It knows only what the first side has been told, and has done.

use glam::Vec2;

use super::intent::Verb;
use super::order_input::OrderInput;
use crate::app::board_view::{BoardView, Canvas, Tool};
use crate::app::context::Context;
use crate::gfx::{Icon, Rect};
use crate::model::{AbilityKind, COMPANY, Prompt, Sign};
use crate::rules::{Event, Field, View, check_ready};
use crate::scene::{Color, Viewpoint};
use crate::ui::theme::*;
use crate::ui::{Button, Card, Key};

const POINTER: Color = Color::hex(0xffe066);
/// The width that is kept for the button that closes a prompt.
const CLOSE: f32 = 34.0;

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Waiting,
    Due,
    Done,
}

pub struct Tutorial {
    steps: Vec<Step>,
    /// The plain signs that have come about so far, and those that prompts still wait for.
    happened: Vec<Sign>,
    awaited: Vec<Sign>,
    /// What the first side knew when it was last told anything.
    view: View,
    shown: Option<usize>,
    /// The prompts that were on show when a turn ended.
    ignored: Vec<usize>,
    /// The prompt that was last drawn, and where.
    place: Option<(usize, Rect)>,
    /// The size of the window that its marks were brought into.
    window: Vec2,
}

impl Tutorial {
    /// `view` is the first side's, as the battle opens.
    pub fn new(view: &View) -> Self {
        let prompts = &view.config.prompts;
        let steps = vec![Step::Waiting; prompts.len()];
        let signs = prompts.iter().flat_map(|it| [&it.when, &it.until]).flatten();
        let mut tutorial = Self {
            view: view.clone(),
            awaited: signs.flat_map(Sign::plain_signs).cloned().collect(),
            steps,
            happened: Vec::new(),
            shown: None,
            ignored: Vec::new(),
            place: None,
            window: Vec2::ZERO,
        };
        view.units().for_each(|unit| tutorial.notice(view, &Event::Appeared(unit)));
        tutorial
    }

    fn note(&mut self, sign: Sign) {
        if !self.happened.contains(&sign) {
            self.happened.push(sign);
        }
    }

    /// After an undo. What has been learned stays learned.
    pub fn rewind_to(&mut self, view: &View) {
        self.view = view.clone();
    }

    pub fn hear(&mut self, events: &[Event]) {
        if self.steps.is_empty() {
            return;
        }
        let mut view = self.view.clone();
        for event in events {
            self.notice(&view, event);
            if matches!(*event, Event::TurnBegan { side, .. } if side != COMPANY) {
                self.end_turn();
            }
            view.apply(event);
        }
        self.view = view;
    }

    fn notice(&mut self, view: &View, event: &Event) {
        let (come, awaited): (Vec<Sign>, Vec<Sign>) = std::mem::take(&mut self.awaited)
            .into_iter()
            .partition(|sign| view.is_brought_about(sign, event));
        self.awaited = awaited;
        come.into_iter().for_each(|sign| self.note(sign));
    }

    /// A plain remark lasts one turn. A request that is ignored lasts two, and then stops nagging.
    fn end_turn(&mut self) {
        let Some(index) = self.shown.take() else { return };
        if self.view.config.prompts[index].until.is_none() || self.ignored.contains(&index) {
            self.steps[index] = Step::Done;
        }
        self.ignored.push(index);
    }

    /// For a battle that is taken up again: what only the screen saw is taken as learned.
    pub fn resume(&mut self) {
        self.happened.extend([Sign::Selected(None), Sign::Looked, Sign::Aimed, Sign::Measured]);
    }

    fn watch(&mut self, board_view: &BoardView, order_input: &OrderInput) {
        let view = board_view.view();
        let selected = order_input.selected().and_then(|id| view.unit(id));
        let is_measuring = matches!((board_view.tool, board_view.pointed), (Some(Tool::Ruler(Some(from))), Some(to)) if from != to.face);
        let signs = [
            selected.map(|_| Sign::Selected(None)),
            selected.map(|unit| Sign::Selected(Some(view.class(&unit).figure))),
            board_view.has_been_looked_around().then_some(Sign::Looked),
            is_measuring.then_some(Sign::Measured),
            order_input.is_aiming_at_enemy().then_some(Sign::Aimed),
        ];
        signs.into_iter().flatten().for_each(|sign| self.note(sign));
        let is_ready = |kind: AbilityKind| {
            selected.is_some_and(|unit| check_ready(view, &unit, kind).is_ok())
                && order_input.orders().iter().any(|order| Verb::of(order) == Verb::Ability(kind))
        };
        let is_so = |sign: &Sign| match *sign {
            Sign::Ready(kind) => is_ready(kind),
            _ => view.shows_now(sign).unwrap_or_else(|| self.happened.contains(sign)),
        };
        let holds = |sign: &Sign| sign.holds(&mut |plain| is_so(plain));
        let mut follows_on = true;
        for (prompt, step) in self.view.config.prompts.iter().zip(&mut self.steps) {
            // An ability that is no longer ready is no longer worth mentioning.
            let mut signs = prompt.when.iter().flat_map(Sign::plain_signs);
            let is_lasting = *step == Step::Due && !signs.any(|it| matches!(it, Sign::Ready(_)));
            *step = match prompt.when.as_ref().map_or(follows_on, holds) {
                _ if *step == Step::Done => Step::Done,
                false if !is_lasting => Step::Waiting,
                _ if prompt.until.as_ref().is_some_and(holds) => Step::Done,
                _ => Step::Due,
            };
            follows_on = *step == Step::Done;
        }
        // A later prompt is about something that has just come up, so it goes first.
        self.shown = self.steps.iter().rposition(|&step| step == Step::Due);
    }

    pub fn prompt(&self) -> Option<&Prompt> {
        self.shown.map(|index| &self.view.config.prompts[index])
    }

    /// Takes stock, and points at the board.
    pub fn mark(
        &mut self,
        canvas: &mut Canvas<'_>,
        board_view: &BoardView,
        order_input: &OrderInput,
    ) {
        self.watch(board_view, order_input);
        for &part in self.prompt().into_iter().flat_map(|prompt| &prompt.marks) {
            canvas.mark(part, 1.3, POINTER);
            canvas.tag(part, Vec2::NEG_Y * 1.3, Some(Icon::DOWN), "", POINTER);
        }
    }

    /// Call it after the buttons that it may point at, and that it must not hide.
    pub fn speak(&mut self, cx: &mut Context, board_view: &mut BoardView, viewpoint: &Viewpoint) {
        let (Some(index), false) = (self.shown, cx.ui.is_inert) else { return };
        let (prompt, ui) = (&self.view.config.prompts[index], &mut cx.ui);
        if let Some(rect) = prompt.button.and_then(|id| ui.place_of(id)) {
            let ring = ui.painter.rounded(rect.inset(-3.0), CORNER + 3.0);
            ui.painter.outline(&ring, 3.0, POINTER);
        }
        let marks: Vec<Rect> =
            prompt.marks.iter().filter_map(|&part| board_view.extent_of(viewpoint, part)).collect();
        marks.iter().for_each(|&mark| ui.obstacles.add_subject(mark));
        let mut obstacles = ui.obstacles.clone();
        for rect in board_view.unit_extents(viewpoint) {
            obstacles.add_scenery(rect);
        }

        let text = prompt.touch.as_ref().filter(|_| ui.input.is_touch).unwrap_or(&prompt.say);
        let (card, screen) = (Card::saying(text), ui.screen());
        let widest =
            if ui.is_narrow() { screen.size.x - 2.0 * MARGIN - CONTROL - GAP } else { 460.0 };
        let wanted = [widest, widest.min(300.0)].map(|width| {
            let size = ui.card_size(&card, width - CLOSE).max(Vec2::splat(42.0)) + Vec2::X * CLOSE;
            Rect { min: Vec2::new((screen.size.x - size.x) / 2.0, MARGIN + 2.0), size }
        });
        // It stays where it is for as long as it can, so that it can be read while the board turns.
        let stays = |(shown, rect): &(usize, Rect)| {
            *shown == index
                && wanted.iter().any(|it| it.size == rect.size)
                && ui.obstacles.is_clear(screen, *rect)
        };
        let is_new = self.place.is_none_or(|(shown, _)| shown != index)
            | (std::mem::replace(&mut self.window, screen.size) != screen.size);
        let is_moving = ui.input.is_dragging || !board_view.is_camera_at_rest();
        let rect = match self.place.filter(stays) {
            Some((_, rect)) if is_moving => rect,
            _ => obstacles.place(screen, wanted),
        };
        self.place = Some((index, rect));
        // The board must not slide from under a pointer that is taking aim.
        if is_new && prompt.when != Some(Sign::Aimed) {
            cx.is_busy |= board_view.show_parts(ui, viewpoint, &prompt.marks);
        }

        ui.floating_card_with_margin(&card, rect, CLOSE);
        ui.painter.outline(&ui.painter.rounded(rect, CORNER + 1.0), 2.0, POINTER);
        let corner =
            Rect::around(Vec2::new(rect.max().x - 22.0, rect.centre().y), Vec2::splat(32.0));
        let close =
            Button::new("Got it").icon_only(Icon::CROSS).hint("F1").tip("Put this hint away.");
        if ui.keyed_button(corner, Some(Key::F1), close) {
            (self.steps[index], self.shown) = (Step::Done, None);
        }
    }
}
