//! The chart of the campaign, beside the board and the story of the mission on show.

use glam::Vec2;

use super::list::CampaignList;
use super::{CampaignScreen, Page, Question, company, country};
use crate::app::chart::Token;
use crate::app::context::Context;
use crate::app::screen::Transition;
use crate::campaign::Progress;
use crate::gfx::{Icon, Rect};
use crate::ui::materials::heading;
use crate::ui::theme::*;
use crate::ui::{Button, Card, Flow, Key, Ui};

/// The least height in which the board is worth showing.
const SMALLEST_BOARD: f32 = 90.0;
const WIDEST_STORY: f32 = 720.0;

#[derive(Clone, Copy)]
enum Press {
    Company,
    Briefing,
    Difficulty,
    Back,
    StartOver,
    Begin,
}

/// Writes a card on parchment, with as much margin as it can spare.
fn tell(ui: &mut Ui, card: &Card, sheet: Rect) {
    let is_roomy = card.size(&ui.painter, sheet.size.x - 32.0).y + 24.0 <= sheet.size.y + 0.5;
    card.draw_on_parchment(&mut ui.painter, sheet, if is_roomy { 12.0 } else { 7.0 });
}

impl CampaignScreen {
    fn begin_button(&self, index: usize) -> Button {
        let is_ended = index == self.campaign.missions.len();
        let ended = is_ended.then(|| "Choose a mission to play again".to_owned());
        let button = Button::new("Begin").primary(true).refused(ended);
        match self.unfinished_of(index) {
            Some(_) => button.showing("Play on").tip("Resume this mission, or begin it anew."),
            None => button.tip("Choose the squad, and set out."),
        }
    }

    fn buttons(&self, index: usize, progress: &Progress, is_narrow: bool) -> Flow<Press> {
        let is_unbegun = progress.victories.is_empty() && self.unfinished.is_empty();
        let unbegun = is_unbegun.then(|| "Nothing has been won yet".to_owned());
        let restart =
            Button::new("Start over").tip("Begin the campaign again, with a new company.");
        let ended =
            (index == self.campaign.missions.len()).then(|| "Choose a mission first".to_owned());
        let briefing = Button::new("Briefing").tip("See the whole board, with your orders.");
        let is_nobody = progress.company.is_empty() && progress.fallen.is_empty();
        let nobody = is_nobody.then(|| "The company is mustered by its first victory".to_owned());
        let company = Button::new("Company").tip("Their deeds and upgrades, and the fallen.");
        let company = match company::due(&self.campaign, progress).count() {
            0 => company.refused(nobody),
            due => company.showing(format!("Company · {due} to promote")).on(true),
        };
        let mut buttons = vec![
            (Button::back(), Press::Back, 0.3),
            (restart.refused(unbegun), Press::StartOver, 0.27),
            (self.begin_button(index), Press::Begin, 0.43),
            (company, Press::Company, 0.3),
            (briefing.refused(ended), Press::Briefing, 0.27),
            (Self::difficulty_button(progress), Press::Difficulty, 0.43),
        ];
        // A wide window has them in one row, and Begin under the story.
        if is_narrow {
            buttons.rotate_left(3);
        } else {
            buttons.remove(2);
        }
        let mut flow = Flow::new(CONTROL);
        for (button, press, share) in buttons {
            flow.add(if is_narrow { share } else { share / 1.57 }, button, press);
        }
        flow
    }

    /// The whole story if smaller type would fit it in `room`, and else the short one.
    fn story_for(&self, ui: &Ui, room: Vec2, index: usize, progress: &Progress) -> Card {
        let story = self.story(index, progress);
        let fits = story.size(&ui.painter, room.x - 19.0).y <= (room.y - 14.0) * 1.18;
        if fits { story } else { self.short_story(index, progress) }
    }

    /// The board, over a panel with the story. Returns the place for the button that begins it.
    fn side(&self, cx: &mut Context, mut side: Rect, index: usize, progress: &Progress) -> Rect {
        let chrome = Vec2::new(0.0, CONTROL + GAP + 2.0) + 2.0 * PADDING;
        let width = side.size.x.min(WIDEST_STORY);
        let story = self.story_for(&cx.ui, side.size.with_x(width) - chrome, index, progress);
        let wanted = story.size(&cx.ui.painter, width - chrome.x - 32.0).y + 24.0 + chrome.y;
        let has_board = side.size.y - wanted >= SMALLEST_BOARD;
        let panel = side.take_bottom(if has_board { wanted } else { side.size.y }, 0.0);
        let panel = Rect::around(panel.centre(), panel.size.with_x(width));
        if let Some((_, board)) = self.shown.as_ref().filter(|_| has_board) {
            board.show_in(cx, side.inset(side.size.min_element() * 0.04));
        }
        cx.ui.panel(panel);
        let mut inside = panel.inset(PADDING);
        let place = inside.take_bottom(CONTROL, GAP + 2.0);
        tell(&mut cx.ui, &story, inside);
        place
    }

