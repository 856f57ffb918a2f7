//! Random clicks, keys, touches and resizes, starting from every screen.

use std::collections::BTreeSet;

use rand::RngExt;

use super::*;
use crate::platform::{Shelf, Store};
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
    let here = button.filter(|_| monkey.0.random_ratio(1, 3)).unwrap_or(anywhere[0]);
    let mouse = monkey.pick(&[MouseButton::Left, MouseButton::Left, MouseButton::Right]).unwrap();
    let phase = monkey.pick(&[Started, Moved, Ended, Cancelled]).unwrap();
    let (key, ctrl) = (monkey.pick(&KEYS).unwrap(), monkey.0.random_ratio(1, 8));
    match monkey.0.random_range(0..20) {
        0 => {
            game.pixels = monkey.pick(&SIZES).unwrap().into();
            vec![]
        }
        1 => vec![Raw::Wheel(monkey.0.random_range(-300.0..300.0)), Raw::Typed('é')],
        2 => vec![
            Raw::Pressed(mouse, here),
            Raw::Moved(anywhere[1]),
            Raw::Released(mouse, anywhere[1]),
        ],
        3..6 => vec![Raw::Touch(phase, monkey.0.random_range(0..2), here)],
        6..13 => vec![Raw::KeyDown(key, KeyMods { ctrl, ..KeyMods::default() }), Raw::KeyUp(key)],
        _ => vec![Raw::Pressed(mouse, here), Raw::Released(mouse, here)],
    }
}

#[test]
fn random_input_on_any_screen_at_any_size_never_panics() {
    let ways_in = [
        "Settings/Keys",
        "Help",
        "Load",
        "Campaign",
        "Skirmish",
        "Skirmish/Generated/Buy a squad",
        "Skirmish/The Cloister/Start",
        "Skirmish/The Crossroads/Start",
        "Skirmish/Start/Menu/Concede/Give up/Watch replay",
        "Map editor",
        "Map editor/New map",
        "Map editor/Gatehouse",
    ];
    let rounds: usize = std::env::var("MONKEY_ROUNDS").map_or(1, |it| it.parse().unwrap());
    let mut visited = BTreeSet::new();
    for (seed, way) in (0..).zip(ways_in.repeat(rounds)) {
        let (store, progress) =
            (MemoryStore::default(), include_str!("../../../tests/formats/progress-1.ron"));
        store.write(Shelf::Campaigns, "campaign", progress).unwrap();
        let (mut game, mut monkey) = (Harness::new(Launch::Menu, store), Monkey::new(seed));
        way.split('/').for_each(|label| game.press(label));
        for step in 0..400 {
            for event in mischief(&mut monkey, &mut game) {
                game.app.reader.push(event);
            }
            game.frame();
            let world = game.app.cx.world.as_ref();
            assert!(world.is_none_or(|it| it.viewpoint.matrix.is_finite()), "seed {seed}");
            visited.extend((step % 20 == 0).then(|| game.state()["screen"].to_string()));
        }
    }
    assert!(visited.len() >= 11, "{visited:?}");
}
