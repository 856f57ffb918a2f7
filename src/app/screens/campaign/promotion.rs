//! A survivor's choice of upgrade. Each offer shows the soldier as they would look with it.

use glam::Vec2;

use super::CampaignScreen;
use crate::app::board_view::Portrait;
use crate::app::context::Context;
use crate::app::screen::Transition;
use crate::app::words;
use crate::campaign::Soldier;
use crate::gfx::Rect;
use crate::model::COMPANY;
use crate::ui::materials::caption;
use crate::ui::theme::*;
use crate::ui::{Button, Card, Key};

/// The width of an offer, and the height of its figure, where they stand side by side.
const COLUMN: Vec2 = Vec2::new(210.0, 200.0);
/// The figure of an offer, where they lie one above another.
const BESIDE: Vec2 = Vec2::new(92.0, 120.0);
const NAME: f32 = 28.0;

impl CampaignScreen {
    pub(super) fn promote(&mut self, cx: &mut Context, soldier: &Soldier) -> Transition {
        let (campaign, is_narrow) = (self.campaign.clone(), cx.ui.is_narrow());
        let offers = soldier.offers(&campaign);
        let count = offers.len() as f32;
        let width = if is_narrow { 420.0 } else { (COLUMN.x + PADDING) * count.max(2.0) + 24.0 };
        let room = cx.ui.dialog_width(width);
        let text_width =
            if is_narrow { room - BESIDE.x } else { (room + PADDING) / count - PADDING }
                - 2.0 * GAP
                - 22.0;
        let cards = Vec::from_iter(offers.iter().map(|it| Card::saying(words::upgrade(it))));
        let heights = cards.iter().map(|it| it.size(&cx.ui.painter, text_width).y.min(120.0));
        let words_height = heights.fold(0.0, f32::max) + 16.0 + NAME + 2.0 * GAP;
        let tile_height =
            if is_narrow { words_height.max(BESIDE.y) } else { words_height + COLUMN.y };
        let height = if is_narrow { (tile_height + GAP) * count - GAP } else { tile_height };
        let class = campaign.missions.iter().find_map(|mission| mission.class(&soldier.class));
        let name = class.map_or(soldier.name.clone(), |it| soldier.title(it));
        let mut inside = cx.ui.dialog(&name, width, height + 24.0);
        let line = Rect { min: inside.min - Vec2::Y * 12.0, ..inside.take_top(24.0, 0.0) };
        caption(&mut cx.ui.painter, line, "earns an upgrade. Choose one.", BODY, QUIET);
        let (columns, gap) = if is_narrow { (1, GAP) } else { (offers.len(), PADDING) };
        let mut chosen = None;
        for ((upgrade, card), rect) in
            offers.into_iter().zip(cards).zip(inside.grid(columns, tile_height, gap))
        {
            let button = Button::new(&upgrade.name).tip("It lasts for the whole campaign.");
            chosen = cx.ui.button(rect, button.bare()).then_some(upgrade).or(chosen);
            let (painter, mut figure) = (&mut cx.ui.painter, rect.inset(GAP));
            let mut text = if is_narrow {
                figure.take_right(figure.size.x - BESIDE.x, 0.0)
            } else {
                figure.take_bottom(figure.size.y - COLUMN.y, 0.0)
            };
            let outfit = soldier.outfit(&campaign).under(upgrade.parts);
            Portrait::new(outfit, COMPANY).stand(painter, figure);
            caption(painter, text.take_top(NAME, 0.0), &upgrade.name, HEADING, ACCENT);
            card.draw_on_parchment(painter, text, 8.0);
        }
        if let Some(upgrade) = chosen {
            let (campaign, soldier, upgrade) = (campaign.clone(), soldier.clone(), upgrade.clone());
            self.change_progress(cx, move |progress| {
                progress.promote(&campaign, &soldier.name, &upgrade.id)
            });
        }
        if cx.ui.take_key(&[Key::Escape]) { Transition::Back } else { Transition::Stay }
    }
}
