//! The web's command line: `?map=ford&seed=7&view=2d&players=human,hard` goes straight into a battle.

use std::sync::Arc;

use crate::content::{read_map, stock};
use crate::platform::{entropy, parameter};
use crate::record::{Launch, Player, Session};

pub fn launch() -> Launch {
    let map = parameter("map").and_then(|name| stock::map(&name));
    let Some(scenario) = map.and_then(|source| read_map(&source).scenario) else {
        return Launch::Menu;
    };
    let sides = scenario.terms.sides.len();
    let named: Option<Vec<Player>> =
        parameter("players").and_then(|list| list.split(',').map(Player::named).collect());
    let players =
        named.filter(|players| players.len() == sides).unwrap_or_else(|| Player::usual(sides));
    let seed = parameter("seed").and_then(|seed| seed.parse().ok()).unwrap_or_else(entropy);
    let is_3d = parameter("view").map(|view| !view.eq_ignore_ascii_case("2d"));
    Launch::Battle { session: Box::new(Session::new(Arc::new(scenario), players, seed)), is_3d }
}
