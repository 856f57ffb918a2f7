//! What an expedition asks, and the lists that open over it.

use super::scenery::Spot;
use super::{ExpeditionScreen, company, summary};
use crate::app::context::Context;
use crate::app::relics::RelicList;
use crate::app::screen::{Destination, Transition};
use crate::app::shared_buttons;
use crate::app::stored_list::Row;
use crate::app::words::{capitalised, plural};
use crate::expedition::{Choice, Code, Ending, Past, Run};
use crate::platform;
use crate::ui::materials::caption;
use crate::ui::theme::*;
use crate::ui::{Button, Card, Flow, Key, Typing};

#[derive(strum::IntoStaticStr)]
pub(super) enum Dialog {
    Menu,
    Stop(Spot),
    /// By place in the roll, with the page of their sheet.
    Soldier(usize, usize),
    Relics(RelicList),
    Pass,
    GiveUp,
    /// Whether to end the run under way for this one.
    StartOver(Code),
    Tiers,
    Code(Typing),
    /// With its page.
    Past(usize),
    /// With why, and the run that was asked for.
    Unreadable(String, Option<Code>),
}

#[derive(Clone, Copy)]
enum MenuItem {
    Resume,
    New,
    GiveUp,
    Past,
    Copy,
    Settings,
    Help,
    Leave,
}

/// The code in what was typed or pasted, which may be a whole link or command.
fn code_in(text: &str) -> Result<Code, String> {
    let lower = text.to_lowercase();
    let rest = lower.rsplit_once("expedition").map_or(&*lower, |it| it.1);
    let code = rest.trim_start_matches('=').split(['&', '#']).next().unwrap_or_default();
    Code::named(code, platform::clock()).map_err(|why| capitalised(&why.to_string()))
}

fn what_is_lost(run: &Run) -> String {
    let (soldiers, relics) =
        (plural(run.company.len(), "soldier"), plural(run.relics.len(), "relic"));
    let place = run.stop().map_or("the start", |stop| &stop.name);
    format!("The run {} ends for good at {place}, with its {soldiers} and {relics}.", run.code)
}

fn past_row(past: &Past) -> Row {
    let end = match past.ending {
        Ending::Won => "Won".to_owned(),
        Ending::Lost => format!("Lost at stop {}", past.stops),
        Ending::GivenUp => format!("Given up at stop {}", past.stops),
    };
    let details = vec![format!("{end} · tier {} · {}", past.code.tier(), past.code)];
    Row { title: past.company.clone(), tag: past.score.to_string(), details }
}

impl ExpeditionScreen {
    /// It has been taken out of the screen, and goes back unless it is closed.
    pub(super) fn run_dialog(&mut self, cx: &mut Context, run: Option<&Run>, mut dialog: Dialog) {
        let is_closed = match (&mut dialog, run) {
            (Dialog::Unreadable(why, code), _) => self.offer_to_set_aside(cx, why, *code),
            (_, None) => true,
            (Dialog::Menu, Some(run)) => self.menu(cx, run),
            (Dialog::Stop(spot), Some(run)) => self.stop_in_dialog(cx, run, *spot),
            (Dialog::Soldier(index, page), Some(run)) => company::roll(run)
                .nth(*index)
                .is_none_or(|it| company::sheet(&mut cx.ui, run, it, page)),
            (Dialog::Relics(list), Some(run)) => list.show(&mut cx.ui, run),
            (Dialog::Pass, Some(run)) => {
                let card = Card::saying("What is offered here is left behind for good.");
                let yes = Button::new("Leave it").tip("March on with nothing.");
                self.confirm(cx, run, ("Take nothing?", &card, yes), Choice::Pass)
            }
            (Dialog::GiveUp, Some(run)) => {
                let yes =
                    Button::new("End the run").tip("See its summary. It cannot be taken up again.");
                self.confirm(
                    cx,
                    run,
                    ("Give up?", &Card::saying(what_is_lost(run)), yes),
                    Choice::GiveUp,
                )
            }
            (Dialog::StartOver(code), Some(run)) => self.confirm_starting_over(cx, run, *code),
            (Dialog::Tiers, Some(run)) => self.tiers(cx, run),
            (Dialog::Code(typing), Some(_)) => self.ask_for_code(cx, typing),
            (Dialog::Past(page), Some(_)) => self.past_runs(cx, page),
        };
        if !is_closed {
            self.dialog = Some(dialog);
        }
    }

