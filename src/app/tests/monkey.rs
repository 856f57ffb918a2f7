//! Random clicks, double presses, keys, touches and resizes, starting from every screen; in two
//! copies of the game that are killed now and then, over storage that fails and recovers.

use std::collections::BTreeSet;

use rand::RngExt;

use super::watchdog::{Shown, Watchdog};
use super::*;
use crate::expedition::{Code, Journal};
use crate::formats::stock;
use crate::platform::{FileKind, Store};
use crate::rules::testing::Monkey;

const SIZES: [(f32, f32); 5] =
    [(1.0, 1.0), (3.0, 900.0), (390.0, 844.0), (1280.0, 800.0), (1280.0, 800.0)];

fn mischief(monkey: &mut Monkey, game: &mut Harness) -> Vec<Raw> {
    use Key::*;
    use TouchPhase::*;
    const KEYS: [Key; 30] = [
        Tab,
        Tab,
        Enter,
        Enter,
        Space,
        Escape,
        Up,
        Down,
        Left,
        Right,
        Key1,
        Key2,
        Key3,
        Key4,
        Key6,
        Key8,
        U,
        V,
        B,
        G,
        L,
        T,
        C,
        P,
        Z,
        S,
        F,
        F5,
        Backspace,
        RightBracket,
    ];
    let ui = &game.app.cx.ui;
    let button = monkey.pick(&ui.buttons).map(|(_, rect)| rect.centre() * ui.painter.scale());
    let anywhere = [(); 2].map(|()| {
        Vec2::new(monkey.0.random_range(-0.1..1.1), monkey.0.random_range(-0.1..1.1)) * game.pixels
    });
    let here = button.filter(|_| monkey.0.random_ratio(1, 2)).unwrap_or(anywhere[0]);
    let mouse = monkey.pick(&[MouseButton::Left, MouseButton::Left, MouseButton::Right]).unwrap();
    let phase = monkey.pick(&[Started, Moved, Ended, Cancelled]).unwrap();
    let (key, ctrl) = (monkey.pick(&KEYS).unwrap(), monkey.0.random_ratio(1, 8));
    match monkey.0.random_range(0..20) {
        0 => {
            game.pixels = monkey.pick(&SIZES).unwrap().into();
            vec![]
        }
        1 => vec![
            Raw::Wheel(crate::ui::Scroll::Notches(monkey.0.random_range(-3.0..3.0))),
            Raw::Typed('é'),
        ],
        2 => vec![
            Raw::Pressed(mouse, here),
            Raw::Moved(anywhere[1]),
            Raw::Released(mouse, anywhere[1]),
        ],
        3..6 => vec![Raw::Touch(phase, monkey.0.random_range(0..2), here)],
        6 => [Raw::Pressed(mouse, here), Raw::Released(mouse, here)].repeat(2),
        7 => [Raw::KeyDown(Enter, KeyMods::default()), Raw::KeyUp(Enter)].repeat(2),
        8..13 => vec![Raw::KeyDown(key, KeyMods { ctrl, ..KeyMods::default() }), Raw::KeyUp(key)],
        _ => vec![Raw::Pressed(mouse, here), Raw::Released(mouse, here)],
    }
}

/// What happens to the game from outside.
fn mishap(monkey: &mut Monkey, copies: &mut [(Harness, Shown); 2], watchdog: &mut Watchdog) {
    let store = copies[0].0.store.clone();
    let is_failing = store.is_blocked.get() || store.is_full.get();
    match monkey.0.random_range(0..100) {
        0 => {
            let (game, shown) = &mut copies[0];
            (game.app, *shown) = (App::new(Box::new(store), Launch::Menu), Shown::default());
        }
        1 | 2 => copies.swap(0, 1),
        3 => store.is_blocked.set(true),
        4 => store.is_full.set(true),
        5..15 if is_failing => {
            store.is_blocked.set(false);
            store.is_full.set(false);
        }
        _ => {}
    }
    let store = copies[0].0.store.clone();
    if !store.is_blocked.get() && !store.is_full.get() {
        for (game, _) in copies {
            game.app.cx.storage.retry();
            assert_eq!(game.app.cx.storage.trouble(), None);
        }
        watchdog.all_is_written(&store);
    }
}

