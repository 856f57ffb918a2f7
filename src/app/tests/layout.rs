use super::*;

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
        let tours = [
            "Settings/Keys/Back/Done/Help/Keys/Done/Load/Back",
            "Campaign/Begin/Menu/Concede/Give up/To the campaign/Back",
            "Map editor/Ford/Terrain/Height/Edges/Corners/Units/Goals/Map/Menu/Main menu",
            "Skirmish/Generated/The Crossroads/The Cloister/Buy a squad/Back/Start",
            "Next unit/Next unit/End turn/Cancel/Menu/Save as…/Cancel/Concede/Give up/Watch replay",
        ];
        for label in tours.iter().flat_map(|tour| tour.split('/')) {
            game.press(label);
            assert_buttons_fit(&game, &format!("{width}×{height}, after {label}"));
        }
    }
}