    fn menu(&mut self, cx: &mut Context, run: &Run) -> bool {
        let is_under_way = run.ending().is_none() && run.company_id.is_some();
        let give_up = Button::new("Give up").tip("End this run, and see its summary.");
        let items = [
            (1.0, Button::new("Resume").primary(true).tip("Close this menu."), MenuItem::Resume),
            (
                0.5,
                Button::new("New run").tip("Begin another: a new one, today's, or a code."),
                MenuItem::New,
            ),
            (
                0.5,
                give_up.refused((!is_under_way).then(|| "No run is under way".to_owned())),
                MenuItem::GiveUp,
            ),
            (0.5, Button::new("Past runs").tip("How each one ended."), MenuItem::Past),
            (0.5, summary::copy_button(), MenuItem::Copy),
            (0.5, shared_buttons::settings(), MenuItem::Settings),
            (0.5, shared_buttons::help(), MenuItem::Help),
            (
                1.0,
                Button::new("Main menu").tip("Leave this screen. The run is kept."),
                MenuItem::Leave,
            ),
        ];
        let mut flow = Flow::new(CONTROL);
        items.into_iter().for_each(|(share, button, item)| flow.add(share, button, item));
        let Some(item) = flow.ask(&mut cx.ui, "Expedition", 360.0, MenuItem::Resume) else {
            return false;
        };
        match item {
            MenuItem::Resume => {}
            MenuItem::New => self.propose(cx, self.next_code(run)),
            MenuItem::GiveUp => self.dialog = Some(Dialog::GiveUp),
            MenuItem::Past => self.dialog = Some(Dialog::Past(0)),
            MenuItem::Copy => summary::copy(cx, run),
            MenuItem::Settings => self.leaving = Some(Transition::Open(Destination::Settings)),
            MenuItem::Help => self.leaving = Some(Transition::Open(Destination::ExpeditionHelp)),
            MenuItem::Leave => self.leaving = Some(Transition::Replace(Destination::Title)),
        }
        true
    }

    fn confirm(
        &mut self,
        cx: &mut Context,
        run: &Run,
        (title, card, yes): (&str, &Card, Button),
        choice: Choice,
    ) -> bool {
        let answer = cx.ui.ask(title, card, vec![yes, Button::cancel().primary(true)]);
        if answer == Some(0) {
            self.choose(cx, run, choice);
        }
        answer.is_some()
    }

    fn confirm_starting_over(&mut self, cx: &mut Context, run: &Run, code: Code) -> bool {
        let mut card = Card::saying(format!("You have a run under way. Begin {code} instead?"));
        card.note(what_is_lost(run));
        let buttons = vec![
            Button::new("End the run").tip("Give it up, and begin the other."),
            Button::new("Keep it").primary(true).tip("Play on from where you were."),
        ];
        let answer = cx.ui.ask("Begin another?", &card, buttons);
        if answer == Some(0) {
            self.begin(cx, code, Some(run.number));
        }
        answer.is_some()
    }