    fn show_chart(&mut self, cx: &mut Context, mut room: Rect, index: usize, progress: &Progress) {
        let sheet = country::sheet_of(&self.campaign, self.turned_to.unwrap_or(index));
        let count = self.campaign.missions.len();
        let turning = (sheet.len() < count).then(|| room.take_bottom(32.0, GAP));
        let mut chart = country::chart(&self.campaign, progress, sheet.clone(), room.size);
        chart.selected = sheet.contains(&index).then(|| index - sheet.start);
        for (stop, mission) in chart.stops.iter_mut().zip(sheet.clone()) {
            stop.token =
                self.unfinished_of(mission).map_or(stop.token, |_| Token::Icon(Icon::SWORD));
        }
        if let Some(stop) = self.chart.show(cx, room, &chart) {
            self.show_mission(sheet.start + stop);
        }
        let turns = [
            ("Earlier missions", sheet.start.checked_sub(1)),
            ("Later missions", Some(sheet.end).filter(|&it| it < count)),
        ];
        for (place, (label, to)) in turning.into_iter().flat_map(|it| it.columns(2, GAP)).zip(turns)
        {
            let none = to.is_none().then(|| "There are none".to_owned());
            if cx.ui.button(place, Button::new(label).tip("Turn the chart.").refused(none)) {
                self.turned_to = to;
            }
        }
    }

    pub(super) fn missions(&mut self, cx: &mut Context, progress: &Progress) -> Transition {
        let Some(&(index, _)) = self.shown.as_ref() else { return Transition::Stay };
        let (mut panel, is_narrow) = (cx.ui.screen().inset(MARGIN), cx.ui.is_narrow());
        cx.ui.as_titled_menu(&self.campaign.name);
        let begin = (!is_narrow).then(|| {
            let side = panel.take_right((panel.size.x * 0.3).clamp(340.0, 440.0), MARGIN);
            self.side(cx, side, index, progress)
        });
        cx.ui.panel(panel);
        let mut inside = panel.inset(PADDING);
        let mut top = inside.take_top(31.0, GAP);
        let corner = top.take_right(96.0, GAP);
        let beacons = self.campaign.chart.beacons.len();
        if !is_narrow && beacons > 0 {
            let (lit, at) = (country::beacons_lit(&self.campaign, progress), top.min + 15.0);
            cx.ui.painter.icon(Icon::FLAME, at, 16.0, if lit > 0 { ACCENT } else { QUIET });
            cx.ui.painter.text(
                &format!("{lit} of {beacons} lit"),
                at + Vec2::X * 12.0,
                0.0,
                STRONG,
                TEXT,
            );
            top = top.take_right(top.size.x - 102.0, 0.0);
        }
        heading(&mut cx.ui.painter, top, &self.campaign.name, BANNER, ACCENT);
        let buttons = self.buttons(index, progress, is_narrow);
        let row = inside.take_bottom(buttons.height(), GAP + 2.0);
        if is_narrow {
            let sheet = inside.take_bottom((inside.size.y - 380.0).clamp(226.0, 270.0), GAP);
            let story = self.story_for(&cx.ui, sheet.size, index, progress);
            tell(&mut cx.ui, &story, sheet);
        }
        self.show_chart(cx, inside, index, progress);
        let mut pressed = buttons.show(&mut cx.ui, row);
        if begin.is_some_and(|place| cx.ui.button(place, self.begin_button(index))) {
            pressed = Some(Press::Begin);
        }
        let others = Button::new("Campaigns").tip("Choose another campaign, or open one's file.");
        if cx.ui.button(corner, others) {
            let list = CampaignList::new(cx, self.campaign.path.clone());
            self.question = Some(Question::Campaigns(Box::new(list)));
        }
        match pressed.or(cx.ui.take_key(&[Key::Escape]).then_some(Press::Back)) {
            Some(Press::Company) => self.question = Some(Question::Company(Default::default())),
            Some(Press::Briefing) => self.page = Page::Briefing,
            Some(Press::Difficulty) => self.ask_difficulty(progress, false),
            Some(Press::Back) => return Transition::Back,
            Some(Press::StartOver) => self.question = Some(Question::StartOver),
            Some(Press::Begin) => return self.begin(cx, progress, index),
            None => {}
        }
        Transition::Stay
    }

    /// The board, as large as may be, with all that is told of the mission.
    pub(super) fn briefing(&mut self, cx: &mut Context, progress: &Progress) -> Transition {
        let Some(&(index, _)) = self.shown.as_ref() else { return Transition::Stay };
        cx.ui.as_titled_menu("Briefing");
        let mut row = self.side(cx, cx.ui.screen().inset(MARGIN), index, progress);
        if cx.ui.button(row.take_right(row.size.x * 0.6, GAP), self.begin_button(index)) {
            return self.begin(cx, progress, index);
        }
        if cx.ui.keyed_button(row, Some(Key::Escape), Button::back()) {
            self.page = Page::Chart;
        }
        Transition::Stay
    }

    fn begin(&mut self, cx: &mut Context, progress: &Progress, index: usize) -> Transition {
        if let Some(position) = self.unfinished_of(index) {
            self.question = Some(Question::Resume(position));
        } else if progress.difficulty.is_none() && progress.victories.is_empty() {
            self.ask_difficulty(progress, true);
        } else {
            return self.choose_squad(cx, progress, index);
        }
        Transition::Stay
    }
}
