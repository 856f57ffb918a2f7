//! What waits at a stop: its place, objective, enemy and reward; and the press that goes there.

use glam::Vec2;

use super::ExpeditionScreen;
use super::company::portrait;
use super::pitches::stand_together;
use super::scenery::Spot;
use crate::app::board_view::Portrait;
use crate::app::context::Context;
use crate::app::words;
use crate::expedition::{Choice, Encounter, Run, Stage, Stop};
use crate::gfx::{Icon, Painter, Rect};
use crate::model::{Class, Kind, Reward, SideId, Task};
use crate::ui::materials::{caption, heading};
use crate::ui::theme::*;
use crate::ui::{Button, Card, Key, Ui};

const FOE: f32 = 52.0;
const SHEET_MARGIN: f32 = 9.0;
/// The name and the line under it.
const HEAD: f32 = 46.0;

pub fn task_icon(task: Task) -> Icon {
    match task {
        Task::Field => Icon::SWORD,
        Task::Beacons => Icon::FLAME,
        Task::StormFort => Icon::WALL,
        Task::HoldFort => Icon::SHIELD,
        Task::Ambush => Icon::EYE,
        Task::Escort => Icon::BOOT,
        Task::Boss => Icon::CROWN,
    }
}

pub fn reward_icon(reward: Reward) -> Icon {
    match reward {
        Reward::Rest => Icon::HEART,
        Reward::Recruit => Icon::PERSON,
        Reward::Training => Icon::STAR,
        Reward::Relic => Icon::GEM,
    }
}

pub fn stop_icon(stop: &Stop) -> Icon {
    match &stop.encounter {
        Some(encounter) if encounter.is_hard => Icon::SKULL,
        Some(encounter) => task_icon(encounter.task),
        None => stop.rewards.first().map_or(Icon::FLAG, |&it| reward_icon(it)),
    }
}

/// Each kind of enemy and how many there are, with the boss first.
fn foes<'a>(run: &'a Run, encounter: &Encounter) -> Vec<(&'a Class, usize)> {
    let kinds = encounter.enemies.chunk_by(|a, b| a == b).map(|it| (&it[0], it.len()));
    let all = encounter.boss.iter().map(|it| (it, 1)).chain(kinds);
    all.filter_map(|(id, count)| Some((run.content().class(id)?, count))).collect()
}

/// Whether the company has one of its kind, or has fought one.
fn is_known(run: &Run, class: &Class) -> bool {
    let fought =
        run.battles.iter().filter_map(|it| run.stops_taken().nth(it.depth)?.encounter.as_ref());
    let own = run.company.iter().map(|it| &it.soldier.class);
    fought.flat_map(|it| &it.enemies).chain(own).any(|id| *id == class.id)
}

/// Its words, which tell of at most so many `strangers`: kinds of enemy that are new.
fn words_of(run: &Run, (depth, index): Spot, strangers: usize) -> Card {
    let (stop, mut card) = (&run.route[depth][index], Card::default());
    if let Some(encounter) = &stop.encounter {
        card.styled(encounter.task.about(), STRONG, TEXT);
        let fought = run.battles.iter().find(|it| it.depth == depth && run.way[depth] == index);
        if let Some(fought) = fought {
            let (end, rounds) = (if fought.is_won { "Won" } else { "Lost" }, fought.rounds.into());
            card.styled(format!("{end} in {}.", words::plural(rounds, "round")), TAG, ACCENT);
        } else if encounter.is_hard {
            card.styled("A hard battle: more enemies, and two rewards.", TAG, ACCENT);
        }
        let new = foes(run, encounter).into_iter().filter(|it| !is_known(run, it.0));
        for (class, _) in new.take(strangers) {
            card.styled(format!("{}: {}", class.name, class.about), SMALL, TEXT);
        }
    } else {
        card.styled("Nobody here wants a fight.", STRONG, TEXT);
    }
    card.rule();
    for reward in &stop.rewards {
        card.styled(
            format!("Reward: {}. {}", reward.name().to_lowercase(), reward.about()),
            TAG,
            GOOD,
        );
    }
    if stop.rewards.is_empty() {
        card.styled("Win here, and the run is won.", TAG, GOOD);
    }
    card
}

