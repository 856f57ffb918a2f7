//! A survivor's choice of upgrade.

use super::{CampaignScreen, deeds};
use crate::app::context::Context;
use crate::app::soldier_card::Promotion;
use crate::campaign::Soldier;

impl CampaignScreen {
    pub(super) fn promote(&mut self, cx: &mut Context, soldier: &Soldier) -> Option<()> {
        let campaign = self.campaign.clone();
        let card = deeds::card(&campaign, self.shown.as_ref()?.0, soldier)?;
        let offers = soldier.offers(&campaign);
        match card.promotion(&mut cx.ui, &soldier.title(&card.class), &offers, &mut self.picked)? {
            Promotion::Take(offer) => {
                let (name, upgrade) = (soldier.name.clone(), offers[offer].id.clone());
                self.change_progress(cx, move |it| it.promote(&campaign, &name, &upgrade));
            }
            Promotion::Later => self.put_off.push(soldier.name.clone()),
        }
        // The next may be the same soldier's, and look the same.
        cx.ui.end_screen();
        Some(())
    }
}
