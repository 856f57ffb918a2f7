//! What is chosen and bought before a skirmish.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::entry::{Entry, FileKind};
use super::error::Error;
use super::pending::Storage;
use super::slot::Slot;
use crate::formats::versioned::{self, RecordError};
use crate::formats::{Source, read_map};
use crate::grid::Face;
use crate::model::{Class, Placement, Scenario};
use crate::session::Player;
use crate::skirmish::{Contest, Skirmish};

const VERSION: u32 = 1;
const MOST_POINTS: u32 = 999;

/// A skirmish whose squads are being bought.
#[derive(Clone)]
pub struct Purchase {
    pub skirmish: Skirmish,
    /// What `skirmish` was made from.
    pub map: Arc<Scenario>,
    pub contest: Contest,
    pub budget: Option<u32>,
    pub players: Vec<Player>,
    pub seed: u64,
    /// The side that is buying, once anything has been bought.
    pub side: Option<usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredPurchase {
    version: u32,
    name: String,
    map: String,
    contest: String,
    budget: Option<u32>,
    players: Vec<String>,
    seed: u64,
    side: Option<usize>,
    squads: Vec<Vec<StoredUnit>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredUnit {
    class: String,
    at: String,
    vip: bool,
}

/// What was last chosen on the skirmish screen, in the words that files use.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SkirmishChoice {
    pub version: u32,
    /// With neither of these, the map is generated.
    pub stock_map: Option<String>,
    pub own_map: Option<String>,
    pub theme: String,
    pub size: (u16, u16),
    pub contest: String,
    pub budget: Option<u32>,
    pub sides: usize,
    /// Empty for the map's own.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub teams: String,
    pub players: Vec<String>,
}

impl Purchase {
    fn stored(&self) -> StoredPurchase {
        let unit = |it: &Placement| StoredUnit {
            class: self.map.config.class(it.class).id.clone(),
            at: it.at.to_string(),
            vip: it.is_vip,
        };
        let squad = |side| self.skirmish.placements(side).iter().map(unit).collect();
        StoredPurchase {
            version: VERSION,
            name: self.map.config.name.clone(),
            map: self.map.map_text.clone(),
            contest: self.contest.word().to_owned(),
            budget: self.budget,
            players: self.players.iter().map(|player| player.word().to_owned()).collect(),
            seed: self.seed,
            side: self.side,
            squads: (0..self.players.len()).map(squad).collect(),
        }
    }

    fn restore(stored: StoredPurchase) -> Result<Self, String> {
        let StoredPurchase { budget, seed, side, .. } = stored;
        if budget > Some(MOST_POINTS) {
            return Err(format!("its budget is more than the limit of {MOST_POINTS} points"));
        }
        let map = read_map(&Source::new("its map", &stored.map)).into_playable();
        let map = Arc::new(map.map_err(|fault| fault.headline())?);
        let contest = Contest::ALL.into_iter().find(|it| it.word() == stored.contest);
        let contest = contest.ok_or("it names a contest that there is not")?;
        let players: Option<Vec<_>> = stored.players.iter().map(|it| Player::named(it)).collect();
        let players = players.ok_or("it names a player that there is not")?;
        let sides = players.len();
        if !(2..=map.config.sides.len()).contains(&sides) || side >= Some(sides) {
            return Err("its players do not match its sides".to_owned());
        }
        let mut skirmish = Skirmish::new(&map, sides, contest, budget)?;
        for (side, squad) in stored.squads.into_iter().enumerate().take(sides) {
            rebuy(&mut skirmish, &map, side, &squad).ok_or("its squads do not fit its map")?;
        }
        Ok(Self { skirmish, map, contest, budget, players, seed, side })
    }

    fn has_terms_of(&self, other: &Self) -> bool {
        (&self.map.map_text, self.contest, self.budget, &self.players)
            == (&other.map.map_text, other.contest, other.budget, &other.players)
    }
}

/// Buys and places a squad again, so that a stored one is held to the same rules as any.
fn rebuy(skirmish: &mut Skirmish, map: &Scenario, side: usize, squad: &[StoredUnit]) -> Option<()> {
    let market: Vec<_> = skirmish.market().cloned().collect();
    let wanted = |class: &Class| squad.iter().filter(|it| it.class == class.id && !it.vip).count();
    for class in &market {
        for _ in wanted(class)..skirmish.count(side, &class.id) {
            skirmish.dismiss(side, &class.id);
        }
    }
    for class in &market {
        for _ in skirmish.count(side, &class.id)..wanted(class) {
            skirmish.hire(side, class).ok()?;
        }
    }
    let mut settled: Vec<Face> = Vec::new();
    for unit in squad {
        let is_like =
            |it: &Placement| (&map.config.class(it.class).id, it.is_vip) == (&unit.class, unit.vip);
        let mut standing = skirmish.placements(side).into_iter().filter(is_like);
        let (from, to) = (standing.find(|it| !settled.contains(&it.at))?.at, unit.at.parse().ok()?);
        skirmish.deploy(side, from, to).ok()?;
        settled.push(to);
    }
    Some(())
}

fn choice_entry() -> Entry {
    Entry::new(FileKind::Choices, "skirmish")
}

impl Storage {
    pub fn open_purchase(&self, entry: &Entry) -> Result<Purchase, Error> {
        let stored = versioned::read(&self.text(entry)?, VERSION)?;
        Ok(Purchase::restore(stored).map_err(RecordError::Damaged)?)
    }

    /// Buying that was left unfinished, for a skirmish on the same terms.
    pub fn purchase_like(&self, fresh: &Purchase) -> Option<(Entry, Purchase)> {
        self.list(FileKind::Squads).0.into_iter().find_map(|entry| {
            let stored = self.open_purchase(&entry).ok()?;
            (stored.has_terms_of(fresh) && !self.is_in_use(&entry)).then_some((entry, stored))
        })
    }

    pub fn keep_purchase(&mut self, slot: &mut Slot, purchase: &Purchase) {
        self.keep(
            slot,
            FileKind::Squads,
            &purchase.map.config.name,
            versioned::write(&purchase.stored()),
        );
    }

    pub fn skirmish_choice(&self) -> Option<SkirmishChoice> {
        versioned::read(&self.text(&choice_entry()).ok()?, VERSION).ok()
    }

    pub fn keep_skirmish_choice(&mut self, choice: SkirmishChoice) {
        let text = versioned::write(&SkirmishChoice { version: VERSION, ..choice });
        self.replace_unless_newer(choice_entry(), text, VERSION);
    }
}
