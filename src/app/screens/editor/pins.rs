//! The places that a map's story names, drawn on the board, where a press opens their owners.

use std::collections::BTreeSet;

use glam::Vec2;

use super::wording::{self, TRIGGER, side_color};
use crate::app::board_view::Canvas;
use crate::app::words::capitalised;
use crate::formats::form::{Item, Outline, Path, Role, Shape, Subject};
use crate::gfx::Icon;
use crate::grid::{Face, Part};
use crate::scene::{Color, Pick};
use crate::ui::Card;
use crate::ui::theme::*;

pub struct Pin {
    parts: Vec<Part>,
    /// What a press on it opens.
    owner: Path,
    look: Look,
    text: String,
    color: Color,
}

#[derive(Clone, Copy, PartialEq)]
enum Look {
    /// The board shows it anyway: a unit, or a side's flags.
    Plain,
    /// A unit that comes later.
    Arrival(Option<Icon>),
    /// Where orders send a unit, from where it stands.
    Route {
        from: Part,
        is_round: bool,
    },
    /// What sets a trigger off, and what it changes.
    Cause,
    Effect,
    /// A unit that sets a trigger off. A press opens the unit, whose page leads on.
    Watched,
    Prompt,
}

fn add_route(pins: &mut Vec<Pin>, outline: &Outline, owner: &Item, unit: &Item) {
    let (Some(orders), Some(from)) =
        (owner.child("orders"), unit.child("at").and_then(Item::place))
    else {
        return;
    };
    let (Some(form), parts) = (orders.form, orders.places()) else { return };
    let color = side_color(outline.side_of(unit).unwrap_or(0)).mixed(TEXT, 0.5);
    let look = Look::Route { from, is_round: form.word == "Patrol" };
    pins.push(Pin { parts, owner: owner.path.clone(), look, text: form.label.to_owned(), color });
}

pub fn pins(outline: &Outline) -> Vec<Pin> {
    let mut pins = Vec::new();
    let pin = |owner: &Item, parts: Vec<Part>, look: Look, (text, color): (String, Color)| Pin {
        parts,
        owner: owner.path.clone(),
        look,
        text,
        color,
    };
    for unit in outline.units() {
        let top = outline.owners(unit)[0];
        let (text, _) = wording::badge(outline, if top.role() == Role::Side { unit } else { top });
        let class = unit.text_of("class").and_then(|id| outline.class(id));
        let icon = class.map(Icon::of_class);
        let look = if text.is_empty() { Look::Plain } else { Look::Arrival(icon) };
        let at = Vec::from_iter(unit.child("at").and_then(Item::place));
        pins.push(pin(unit, at, look, (text, side_color(outline.side_of(unit).unwrap_or(0)))));
        add_route(&mut pins, outline, unit, unit);
    }
    for side in outline.sides() {
        let flags = side.child("objective").map_or(Vec::new(), Item::places);
        pins.push(pin(side, flags, Look::Plain, (String::new(), TEXT)));
    }
    for prompt in outline.root.list("prompts") {
        pins.push(pin(prompt, prompt.places(), Look::Prompt, wording::badge(outline, prompt)));
    }
    for trigger in outline.root.list("triggers") {
        let (badge, when) = (wording::badge(outline, trigger), trigger.child("when"));
        pins.push(pin(trigger, when.map_or(Vec::new(), Item::places), Look::Cause, badge.clone()));
        let names = when.into_iter().flat_map(Item::all);
        for name in names.filter(|it| matches!(it.field.shape, Shape::Named(Subject::Unit))) {
            let at = outline.unit_named(name).and_then(|unit| unit.child("at")?.place());
            pins.push(pin(trigger, Vec::from_iter(at), Look::Watched, badge.clone()));
        }
        for action in trigger.list("then").iter().filter(|it| it.child("units").is_none()) {
            match action.child("unit").and_then(|name| outline.unit_named(name)) {
                Some(unit) => add_route(&mut pins, outline, action, unit),
                None => pins.push(pin(action, action.places(), Look::Effect, badge.clone())),
            }
        }
    }
    pins.retain(|pin| !pin.parts.is_empty());
    pins
}

/// What decides which pins show, and which stand out.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub pins: &'a [Pin],
    pub open: Option<&'a Item>,
    /// A tutorial has so many prompts that they are drawn only while the story is in hand.
    pub has_prompts: bool,
}

fn faces_of(parts: &[Part]) -> BTreeSet<Face> {
    parts
        .iter()
        .filter_map(|&it| if let Part::Face(face) = it { Some(face) } else { None })
        .collect()
}

impl<'a> Shown<'a> {
    fn is_open(self, pin: &Pin) -> bool {
        self.open.is_some_and(|it| it.role() != Role::Side && pin.owner.starts_with(&it.path))
    }

