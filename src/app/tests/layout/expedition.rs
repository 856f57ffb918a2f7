//! The expedition's screens.

use super::*;

fn an_expedition_fits(device: Device) {
    use crate::app::tests::expedition::{at_the_start, enrich, step_until};
    use crate::expedition::Stage;
    let mut inspector = Inspector::new(at_the_start(), device);
    inspector.inspect("at the start of a run");
    let company = inspector.game.first_choice();
    inspector.tour("Tier/Cancel/Enter a code/Cancel/Past runs/Done/The way/Back");
    inspector
        .tour(&format!("{company}/Set out/Relics/Done/Menu/Give up/Cancel/Menu/New run/Keep it"));
    inspector.game.change_journal(enrich);
    let stop = inspector.game.first_choice();
    inspector.tour(&format!("{stop}/March"));
    inspector.game.skip_speech();
    inspector.tour("Relics/Done/Menu/Concede/Cancel");
    inspector.game.win_the_battle();
    inspector.inspect("after a battle of a run");
    inspector.tour("March on/Take nothing/Cancel");
    inspector.game.change_journal(enrich);
    inspector.tour("Relics/Done");
    let soldier = inspector.game.state()["run"]["company"][0][0].as_str().unwrap().to_owned();
    inspector.tour(&format!("{soldier}/Done"));
    // A haven's reward, a choice of road and the stronghold.
    for (depth, stage) in [(3, "reward"), (3, "road"), (7, "road")] {
        inspector.game.change_journal(|it| {
            step_until(it, |run| {
                run.way.len() == depth
                    && matches!(run.stage(), Stage::Road(_)) == (stage == "road")
                    && run.battle().is_err()
            })
        });
        assert_eq!(inspector.game.stage(), stage);
        inspector.tour(&inspector.game.first_choice());
    }
    inspector.game.change_journal(|it| step_until(it, |run| run.ending().is_some()));
    inspector.inspect("at the end of a run");
    inspector.game.change_journal(|it| (it.wins, it.best_tier) = (9, 9));
    inspector.tour("Menu/Past runs/Done/New expedition/Tier/Tier 5");
    let last = inspector.game.state()["run"]["choices"][4].as_str().unwrap().to_owned();
    inspector.tour(&last);
    inspector.finish();
}

#[test]
fn an_expedition_fits_a_phone_with_a_larger_interface() {
    an_expedition_fits(PHONE_ENLARGED);
}

#[test]
fn an_expedition_fits_a_small_window() {
    an_expedition_fits(SMALL_WINDOW);
}

#[test]
fn an_expedition_fits_a_phone_on_its_side() {
    an_expedition_fits(PHONE_ON_ITS_SIDE);
}
