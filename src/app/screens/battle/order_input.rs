//! The player's turn: turns presses and keys into commands. It sees only the board's view.

use glam::Vec2;

use super::intent::{Choice, Intent, Verb, promise};
use super::marks::Mark;
use super::preview::Preview;
use crate::app::board_view::{BoardView, Canvas, arrow};
use crate::app::context::Context;
use crate::grid::Part;
use crate::rules::{Command, Field, Order, Unit, UnitId, View};
use crate::scene::Pick;
use crate::ui::{Action, Card, Gesture, Key};

/// How near, in points, the pointer must be to a marked edge or corner to snap to it.
const SNAP: f32 = 20.0;

/// All that a preview depends on: the view's revision, the choice, and what is pointed at.
type Grounds = (u64, Choice, Option<Pick>);

#[derive(Default)]
pub struct OrderInput {
    pub choice: Choice,
    /// Whether the selected unit has been given an order since it was selected.
    has_ordered: bool,
    /// Whether the next press on a hex is to be a waypoint.
    pub awaits_waypoint: bool,
    /// Kept until what it was worked out from changes.
    preview: Option<(Grounds, Preview)>,
}

pub fn is_ready(unit: &Unit) -> bool {
    unit.can_act || unit.moves > 0
}

impl OrderInput {
    /// What the selected unit could do where it stands.
    pub fn orders(&self) -> &[Order] {
        self.preview.as_ref().map_or(&[], |(_, preview)| &preview.orders)
    }

    fn orders_in_hand(&self) -> impl Iterator<Item = &Order> {
        self.orders().iter().filter(|order| Some(Verb::of(order)) == self.choice.verb)
    }

    fn aims(&self, board_view: &BoardView) -> Vec<Part> {
        self.orders_in_hand().filter_map(|order| order.aim(board_view.view())).collect()
    }

    /// Where the verb in hand would do most good; among equals, toward the nearest enemy.
    fn best_aim(&self, view: &View) -> Option<Part> {
        let unit = view.unit(self.choice.unit?)?;
        let nearest = view.enemies().min_by_key(|enemy| enemy.at.distance(unit.at));
        let gap = |order: &Order| {
            let faces = order.aim(view)?.faces();
            nearest.map(|enemy| faces.iter().map(|face| face.distance(enemy.at)).sum::<u32>())
        };
        let rank = |order: &&Order| (-promise(view, &unit, order), gap(order));
        self.orders_in_hand().min_by_key(rank)?.aim(view)
    }

    /// Keeps the selected unit, but nothing that was chosen for it.
    pub fn start_over(&mut self) {
        self.choice = Choice { unit: self.choice.unit, ..Choice::default() };
    }

    pub fn select_next(&mut self, board_view: &mut BoardView, is_backward: bool) {
        let mut ready: Vec<Unit> = board_view.view().own_units().filter(is_ready).collect();
        if is_backward {
            ready.reverse();
        }
        let is_later = |unit: &&Unit| {
            self.choice.unit.is_some_and(|id| if is_backward { unit.id < id } else { unit.id > id })
        };
        if let Some(unit) = ready.iter().find(is_later).or(ready.first()) {
            self.choice = Choice::of(unit.id);
            board_view.point_at(Part::Face(unit.at));
        }
    }

    /// Selects a unit that was chosen off the board.
    pub fn select(&mut self, board_view: &mut BoardView, unit: &Unit) {
        (self.choice, self.has_ordered, self.awaits_waypoint) = (Choice::of(unit.id), false, false);
        (board_view.pointed, board_view.is_keyed, board_view.tool) = (None, false, None);
    }

    /// Takes up a verb, or puts it down again.
    pub fn toggle(&mut self, board_view: &mut BoardView, verb: Verb) {
        self.choice.verb = (self.choice.verb != Some(verb)).then_some(verb);
        self.choice.waypoints.clear();
        self.awaits_waypoint = false;
        board_view.tool = None;
        if let Some(best) = self.best_aim(board_view.view()).filter(|_| board_view.is_keyed) {
            board_view.point_at(best);
        } else {
            // Or an earlier tap would count as the preview of this verb.
            board_view.pointed = None;
        }
    }

