//! The rules in brief, and the controls.

use serde_json::{Value, json};

use crate::app::context::Context;
use crate::app::screen::{Screen, Transition};
use crate::ui::theme::*;
use crate::ui::{Action, Button, Card, Key};

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Rules,
    Works,
    Marks,
    Runs,
    Mouse,
    Keys,
    Touch,
}

const PAGES: [(Page, &str, &str); 7] = [
    (Page::Rules, "Rules", "The rules in brief."),
    (Page::Works, "Works", "Building, breaking, and blows that are shown ahead."),
    (Page::Marks, "Marks", "What is drawn on the board."),
    (Page::Runs, "Runs", "How an expedition goes."),
    (Page::Mouse, "Mouse", "Playing with a mouse or trackpad."),
    (Page::Keys, "Keys", "Playing by keyboard alone."),
    (Page::Touch, "Touch", "Playing on a phone or tablet."),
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

const WORKS: [(&str, &str); 5] = [
    (
        "Small works",
        "A button with a blue tab costs that many moves. It leaves the action, but must come before it.",
    ),
    (
        "Shelters",
        "Shields, barricades and parapets keep blades, bombs and bolts off the hex inside, which can still strike out.",
    ),
    (
        "Gates",
        "A gate opens only from inside. Gates and parapets take two blows; what falls leaves rubble.",
    ),
    (
        "Announced blows",
        "Rams and catapults mark red hexes a turn ahead. Step aside, shove the engine, or wall off the ram.",
    ),
    ("Waiting", "In a rout, a bloodless round scores 1 for the side nearest to the marked middle."),
];

const MARKS: [(&str, &str); 6] = [
    (
        "Health",
        "The number at a unit's feet. What a blow would take stands out of its bar, in white.",
    ),
    ("A gold diamond", "The unit can still act. Its portrait, at the top, selects it too."),
    (
        "Red numbers",
        "The most that enemies in sight could do there next turn, if all of them hit. Stripes and a skull: enough to fell the unit.",
    ),
    ("A red eye", "A step that draws overwatch."),
    ("Dark dots", "The middle of the board, which scores when nobody fights."),
    ("Tools", "This button, in a battle, has the sight ruler, the grid lens and the log."),
];

const RUNS: [(&str, &str); 5] = [
    (
        "An expedition",
        "A run of about an hour, across a chart to a stronghold. One defeat ends it, and no battle can be fought again.",
    ),
    (
        "The way",
        "Press a stop to see its land, its enemy and its reward, and then March. Roads run only onward.",
    ),
    (
        "The company",
        "The fallen stay fallen. Wounds go with you into the next battle, until they mend or you rest.",
    ),
    (
        "Rewards",
        "A rest, a recruit, a lesson for one soldier, or a relic that bends a rule for all.",
    ),
    (
        "Again",
        "A won run opens a harder tier and another company. Pass on a run's code, and others have the same way.",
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

const TOUCH: [(&str, &str); 9] = [
    ("Select a unit", "Tap"),
    ("Preview a move or attack", "Tap"),
    ("Carry it out", "Tap again"),
    ("Read about a button", "Hold it"),
    ("Read about a number", "Tap it"),
    ("Pan", "Drag"),
    ("Zoom", "Pinch"),
    ("Turn the 3D board", "Twist two fingers"),
    ("Tilt it", "Slide two fingers"),
];

#[derive(Default)]
pub struct Help {
    page: Page,
}

impl Help {
    pub fn on_expeditions() -> Self {
        Self { page: Page::Runs }
    }
}

fn keys(cx: &Context) -> Vec<(&'static str, String)> {
    use Action::*;
    let fixed = [
        ("Move the cursor, or aim", "Arrows"),
        ("Select, move, attack", "Enter"),
        ("Choose an ability", "1 to 9"),
        ("Take back; menu", "Escape"),
        ("Go to the buttons and their tips", "F6, then Tab"),
    ];
    let groups: [(&str, &[Action]); 5] = [
        ("Pan", &[PanUp, PanLeft, PanDown, PanRight]),
        ("Turn", &[TurnLeft, TurnRight]),
        ("Zoom", &[ZoomIn, ZoomOut]),
        ("Mute", &[Mute]),
        ("Help", &[Help]),
    ];
    let singles =
        Action::ALL.iter().take_while(|&&it| it != PanUp).map(|&it| (it.name(), cx.key_name(it)));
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

fn topics(card: &mut Card, topics: &[(&str, &str)]) {
    for &(title, text) in topics {
        card.rule().styled(title, STRONG, ACCENT).styled(text, BODY, TEXT);
    }
}

impl Screen for Help {
    fn frame(&mut self, cx: &mut Context) -> Transition {
        let mut card = Card::default();
        match self.page {
            Page::Rules => topics(&mut card, &RULES),
            Page::Works => topics(&mut card, &WORKS),
            Page::Marks => topics(&mut card, &MARKS),
            Page::Runs => topics(&mut card, &RUNS),
            Page::Keys => {
                for (what, how) in keys(cx) {
                    card.pair(what, how, SMALL, TEXT);
                }
            }
            Page::Mouse | Page::Touch => {
                for (what, how) in if self.page == Page::Mouse { MOUSE } else { TOUCH } {
                    card.pair(what, how, BODY, TEXT);
                }
            }
        }
        let height = (cx.ui.screen().size.y - 160.0)
            .clamp(460.0, if cx.ui.is_narrow() { 520.0 } else { 460.0 });
        // In the narrowest windows the tabs take a second row.
        let (columns, more) =
            if cx.ui.dialog_width(520.0) < 330.0 { (4, 38.0) } else { (PAGES.len(), 0.0) };
        let mut inside =
            cx.ui.dialog("Help", 520.0, (height + more).min(cx.ui.screen().size.y - 60.0));
        let tabs = inside.take_top(34.0 + more, PADDING).grid(columns, 34.0, 4.0);
        for (rect, (page, name, tip)) in tabs.zip(PAGES) {
            if cx.ui.button(rect, Button::new(name).on(page == self.page).tip(tip)) {
                self.page = page;
            }
        }
        card.draw(&mut cx.ui.painter, inside.take_top(inside.size.y - CONTROL, 0.0));
        let is_done = cx.ui.keyed_button(inside, Some(Key::Escape), Button::done().primary(true));
        if is_done || cx.take_action(Action::Help) { Transition::Back } else { Transition::Stay }
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn describe(&self, _: &Context) -> Value {
        json!({ "screen": "help" })
    }
}
