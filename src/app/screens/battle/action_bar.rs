//! The bottom of the screen: the selected unit, what it can do, and the turn's own buttons.

use glam::Vec2;

use super::intent::Verb;
use super::order_input::{OrderInput, is_ready};
use crate::app::board_view::{BoardView, unit_panel};
use crate::app::context::Context;
use crate::app::words;
use crate::gfx::{Icon, Rect};
use crate::model::PromptButton;
use crate::rules::{
    Aim, Command, Field, Order, Refusal, Target, Unit, View, check_order, check_ready,
};
use crate::ui::theme::*;
use crate::ui::{Action, Button, Card, DIGITS};

const VERB_HEIGHT: f32 = 58.0;
/// Narrower than this, a verb's name cannot be read, so the verbs take another row.
const NARROWEST_VERB: f32 = 56.0;

pub enum Request {
    Give(Vec<Command>),
    Undo,
    EndTurn,
}

/// Where the three groups go: in a row, or stacked on a small screen.
struct Places {
    unit: Rect,
    verbs: Rect,
    turn: Rect,
}

impl Places {
    fn new(screen: Rect) -> Self {
        let (width, bottom) = (screen.size.x - 2.0 * MARGIN, screen.size.y - MARGIN);
        let row = |above: f32, left: f32, width: f32, height: f32| {
            Rect::new(MARGIN + left, bottom - above - height, width, height)
        };
        if width >= 1000.0 {
            let verbs = row(0.0, 306.0, width - 612.0, VERB_HEIGHT);
            Self {
                unit: row(0.0, 0.0, 294.0, VERB_HEIGHT + 4.0),
                verbs,
                turn: row(0.0, width - 264.0, 264.0, 44.0),
            }
        } else if width >= 740.0 {
            let verbs = row(0.0, 0.0, width - 276.0, VERB_HEIGHT);
            Self {
                unit: row(64.0, 0.0, 294.0, VERB_HEIGHT),
                verbs,
                turn: row(0.0, width - 264.0, 264.0, 44.0),
            }
        } else {
            Self {
                unit: row(114.0, 0.0, width, VERB_HEIGHT),
                verbs: row(50.0, 0.0, width, VERB_HEIGHT),
                turn: row(0.0, 0.0, width, 44.0),
            }
        }
    }
}

