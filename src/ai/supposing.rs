//! Asking what a change to the board would mean.

use super::meter::FACE;
use super::survey::Survey;
use crate::rules::{Effect, View};

impl Survey<'_> {
    /// The view as it would be after these effects' changes to the board.
    pub async fn supposing(&self, effects: &[Effect]) -> View {
        let extent = self.view.board.extent();
        self.meter.spend(usize::from(extent.width) * usize::from(extent.height) * FACE / 32).await;
        self.view.with_board_after(effects)
    }

    /// Whether this player may give an order with these effects.
    pub fn allows(&self, effects: &[Effect]) -> bool {
        let is_allowed = |effect: &Effect| {
            (self.skill.may_work || !effect.is_work(&self.view.board)) && !self.opens_fort(effect)
        };
        effects.iter().all(is_allowed)
    }
}
