//! Lightning: a bolt that runs from corner to corner, and needs no sight.

use std::collections::BTreeMap;

use super::spec::{AbilitySpec, Aim, Rules, Timing, User};
use crate::board::{Board, VertexKind};
use crate::grid::Vertex;
use crate::model::{Ability, Trait};
use crate::rules::effect::{Effect, Harm, hurt};
use crate::rules::refusal::{Refusal, require};
use crate::sorting::Sorting;

pub const SPEC: AbilitySpec = AbilitySpec {
    name: "Lightning",
    rule: |Ability { range, power, .. }| {
        format!(
            "A bolt runs through up to {range} corners, and does {power} to all who touch them. It needs no sight."
        )
    },
    no_target: "There is nowhere for it to run",
    deed: |_| "looses lightning".to_owned(),
    // Its first corner touches a neighbor, and every second corner a face one step further.
    span: |ability| u32::from(ability.range) / 2 + 1,
    timing: Timing::Action,
    aim: Aim::Path(Rules { targets, check, effects }),
};

const WET_BONUS: u8 = 2;

/// For each corner that a bolt can end on, the best way there: the one that does most harm to
/// enemies and least to friends, and then the shortest.
fn targets(user: &User) -> Vec<Vec<Vertex>> {
    let worth = |effect: Effect| match effect {
        Effect::Hurt(victim, amount, _) if user.field.are_allies(&victim, user.unit) => {
            if user.class().has(Trait::Careful) { 0 } else { -2 * i32::from(amount) }
        }
        Effect::Hurt(_, amount, _) => i32::from(amount),
        _ => 0,
    };
    let own_corners = user.own_corners();
    let mut best: BTreeMap<Vertex, (i32, Vec<Vertex>)> = BTreeMap::new();
    let mut paths: Vec<Vec<Vertex>> = own_corners.iter().map(|&corner| vec![corner]).collect();
    while !paths.is_empty() {
        let mut longer = Vec::new();
        for path in paths {
            let (end, worth) =
                (path[path.len() - 1], effects(user, &path).into_iter().map(worth).sum());
            if path.len() < usize::from(user.ability.range) {
                // A bolt that leads away at once is the one that a player expects to see.
                let onward = end.adjacent().into_iter().filter(|&next| {
                    runs_on(user.board(), &path, next) && !own_corners.contains(&next)
                });
                longer.extend(onward.map(|next| [&path[..], &[next]].concat()));
            }
            if best.get(&end).is_none_or(|&(known, _)| worth > known) {
                best.insert(end, (worth, path));
            }
        }
        paths = longer;
    }
    best.into_values().map(|(_, path)| path).collect()
}

fn check(user: &User, path: &[Vertex]) -> Result<(), Refusal> {
    require((1..=usize::from(user.ability.range)).contains(&path.len()), Refusal::NoPathThere)?;
    user.unit.check_own_corner(path[0])?;
    require(
        (1..path.len()).all(|i| runs_on(user.board(), &path[..i], path[i])),
        Refusal::NoPathThere,
    )
}

fn effects(user: &User, path: &[Vertex]) -> Vec<Effect> {
    let mut victims = user.exposed_on(path.iter().flat_map(|vertex| vertex.touches()));
    victims.retain(|victim| victim.id != user.unit.id);
    victims.order_by_key(|victim| victim.id);
    victims.dedup();
    let bonus = |at| if user.board().terrain(at).is_wet() { WET_BONUS } else { 0 };
    victims
        .into_iter()
        .map(|it| hurt(it, user.ability.power + bonus(it.at), Harm::Lightning))
        .collect()
}

/// Whether a bolt that has come along `path` can go on to `next`. Pillars and towers earth it.
fn runs_on(board: &Board, path: &[Vertex], next: Vertex) -> bool {
    let is_earthed = |at: Vertex| board.vertex(at).is_some_and(VertexKind::is_tall);
    path.last().is_some_and(|&last| !is_earthed(last) && last.adjacent().contains(&next))
        && !path.contains(&next)
        && next.touches().into_iter().any(|face| board.has(face))
}