fn sheet_height(painter: &Painter, card: &Card, width: f32) -> f32 {
    card.size(painter, width - SHEET_MARGIN * 8.0 / 3.0).y + 2.0 * SHEET_MARGIN
}

fn show_foes(ui: &mut Ui, row: Rect, foes: &[(&Class, usize)]) {
    let width = row.size.x.min(foes.len() as f32 * 84.0);
    let cells = Rect::around(row.centre(), row.size.with_x(width)).columns(foes.len(), 2.0);
    for ((&(class, count), number), mut cell) in foes.iter().zip(0..).zip(cells) {
        ui.explain(
            cell,
            &words::counted(&class.name, count),
            &format!("{} {}", class.about, words::class_numbers(class)),
        );
        let (painter, name) = (&mut ui.painter, cell.take_bottom(14.0, 1.0));
        let face = Rect::around(cell.centre(), cell.size.with_x(cell.size.x.min(FOE)));
        Portrait::new(class.outfit().of_number(number), SideId(1)).paint(painter, face);
        // Of a long name, such as "Pavise bearer", one word will do.
        let mut names = [class.name.as_str()]
            .into_iter()
            .chain(class.name.split([' ', '-']).filter(|it| it.len() > 3));
        if let Some(text) = names.find(|it| painter.width_of(it, TINY) <= name.size.x) {
            caption(painter, name, text, TINY, TEXT);
        }
        if count > 1 {
            let seal = Rect::around(face.max() - Vec2::new(9.0, 7.0), Vec2::new(22.0, 16.0));
            painter.rect(seal, 4.0, PANEL);
            caption(painter, seal, &format!("×{count}"), TAG, TEXT);
        }
    }
}

/// The button that goes there, or says why it cannot.
fn going(run: &Run, spot @ (depth, index): Spot) -> Button {
    let has_battle = run.route[depth][index].encounter.is_some();
    let march = Button::new("March").primary(true).tip("Go there. There is no way back.");
    let why = match run.stage() {
        Stage::Battle if spot == super::scenery::here(run) => {
            return Button::new("To the battle").primary(true).tip("Play on from where you were.");
        }
        Stage::Road(open) if depth == run.way.len() && open.contains(&index) => {
            return march.showing(if has_battle { "March to battle" } else { "March there" });
        }
        _ if run.way.get(depth) == Some(&index) => "You have been here",
        _ if !run.can_reach(depth, index) => "Not on your way",
        _ if depth == run.way.len() => "Not just yet",
        _ => "Farther on",
    };
    march.showing(why).refused(Some(why.to_owned()))
}

impl ExpeditionScreen {
    /// A picture of a stop, perhaps with the company standing in it.
    pub(super) fn portray(
        &mut self,
        cx: &mut Context,
        run: &Run,
        rect: Rect,
        spot: Spot,
        has_company: bool,
    ) {
        self.scenery.picture(&mut cx.ui.painter, rect, run, spot);
        if has_company {
            let group = Vec::from_iter(run.company.iter().map(|it| portrait(run, it)));
            let stage = rect.inset(4.0).take_bottom((rect.size.y - 8.0).min(110.0), 0.0);
            // The foot of the picture is darkened, so that they stand out from it.
            let foot = Rect::spanning(rect.min.with_y(stage.min.y), rect.max()).inset(1.0);
            cx.ui.painter.graded(
                &cx.ui.painter.rounded(foot, 0.0),
                PANEL.faded(0.0),
                PANEL.faded(0.85),
            );
            stand_together(&mut cx.ui.painter, stage, &group);
        }
    }

