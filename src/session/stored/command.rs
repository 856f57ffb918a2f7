//! A command as one line, such as `3 Move 4,5 4,6` or `EndTurn`.

use std::fmt::Display;

use super::words::{each, parsed};
use crate::model::{AbilityKind, Kind};
use crate::rules::{Aim, Command, Order, Target, UnitId};

pub fn command_text(command: &Command) -> String {
    fn list(items: &[impl Display]) -> String {
        items.iter().map(|item| format!(" {item}")).collect()
    }
    let (unit, order) = match command {
        Command::EndTurn => return "EndTurn".to_owned(),
        Command::Concede => return "Concede".to_owned(),
        Command::Order(unit, order) => (unit, order),
    };
    let target = match order {
        Order::Use(_, Target::Nothing) => String::new(),
        Order::Move(faces) => list(faces),
        Order::Use(_, Target::Path(vertices)) => list(vertices),
        Order::Door(edge) | Order::Use(_, Target::Edge(edge)) => list(&[edge]),
        Order::Claim(vertex) | Order::Use(_, Target::Vertex(vertex)) => list(&[vertex]),
        Order::Attack(target) | Order::Use(_, Target::Unit(target)) => list(&[target.0]),
    };
    format!("{} {}{target}", unit.0, order.id())
}

pub fn parse_command(text: &str) -> Result<Command, String> {
    let unknown = || format!("unknown command {text:?}");
    let words: Vec<&str> = text.split_whitespace().collect();
    let order = match words[..] {
        ["EndTurn"] => return Ok(Command::EndTurn),
        ["Concede"] => return Ok(Command::Concede),
        [_, "Move", ref faces @ ..] => Order::Move(each(faces, |face| parsed(face))?),
        [_, "Door", edge] => Order::Door(parsed(edge)?),
        [_, "Claim", vertex] => Order::Claim(parsed(vertex)?),
        [_, "Attack", target] => Order::Attack(UnitId(parsed(target)?)),
        [_, ability, ref target @ ..] => {
            let kind = AbilityKind::from_id(ability).ok_or_else(unknown)?;
            let target = match (&kind.spec().aim, target) {
                (Aim::Nothing(_), []) => Target::Nothing,
                (Aim::Enemy(_) | Aim::Friend(_), [unit]) => Target::Unit(UnitId(parsed(unit)?)),
                (Aim::Edge(_), [edge]) => Target::Edge(parsed(edge)?),
                (Aim::Vertex(_), [vertex]) => Target::Vertex(parsed(vertex)?),
                (Aim::Path(_), path) => Target::Path(each(path, |vertex| parsed(vertex))?),
                _ => return Err(unknown()),
            };
            Order::Use(kind, target)
        }
        _ => return Err(unknown()),
    };
    Ok(Command::Order(UnitId(parsed(words[0])?), order))
}
