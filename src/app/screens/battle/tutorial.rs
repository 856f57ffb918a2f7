//! A map's prompts. It knows only what the first side has been told, and has done.

use std::sync::Arc;

use glam::Vec2;

use super::intent::Verb;
use super::order_input::OrderInput;
use crate::app::board_view::{BoardView, Canvas, Tool};
use crate::app::context::Context;
use crate::gfx::{Icon, Rect};
use crate::model::{AbilityKind, COMPANY, Prompt, Scenario, Sign};
use crate::rules::{Event, Field, Order, UnitId, check_ready};
use crate::scene::Color;
use crate::ui::theme::*;
use crate::ui::{Button, Card, Key};

const POINTER: Color = Color::hex(0xffe066);

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Waiting,
    Due,
    Done,
}

pub struct Tutorial {
    scenario: Arc<Scenario>,
    steps: Vec<Step>,
    /// The signs that have come about so far.
    happened: Vec<Sign>,
    shown: Option<usize>,
    /// The prompts that were on show when a turn ended.
    ignored: Vec<usize>,
}

impl Tutorial {
    pub fn new(scenario: &Arc<Scenario>) -> Self {
        let steps = vec![Step::Waiting; scenario.config.prompts.len()];
        Self {
            scenario: scenario.clone(),
            steps,
            happened: Vec::new(),
            shown: None,
            ignored: Vec::new(),
        }
    }

    fn note(&mut self, sign: Sign) {
        self.happened.extend((!self.happened.contains(&sign)).then_some(sign));
    }

    pub fn hear(&mut self, events: &[Event]) {
        for event in events {
            let is_own = |id: UnitId| self.scenario.unit(id.0).is_some_and(|it| it.side == COMPANY);
            let sign = match *event {
                Event::Stepped { unit, .. } if is_own(unit) => Sign::Moved,
                Event::Attacked { attacker, .. } if attacker.side == COMPANY => Sign::Attacked,
                Event::Hurt { unit, .. } if is_own(unit) => Sign::Hurt,
                Event::Died(unit) if is_own(unit) => Sign::Lost,
                Event::Died(_) => Sign::Felled,
                Event::Claimed(_, COMPANY) => Sign::Claimed,
                Event::Performed { by: Some(unit), order: Order::Door(_) } if is_own(unit) => {
                    Sign::Door
                }
                Event::Performed { by: Some(unit), ref order } if is_own(unit) => {
                    let Some(ability) = order.ability() else { continue };
                    Sign::Used(ability)
                }
                Event::TurnBegan { side, .. } if side != COMPANY => {
                    self.end_turn();
                    continue;
                }
                _ => continue,
            };
            self.note(sign);
        }
    }

    /// A plain remark lasts one turn. A request that is ignored lasts two, and then stops nagging.
    fn end_turn(&mut self) {
        let Some(index) = self.shown.take() else { return };
        if self.scenario.config.prompts[index].until.is_none() || self.ignored.contains(&index) {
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
            view.enemies().next().map(|_| Sign::Sighted),
        ];
        signs.into_iter().flatten().for_each(|sign| self.note(sign));
        let is_ready = |kind: AbilityKind| {
            selected.is_some_and(|unit| check_ready(view, &unit, kind).is_ok())
                && order_input.orders().iter().any(|order| Verb::of(order) == Verb::Ability(kind))
        };
        let holds = |sign: Sign| match sign {
            Sign::Round(round) => view.state.round >= round,
            Sign::Near(face, steps) => {
                view.own_units().any(|it| it.at.distance(face) <= steps.into())
            }
            Sign::Ready(kind) => is_ready(kind),
            _ => self.happened.contains(&sign),
        };
        let mut follows_on = true;
        for (prompt, step) in self.scenario.config.prompts.iter().zip(&mut self.steps) {
            // An ability that is no longer ready is no longer worth mentioning.
            let is_lasting = *step == Step::Due && !matches!(prompt.when, Some(Sign::Ready(_)));
            *step = match prompt.when.map_or(follows_on, holds) {
                _ if *step == Step::Done => Step::Done,
                false if !is_lasting => Step::Waiting,
                _ if prompt.until.is_some_and(holds) => Step::Done,
                _ => Step::Due,
            };
            follows_on = *step == Step::Done;
        }
        // A later prompt is about something that has just come up, so it goes first.
        self.shown = self.steps.iter().rposition(|&step| step == Step::Due);
    }

    pub fn prompt(&self) -> Option<&Prompt> {
        self.shown.map(|index| &self.scenario.config.prompts[index])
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

    /// Call it after the buttons that it may point at.
    pub fn speak(&mut self, cx: &mut Context) {
        let (Some(index), Some(prompt)) = (self.shown, self.prompt()) else { return };
        // On a phone the tools fold away behind one button.
        let is_tool = matches!(prompt.button, Some("2D or 3D" | "Sight ruler" | "Enemy threats"));
        let named = |label: Option<&str>| cx.ui.buttons.iter().find(|it| Some(&*it.0) == label);
        if let Some(&(_, rect)) = named(prompt.button).or(named(is_tool.then_some("Tools"))) {
            let ring = cx.ui.painter.rounded(rect.inset(-3.0), CORNER + 3.0);
            cx.ui.painter.outline(&ring, 3.0, POINTER);
        }
        let text = prompt.touch.as_ref().filter(|_| cx.ui.input.is_touch).unwrap_or(&prompt.say);
        let (card, screen) = (Card::saying(text), cx.ui.screen().size);
        let room = if cx.ui.is_narrow() { screen.x - 2.0 * MARGIN - CONTROL - GAP } else { 460.0 };
        let size = cx.ui.card_size(&card, room - 34.0).max(Vec2::splat(42.0)) + Vec2::X * 34.0;
        let left = if cx.ui.is_narrow() { MARGIN } else { (screen.x - size.x) / 2.0 };
        let rect = Rect { min: Vec2::new(left, cx.top_of_middle()), size };
        cx.ui.painter.rect(rect.inset(-2.0), CORNER + 3.0, POINTER);
        cx.ui.painter.rect(rect, CORNER, PANEL);
        cx.ui.floating_card(&card, Rect { size: size - Vec2::X * 34.0, ..rect });
        let corner = Rect::new(rect.max().x - 46.0, rect.min.y, 46.0, size.y);
        cx.ui.painter.rect(corner, CORNER, PANEL);
        cx.notices_below = rect.max().y + GAP;
        let close =
            Button::new("Got it").icon_only(Icon::CROSS).hint("F1").tip("Put this hint away.");
        if cx.ui.keyed_button(
            Rect::around(corner.centre() + Vec2::X * 3.0, Vec2::splat(30.0)),
            Some(Key::F1),
            close,
        ) {
            (self.steps[index], self.shown) = (Step::Done, None);
        }
    }
}
