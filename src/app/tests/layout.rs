use rand::RngExt;

use super::*;
use crate::rules::testing::Monkey;

fn assert_buttons_fit(game: &Harness, when: &str) {
    let ui = &game.app.cx.ui;
    assert!(!ui.buttons.is_empty());
    for (index, (label, rect)) in ui.buttons.iter().enumerate() {
        assert!(
            ui.screen().contains(rect.min) && ui.screen().contains(rect.max() - 0.5),
            "{when}: {label} is off the screen"
        );
        assert!(rect.size.min_element() >= 30.0, "{when}: {label} is too small");
        for (other, before) in &ui.buttons[..index] {
            let overlap = rect.max().min(before.max()) - rect.min.max(before.min);
            assert!(overlap.min_element() < 0.5, "{when}: {label} overlaps {other}");
        }
    }
}

#[test]
fn every_screen_fits_from_a_phone_to_4k() {
    let sizes = [
        (390.0, 844.0, 2.0),
        (844.0, 390.0, 2.0),
        (768.0, 1024.0, 1.5),
        (1024.0, 600.0, 1.0),
        (3840.0, 2160.0, 1.0),
    ];
    for (width, height, density) in sizes {
        let mut game = Harness::new(Launch::Menu, MemoryStore::default());
        game.resize(width, height, density);
        let tour = [
            "Settings",
            "Keys",
            "Back",
            "Done",
            "Help",
            "Keys",
            "Done",
            "Load",
            "Back",
            "Skirmish",
            "The Crossroads",
            "The Cloister",
            "Start",
            "Next unit",
            "Next unit",
            "End turn",
            "Cancel",
            "Menu",
            "Save as…",
            "Cancel",
            "Concede",
            "Give up",
            "Watch replay",
        ];
        for label in tour {
            game.press(label);
            assert_buttons_fit(&game, &format!("{width}×{height}, after {label}"));
        }
    }
}

#[test]
fn random_input_on_any_screen_at_any_size_never_panics() {
    use Key::*;
    const KEYS: [Key; 22] = [
        Tab, Tab, Enter, Enter, Space, Escape, Up, Down, Left, Right, Key1, Key2, Key3, U, V, B, G,
        L, T, C, P, Z,
    ];
    for seed in 0..6 {
        let (mut game, mut monkey) =
            (Harness::on_map(["cloister", "crossroads"][seed as usize % 2]), Monkey::new(seed));
        for _ in 0..700 {
            let buttons = &game.app.cx.ui.buttons;
            let button = monkey
                .pick(buttons)
                .map(|(_, rect)| rect.centre() * game.app.cx.ui.painter.scale());
            let anywhere = [(); 2].map(|()| {
                Vec2::new(monkey.0.random_range(-0.1..1.1), monkey.0.random_range(-0.1..1.1))
                    * game.pixels
            });
            let (here, key) = (
                button.filter(|_| monkey.0.random_ratio(1, 3)).unwrap_or(anywhere[0]),
                monkey.pick(&KEYS).unwrap(),
            );
            let mouse =
                monkey.pick(&[MouseButton::Left, MouseButton::Left, MouseButton::Right]).unwrap();
            let phase = monkey
                .pick(&[
                    TouchPhase::Started,
                    TouchPhase::Moved,
                    TouchPhase::Ended,
                    TouchPhase::Cancelled,
                ])
                .unwrap();
            let events = match monkey.0.random_range(0..20) {
                0 => {
                    game.pixels = monkey
                        .pick(&[
                            (1.0, 1.0),
                            (3.0, 900.0),
                            (390.0, 844.0),
                            (1280.0, 800.0),
                            (1280.0, 800.0),
                        ])
                        .unwrap()
                        .into();
                    vec![]
                }
                1 => vec![Raw::Wheel(monkey.0.random_range(-300.0..300.0)), Raw::Typed('é')],
                2 => vec![
                    Raw::Pressed(mouse, here),
                    Raw::Moved(anywhere[1]),
                    Raw::Released(mouse, anywhere[1]),
                ],
                3..6 => vec![Raw::Touch(phase, monkey.0.random_range(0..2), here)],
                6..13 => vec![Raw::KeyDown(key, KeyMods::default()), Raw::KeyUp(key)],
                _ => vec![Raw::Pressed(mouse, here), Raw::Released(mouse, here)],
            };
            events.into_iter().for_each(|event| game.app.reader.push(event));
            game.frame();
            assert!(
                game.app.cx.world.as_ref().is_none_or(|world| world.viewpoint.matrix.is_finite())
            );
        }
    }
}
