//! An expedition between its battles. It shows the stored journal, and changes it through storage.

mod combinations;
mod company;
mod dialogs;
mod pitches;
mod rewards;
mod scenery;
mod start;
mod stop_card;
mod summary;
mod way;

use std::rc::Rc;

use glam::Vec2;
use serde_json::{Value, json};

use self::dialogs::Dialog;
use self::scenery::{Scenery, Spot};
use crate::app::chart::ChartView;
use crate::app::context::Context;
use crate::app::screen::{Destination, Screen, Transition};
use crate::expedition::{Choice, Code, Journal, Run, Stage};
use crate::gfx::{Icon, Rect};
use crate::platform;
use crate::scene::Color;
use crate::session::Session;
use crate::storage::Error;
use crate::ui::materials::{caption, heading};
use crate::ui::theme::*;
use crate::ui::{Action, Button, Key};

#[derive(Default)]
pub struct ExpeditionScreen {
    journal: Rc<Journal>,
    chart: ChartView,
    scenery: Scenery,
    /// The stop that is being looked at, and the company or offer that is picked but not yet taken.
    selected: Option<Spot>,
    picked: Option<usize>,
    /// Whether the chart is out, while something else is to be chosen.
    is_looking_ahead: bool,
    dialog: Option<Dialog>,
    /// What the page says, for `describe`.
    said: String,
    /// Where this frame has led.
    leaving: Option<Transition>,
}

/// The stored run's battle, if that is where it stands and `code` names no other run.
pub fn battle_under_way(cx: &Context, code: Option<Code>) -> Option<Session> {
    let run = cx.storage.journal().ok()?.run.filter(|run| code.is_none_or(|it| it == run.code))?;
    run.battle().ok()
}

impl ExpeditionScreen {
    /// On the latest run; or on the one that `code` names, if that costs nothing or is agreed to.
    pub fn open(cx: &mut Context, code: Option<Code>) -> Result<Self, String> {
        let mut screen = Self::default();
        match cx.storage.journal() {
            Ok(journal) => screen.journal = Rc::new(journal),
            Err(Error::Record(why)) => {
                return Ok(Self {
                    dialog: Some(Dialog::Unreadable(why.to_string(), code)),
                    ..screen
                });
            }
            Err(why) => cx.warn(format!("Your expeditions cannot be read: {why}.")),
        }
        let latest = screen.journal.run.as_ref().map(|run| run.code);
        if latest.is_none() || code.is_some_and(|code| Some(code) != latest) {
            screen.propose(cx, code.unwrap_or(Code::fresh(platform::entropy(), 1)));
        }
        let is_open = screen.journal.run.is_some() || screen.dialog.is_some();
        is_open.then_some(screen).ok_or("No expedition can be begun.".to_owned())
    }

    /// Begins a run, but asks first if that would end another.
    fn propose(&mut self, cx: &mut Context, code: Code) {
        self.begin(cx, code, None);
    }

    /// `given_up` is the number of the run that the player has agreed to lose.
    fn begin(&mut self, cx: &mut Context, code: Code, given_up: Option<u32>) {
        // Another window may have set out since the journal was read.
        self.read_again(cx);
        if self.journal.at_stake(code).is_some_and(|run| Some(run.number) != given_up) {
            self.dialog = Some(Dialog::StartOver(code));
        } else {
            let changed = cx.storage.begin_expedition(code);
            self.follow(cx, changed);
        }
    }

    /// A fresh run, at the tier that the last one opened, or else at its own.
    fn next_code(&self, run: &Run) -> Code {
        let opened = self.journal.summary().and_then(|it| it.opened_tier);
        let open = self.journal.open_tiers(run.content());
        Code::fresh(platform::entropy(), opened.unwrap_or(run.code.tier()).min(open))
    }

    fn choose(&mut self, cx: &mut Context, run: &Run, choice: Choice) {
        let changed = cx.storage.choose_on_expedition(run, choice);
        let is_made = changed.is_ok();
        self.follow(cx, changed);
        let now = self.journal.clone();
        if let Some(run) =
            now.run.as_ref().filter(|it| is_made && matches!(it.stage(), Stage::Battle))
        {
            self.fight(cx, run);
        }
    }

    fn follow(&mut self, cx: &mut Context, changed: Result<Journal, Error>) {
        match changed {
            Ok(journal) => self.journal = Rc::new(journal),
            Err(why) => {
                cx.warn(format!("Nothing was changed: {why}."));
                self.read_again(cx);
            }
        }
        (self.selected, self.picked, self.is_looking_ahead) = (None, None, false);
        self.dialog = None;
        cx.ui.end_screen();
        cx.is_busy = true;
    }

    fn read_again(&mut self, cx: &Context) {
        if let Some(journal) = cx.storage.journal().ok().filter(|it| it.run.is_some()) {
            self.journal = Rc::new(journal);
        }
    }

    fn fight(&mut self, cx: &mut Context, run: &Run) {
        match run.battle() {
            Ok(session) => {
                let battle = Destination::Battle { session: Box::new(session), autosave: None };
                self.leaving = Some(Transition::Replace(battle));
            }
            Err(why) => cx.warn(format!("The battle cannot be opened: {why}.")),
        }
    }

