//! A survivor's choice of upgrade.

use super::CampaignScreen;
use crate::app::context::Context;
use crate::app::screen::Transition;
use crate::app::words;
use crate::campaign::Soldier;
use crate::ui::theme::*;
use crate::ui::{Button, Card, Key};

const WIDTH: f32 = 500.0;
const BUTTON: f32 = 124.0;

impl CampaignScreen {
    pub(super) fn promote(&mut self, cx: &mut Context, soldier: &Soldier) -> Transition {
        let (campaign, room) =
            (self.campaign.clone(), cx.ui.dialog_width(WIDTH) - BUTTON - PADDING);
        let row = |upgrade| {
            let card = Card::saying(words::upgrade(upgrade));
            (upgrade, card.size(&cx.ui.painter, room).y.min(120.0), card)
        };
        let rows: Vec<_> = soldier.offers(&campaign).into_iter().map(row).collect();
        let height: f32 = rows.iter().map(|row| row.1.max(CONTROL) + PADDING).sum();
        let class = campaign.missions.iter().find_map(|mission| mission.class(&soldier.class));
        let title = format!(
            "{} earns an upgrade",
            class.map_or(soldier.name.clone(), |it| soldier.title(it))
        );
        let (mut inside, mut chosen) = (cx.ui.dialog(&title, WIDTH, height - PADDING), None);
        for (upgrade, height, card) in rows {
            let mut row = inside.take_top(height.max(CONTROL), PADDING);
            let mut text = row.take_right(room, PADDING);
            text.take_top((CONTROL - height).max(0.0) / 2.0, 0.0);
            card.draw(&mut cx.ui.painter, text);
            let button = Button::new(&upgrade.name).tip("It lasts for the whole campaign.");
            chosen = cx.ui.button(row.take_top(CONTROL, 0.0), button).then_some(upgrade).or(chosen);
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
