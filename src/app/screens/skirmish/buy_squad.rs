//! Buying a squad, and placing it in its camp. Nobody else's units are shown.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::Vec2;
use serde_json::{Value, json};

use crate::app::board_view::{BoardView, Canvas, Portrait};
use crate::app::context::Context;
use crate::app::hand_over::{self, HandOver};
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::{screen_menu, words};
use crate::gfx::Rect;
use crate::grid::{Face, Part};
use crate::model::{Class, Scenario, SideId};
use crate::platform;
use crate::rules::{Field, View};
use crate::scene::palette;
use crate::session::{Player, Session};
use crate::storage::{Entry, Purchase, Slot};
use crate::ui::materials::caption;
use crate::ui::theme::*;
use crate::ui::{Action, Button, Card, DIGITS, Flow, Key};

const WIDTH: f32 = 290.0;
const CLASSES_SHOWN: usize = 8;
/// The height of the button under a figure, and of those in the last row.
const ROW: f32 = 32.0;
/// The height of a figure's button, in a narrow window and in a wide one.
const STALL: [f32; 2] = [62.0, 104.0];

pub struct BuySquad {
    purchase: Purchase,
    slot: Slot,
    /// The map, with nobody on it.
    ground: Scenario,
    side: usize,
    board_view: BoardView,
    /// The unit that is being moved.
    held: Option<Face>,
    page: usize,
    is_handing_over: bool,
    shows_menu: bool,
    has_unsaved: bool,
}

enum Press {
    Hire(Class),
    Dismiss(String),
    NextPage,
    ByLot,
    Back,
    Menu,
    Escape,
    Ready,
}

impl BuySquad {
    /// `continued` is where the purchase was kept, if it is one that was left unfinished.
    pub fn new(purchase: Purchase, continued: Option<Entry>) -> Result<Self, String> {
        let ground = Scenario { placements: Vec::new(), ..Scenario::clone(&purchase.map) };
        let ground = match purchase.skirmish.scenario() {
            Ok(scenario) => Scenario { placements: Vec::new(), ..scenario },
            // It may have been left with a squad that cannot take the field yet.
            Err(_) if continued.is_some() => ground,
            Err(why) => return Err(why),
        };
        let is_human = |player: &Player| *player == Player::Human;
        let first = purchase.players.iter().position(is_human).unwrap_or(0);
        let humans = Player::human_teams(&purchase.players, &ground.config).len();
        let mut screen = Self {
            side: purchase.side.unwrap_or(first),
            board_view: BoardView::new(View::of_map(&ground)),
            held: None,
            page: 0,
            is_handing_over: continued.is_some() && humans > 1,
            shows_menu: false,
            has_unsaved: continued.is_some(),
            slot: Slot::continuing(continued),
            purchase,
            ground,
        };
        screen.show_squad();
        Ok(screen)
    }

    fn show_squad(&mut self) {
        let placements = self.purchase.skirmish.placements(self.side);
        self.board_view.cut_to(View::of_map(&self.ground.with_placements(placements)));
        self.held = None;
    }

    fn deploy(&mut self, cx: &mut Context, canvas: &mut Canvas<'_>) -> Card {
        let camp: BTreeSet<Face> = self.purchase.skirmish.camp(self.side).iter().copied().collect();
        let color = palette::side(SideId(self.side as u8));
        camp.iter().for_each(|&face| canvas.decals.fill(face, color.faded(0.18)));
        canvas.decals.border(&camp, color);
        if let Some(face) = self.held {
            canvas.mark(Part::Face(face), 1.2, ACCENT);
        }
        let card = self.board_view.study(cx, canvas);
        if let Some(pick) = self.board_view.pointed.filter(|_| self.board_view.take_press(cx)) {
            match self.held {
                None => self.held = self.board_view.view().unit_at(pick.face).map(|unit| unit.at),
                Some(from) => {
                    self.purchase
                        .skirmish
                        .deploy(self.side, from, pick.face)
                        .unwrap_or_else(|why| cx.refuse(why));
                    self.has_unsaved = true;
                    self.show_squad();
                }
            }
        }
        card
    }

    /// The classes on this page, and whether there is another.
    fn on_sale(&self) -> (Vec<&Class>, bool) {
        let classes = Vec::from_iter(self.purchase.skirmish.market());
        let pages = classes.chunks(CLASSES_SHOWN);
        let count = pages.len();
        (pages.cycle().nth(self.page % count.max(1)).unwrap_or_default().to_vec(), count > 1)
    }