    /// All but the name and the button. The words come first, and the picture has what is left.
    fn tell_of_stop(&mut self, cx: &mut Context, run: &Run, spot: Spot, mut area: Rect) {
        let stop = &run.route[spot.0][spot.1];
        let foes = stop.encounter.as_ref().map_or(Vec::new(), |it| foes(run, it));
        let line = match &stop.encounter {
            Some(it) => format!(
                "{} · {}, {} strong",
                it.task.name(),
                it.band,
                foes.iter().map(|it| it.1).sum::<usize>()
            ),
            None => format!("A haven · {}", stop.landscape.id()),
        };
        caption(&mut cx.ui.painter, area.take_top(16.0, GAP), &line, NOTE, TEXT);
        let row = if foes.is_empty() { 0.0 } else { FOE + 15.0 + GAP };
        let height = |card: &Card| sheet_height(&cx.ui.painter, card, area.size.x);
        let fitting = (1..=foes.len())
            .rev()
            .map(|it| words_of(run, spot, it))
            .find(|it| height(it) + row <= area.size.y);
        let card = fitting.unwrap_or_else(|| words_of(run, spot, 0));
        let (sheet, spare) = (height(&card), area.size.y - height(&card) - row - GAP);
        self.said += &format!("{}: {line}\n{}", stop.name, card.text());
        if spare >= 48.0 {
            self.portray(cx, run, area.take_top(spare.min(420.0), GAP), spot, foes.is_empty());
        }
        if !foes.is_empty() {
            show_foes(&mut cx.ui, area.take_top(row - GAP, GAP), &foes);
        }
        card.draw_on_parchment(
            &mut cx.ui.painter,
            area.take_top(sheet.min(area.size.y), 0.0),
            SHEET_MARGIN,
        );
    }

    fn go(&mut self, cx: &mut Context, run: &Run, spot: Spot) {
        if matches!(run.stage(), Stage::Battle) {
            // Another window may have played on.
            self.read_again(cx);
            if let Some(run) = &self.journal.clone().run {
                self.fight(cx, run);
            }
        } else {
            self.choose(cx, run, Choice::Go(spot.1));
        }
    }

    pub(super) fn stop_in_panel(
        &mut self,
        cx: &mut Context,
        run: &Run,
        spot: Spot,
        mut inside: Rect,
    ) {
        let name = &run.route[spot.0][spot.1].name;
        heading(&mut cx.ui.painter, inside.take_top(26.0, 2.0), name, BANNER, ACCENT);
        let foot = inside.take_bottom(CONTROL, GAP + 2.0);
        self.tell_of_stop(cx, run, spot, inside);
        if cx.ui.button(foot, going(run, spot)) {
            self.go(cx, run, spot);
        }
    }

    /// Returns whether it is closed.
    pub(super) fn stop_in_dialog(&mut self, cx: &mut Context, run: &Run, spot: Spot) -> bool {
        let stop = &run.route[spot.0][spot.1];
        let sheet = sheet_height(
            &cx.ui.painter,
            &words_of(run, spot, usize::MAX),
            cx.ui.dialog_width(440.0),
        );
        let wanted =
            sheet + HEAD + CONTROL + 180.0 + if stop.encounter.is_some() { FOE } else { 0.0 };
        let mut inside = cx.ui.dialog(&stop.name, 440.0, wanted.min(cx.ui.screen().size.y - 90.0));
        let mut foot = inside.take_bottom(CONTROL, GAP + 2.0);
        inside.take_top(-10.0, 0.0);
        self.tell_of_stop(cx, run, spot, inside);
        let is_going = run.ending().is_none()
            && cx.ui.button(foot.take_right(foot.size.x * 0.62, GAP), going(run, spot));
        if is_going {
            self.go(cx, run, spot);
        }
        cx.ui.keyed_button(foot, Some(Key::Escape), Button::back()) || is_going
    }
}
