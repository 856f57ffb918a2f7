//! How long the hard opponent thinks: `cargo bench --bench hard_turn`.

use std::error::Error;
use std::path::Path;
use std::time::Duration;

const LIMIT: Duration = Duration::from_millis(500);

fn main() -> Result<(), Box<dyn Error>> {
    let longest = measure("cloister", Path::new("cloister"), 20, 8)?;
    let folder = tempfile::tempdir()?;
    for (name, columns) in [("256x256, far apart", [0, 255]), ("256x256, in melee", [124, 131])] {
        let path = folder.path().join("huge.ron");
        std::fs::write(&path, huge_map(columns))?;
        measure(name, &path, 1, 100)?;
    }
    if longest < LIMIT { Ok(()) } else { Err("a turn of eight units took too long".into()) }
}

/// Prints the times of the turns that began with `units` units, and gives the longest.
fn measure(name: &str, map: &Path, games: u64, units: usize) -> Result<Duration, String> {
    let (mut turns, mut slices) = (Vec::new(), Vec::new());
    for seed in 0..games {
        let played = ninefold::time_hard_turns(map, seed)?;
        for (_, times) in played.into_iter().filter(|&(count, _)| count == units) {
            turns.push(times.iter().sum());
            slices.extend(times);
        }
    }
    println!("{name}, {units} units");
    let longest = summarise("turns", turns);
    summarise("slices", slices);
    Ok(longest)
}

fn summarise(what: &str, mut times: Vec<Duration>) -> Duration {
    times.sort();
    let [median, most, longest] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "  {:5} {what:6}  median {median:.2?}, 99% within {most:.2?}, longest {longest:.2?}",
        times.len()
    );
    longest
}

/// Scattered woods and rocks, with an army of 100 along each of two columns.
fn huge_map(columns: [usize; 2]) -> String {
    let symbol = |x: usize, y: usize| match (x * x + 7 * y * y + 3 * x * y) % 23 {
        0 if !columns.contains(&x) => '#',
        1 | 2 => 'f',
        _ => '.',
    };
    let rows: Vec<String> = (0..256).map(|y| (0..256).map(|x| symbol(x, y)).collect()).collect();
    let classes = ["Guard", "Archer", "Scout", "Sapper", "Mage", "Brute", "Healer"];
    let [west, east] = columns.map(|x| {
        let units = (78..178).map(|y| format!("(class: {}, at: ({x}, {y})),", classes[y % 7]));
        format!("(units: [{}])", units.collect::<String>())
    });
    format!(
        "(version: 1, name: \"Huge\", turn_limit: 2, terrain: {rows:?}, sides: [{west}, {east}])"
    )
}