    /// A class's figure, which hires one, over a button that sends one away.
    fn stall(
        &self,
        cx: &mut Context,
        mut rect: Rect,
        class: &Class,
        index: usize,
    ) -> Option<Press> {
        let (skirmish, is_narrow) = (&self.purchase.skirmish, cx.ui.is_narrow());
        let (count, under) =
            (skirmish.count(self.side, &class.id), rect.take_bottom(ROW - 2.0, 1.0));
        let tip =
            format!("{} points. {} {}", class.price, class.about, words::class_numbers(class));
        let full = skirmish.room_for(self.side, class).err().map(String::from);
        let portrait = Portrait::new(class.outfit().of_number(0), SideId(self.side as u8));
        let portrait = portrait.dimmed(full.is_some() && count == 0);
        let hire = Button::new(&class.name).bare().read_first().hint(format!("{}", index + 1));
        let mut is_hired = cx.ui.button(rect, hire.tip(tip).refused(full));
        let (painter, mut figure) = (&mut cx.ui.painter, rect.inset(3.0));
        caption(painter, figure.take_bottom(16.0, 0.0), &class.name, LABEL, TEXT);
        if is_narrow {
            portrait.paint(painter, figure);
        } else {
            portrait.stand(painter, figure);
        }
        let coin = Vec2::new(rect.max().x - 12.0, rect.min.y + 12.0);
        painter.disc(coin, 11.0, PANEL);
        painter.disc(coin, 10.0, ACCENT.mixed(BRASS, 0.35));
        painter.text(&class.price.to_string(), coin, 0.5, TAG, PANEL);

        let less = Button::new(format!("Fewer {}s", class.name))
            .showing(format!("{count}  −"))
            .on(count > 0)
            .hint(format!("Shift-{}", index + 1))
            .tip("Send one away.");
        let mut is_dismissed =
            cx.ui.button(under, less.refused((count == 0).then(|| "You have none".to_owned())));
        if cx.ui.take_key(&DIGITS[index..=index]) {
            (is_hired, is_dismissed) = (!cx.ui.input.has_shift(), cx.ui.input.has_shift());
        }
        let hired = is_hired.then(|| Press::Hire(class.clone()));
        hired.or(is_dismissed.then(|| Press::Dismiss(class.id.clone())))
    }

    fn last_row(&self, cx: &mut Context) -> (Flow<Press>, Option<Press>) {
        let mut flow = Flow::new(ROW);
        if self.on_sale().1 {
            flow.add(1.0, Button::next_page(), Press::NextPage);
        }
        flow.add(0.27, Button::new("Back").tip("What you have bought is kept."), Press::Back);
        flow.add(0.33, Button::new("By lot").tip("Draw a whole squad at random."), Press::ByLot);
        let ready = Button::new("Ready")
            .primary(true)
            .hint(cx.key_name(Action::EndTurn))
            .tip("Take the field.");
        flow.add(
            0.4,
            ready.refused(self.purchase.skirmish.objection(self.side).map(String::from)),
            Press::Ready,
        );
        let keyed = cx.take_action(Action::EndTurn).then_some(Press::Ready);
        (flow, keyed.or(cx.ui.take_key(&[Key::Escape]).then_some(Press::Escape)))
    }

    fn panel(&mut self, cx: &mut Context) -> Option<Press> {
        let ((flow, keyed), screen) = (self.last_row(cx), cx.ui.screen().size);
        let (budget, name) =
            (self.purchase.skirmish.budget(self.side), &self.ground.config.sides[self.side].name);
        let mut card = Card::default();
        let left = budget.saturating_sub(self.purchase.skirmish.spent(self.side));
        card.pair(format!("{name}'s squad"), format!("{left} of {budget} left"), STRONG, ACCENT);
        card.note(match self.held {
            Some(_) => "Now choose a hex inside the outline.",
            None if self.purchase.skirmish.market().all(|it| u32::from(it.price) > left) => {
                "Press − to make room, or a unit to move it."
            }
            None if cx.ui.input.is_touch => "Tap a class to read of it, and again to hire it.",
            None => "Press a class to hire it, or a unit to move it.",
        });
        let (classes, is_narrow) = (self.on_sale().0, cx.ui.is_narrow());
        let (columns, stall) = if is_narrow { (4, STALL[0] + ROW) } else { (3, STALL[1] + ROW) };
        let stalls = classes.len().div_ceil(columns) as f32 * (stall + 4.0);
        let height = stalls + flow.height() + 68.0;
        let panel = if is_narrow {
            Rect::new(4.0, screen.y - height - 4.0, screen.x - 8.0, height)
        } else {
            Rect::new(MARGIN, MARGIN, WIDTH, height)
        };
        cx.ui.panel(panel);
        let mut inside = panel.inset(10.0);
        card.draw(&mut cx.ui.painter, inside.take_top(38.0, GAP));
        let (places, mut pressed) = (inside.take_top(stalls, 2.0).grid(columns, stall, 4.0), keyed);
        for ((index, class), rect) in classes.into_iter().enumerate().zip(places) {
            pressed = self.stall(cx, rect, class, index).or(pressed);
        }
        flow.show(&mut cx.ui, inside).or(pressed)
    }

