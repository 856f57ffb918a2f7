//! Aiming lightning. Trying every path, as the interface does, would take many slices.

use std::collections::BTreeMap;

use super::ability_hints::{Tactic, abilities_for};
use super::meter::RAY;
use super::strikes::{Strike, Striker, keep_better};
use crate::grid::Vertex;
use crate::model::Ability;
use crate::rules::{Field, Order, Target, Unit, check_order, check_ready};

impl Striker<'_> {
    /// How many enemies a bolt from where `unit` is supposed to stand might reach.
    pub fn bolt_targets(&self, unit: &Unit) -> usize {
        self.bolt(unit).map_or(0, |bolt| self.targets_within(unit.at, bolt.span()).count())
    }

    fn bolt(&self, unit: &Unit) -> Option<Ability> {
        let view = self.survey.view;
        abilities_for(view.class(unit), Tactic::Trace)
            .find(|it| check_ready(view, unit, it.kind).is_ok())
    }

    /// Grows bolts a corner at a time, keeping only the best one to each corner.
    pub async fn best_bolt(&self, unit: &Unit) -> Option<Strike> {
        let field = self.survey.view.supposing(*unit);
        let Ability { kind, range, .. } = self.bolt(unit)?;
        let mut paths: Vec<Vec<Vertex>> = unit.at.corners().map(|corner| vec![corner]).to_vec();
        let mut best = None;
        for corners_left in (0..u32::from(range)).rev() {
            let mut kept: BTreeMap<Vertex, (i32, Vec<Vertex>)> = BTreeMap::new();
            for path in paths {
                let (end, order) =
                    (path[path.len() - 1], Order::Use(kind, Target::Path(path.clone())));
                let is_near_foe =
                    |face| self.targets_within(face, corners_left.div_ceil(2)).next().is_some();
                if end.touches().into_iter().any(is_near_foe)
                    && check_order(&field, unit, &order).is_ok()
                {
                    let strike = self.weigh(&field, unit, order);
                    if kept.get(&end).is_none_or(|&(worth, _)| strike.worth > worth) {
                        kept.insert(end, (strike.worth, path));
                    }
                    keep_better(&mut best, strike);
                }
                self.survey.meter.spend(2 * RAY).await;
            }
            let onward = |(end, (_, path)): (Vertex, (i32, Vec<Vertex>))| {
                end.adjacent().map(|next| [&path[..], &[next]].concat())
            };
            paths = kept.into_iter().flat_map(onward).collect();
        }
        best
    }
}