/// A store with some of everything to lose.
fn used_store() -> MemoryStore {
    let mut game = Harness::on_map("ford");
    game.end_turn();
    game.press_all("Menu/Save as…/Save/Menu/Main menu");
    game.paint_a_new_map();
    let progress = include_str!("../../../tests/formats/progress-1.ron");
    game.store.write(FileKind::Campaigns, "campaign", progress).unwrap();
    game.store
        .write(FileKind::Maps, "Yard", include_str!("../../../tests/formats/map-1.ron"))
        .unwrap();
    let mut journal = Journal::default();
    journal.begin(&stock::expedition(), Code::fresh(1, 1)).unwrap();
    super::expedition::step_until(&mut journal, |run| !run.battles.is_empty());
    game.store.write(FileKind::Expeditions, "journal", &journal.to_text()).unwrap();
    game.store
}

#[test]
fn random_input_never_panics_loses_work_or_lifts_the_fog() {
    let used = used_store();
    let watch_unfinished = format!("Replays/{}", used.list(FileKind::Autosaves).unwrap()[0]);
    let recover = format!("Map editor/{}", used.list(FileKind::Drafts).unwrap()[0]);
    let ways_in = [
        "Settings/Keys",
        "Help",
        "Load/Delete",
        "Continue",
        &watch_unfinished,
        "Campaign",
        "Skirmish",
        "Skirmish/Generated/Buy a squad",
        "Skirmish/The Cloister/Red/Red/Start",
        "Skirmish/The Crossroads/Start",
        "Skirmish/Start/Menu/Concede/Give up/Watch replay",
        "Map editor/Delete",
        &recover,
        "Map editor/New map",
        "Map editor/Gatehouse",
        "Expedition",
        "Expedition/Take nothing/Leave it",
    ];
    let rounds: usize = std::env::var("MONKEY_ROUNDS").map_or(1, |it| it.parse().unwrap());
    let (mut visited, mut watchdog) = (BTreeSet::new(), Watchdog::default());
    for (seed, way) in (0..).zip(ways_in.repeat(rounds)) {
        println!("seed {seed}: {way}");
        let (store, mut monkey) = (MemoryStore::default(), Monkey::new(seed));
        store.files.replace(used.files.borrow().clone());
        let mut copies =
            [(); 2].map(|()| (Harness::new(Launch::Menu, store.clone()), Shown::default()));
        copies[0].0.press_all(way);
        watchdog.forget_files();
        for _ in 0..300 {
            mishap(&mut monkey, &mut copies, &mut watchdog);
            let (game, shown) = &mut copies[0];
            let mut events = mischief(&mut monkey, game);
            // What is typed there is a path, and the monkey must keep off the real disk.
            if ["transfer", "workshop"].contains(&shown.screen()) {
                events.retain(|event| !matches!(event, Raw::Typed(_)));
            }
            let is_keyed = matches!(events.first(), Some(Raw::KeyDown(..)));
            let frames = events.len().div_ceil(2).max(1);
            for event in events {
                game.app.reader.push(event);
            }
            for _ in 0..frames {
                watchdog.frame(game, shown, is_keyed);
            }
            let world = game.app.cx.world.as_ref();
            assert!(world.is_none_or(|it| it.viewpoint.matrix.is_finite()), "seed {seed}");
            visited.insert(shown.screen().to_owned());
        }
    }
    assert!(visited.len() >= 12, "{visited:?}");
    assert_eq!(watchdog.judged.len(), 4, "{:?}", watchdog.judged);
}
