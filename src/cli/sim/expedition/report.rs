//! How the runs went, for people and as JSON.

use serde_json::{Map, Value, json};

use super::play::{Fault, Played};
use crate::cli::output::Answer;
use crate::cli::sim::report::wilson;
use crate::expedition::{Encounter, Ending, Fought, Run, Stop};
use crate::model::{Expedition, Kind, Task};

/// How many of some runs or battles were won.
#[derive(Clone, Copy)]
struct Share {
    wins: u64,
    games: u64,
}

impl Share {
    fn of(results: impl Iterator<Item = bool>) -> Self {
        let (wins, games) =
            results.fold((0, 0), |(wins, games), it| (wins + u64::from(it), games + 1));
        Self { wins, games }
    }

    fn text(self) -> String {
        let Self { wins, games } = self;
        if games == 0 {
            return format!("{:28}", "     none");
        }
        let [low, high] = wilson(wins, games).map(|it| 100.0 * it);
        format!(
            "{:5.1}% of {games:<5} ({low:3.0} to {high:3.0})",
            100.0 * wins as f64 / games as f64
        )
    }

    fn json(self) -> Value {
        let interval = (self.games > 0).then(|| wilson(self.wins, self.games));
        json!({ "games": self.games, "wins": self.wins, "win_interval": interval })
    }
}

/// To two places.
fn mean(values: impl Iterator<Item = usize>) -> f64 {
    let (sum, count) = values.fold((0, 0), |(sum, count), it| (sum + it, count + 1));
    (100.0 * sum as f64 / f64::from(count.max(1))).round() / 100.0
}

/// One battle of one run.
struct Battle<'a> {
    run: &'a Run,
    stop: &'a Stop,
    fought: &'a Fought,
}

struct Report {
    text: String,
    json: Map<String, Value>,
}

type Row = (String, String, Value);

impl Report {
    fn table(&mut self, key: &str, heading: &str, rows: impl Iterator<Item = Row>) {
        let mut entries = Map::new();
        self.text += &format!("\n{heading}\n");
        for (name, text, json) in rows {
            self.text += &format!("{name:24}  {}\n", text.trim_end());
            entries.insert(name, json);
        }
        self.json.insert(key.to_owned(), entries.into());
    }
}

fn battle_row(name: &str, all: &[Battle<'_>], is_in: &dyn Fn(&Battle<'_>) -> bool) -> Option<Row> {
    let battles = || all.iter().filter(|it| is_in(it));
    let share = Share::of(battles().map(|it| it.fought.is_won));
    let rounds = mean(battles().map(|it| it.fought.rounds.into()));
    let fell = |it: &Battle<'_>| {
        it.run.fallen.iter().filter(|one| one.fell_at == Some(it.fought.depth)).count()
    };
    let (deaths, mut json) = (mean(battles().map(fell)), share.json());
    (json["rounds"], json["deaths"]) = (rounds.into(), deaths.into());
    let text = format!("{}  {rounds:4.1} rounds  {deaths:.2} deaths", share.text());
    (share.games > 0).then(|| (name.to_owned(), text, json))
}

pub fn answer(title: &str, content: &Expedition, all: &[Played]) -> Answer {
    let is_won = |it: &Played| it.run.ending() == Some(Ending::Won);
    let share =
        |is_in: &dyn Fn(&Played) -> bool| Share::of(all.iter().filter(|it| is_in(it)).map(is_won));
    let rounds = |it: &Played| it.run.summary().rounds as usize;
    let (total, won_rounds) =
        (share(&|_| true), mean(all.iter().filter(|it| is_won(it)).map(rounds)));
    let (rounds, mut stalls, mut unwinnable) =
        (mean(all.iter().map(rounds)), Vec::new(), Vec::new());
    for Played { run, fault, .. } in all {
        let place = |cause| format!("run {}, stop {}: {cause}", run.code, run.way.len());
        match fault {
            Some(Fault::Stall(cause)) => stalls.push(place(cause)),
            Some(Fault::Unwinnable(cause)) => unwinnable.push(place(cause)),
            None => {}
        }
    }
    let mut text = format!("{title}\n\nWon: {}\n", total.text().trim());
    text += &format!("Rounds: {rounds:.1} a run, and {won_rounds:.1} in one that is won\n");
    text +=
        &format!("Stalls: {}\nBattles that cannot be won: {}\n", stalls.len(), unwinnable.len());
    text.extend(stalls.iter().chain(&unwinnable).map(|fault| format!("  {fault}\n")));
    let mut report = Report { text, json: Map::new() };

    let companies = content.companies.iter().map(|company| {
        let share = share(&|it| it.run.company_id.as_ref() == Some(&company.id));
        (company.name.clone(), share.text(), share.json())
    });
    report.table("companies", "Runs won, by company (with 95% intervals):", companies);
    let relics = content.relics.iter().map(|relic| {
        // The first offer is by lot, whatever happens later; and both groups have come as far.
        let first =
            |it: &Played| it.relics.iter().find(|offer| offer.0 == relic.id).map(|offer| offer.1);
        let [taken, passed] = [true, false].map(|was| share(&|it| first(it) == Some(was)));
        let json = json!({ "taken": taken.json(), "passed": passed.json() });
        (relic.name.clone(), format!("{}   {}", taken.text(), passed.text()), json)
    });
    report.table(
        "relics",
        "Runs won, by relic: taken when first offered, and passed over for another:",
        relics,
    );

    let battles = Vec::from_iter(all.iter().flat_map(|Played { run, .. }| {
        run.battles.iter().filter_map(move |fought| {
            Some(Battle { run, stop: run.stops_taken().nth(fought.depth)?, fought })
        })
    }));
    let by_encounter = |name: &str, is_in: &dyn Fn(&Encounter) -> bool| {
        battle_row(name, &battles, &|it| it.stop.encounter.as_ref().is_some_and(is_in))
    };
    let tasks =
        Task::ids().into_iter().filter_map(|(id, task)| by_encounter(id, &|it| it.task == task));
    let hard = by_encounter("Hard stops", &|it| it.is_hard);
    report.table("tasks", "Battles won, by task:", tasks.chain(hard));
    let bands = content.bands.iter().chain(content.bosses.iter().map(|it| &it.band));
    let bands = bands.filter_map(|band| by_encounter(&band.name, &|it| it.band == band.name));
    report.table("bands", "Battles won, by enemy:", bands);
    let depths = (0..content.depths.len()).filter_map(|depth| {
        battle_row(&(depth + 1).to_string(), &battles, &|it| it.fought.depth == depth)
    });
    report.table("depths", "Battles won, by depth:", depths);

    let (Report { text, json: tables }, mut json) = (report, total.json());
    let has_faults = !stalls.is_empty() || !unwinnable.is_empty();
    json["rounds"] = json!({ "mean": rounds, "mean_when_won": won_rounds });
    (json["stalls"], json["unwinnable"]) = (stalls.into(), unwinnable.into());
    tables.into_iter().for_each(|(key, table)| json[key] = table);
    Answer::new(text, json).failing_if(has_faults)
}