    fn all(self) -> impl Iterator<Item = &'a Pin> {
        self.pins
            .iter()
            .filter(move |pin| pin.look != Look::Prompt || self.has_prompts || self.is_open(pin))
    }

    /// The owners of what is pointed at: on the very part, or else on or round its hex.
    pub fn at(self, pick: &Pick) -> Vec<Path> {
        let tests: [&dyn Fn(&Part) -> bool; 3] = [
            &|part| *part == pick.part && pick.unit.is_none(),
            &|part| *part == Part::Face(pick.face),
            &|part| part.faces().contains(&pick.face),
        ];
        let mut owners: Vec<Path> = Vec::new();
        for test in tests {
            for pin in self.all().filter(|pin| pin.look != Look::Watched) {
                if pin.parts.iter().any(test) && !owners.contains(&pin.owner) {
                    owners.push(pin.owner.clone());
                }
            }
            if !owners.is_empty() {
                break;
            }
        }
        owners
    }

    pub fn explain(self, card: &mut Card, outline: &Outline, pick: &Pick) {
        let owners = self.at(pick);
        let drawn =
            self.pins.iter().filter(|it| it.look != Look::Plain && owners.contains(&it.owner));
        let mut tops = Vec::from_iter(drawn.filter_map(|pin| {
            let item = outline.get(&pin.owner)?;
            Some(
                outline.owners(item).into_iter().find(|it| it.role() != Role::Side).unwrap_or(item),
            )
        }));
        tops.dedup_by_key(|it| &it.path);
        for item in tops.into_iter().take(2) {
            let said: String = wording::phrase(outline, item).chars().take(240).collect();
            card.rule().title(wording::title(outline, item)).note(capitalised(&said));
        }
    }

    pub fn draw(self, canvas: &mut Canvas<'_>, is_near: &dyn Fn(Face) -> bool) {
        for pin in self.all().filter(|pin| pin.parts.iter().any(|it| is_near(it.faces()[0]))) {
            pin.draw(canvas);
            if self.is_open(pin) && !matches!(pin.look, Look::Route { .. }) {
                faces_of(&pin.parts)
                    .into_iter()
                    .for_each(|face| canvas.outline(face, Color::WHITE));
            }
        }
        // An open trigger's cause is joined to its effects.
        let open = || self.pins.iter().filter(|pin| self.is_open(pin));
        let Some(cause) = open().find(|pin| matches!(pin.look, Look::Cause | Look::Watched)) else {
            return;
        };
        for effect in open().filter(|pin| matches!(pin.look, Look::Effect | Look::Arrival(_))) {
            canvas.line(&[cause.middle(), effect.middle()], 0.1, TRIGGER, true);
        }
    }
}

impl Pin {
    fn middle(&self) -> Part {
        self.parts[self.parts.len() / 2]
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        let (faces, color) = (faces_of(&self.parts), self.color);
        for &part in self.parts.iter().filter(|it| !matches!(it, Part::Face(_))) {
            canvas.mark(part, 0.9, color);
        }
        match self.look {
            Look::Plain => {}
            Look::Arrival(icon) => {
                canvas.decals.fill(self.middle().faces()[0], color.faded(0.45));
                canvas.decals.border(&faces, color);
                canvas.tag(self.middle(), Vec2::ZERO, icon, &self.text, color.mixed(TEXT, 0.55));
            }
            Look::Route { from, is_round } => {
                let mut stops = [&[from], &self.parts[..]].concat();
                if is_round {
                    stops.push(self.parts[0]);
                    stops.windows(2).for_each(|leg| canvas.line(leg, 0.1, color, true));
                }
                for (index, &stop) in self.parts.iter().enumerate() {
                    let text = if is_round { (index + 1).to_string() } else { self.text.clone() };
                    if !is_round {
                        canvas.line(&[from, stop], 0.1, color, true);
                    }
                    canvas.tag(
                        stop,
                        Vec2::Y * 0.45 * f32::from(stop == from),
                        Some(Icon::BOOT),
                        text,
                        color,
                    );
                }
            }
            Look::Watched => {
                let corner = Part::Face(self.middle().faces()[0].neighbors()[1]);
                canvas.pip(self.middle(), corner, Icon::BOLT, 1.0, color);
            }
            Look::Cause | Look::Effect | Look::Prompt => {
                for &face in faces.iter().filter(|_| self.look == Look::Cause) {
                    canvas.decals.hatch(face, color.shaded(0.7).faded(0.8));
                }
                canvas.decals.border(&faces, color.shaded(0.85));
                let icon = if self.look == Look::Prompt { Icon::SPEECH } else { Icon::BOLT };
                let icon = (self.look != Look::Effect).then_some(icon);
                canvas.tag(self.middle(), Vec2::ZERO, icon, &self.text, color);
            }
        }
    }
}
