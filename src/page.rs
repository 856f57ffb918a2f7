//! The web's command line: `?map=ford&seed=7&view=2d&players=human,hard` goes straight into a
//! battle, and so does a shared map after `#play=`. `?expedition=` takes a run's code, or `daily`.

use std::sync::Arc;

use crate::expedition::Code;
use crate::formats::{map_from_link, read_map, stock};
use crate::launch::Launch;
use crate::model::Scenario;
use crate::platform::{clock, entropy, parameter};
use crate::session::{Player, Session};

pub fn launch() -> Result<Launch, String> {
    if let Some(text) = parameter("expedition") {
        let code = (!text.is_empty()).then(|| Code::named(&text, clock())).transpose();
        return code
            .map(Launch::Expedition)
            .map_err(|why| format!("This link cannot be opened: {why}."));
    }
    let source = match (parameter("play"), parameter("map")) {
        (Some(link), _) => map_from_link(&link),
        (None, Some(name)) => stock::map(&name).ok_or("no built-in map has that name".to_owned()),
        (None, None) => return Ok(Launch::Menu),
    };
    let scenario = source.and_then(|it| read_map(&it).into_playable().map_err(|it| it.headline()));
    scenario.map(battle).map_err(|why| format!("This link cannot be opened: {why}."))
}

fn battle(scenario: Scenario) -> Launch {
    let sides = scenario.config.sides.len();
    let named: Option<Vec<Player>> =
        parameter("players").and_then(|list| list.split(',').map(Player::named).collect());
    let players =
        named.filter(|players| players.len() == sides).unwrap_or_else(|| Player::usual(sides));
    let seed = parameter("seed").and_then(|seed| seed.parse().ok()).unwrap_or_else(entropy);
    let is_3d = parameter("view").map(|view| !view.eq_ignore_ascii_case("2d"));
    let session = Box::new(Session::new(Arc::new(scenario), players, seed));
    Launch::Address { session, is_3d }
}