    fn finish(&mut self, cx: &mut Context) -> Transition {
        if let Some(why) = self.purchase.skirmish.objection(self.side) {
            cx.refuse(why);
        } else if let Some(next) = (self.side + 1..self.purchase.players.len())
            .find(|&it| self.purchase.players[it] == Player::Human)
        {
            let [done, then] = [self.side, next].map(|side| SideId(side as u8));
            let is_ally = self.ground.config.are_allies(done, then);
            (self.side, self.is_handing_over, self.has_unsaved) = (next, !is_ally, true);
            if is_ally {
                cx.tell(format!("{} to deploy", self.ground.config.side(then).name));
                self.board_view.refit_next_frame();
            }
        } else {
            match self.purchase.skirmish.scenario() {
                Ok(scenario) => {
                    let (players, seed) = (self.purchase.players.clone(), self.purchase.seed);
                    let session = Box::new(Session::new(Arc::new(scenario), players, seed));
                    let autosave = std::mem::take(&mut self.slot).into_entry();
                    return Transition::Replace(Destination::Battle { session, autosave });
                }
                Err(why) => cx.refuse(why),
            }
        }
        Transition::Stay
    }

    fn hand_over(&mut self, cx: &mut Context) {
        let heading = format!("{} to deploy", self.ground.config.sides[self.side].name);
        match hand_over::ask(cx, SideId(self.side as u8), &heading) {
            Some(HandOver::Ready) => {
                self.is_handing_over = false;
                self.board_view.refit_next_frame();
            }
            Some(HandOver::Menu) => self.shows_menu = true,
            None => {}
        }
    }

    fn board_and_panel(&mut self, cx: &mut Context) -> Transition {
        self.board_view.keep_clear_of(if cx.ui.is_narrow() {
            Vec2::Y * 300.0
        } else {
            Vec2::X * (WIDTH + MARGIN)
        });
        let (viewpoint, board) = (self.board_view.look_around(cx), self.ground.board.clone());
        let mut canvas = Canvas::new(viewpoint, &board);
        let card = self.deploy(cx, &mut canvas);
        self.board_view.present(cx, canvas, None, true);
        let wants_menu = self.board_view.tool_buttons(cx, false);
        let press = self.panel(cx).or(wants_menu.then_some(Press::Menu));
        self.board_view.show_card(cx, &viewpoint, card);
        let mut transition = Transition::Stay;
        self.has_unsaved |=
            matches!(press, Some(Press::Hire(_) | Press::Dismiss(_) | Press::ByLot));
        match press {
            None => return transition,
            Some(Press::Hire(class)) => {
                self.purchase.skirmish.hire(self.side, &class).unwrap_or_else(|why| cx.refuse(why))
            }
            Some(Press::Dismiss(class)) => self.purchase.skirmish.dismiss(self.side, &class),
            Some(Press::NextPage) => self.page += 1,
            Some(Press::ByLot) => {
                self.purchase.skirmish.hire_by_lot(self.side, platform::entropy())
            }
            Some(Press::Escape) if self.held.is_some() => {}
            Some(Press::Escape | Press::Menu) => self.shows_menu = true,
            Some(Press::Back) => transition = Transition::Back,
            Some(Press::Ready) => transition = self.finish(cx),
        }
        self.show_squad();
        transition
    }
}

impl Screen for BuySquad {
    fn frame(&mut self, cx: &mut Context) -> Transition {
        let (is_covered, shows_menu) = (cx.ui.is_inert, self.shows_menu);
        let mut transition = Transition::Stay;
        if !self.is_handing_over {
            cx.ui.is_inert |= shows_menu;
            transition = self.board_and_panel(cx);
            cx.ui.is_inert = is_covered;
        } else if !shows_menu && !is_covered {
            self.hand_over(cx);
        }
        if shows_menu && !is_covered {
            let way_out = Button::new("Leave").tip("What has been bought is kept, under Load.");
            if let Some(chosen) = screen_menu::ask(cx, "Buying a squad", way_out) {
                (self.shows_menu, transition) = (false, chosen);
            }
        }
        if std::mem::take(&mut self.has_unsaved) {
            self.purchase.side = Some(self.side);
            cx.storage.keep_purchase(&mut self.slot, &self.purchase);
        }
        transition
    }

    fn describe(&self, cx: &Context) -> Value {
        let mut description = self.board_view.describe(cx);
        description["screen"] = json!("market");
        description["dialog"] = json!(self.shows_menu.then_some("Menu"));
        description["spent"] = json!(self.purchase.skirmish.spent(self.side));
        description
    }
}