    /// Takes back the last thing chosen. Returns whether there was one.
    pub fn back(&mut self, board_view: &mut BoardView) -> bool {
        let choice = &mut self.choice;
        std::mem::take(&mut self.awaits_waypoint)
            || choice.verb.take().is_some()
            || choice.waypoints.pop().is_some()
            || board_view.inspected.take().or(choice.unit.take()).is_some()
    }

    /// Previews what is pointed at, and returns the commands that a press on it gives.
    pub fn frame(
        &mut self,
        cx: &mut Context,
        board_view: &mut BoardView,
        canvas: &mut Canvas<'_>,
        card: &mut Card,
    ) -> Vec<Command> {
        self.aim(cx, board_view, canvas);
        let key = (board_view.revision, self.choice.clone(), board_view.pointed);
        let (kept, shown) = match self.preview.take() {
            Some((old, preview)) if old == key => (Some(preview), None),
            old => (None, old.map(|(_, preview)| preview.intent)),
        };
        let preview = kept
            .unwrap_or_else(|| Preview::new(board_view.view(), &self.choice, board_view.pointed));
        let intent = preview.intent.clone();
        let is_new = shown.is_some_and(|shown| shown != intent);
        if self.choice.verb.is_none() {
            board_view.mark_pointed(canvas);
        }
        for mark in &preview.marks {
            mark.draw(canvas);
            if let Mark::Reach(faces) = mark {
                board_view.offer_hexes(cx, canvas, faces);
            }
        }
        let inspected = if let Intent::Inspect(id, _) = intent { Some(id) } else { None };
        let is_aiming = self.choice.verb.is_some();
        board_view.draw_threats(cx, canvas, inspected, self.choice.unit, is_aiming);
        *card = preview.card.clone();
        let is_enough = match intent {
            Intent::Plan { ref order, .. } => order.is_some() || cx.ui.is_narrow(),
            _ => self.choice.verb.is_some(),
        };
        if !is_enough {
            board_view.explain_pointed(card);
        }
        self.preview = Some((key, preview));

        if cx.ui.take(|gesture| matches!(gesture, Gesture::OtherClick(_)).then_some(())).is_some() {
            self.back(board_view);
        }
        let adds_waypoint = cx.take_action(Action::Waypoint);
        if !adds_waypoint && !board_view.take_press(cx) {
            return Vec::new();
        }
        if self.awaits_waypoint && matches!(intent, Intent::Plan { order: None, .. }) {
            self.add_waypoint();
            return Vec::new();
        }
        // A finger cannot hover, so its first tap on a plan only shows it.
        if cx.ui.input.is_touch
            && is_new
            && matches!(intent, Intent::Plan { .. } | Intent::Refused(_))
        {
            return Vec::new();
        }
        self.press(cx, board_view, intent, adds_waypoint || cx.ui.input.has_shift())
    }

    /// While a verb is in hand, arrows step through its targets and the pointer snaps to them.
    fn aim(&mut self, cx: &mut Context, board_view: &mut BoardView, canvas: &Canvas<'_>) {
        let aims: Vec<(Part, Vec2)> = self
            .aims(board_view)
            .into_iter()
            .filter_map(|part| Some((part, canvas.pixel(part, 0.0)?)))
            .collect();
        if aims.is_empty() {
            return board_view.take_arrow(cx, &canvas.viewpoint);
        }
        let nearest = |measure: &dyn Fn(Vec2) -> f32| {
            aims.iter()
                .map(|&(part, pixel)| (measure(pixel), part))
                .min_by(|a, b| a.0.total_cmp(&b.0))
        };
        if let Some(way) = cx.ui.take(arrow) {
            let here =
                aims.iter().find(|(part, _)| board_view.pointed.is_some_and(|it| it.part == *part));
            // The nearest target that way; failing that, it wraps round to the farthest behind.
            let next = here.and_then(|&(_, from)| {
                nearest(
                    &|pixel| match ((pixel - from).dot(way), (pixel - from).perp_dot(way).abs()) {
                        (ahead, aside) if ahead > 1.0 => ahead + 2.0 * aside,
                        (ahead, aside) => 1e6 + ahead - 0.1 * aside,
                    },
                )
            });
            board_view.point_at(next.map_or(aims[0].0, |(_, part)| part));
        } else if let (Some(pointer), Some(pick), false) =
            (cx.ui.input.pointer, &mut board_view.pointed, board_view.is_keyed)
        {
            match nearest(&|pixel| pixel.distance(pointer)).filter(|&(gap, _)| gap < SNAP) {
                Some((_, Part::Edge(edge))) => pick.nearest_edge = edge,
                Some((_, Part::Vertex(vertex))) => pick.nearest_vertex = vertex,
                _ => {}
            }
        }
    }