/// `waiting` says why the player cannot give orders now, if they cannot.
pub fn draw(
    cx: &mut Context,
    board_view: &mut BoardView,
    order_input: &mut OrderInput,
    can_undo: bool,
    waiting: Option<String>,
) -> Option<Request> {
    let Places { unit: mut unit_place, verbs, mut turn } = Places::new(cx.ui.screen());
    let mut request = None;
    match order_input.selected().and_then(|id| board_view.view().unit(id)) {
        // A tool takes no orders, and on a phone its card needs the room.
        _ if board_view.tool.is_some() && cx.ui.is_narrow() => {}
        Some(unit) if board_view.view().is_own_turn() => {
            let buttons = verb_buttons(board_view.view(), order_input, &unit);
            let places = verb_places(verbs, buttons.len());
            if unit_place.max().y <= verbs.min.y {
                unit_place.min.y -= places.first().map_or(0.0, |top| verbs.min.y - top.min.y);
            }
            unit_panel(&mut cx.ui, unit_place, board_view.view(), &unit);
            let pressed = draw_verbs(cx, &places, buttons);
            request = pressed.and_then(|verb| take_up(verb, board_view, order_input));
        }
        _ => prompt(cx, verbs, board_view.view(), waiting.as_deref()),
    }
    let is_done = !board_view.view().own_units().any(|unit| unit.can_act);
    let end_turn = Button::new("End turn")
        .id(PromptButton::EndTurn)
        .primary(is_done)
        .tip("Let the next side move.")
        .refused(waiting.clone());
    if cx.action_button(turn.take_right(turn.size.x - 150.0, GAP), Action::EndTurn, end_turn) {
        request = Some(Request::EndTurn);
    }
    let none_ready = (!board_view.view().own_units().any(|unit| is_ready(&unit)))
        .then(|| "Every unit has finished".to_owned());
    let next = Button::new("Next unit")
        .captioned(Icon::NEXT, "Next")
        .tip("Select the next unit that can still do something.")
        .refused(waiting.clone().or(none_ready));
    if cx.action_button(turn.take_right(44.0, GAP), Action::NextUnit, next) {
        order_input.select_next(board_view, cx.ui.input.has_shift());
        if cx.ui.input.is_touch {
            (board_view.pointed, board_view.is_keyed) = (None, false);
        }
    }
    let waypoint = Button::new("Add a waypoint")
        .captioned(Icon::FLAG, "Via")
        .on(order_input.awaits_waypoint)
        .tip("Press this, and then a hex to route the move through. Shift-click does the same.");
    let mover = order_input.selected().and_then(|id| board_view.view().unit(id));
    let why = mover
        .is_none_or(|unit| unit.moves == 0)
        .then(|| "First select a unit that can move".to_owned());
    if cx.ui.button(
        turn.take_right(44.0, GAP),
        waypoint.hint(cx.key_name(Action::Waypoint)).refused(why),
    ) {
        order_input.add_waypoint();
        if order_input.awaits_waypoint {
            cx.tell("Now choose a hex to go through");
        }
    }
    let cannot_undo = (!can_undo)
        .then(|| "Only a move that rolled no dice and revealed nothing can be undone".to_owned());
    if cx.action_button(
        turn.take_right(44.0, GAP),
        Action::Undo,
        Button::new("Undo")
            .id(PromptButton::Undo)
            .captioned(Icon::UNDO, "Undo")
            .tip("Take the last move back.")
            .refused(cannot_undo),
    ) {
        request = Some(Request::Undo);
    }
    request
}

/// A line that says what to do next, or who is moving.
fn prompt(cx: &mut Context, place: Rect, view: &View, waiting: Option<&str>) {
    let press = if cx.ui.input.is_touch { "Tap" } else { "Click" };
    let text = match waiting {
        Some(why) => why.to_owned(),
        None if view.own_units().any(|unit| unit.can_act) => format!("{press} one of your units"),
        None => "Every unit has acted: end your turn".to_owned(),
    };
    let mut card = Card::default();
    card.styled(text, BODY, TEXT);
    let size = cx.ui.card_size(&card, place.size.x);
    let min = Vec2::new(place.centre().x - size.x / 2.0, place.max().y - 3.0 - size.y);
    cx.ui.floating_card(&card, Rect { min, size });
}

/// Why a verb cannot be used, if it cannot.
fn refusal(view: &View, unit: &Unit, verb: Verb, has_target: bool) -> Option<String> {
    if matches!(verb, Verb::Ability(_)) && verb.cost(view.class(unit)).is_some() && !unit.can_act {
        return Some("Too late: it must come before the unit's action".to_owned());
    }
    let unready = match verb {
        Verb::Ability(kind) => check_ready(view, unit, kind).err(),
        _ => (verb == Verb::Attack && !unit.can_act).then_some(Refusal::AlreadyActed),
    };
    let no_target = match verb {
        Verb::Attack => "No enemy can be attacked from here",
        Verb::Ability(kind) => kind.spec().no_target,
        Verb::Door if is_at_barred_gate(view, unit) => {
            return (!has_target).then(|| Refusal::BarredFromInside.to_string());
        }
        Verb::Door | Verb::Claim => "There is nothing to use it on from here",
    };
    unready.map(|why| why.to_string()).or_else(|| (!has_target).then(|| no_target.to_owned()))
}

fn id_of(verb: Verb) -> PromptButton {
    match verb {
        Verb::Attack => PromptButton::Attack,
        Verb::Ability(kind) => PromptButton::Ability(kind),
        Verb::Door => PromptButton::Door,
        Verb::Claim => PromptButton::Claim,
    }
}

