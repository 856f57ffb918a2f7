//! Counts what happened in games. It holds only sums, so the order of adding cannot matter.

use std::collections::BTreeMap;

use crate::model::{BattleConfig, ClassId, Scenario};
use crate::rules::{Battle, Blow, Command, Ending, UnitId};

/// What one class did, and what befell it.
#[derive(Clone, Default)]
pub struct ClassTally {
    pub fielded: u64,
    /// Damage and kills count enemies only.
    pub damage: u64,
    pub kills: u64,
    pub losses: u64,
    /// Games in which one side began with more of it than any other, and that side's wins.
    pub games_ahead: u64,
    pub wins_ahead: u64,
    /// How often it was given each kind of order.
    pub orders: BTreeMap<&'static str, u64>,
}

#[derive(Default)]
pub struct Tally {
    pub games: u64,
    /// By side. A team's win counts for each of its sides.
    pub wins: Vec<u64>,
    pub draws: u64,
    /// How many games lasted each number of rounds.
    pub lengths: BTreeMap<u16, u64>,
    pub endings: BTreeMap<&'static str, u64>,
    pub classes: BTreeMap<ClassId, ClassTally>,
    /// The wrapping sum of the games' last checksums.
    pub checksum: u64,
    /// Orders that raised, barred or brought down something.
    pub works: u64,
    /// The sum of the rounds in which one side first harmed another.
    pub first_blows: u64,
}

fn add_counts<K: Ord>(sum: &mut BTreeMap<K, u64>, more: BTreeMap<K, u64>) {
    for (key, count) in more {
        *sum.entry(key).or_default() += count;
    }
}

impl Tally {
    pub fn new(config: &BattleConfig) -> Self {
        Self { wins: vec![0; config.sides.len()], ..Self::default() }
    }

    /// A sum as a mean for each game, to two places.
    pub fn mean(&self, sum: u64) -> f64 {
        (100.0 * sum as f64 / self.games as f64).round() / 100.0
    }

    pub fn count_command(&mut self, scenario: &Scenario, command: &Command, blows: &[Blow]) {
        let placed = |id: UnitId| scenario.unit(id.0).expect("every unit is from the scenario");
        if let Command::Order(id, order) = command {
            *self.class(placed(*id).class).orders.entry(order.id()).or_default() += 1;
        }
        for blow in blows {
            let (striker, victim) = (placed(blow.by), placed(blow.on));
            self.class(victim.class).losses += u64::from(blow.is_fatal);
            if !blow.is_friendly {
                let class = self.class(striker.class);
                class.damage += u64::from(blow.amount);
                class.kills += u64::from(blow.is_fatal);
            }
        }
    }

    pub fn count_game(&mut self, battle: &Battle) {
        let Some(outcome) = battle.state().outcome else { return };
        self.games += 1;
        self.draws += u64::from(outcome.winner.is_none());
        for side in battle.scenario().config.side_ids() {
            self.wins[side.index()] += u64::from(battle.is_won_by(side));
        }
        let ending = match outcome.ending {
            Ending::LastStanding => "last_standing",
            Ending::Beacons => "beacons",
            Ending::Yards => "yards",
            Ending::Defeated => "defeated",
            Ending::Story => "story",
            Ending::Arrived => "arrived",
            Ending::Survived => "survived",
            Ending::TurnLimit => "turn_limit",
        };
        *self.endings.entry(ending).or_default() += 1;
        *self.lengths.entry(battle.state().round).or_default() += 1;
        let scenario = battle.scenario();
        let mut counts: BTreeMap<ClassId, [u64; 4]> = BTreeMap::new();
        let team = |side| scenario.config.team_of(side).next().unwrap_or(side).index();
        for unit in &scenario.placements {
            counts.entry(unit.class).or_default()[team(unit.side)] += 1;
        }
        for (id, counts) in counts {
            let is_ahead = |side: usize| (0..4).all(|it| it == side || counts[it] < counts[side]);
            let class = self.class(id);
            class.fielded += counts.iter().sum::<u64>();
            class.games_ahead += u64::from((0..4).any(is_ahead));
            class.wins_ahead += u64::from(outcome.winner.is_some_and(|side| is_ahead(team(side))));
        }
        for (_, unit) in scenario.reinforcements.iter().filter(|it| it.0 <= battle.state().round) {
            self.class(unit.class).fielded += 1;
        }
        for unit in battle.story().brought(scenario).filter_map(|id| scenario.unit(id.0)) {
            self.class(unit.class).fielded += 1;
        }
        self.checksum = self.checksum.wrapping_add(battle.checksum());
    }

    pub fn plus(mut self, more: Self) -> Self {
        self.games += more.games;
        self.draws += more.draws;
        self.works += more.works;
        self.first_blows += more.first_blows;
        self.wins.iter_mut().zip(more.wins).for_each(|(sum, wins)| *sum += wins);
        add_counts(&mut self.lengths, more.lengths);
        add_counts(&mut self.endings, more.endings);
        for (id, more) in more.classes {
            let sum = self.class(id);
            sum.fielded += more.fielded;
            sum.damage += more.damage;
            sum.kills += more.kills;
            sum.losses += more.losses;
            sum.games_ahead += more.games_ahead;
            sum.wins_ahead += more.wins_ahead;
            add_counts(&mut sum.orders, more.orders);
        }
        self.checksum = self.checksum.wrapping_add(more.checksum);
        self
    }

    fn class(&mut self, id: ClassId) -> &mut ClassTally {
        self.classes.entry(id).or_default()
    }
}