    fn press(
        &mut self,
        cx: &mut Context,
        board_view: &mut BoardView,
        intent: Intent,
        is_waypoint: bool,
    ) -> Vec<Command> {
        self.awaits_waypoint &= matches!(intent, Intent::Refused(_));
        match intent {
            Intent::Nothing => (self.choice, board_view.inspected) = (Choice::default(), None),
            Intent::Explain => {}
            Intent::Select(id) => {
                // Its card would hide where it can go. A second tap brings that up.
                if cx.ui.input.is_touch && self.choice.unit != Some(id) {
                    board_view.pointed = None;
                }
                (self.choice, self.has_ordered) = (Choice::of(id), false);
            }
            Intent::Refused(why) => cx.refuse(why),
            Intent::Inspect(id, why) => {
                board_view.inspected = (board_view.inspected != Some(id)).then_some(id);
                if let Some(why) = why {
                    cx.refuse(why);
                }
            }
            Intent::Plan { order: None, .. } if is_waypoint => self.add_waypoint(),
            Intent::Plan { walk, order } => {
                let walk = walk.map(|walk| Order::Move(walk.faces[1..].to_vec()));
                return self.give(walk.into_iter().chain(order).collect());
            }
        }
        Vec::new()
    }

    /// Makes commands of orders for the selected unit, and starts a fresh choice.
    pub fn give(&mut self, orders: Vec<Order>) -> Vec<Command> {
        let Some(id) = self.choice.unit else { return Vec::new() };
        (self.choice, self.has_ordered) = (Choice::of(id), true);
        orders.into_iter().map(|order| Command::Order(id, order)).collect()
    }

    /// Makes the end of the previewed move a waypoint. With no such move, as when the mouse is on
    /// the waypoint button, it asks for one, or stops asking.
    pub fn add_waypoint(&mut self) {
        self.awaits_waypoint ^= true;
        self.choice.verb = None;
        if let Some((_, Preview { intent: Intent::Plan { walk: Some(walk), order: None }, .. })) =
            &self.preview
        {
            self.awaits_waypoint = false;
            let end = walk.faces[walk.faces.len() - 1];
            if !self.choice.waypoints.contains(&end) {
                self.choice.waypoints.push(end);
            }
        }
    }

    /// Whether the selected unit has fallen, or its orders have used it up.
    pub fn has_finished_with_unit(&self, view: &View) -> bool {
        self.choice
            .unit
            .is_some_and(|id| view.unit(id).is_none_or(|unit| self.has_ordered && !is_ready(&unit)))
    }

    pub fn is_aiming_at_enemy(&self) -> bool {
        let intent = self.preview.as_ref().map(|(_, preview)| &preview.intent);
        matches!(intent, Some(Intent::Plan { order: Some(Order::Attack(_)), .. }))
    }

    pub fn selected(&self) -> Option<UnitId> {
        self.choice.unit
    }

    /// Whether Escape was pressed with nothing left to take back.
    pub fn take_escape(&mut self, cx: &mut Context, board_view: &mut BoardView) -> bool {
        cx.ui.take_key(&[Key::Escape]) && !self.back(board_view)
    }
}