    /// Letters the page's title between the corner buttons. Returns the room under them.
    fn header(&mut self, cx: &mut Context, run: &Run, title: &str) -> Rect {
        cx.ui.as_titled_menu(&format!("{title} {:?} {:?}", self.selected, self.picked));
        self.said = format!("{title}\n");
        let mut room = cx.ui.screen().inset(MARGIN);
        let mut row = room.take_top(44.0, GAP + 2.0);
        let width = (row.size.x - 2.0 * (CONTROL + GAP)).min(760.0);
        let mut middle = Rect::around(row.centre(), row.size.with_x(width));
        let style = if cx.ui.is_narrow() { BANNER } else { DISPLAY };
        heading(&mut cx.ui.painter, middle.take_top(28.0, 2.0), title, style, ACCENT);
        caption(&mut cx.ui.painter, middle, &start::run_name(run), SMALL, QUIET);
        let menu = Button::new("Menu").hint("Escape").tip("Other runs, settings and help.");
        let menu_place = row.take_right(CONTROL, 0.0);
        if matches!(run.stage(), Stage::Company(_) | Stage::Reward { .. }) {
            let button = if self.is_looking_ahead {
                Button::back().captioned(Icon::BACKWARD, "Back")
            } else {
                let tip = "Look at the chart before you choose.";
                Button::new("The way").captioned(Icon::FLAG, "Way").tip(tip)
            };
            let key = self.is_looking_ahead.then_some(Key::Escape);
            if cx.ui.keyed_button(Rect { size: menu_place.size, ..row }, key, button) {
                (self.is_looking_ahead, self.selected) = (!self.is_looking_ahead, None);
            }
        }
        if cx.ui.keyed_button(menu_place, Some(Key::Escape), menu.captioned(Icon::MENU, "Menu")) {
            self.dialog = Some(Dialog::Menu);
        }
        room
    }

    /// A sentence or two across the top of `room`.
    fn say(&mut self, cx: &mut Context, room: &mut Rect, text: &str, color: Color) {
        let style = if cx.ui.is_narrow() { NOTE } else { BODY };
        for line in cx.ui.painter.wrapped(text, style, room.size.x.min(860.0)) {
            let centre = room.take_top(style.size + 5.0, 0.0).centre();
            cx.ui.painter.text(&line, centre + Vec2::Y, 0.5, style, PANEL);
            cx.ui.painter.text(&line, centre, 0.5, style, color);
        }
        self.said += &format!("{text}\n");
    }

    fn page(&mut self, cx: &mut Context, run: &Run) {
        match run.stage() {
            _ if self.is_looking_ahead => self.way(cx, run),
            Stage::Company(open) => self.start(cx, run, &open),
            Stage::Road(_) | Stage::Battle => self.way(cx, run),
            Stage::Reward { reward, offers, more } => self.reward(cx, run, reward, offers, more),
            Stage::Over(ending) => self.summary(cx, run, ending),
        }
    }
}

impl Screen for ExpeditionScreen {
    fn frame(&mut self, cx: &mut Context) -> Transition {
        let (journal, is_covered) = (self.journal.clone(), cx.ui.is_inert);
        let dialog = self.dialog.take_if(|_| !is_covered);
        cx.ui.is_inert |= dialog.is_some();
        if let Some(run) = &journal.run {
            self.page(cx, run);
        }
        cx.ui.is_inert = is_covered;
        if let Some(dialog) = dialog {
            self.run_dialog(cx, journal.run.as_ref(), dialog);
        }
        if cx.take_action(Action::Help) {
            return Transition::Open(Destination::ExpeditionHelp);
        }
        self.leaving.take().unwrap_or(Transition::Stay)
    }

    fn describe(&self, _: &Context) -> Value {
        let mut description = json!({
            "screen": "expedition",
            "question": self.dialog.as_ref().map(<&str>::from),
            "said": self.said,
            "picked": self.picked,
            "selected": self.selected,
            "past": self.journal.past.len(),
        });
        let Some(run) = &self.journal.run else { return description };
        let (stage, choices): (_, Vec<String>) = match run.stage() {
            Stage::Company(open) => ("company", open.iter().map(|it| it.name.clone()).collect()),
            Stage::Road(open) => {
                ("road", open.iter().map(|&it| run.route[run.way.len()][it].name.clone()).collect())
            }
            Stage::Battle => ("battle", Vec::new()),
            Stage::Reward { offers, .. } => {
                ("reward", offers.iter().map(|it| rewards::name(run, it)).collect())
            }
            Stage::Over(_) => ("over", Vec::new()),
        };
        let company =
            run.company.iter().map(|it| json!([it.soldier.name, it.wounds, it.soldier.upgrades]));
        description["run"] = json!({
            "code": run.code.to_string(),
            "stage": stage,
            "choices": choices,
            "way": run.way,
            "company": Vec::from_iter(company),
            "relics": run.relics,
        });
        description
    }
}
