//! The rules in brief, and the controls.

use serde_json::{Value, json};

use crate::app::context::Context;
use crate::app::screen::{Screen, Transition};
use crate::ui::theme::*;
use crate::ui::{Action, Button, Card, Key};

const PAGES: [&str; 4] = ["Rules", "Mouse", "Keys", "Touch"];
const ABOUT: [&str; 4] = [
    "The rules in brief.",
    "Playing with a mouse or trackpad.",
    "Playing by keyboard alone.",
    "Playing on a phone or tablet.",
];

const RULES: [(&str, &str); 5] = [
    (
        "A turn",
        "Each unit moves, in as many parts as you like, and then acts once. Stepping beside an enemy ends its movement.",
    ),
    (
        "Faces",
        "Attack from higher ground. Bring a second unit round the far side of a target to flank it.",
    ),
    (
        "Edges",
        "Cover counts only on the border that an attack comes in by. Walls and doors stop sight; windows do not.",
    ),
    (
        "Corners",
        "Hold beacons, claim watchtowers, topple pillars. Bombs and lightning aim at corners, and never miss.",
    ),
    (
        "Fog",
        "You and the computer both know the land, but see enemies only by line of sight. Point at anything to learn what it does.",
    ),
];

const MOUSE: [(&str, &str); 9] = [
    ("Select, move, attack", "Click"),
    ("Add a waypoint", "Shift-click"),
    ("Take a choice back", "Right-click"),
    ("Pin an enemy's threat", "Click it"),
    ("Turn the 3D board", "Drag"),
    ("Pan the map", "Drag"),
    ("Pan either view", "Right-drag or Shift-drag"),
    ("Zoom", "Wheel or trackpad"),
    ("Skip an animation", "Click"),
];

const TOUCH: [(&str, &str); 7] = [
    ("Select a unit", "Tap"),
    ("Preview a move or attack", "Tap"),
    ("Carry it out", "Tap again"),
    ("Pan", "Drag"),
    ("Zoom", "Pinch"),
    ("Turn the 3D board", "Twist two fingers"),
    ("Tilt it", "Slide two fingers"),
];

#[derive(Default)]
pub struct Help {
    page: usize,
}

fn keys(cx: &Context) -> Vec<(&'static str, String)> {
    use Action::*;
    let fixed = [
        ("Move the cursor, or aim", "Arrows"),
        ("Select, move, attack", "Enter"),
        ("Choose an ability", "1 to 9"),
        ("Take back; menu", "Escape"),
    ];
    let groups: [(&str, &[Action]); 5] = [
        ("Pan", &[PanUp, PanLeft, PanDown, PanRight]),
        ("Turn", &[TurnLeft, TurnRight]),
        ("Zoom", &[ZoomIn, ZoomOut]),
        ("Mute", &[Mute]),
        ("Help", &[Help]),
    ];
    let singles = Action::ALL
        .into_iter()
        .take_while(|&(action, ..)| action != PanUp)
        .map(|(action, name, _)| (name, cx.key_name(action)));
    let groups = groups.map(|(name, actions)| {
        (name, actions.iter().map(|&it| cx.key_name(it)).collect::<Vec<_>>().join(" "))
    });
    fixed
        .into_iter()
        .map(|(what, key)| (what, key.to_owned()))
        .chain(singles)
        .chain(groups)
        .collect()
}

impl Screen for Help {
    fn frame(&mut self, cx: &mut Context) -> Transition {
        let mut card = Card::default();
        match PAGES[self.page] {
            "Rules" => RULES.iter().for_each(|&(title, text)| {
                _ = card.rule().styled(title, STRONG, ACCENT).styled(
                    text,
                    if cx.ui.is_narrow() { SMALL } else { BODY },
                    TEXT,
                )
            }),
            "Keys" => {
                keys(cx).into_iter().for_each(|(what, how)| _ = card.pair(what, how, SMALL, TEXT))
            }
            page => if page == "Mouse" { &MOUSE[..] } else { &TOUCH }
                .iter()
                .for_each(|&(what, how)| _ = card.pair(what, how, BODY, TEXT)),
        }
        let mut inside = cx.ui.dialog("Help", 520.0, 450.0);
        for (page, rect) in inside.take_top(34.0, PADDING).columns(PAGES.len(), 4.0).enumerate() {
            if cx.ui.button(rect, Button::new(PAGES[page]).on(page == self.page).tip(ABOUT[page])) {
                self.page = page;
            }
        }
        card.draw(&mut cx.ui.painter, inside.take_top(inside.size.y - CONTROL, 0.0));
        let is_done =
            cx.ui.keyed_button(inside, Some(Key::Escape), Button::new("Done").primary(true));
        if is_done || cx.take_action(Action::Help) { Transition::Back } else { Transition::Stay }
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn describe(&self, _: &Context) -> Value {
        json!({ "screen": "help" })
    }
}
