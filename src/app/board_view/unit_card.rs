//! A unit's numbers, as a tooltip and as a panel.

use glam::Vec2;

use super::Portrait;
use crate::app::words;
use crate::gfx::{Icon, Rect};
use crate::rules::{Field, Status, Unit, View};
use crate::ui::theme::*;
use crate::ui::{Card, Ui};

fn weapon(view: &View, unit: &Unit) -> String {
    let class = view.class(unit);
    let reach = if class.shoots() { format!("range {}", class.range) } else { "melee".to_owned() };
    if class.is_armed() {
        format!("{} damage · {}% · {reach}", class.damage, class.accuracy)
    } else {
        "Unarmed".to_owned()
    }
}

pub fn describe_unit(card: &mut Card, view: &View, unit: &Unit) {
    let class = view.class(unit);
    card.rule().pair(
        words::unit_name(view, unit),
        format!("{} of {}", unit.health, class.health),
        STRONG,
        GOOD,
    );
    if view.is_ally(unit.side) {
        card.styled("Your ally: you share sight and victory.", SMALL, GOOD);
    }

    if view.config.name_of(unit.id.0).is_some() {
        card.note(format!("{} · {}", class.name, view.config.side(unit.side).name));
    }
    // A player's own units take the player's orders.
    if let Some(orders) = view.orders_of(unit.id).filter(|_| view.side != Some(unit.side)) {
        card.styled(words::orders(orders), SMALL, ACCENT);
    }
    card.note(weapon(view, unit))
        .note(format!("Move {} · sight {} · armor {}", class.moves, class.sight, class.armor));
    let abilities: Vec<&str> = class.abilities.iter().map(|it| it.kind.name()).collect();
    if !abilities.is_empty() {
        card.note(abilities.join(", "));
    }
    for &which in &class.traits {
        card.note(format!("{}: {}", which.name(), which.about()));
    }
    for status in unit.active_statuses().map(Status::spec) {
        card.styled(format!("{}: {}", status.name, status.rule), SMALL, SIGHT);
    }
    for (side, rule) in [
        (view.hunter_of(unit.id), "wins if it falls."),
        (view.protector_of(unit.id), "must protect it, and is out if it falls."),
    ] {
        if let Some(side) = side {
            card.styled(format!("{} {rule}", view.config.side(side).name), SMALL, ACCENT);
        }
    }
    if unit.is_vip {
        card.styled("Must be escorted: its side is out if it falls.", SMALL, ACCENT);
    }
}

/// The selected unit's name and numbers.
pub fn unit_panel(ui: &mut Ui, rect: Rect, view: &View, unit: &Unit) {
    let class = view.class(unit);
    ui.panel(rect);
    let portrait = Vec2::new(rect.min.x + 31.0, rect.centre().y);
    let is_spent = !unit.can_act && unit.moves == 0;
    let plate = Rect::around(portrait, Vec2::splat(48.0));
    Portrait::of_unit(&view.config, unit).dimmed(is_spent).paint(&mut ui.painter, plate);
    let traits = class.traits.iter().map(|&which| format!(" {}: {}", which.name(), which.about()));
    ui.explain(
        Rect::around(portrait, Vec2::splat(50.0)),
        &class.name,
        &(class.about.clone() + &traits.collect::<String>()),
    );

    let mut inside = Rect::new(rect.min.x + 60.0, rect.centre().y - 22.0, rect.size.x - 70.0, 44.0);
    let heading = inside.take_top(22.0, 0.0);
    let (state, color) = if unit.can_act {
        ("Can act", GOOD)
    } else if let Some(status) = unit.active_statuses().next() {
        (status.spec().name, SIGHT)
    } else {
        ("Has acted", QUIET)
    };
    let room = heading.size.x - ui.painter.width_of(state, TAG) - GAP;
    let (name, style) =
        ui.painter.squeezed(view.config.short_name(unit.id.0, unit.class), HEADING, room);
    ui.painter.text(&name, Vec2::new(heading.min.x, heading.centre().y), 0.0, style, TEXT);
    ui.painter.text(state, Vec2::new(heading.max().x, heading.centre().y), 1.0, TAG, color);
    let numbers = [
        (
            Icon::HEART,
            format!("{}/{}", unit.health, class.health),
            "Health",
            "It falls at 0.".to_owned(),
            62.0,
        ),
        (
            Icon::BOOT,
            unit.moves.to_string(),
            "Movement",
            format!(
                "Left this turn, of {}; a turn begun on a road has 1 more. Acting ends a unit's movement.",
                class.moves
            ),
            36.0,
        ),
        (Icon::SWORD, class.damage.to_string(), "Attack", weapon(view, unit), 36.0),
        (
            Icon::SHIELD,
            class.armor.to_string(),
            "Armor",
            "Taken off the damage of attacks, but not of abilities.".to_owned(),
            36.0,
        ),
        (
            Icon::EYE,
            class.sight.to_string(),
            "Sight",
            "How many hexes it can see.".to_owned(),
            36.0,
        ),
    ];
    let (mut left, middle) = (inside.min.x, inside.centre().y + 1.0);
    for (icon, value, name, rule, width) in numbers {
        ui.painter.icon(icon, Vec2::new(left + 7.0, middle), 14.0, QUIET);
        ui.painter.text(&value, Vec2::new(left + 17.0, middle), 0.0, BODY, TEXT);
        ui.explain(Rect::new(left, inside.min.y, width, inside.size.y), name, &rule);
        left += width;
    }
}
