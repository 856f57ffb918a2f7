//! Before a run sets out: which run, at which tier, and with which company.

use glam::Vec2;

use super::ExpeditionScreen;
use super::dialogs::Dialog;
use super::pitches::{self, Art, Pitch};
use crate::app::board_view::Portrait;
use crate::app::context::Context;
use crate::app::words;
use crate::expedition::{Choice, Code, Run};
use crate::gfx::Rect;
use crate::model::{COMPANY, Company};
use crate::platform;
use crate::sound::Cue;
use crate::ui::theme::*;
use crate::ui::{Button, Card, Flow, Typing};

#[derive(Clone, Copy)]
enum Press {
    Tier,
    Daily,
    Code,
    Past,
    SetOut,
}

/// Such as "Tier 2: Lean roads · 2K7Q-M2XD".
pub fn run_name(run: &Run) -> String {
    let (code, tier) = (run.code, run.code.tier());
    match run.content().tiers.get(usize::from(tier) - 1) {
        Some(it) if !code.is_daily() => format!("Tier {tier}: {} · {code}", it.name),
        _ => format!("The day's run · {code}"),
    }
}

/// `wins` is how many more must be won before it is open.
fn pitch(run: &Run, company: &Company, wins: usize) -> Pitch {
    let content = run.content();
    let classes = Vec::from_iter(company.soldiers.iter().filter_map(|id| content.class(id)));
    let figures = classes.iter().zip(0..).map(|(class, number)| {
        Portrait::new(class.outfit().of_number(number), COMPANY).dimmed(wins > 0)
    });
    let refusal = match wins {
        0 => None,
        1 => Some("Win a run to open it".to_owned()),
        _ => Some(format!("Win {wins} runs to open it")),
    };
    let mut card = Card::default();
    card.styled(&company.about, NOTE, if wins > 0 { QUIET } else { TEXT });
    if wins == 0 {
        let kinds =
            classes.chunk_by(|a, b| a.id == b.id).map(|it| words::counted(&it[0].name, it.len()));
        card.note(Vec::from_iter(kinds).join(", ") + ".");
        for relic in company.relics.iter().filter_map(|id| content.relic(id)) {
            card.styled(format!("{}: {}", relic.name, relic.about), SMALL, ACCENT);
        }
    }
    let line = refusal.clone().unwrap_or(words::plural(classes.len(), "soldier"));
    Pitch {
        name: company.name.clone(),
        line,
        art: Art::Group(figures.collect()),
        words: card,
        refusal,
    }
}

impl ExpeditionScreen {
    pub(super) fn start(&mut self, cx: &mut Context, run: &Run, open: &[&Company]) {
        self.scenery.backdrop(cx, run);
        let mut room = self.header(cx, run, "Who sets out?");
        let (content, code, stops) = (run.content(), run.code, run.route.len());
        let terms = content.tiers.iter().take(code.tier().into()).skip(1).next_back();
        let mut line = format!(
            "{stops} stops lead to a stronghold. Wounds and deaths last, and one defeat ends the run."
        );
        if code.is_daily() {
            line += " Everyone has this same way on this day.";
        }
        line.extend(terms.map(|tier| format!(" {}", tier.about)));
        self.say(cx, &mut room, &line, TEXT);
        room.take_top(GAP, 0.0);

        let mut offered = Vec::from_iter(open.iter().map(|it| pitch(run, it, 0)));
        let locked = content.companies.iter().skip(open.len()).filter(|_| !code.is_daily());
        offered.extend(locked.zip(1..).map(|(it, wins)| pitch(run, it, wins)));
        self.said.extend(offered.iter().map(Pitch::text));
        let buttons = self.start_buttons(cx, run, open);
        let foot = room.take_bottom(buttons.height(), PADDING);
        let cards = pitches::pick(&mut cx.ui, room, &offered, &mut self.picked);
        let top = if cx.ui.is_narrow() { foot.min.y } else { foot.min.y.min(cards.max().y + 22.0) };
        let size = foot.size.with_x(foot.size.x.min(if cx.ui.is_narrow() { 520.0 } else { 820.0 }));
        let foot = Rect::around(Vec2::new(foot.centre().x, top + size.y / 2.0), size);
        match buttons.show(&mut cx.ui, foot) {
            None => {}
            Some(Press::Tier) => self.dialog = Some(Dialog::Tiers),
            Some(Press::Daily) if code.is_daily() => self.propose(cx, self.next_code(run)),
            Some(Press::Daily) => self.propose(cx, Code::daily(platform::clock())),
            Some(Press::Code) => self.dialog = Some(Dialog::Code(Typing::new("", 200))),
            Some(Press::Past) => self.dialog = Some(Dialog::Past(0)),
            Some(Press::SetOut) => {
                cx.cues.push(Cue::Turn);
                self.choose(cx, run, Choice::Company(self.picked.unwrap_or(0)));
            }
        }
    }

    fn start_buttons(&self, cx: &Context, run: &Run, open: &[&Company]) -> Flow<Press> {
        let (code, mut flow) = (run.code, Flow::new(CONTROL));
        let (share, last) = if cx.ui.is_narrow() { (0.25, 1.0) } else { (0.17, 0.32) };
        let tier = Button::new("Tier").showing(format!("Tier {}", code.tier()));
        let daily = if code.is_daily() {
            Button::new("A new run").tip("A way that nobody has seen.")
        } else {
            Button::new("Today's run").tip("The same way for everyone, until midnight UTC.")
        };
        flow.add(share, tier.tip("How hard it is. A won run opens the next."), Press::Tier);
        flow.add(share, daily, Press::Daily);
        flow.add(
            share,
            Button::new("Enter a code").tip("Play a run that was passed on to you."),
            Press::Code,
        );
        flow.add(share, Button::new("Past runs").tip("How each one ended."), Press::Past);
        let refusal = self
            .picked
            .filter(|&it| it < open.len())
            .is_none()
            .then(|| "Pick a company first".to_owned());
        let set_out = Button::new("Set out").primary(true).tip("Begin the run.");
        let set_out = if refusal.is_some() { set_out.showing("Pick a company") } else { set_out };
        flow.add(last, set_out.refused(refusal), Press::SetOut);
        flow
    }
}