fn is_at_barred_gate(view: &View, unit: &Unit) -> bool {
    let is_barred =
        |edge| check_order(view, unit, &Order::Door(edge)) == Err(Refusal::BarredFromInside);
    unit.at.borders().into_iter().any(is_barred)
}

/// A verb, what it costs the unit in movement, and its button.
type VerbButton = (Verb, Option<u8>, Button);

fn verb_buttons(view: &View, order_input: &OrderInput, unit: &Unit) -> Vec<VerbButton> {
    let class = view.class(unit);
    let has_target = |verb: Verb| order_input.orders().iter().any(|order| Verb::of(order) == verb);
    let attack = class.is_armed().then(|| {
        (Verb::Attack, "Pressing an enemy does the same, and moves first if it must.".to_owned())
    });
    let abilities = class
        .abilities
        .iter()
        .map(|&ability| (Verb::Ability(ability.kind), words::ability_rule_for(class, ability)));
    let handy = [
        (Verb::Door, "Open or shut a door, or a gate from inside, for 1 move."),
        (Verb::Claim, "Take a watchtower, for 1 move."),
    ];
    let handy = handy
        .into_iter()
        .filter(|&(verb, _)| {
            has_target(verb) || (verb == Verb::Door && is_at_barred_gate(view, unit))
        })
        .map(|(verb, tip)| (verb, tip.to_owned()));
    (attack.into_iter().chain(abilities).chain(handy).zip(1..))
        .map(|((verb, tip), digit)| {
            let button = Button::new(verb.name())
                .id(id_of(verb))
                .icon(verb.icon())
                .tip(tip)
                .hint(format!("{digit}"));
            (
                verb,
                verb.cost(class),
                button.on(order_input.choice.verb == Some(verb)).refused(refusal(
                    view,
                    unit,
                    verb,
                    has_target(verb),
                )),
            )
        })
        .collect()
}

/// As few rows as will do, the last of them in `place` and the rest above it.
fn verb_places(place: Rect, count: usize) -> Vec<Rect> {
    let most = (((place.size.x + GAP) / (NARROWEST_VERB + GAP)) as usize).max(1);
    let rows = count.div_ceil(most).max(1);
    let across = count.div_ceil(rows).max(1);
    let width = if rows > 1 { place.size.x } else { place.size.x.min(across as f32 * 80.0) };
    let size = Vec2::new(width, place.size.y);
    let row = |above: usize| {
        Rect::around(place.centre() - Vec2::Y * above as f32 * (place.size.y + GAP), size)
    };
    (0..rows).rev().flat_map(|above| row(above).columns(across, GAP)).take(count).collect()
}

/// Returns the one that was pressed.
fn draw_verbs(cx: &mut Context, places: &[Rect], buttons: Vec<VerbButton>) -> Option<Verb> {
    let mut pressed = None;
    for (index, (&rect, (verb, cost, button))) in places.iter().zip(buttons).enumerate() {
        if cx.ui.keyed_button(rect, DIGITS.get(index).copied(), button) {
            pressed = Some(verb);
        }
        if let Some(cost) = cost {
            // A tab on its top edge, with the mark that a move's cost has on the board.
            let centre = Vec2::new(rect.max().x - 14.0, rect.min.y + 3.0);
            let painter = &mut cx.ui.painter;
            painter.rect(Rect::around(centre, Vec2::new(27.0, 15.0)), 7.0, SIGHT);
            painter.icon(Icon::BOOT, centre - Vec2::X * 5.0, 10.0, PANEL);
            painter.text(&cost.to_string(), centre + Vec2::X * 5.5, 0.5, TAG, PANEL);
        }
    }
    pressed
}

/// A verb that needs no target is carried out at once.
fn take_up(
    verb: Verb,
    board_view: &mut BoardView,
    order_input: &mut OrderInput,
) -> Option<Request> {
    if let Verb::Ability(kind) = verb
        && matches!(kind.spec().aim, Aim::Nothing(_))
    {
        return Some(Request::Give(order_input.give(vec![Order::Use(kind, Target::Nothing)])));
    }
    order_input.toggle(board_view, verb);
    None
}
