//! A tour of the menus, the editor and their dialogs.

use super::*;
use crate::app::tests::campaign_screens::before_mission;
use crate::formats::stock;
use crate::platform::{FileKind, Store};

fn every_screen_fits(device: Device) {
    let mut inspector = Inspector::new(Harness::new(Launch::Menu, MemoryStore::default()), device);
    inspector.inspect("on the title screen");
    inspector.tour("Settings/Sound/Music/Back/Keys/Back/Export and import/Export/Cancel/Back/Done/Help/Marks/Runs/Mouse/Keys/Touch/Done/Load/Back/Replays/Back");
    inspector
        .tour("Campaign/Briefing/Back/Begin/Grim/March/Menu/Concede/Give up/To the campaign/Back");
    inspector.tour("Map editor/Ford/Terrain/Height/Edges/Corners/Units/Goals/Select/Story/Map/Details/Briefing/Cancel");
    inspector.point_at(Face::new(6, 5));
    inspector.tour("Menu/Main menu");
    inspector.tour(
        "Skirmish/Seed/Cancel/Generated/Teams/Teams/Teams/The Crossroads/The Cloister/Buy a squad",
    );
    inspector.assert_squad_in_sight();
    inspector.tour("By lot/Menu/Resume/Ready");
    inspector.tour("Next unit/Next unit/End turn/Cancel/Menu/Save as…/Save/Menu/Load/Back");
    inspector.tour("Concede/Give up/Watch replay");
    for face in [Face::new(3, 3), Face::new(6, 1), Face::new(10, 2)] {
        inspector.point_at(face);
    }
    inspector.finish();
}

#[test]
fn every_screen_fits_a_phone() {
    [PHONE, PHONE_ON_ITS_SIDE].into_iter().for_each(every_screen_fits);
}

#[test]
fn every_screen_fits_a_phone_with_a_larger_interface() {
    let enlarged =
        Inspector::new(Harness::new(Launch::Menu, MemoryStore::default()), PHONE_ENLARGED);
    assert_eq!(enlarged.game.app.cx.ui.painter.scale(), 2.5);
    every_screen_fits(PHONE_ENLARGED);
}

#[test]
fn every_screen_fits_from_a_small_window_to_4k() {
    let (tablet, large) = ((768.0, 1024.0, 1.5, true, 100), (3840.0, 2160.0, 1.0, false, 100));
    [SMALL_WINDOW, NETBOOK, tablet, large].into_iter().for_each(every_screen_fits);
}

#[test]
fn the_rarer_dialogs_and_the_tools_fit_too() {
    for device in [PHONE, PHONE_ENLARGED, SMALL_WINDOW] {
        let mut inspector = Inspector::new(Harness::at_menu(), device);
        inspector.tour("Campaign/Begin/March/End turn/End turn anyway/Menu/Main menu");
        inspector.tour("Campaign/Begin/Resume");
        inspector.tour("Menu/Main menu/Load/Delete/Keep it/Back");
        inspector.tour("Skirmish/Red/Red/Buy a squad/Ready/Show my side/Ready/Show my side");
        for key in [Key::C, Key::G, Key::L] {
            inspector.game.keys(&[key, Key::Up]);
            inspector.inspect(&format!("with the tool on {key:?}"));
            inspector.game.keys(&[key]);
        }
        inspector.game.store.is_full.set(true);
        inspector.tour("End turn/End turn anyway/Menu/Main menu/Quit/Cancel");
        inspector.game.store.is_full.set(false);
        inspector.tour("Map editor/Open a file…/Cancel/New map/Map/North +");
        inspector.game.keys(&[Key::F]);
        inspector.inspect("with the findings open");
        inspector.tour("Done/Menu/Save as…/Cancel/Menu/Main menu");
        inspector.finish();

        let (_folder, path) = file_with(stock::map("ford").unwrap().text.replace("Guard", "Gaurd"));
        let mut broken =
            Inspector::new(Harness::new(Launch::EditFile(path), MemoryStore::default()), device);
        broken.inspect("on a broken map");
        broken.finish();

        let mut won = Inspector::new(
            crate::app::tests::campaign::after_first_victory(&MemoryStore::default()),
            device,
        );
        won.inspect("after a victory");
        won.tour("See the board");
        won.finish();
        let mut ended = Inspector::new(before_mission(10, 0), device);
        ended.inspect("at the epilogue");
        ended.finish();
    }
}

#[test]
fn the_questions_about_stored_work_fit_too() {
    let export = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/export-1.ron");
    for device in [PHONE_ENLARGED, SMALL_WINDOW] {
        let mut inspector = Inspector::new(Harness::on_map("ford"), device);
        inspector.tour("Menu/Save as…/Save/Menu/Save as…/Save");
        inspector.game.assert_says("dialog", "Overwrite");
        inspector.finish();

        let mut game = Harness::on_map("ford");
        game.end_turn();
        let session = Box::new(Session::new(stock_scenario("ford"), Player::usual(2), 2));
        game.reload(Launch::Address { session, is_3d: None });
        let mut inspector = Inspector::new(game, device);
        inspector.inspect("at an address whose battle is under way");
        inspector.tour("Resume");
        inspector.finish();

        let mut inspector = Inspector::new(Harness::at_menu(), device);
        inspector.game.store.write(FileKind::Maps, "Allée", "mine").unwrap();
        inspector.tour("Settings/Export and import/Import");
        inspector.game.type_in(export.to_str().unwrap());
        inspector.tour("Import/Keep both/Back/Done");
        inspector.game.store.write(FileKind::Campaigns, "campaign", "(version: 1, vict").unwrap();
        inspector.tour("Campaign/Start over");
        inspector.finish();

        let (game, _folder, path, text) = crate::app::tests::live::watching();
        let mut inspector = Inspector::new(game, device);
        inspector.tour("End turn/End turn anyway");
        inspector.game.save_elsewhere(&path, &format!("{text} // changed"));
        inspector.inspect("when the map has changed");
        inspector.tour("Play on");
        inspector.finish();
    }
}

#[test]
fn the_editors_pages_fit() {
    for device in [PHONE_ENLARGED, SMALL_WINDOW] {
        let mut inspector = Inspector::new(Harness::editing_story(), device);
        let routes = [
            "Story/T2/When/Back/Later/Story/T1/Add action/Speak/Cancel/Back/Where/Done",
            "Story/R3/Orders/Back/Move/Cancel/Copy/Paste",
            "Terrain/Props…/Edges/Props…/Corners/Props…/Back",
            "Goals/Details/Objective/Defeat",
            "Map/Classes/New class/Sapper/Looks/Right hand/Axe/Back/Add ability/Back/Health/Cancel",
        ];
        for label in routes.into_iter().flat_map(|route| route.split('/')) {
            inspector.game.turn_to(label);
            inspector.tour(label);
        }
        inspector.finish();
    }
}

#[test]
fn the_keyboard_reaches_every_tip_and_none_hides_a_control() {
    for device in [PHONE, SMALL_WINDOW] {
        let mut inspector =
            Inspector::new(Harness::new(Launch::Menu, MemoryStore::default()), device);
        for route in ["Settings", "Done/Skirmish", "Buy a squad", "Ready/Next unit"] {
            inspector.tour(route);
            inspector.read_tips();
        }
        inspector.finish();
    }
}
