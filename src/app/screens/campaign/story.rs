//! What is told of a mission before it is played, and of the campaign once it is won.

use super::CampaignScreen;
use crate::app::words;
use crate::campaign::{CampaignDifficulty, Opposition, Progress};
use crate::model::COMPANY;
use crate::ui::Card;
use crate::ui::theme::*;

/// Such as "hard, with 20% more health".
pub fn opposition_in_words(Opposition { opponent, health }: Opposition) -> String {
    let more = if health > 100 { "more" } else { "less" };
    match health.abs_diff(100) {
        0 => opponent.word().to_owned(),
        change => format!("{}, with {change}% {more} health", opponent.word()),
    }
}

impl CampaignScreen {
    fn epilogue(&self, progress: &Progress) -> Card {
        let mut card = Card::default();
        card.styled("The end", HEADING, ACCENT).styled(&self.campaign.epilogue, BODY, TEXT).rule();
        let stars = progress.victories.iter().filter(|victory| victory.challenge).count();
        card.pair(
            "Challenges met",
            format!("{stars} of {}", progress.victories.len()),
            BODY,
            ACCENT,
        );
        let (living, fallen) = (progress.company.len(), progress.fallen.len());
        card.pair("Came home", format!("{living} of {}", living + fallen), BODY, ACCENT);
        card
    }

    /// Its name and its story, which is all that a small window has room for.
    pub(super) fn short_story(&self, index: usize, progress: &Progress) -> Card {
        let Some(mission) = self.campaign.missions.get(index) else {
            return self.epilogue(progress);
        };
        let (config, mut card) = (&mission.scenario.config, Card::default());
        card.styled(&config.name, HEADING, ACCENT);
        if let Some(position) = self.unfinished_of(index) {
            let round = self.unfinished[position].1.battle().state().round;
            card.styled(format!("You left it in round {round}."), SMALL, GOOD);
        } else if progress.victory(&mission.id).is_some() {
            card.styled("Won. It now earns no marks or upgrades.", SMALL, GOOD);
        }
        card.styled(&mission.story, BODY, TEXT);
        card
    }

    pub(super) fn story(&self, index: usize, progress: &Progress) -> Card {
        let mut card = self.short_story(index, progress);
        let Some(mission) = self.campaign.missions.get(index) else { return card };
        let config = &mission.scenario.config;
        card.rule().styled(config.order_for(COMPANY), STRONG, ACCENT).note(&config.briefing).rule();
        if let Some(challenge) = config.challenge {
            let is_met = progress.victory(&mission.id).is_some_and(|victory| victory.challenge);
            let (word, color) = if is_met { ("met", ACCENT) } else { ("optional", QUIET) };
            card.pair(format!("Challenge: {}", words::challenge(challenge)), word, SMALL, color);
        }
        let difficulty = progress.difficulty.unwrap_or_default();
        let enemy = format!("Enemy: {}", opposition_in_words(difficulty.opposition(mission)));
        let color = if difficulty == CampaignDifficulty::AsWritten { QUIET } else { ACCENT };
        card.pair(words::plural(config.turn_limit.into(), "round"), enemy, SMALL, color);
        card
    }
}
