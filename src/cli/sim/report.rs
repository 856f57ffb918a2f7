//! A tally, for people and as JSON.

use serde_json::{Map, Value, json};
use unicode_width::UnicodeWidthStr;

use super::tally::{ClassTally, Tally};
use crate::cli::output::Answer;
use crate::model::BattleConfig;
use crate::session::Player;

/// 95% of a normal distribution lies within this many standard deviations.
const Z: f64 = 1.96;

/// The 95% Wilson interval of a share, to four places.
pub fn wilson(wins: u64, games: u64) -> [f64; 2] {
    let (wins, games) = (wins as f64, games as f64);
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|offset| {
        let bound = (wins + Z * Z / 2.0 + offset) / (games + Z * Z);
        (bound * 1e4).round().abs() / 1e4
    })
}

struct Rounds {
    least: u16,
    mean: f64,
    most: u16,
}

impl Rounds {
    fn of(tally: &Tally) -> Self {
        let total: u64 =
            tally.lengths.iter().map(|(&rounds, games)| u64::from(rounds) * games).sum();
        let mut lengths = tally.lengths.keys().copied();
        let least = lengths.next().unwrap_or(0);
        let mean = tally.mean(total);
        Self { least, mean, most: lengths.next_back().unwrap_or(least) }
    }
}

pub fn answer(title: &str, config: &BattleConfig, players: &[Player], tally: &Tally) -> Answer {
    Answer::new(text(title, config, players, tally), as_json(config, tally))
}

fn text(title: &str, config: &BattleConfig, players: &[Player], tally: &Tally) -> String {
    let games = tally.games;
    let plural = if games == 1 { "" } else { "s" };
    let mut text = format!(
        "{}: {games} game{plural}, checksum {:016x}\n\n",
        title.replace(char::is_control, " "),
        tally.checksum
    );
    let names = config.sides.iter().map(|side| &side.name);
    let classes = tally.classes.keys().map(|&id| &config.class(id).name);
    let width = names.chain(classes).map(|name| name.width()).fold(5, usize::max);
    // An ideograph takes two of a terminal's columns.
    let padded = |name: &str| format!("{name}{}", " ".repeat(width.saturating_sub(name.width())));

    text +=
        &format!("{:width$}  {:6}  {:>7}  {:>6}  95% interval\n", "Side", "Level", "Wins", "Share");
    for ((side, player), &wins) in config.sides.iter().zip(players).zip(&tally.wins) {
        let (share, [low, high]) =
            (100.0 * wins as f64 / games as f64, wilson(wins, games).map(|it| 100.0 * it));
        let (name, level) = (padded(&side.name), player.word());
        text += &format!("{name}  {level:6}  {wins:7}  {share:5.1}%  {low:.1}% to {high:.1}%\n");
    }
    text += &format!("{:width$}  {:6}  {:7}\n\n", "Draws", "", tally.draws);
    if let Some(teams) = config.teams_in_words() {
        text += &format!("Teams: {teams}\n");
    }

    let Rounds { least, mean, most } = Rounds::of(tally);
    text += &format!("Rounds: {mean:.1} on average, from {least} to {most}\n");
    text += &format!("First blow: round {:.1} on average\n", tally.mean(tally.first_blows));
    text += &format!("Works: {:.1} a game\n", tally.mean(tally.works));
    let endings =
        tally.endings.iter().map(|(how, count)| format!("{} {count}", how.replace('_', " ")));
    text += &format!("Endings: {}\n\n", endings.collect::<Vec<_>>().join(", "));

    text +=
        &format!("For each unit in a game:\n{:width$}  Damage  Kills  Losses  Orders\n", "Class");
    for (&id, class) in &tally.classes {
        text += &format!("{}  {}\n", padded(&config.class(id).name), class_row(class));
    }
    let mut contested = tally.classes.iter().filter(|(_, class)| class.games_ahead > 0).peekable();
    if contested.peek().is_some() {
        text += "\nWhere one side had more of a class than any other, that side won:\n";
    }
    for (&id, &ClassTally { games_ahead, wins_ahead, .. }) in contested {
        let (name, share) =
            (padded(&config.class(id).name), 100.0 * wins_ahead as f64 / games_ahead as f64);
        text += &format!("{name}  {share:5.1}% of {games_ahead}\n");
    }
    text
}

fn class_row(class: &ClassTally) -> String {
    let each = |count: u64| count as f64 / class.fielded as f64;
    let orders = class
        .orders
        .iter()
        .map(|(name, &count)| format!("{} {:.2}", name.to_lowercase(), each(count)));
    let [damage, kills, losses] = [class.damage, class.kills, class.losses].map(each);
    format!("{damage:6.1}  {kills:5.2}  {losses:6.2}  {}", orders.collect::<Vec<_>>().join(", "))
}

fn as_json(config: &BattleConfig, tally: &Tally) -> Value {
    let class = |it: &ClassTally| {
        let orders: Map<String, Value> =
            it.orders.iter().map(|(name, &count)| (name.to_lowercase(), count.into())).collect();
        json!({ "fielded": it.fielded, "damage": it.damage, "kills": it.kills, "losses": it.losses, "orders": orders, "games_ahead": it.games_ahead, "wins_ahead": it.wins_ahead })
    };
    let classes: Map<String, Value> =
        tally.classes.iter().map(|(&id, it)| (config.class(id).name.clone(), class(it))).collect();
    let intervals: Vec<[f64; 2]> =
        tally.wins.iter().map(|&wins| wilson(wins, tally.games)).collect();
    let Rounds { least, mean, most } = Rounds::of(tally);
    let numbers = |side| Vec::from_iter(config.team_of(side).map(|it| it.0 + 1));
    let teams = Vec::from_iter(config.one_of_each_team(config.side_ids()).into_iter().map(numbers));
    json!({
        "games": tally.games,
        "wins": tally.wins,
        "draws": tally.draws,
        "teams": teams,
        "checksum": format!("{:016x}", tally.checksum),
        "win_intervals": intervals,
        "rounds": { "min": least, "mean": mean, "max": most },
        "works": tally.mean(tally.works),
        "first_blow": tally.mean(tally.first_blows),
        "endings": tally.endings,
        "classes": classes,
    })
}

#[cfg(test)]
mod tests {
    use super::wilson;

    #[test]
    fn intervals_match_the_textbook() {
        assert_eq!(wilson(50, 100), [0.4038, 0.5962]);
        assert_eq!(wilson(0, 10), [0.0, 0.2775]);
        assert_eq!(wilson(10, 10), [0.7225, 1.0]);
    }
}