    fn tiers(&mut self, cx: &mut Context, run: &Run) -> bool {
        let (tiers, open) = (&run.content().tiers, self.journal.open_tiers(run.content()));
        let shown = &tiers[..tiers.len().min(usize::from(open) + 1)];
        let width = cx.ui.dialog_width(460.0) - 2.0 * PADDING;
        let rows = Vec::from_iter(shown.iter().zip(1..).map(|(tier, number): (_, u8)| {
            let tag = if number > open { format!("Win tier {open} first") } else { String::new() };
            let details = cx.ui.painter.wrapped(&tier.about, SMALL, width);
            Row { title: format!("{number}. {}", tier.name), tag, details }
        }));
        let height: f32 = rows.iter().map(|it| Row::height(it.details.len()) + 4.0).sum();
        let mut inside = cx.ui.dialog("Each tier adds to the last", 460.0, height + CONTROL);
        for (row, tier) in rows.iter().zip(1..) {
            let button = Button::new(format!("Tier {tier}"))
                .on(tier == run.code.tier())
                .tip("Play at this tier.");
            let button = button.refused((tier > open).then(|| row.tag.clone()));
            if row.show(cx, inside.take_top(Row::height(row.details.len()), 4.0), button) {
                let code = match run.code {
                    Code::Seeded { seed, .. } => Code::Seeded { seed, tier },
                    Code::Daily(_) if tier == 1 => run.code,
                    Code::Daily(_) => Code::fresh(platform::entropy(), tier),
                };
                self.propose(cx, code);
                return true;
            }
        }
        cx.ui.keyed_button(inside, Some(Key::Escape), Button::cancel())
    }

    fn ask_for_code(&mut self, cx: &mut Context, typing: &mut Typing) -> bool {
        let code = code_in(&typing.text);
        let open = Button::new("Open").tip("See that run's way, and choose a company.");
        let answer =
            typing.ask(&mut cx.ui, "A code, a link or a date", open.refused(code.clone().err()));
        if let (Some(true), Ok(code)) = (answer, code) {
            self.propose(cx, code);
        }
        answer.is_some()
    }

    fn past_runs(&mut self, cx: &mut Context, page: &mut usize) -> bool {
        let (journal, height) = (self.journal.clone(), Row::height(1));
        let each = (((cx.ui.screen().size.y - 190.0) / (height + 4.0)) as usize).clamp(1, 8);
        let (pages, rows) = (journal.past.len().div_ceil(each), journal.past.len().min(each));
        let mut inside =
            cx.ui.dialog("Past runs", 460.0, 28.0 + (height + 4.0) * rows as f32 + CONTROL);
        let line = match rows {
            0 => "None has ended yet.".to_owned(),
            _ => format!("{} won. The best score is {}.", journal.wins, journal.best_score),
        };
        caption(&mut cx.ui.painter, inside.take_top(18.0, 10.0), &line, BODY, QUIET);
        let mut foot = inside.take_bottom(CONTROL, 0.0);
        for (number, past) in journal.past.iter().enumerate().skip(*page * each).take(each) {
            let button = Button::new(format!("Run {}", number + 1)).tip("Try this same way again.");
            if past_row(past).show(cx, inside.take_top(height, 4.0), button) {
                self.propose(cx, past.code);
                return true;
            }
        }
        if pages > 1 && cx.ui.button(foot.take_right(foot.size.x / 2.0, GAP), Button::next_page()) {
            *page = (*page + 1) % pages;
        }
        cx.ui.keyed_button(foot, Some(Key::Escape), Button::done().primary(true))
    }

    fn offer_to_set_aside(&mut self, cx: &mut Context, why: &str, code: Option<Code>) -> bool {
        let mut card = Card::saying(format!("{}: {why}.", cx.storage.journal_place()));
        card.note("Starting over sets that file aside, under another name. Nothing is deleted.");
        let buttons = vec![
            Button::new("Start over").tip("Set the file aside, and begin again."),
            Button::back().primary(true).tip("Leave the file as it is."),
        ];
        let Some(answer) = cx.ui.ask("Your runs cannot be read", &card, buttons) else {
            return false;
        };
        self.leaving = Some(Transition::Back);
        match (answer == 0).then(|| cx.storage.set_journal_aside()) {
            None => {}
            Some(Err(why)) => cx.warn(format!("It cannot be set aside: {why}.")),
            Some(Ok(place)) => {
                cx.warn(format!("The old file is now {place}."));
                self.leaving = Some(Transition::Replace(Destination::Expedition(code)));
            }
        }
        true
    }
}
