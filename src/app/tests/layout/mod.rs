//! Every screen and dialog, at every size, with a notice, and any prompt, card or tip showing.

mod battle;
mod campaign;
mod expedition;
mod screens;

use super::*;
use crate::gfx::Rect;
use crate::grid::Face;

/// A window in points, its pixels to a point, whether it is touched, and the interface scale.
type Device = (f32, f32, f32, bool, u16);

const PHONE: Device = (390.0, 844.0, 2.0, true, 100);
const PHONE_ENLARGED: Device = (390.0, 844.0, 2.0, true, 125);
const PHONE_ON_ITS_SIDE: Device = (844.0, 390.0, 2.0, true, 100);
const SMALL_WINDOW: Device = (900.0, 600.0, 1.0, false, 100);
const NETBOOK: Device = (1024.0, 640.0, 1.0, false, 100);

/// A harness that gathers what is wrong with each screen that it is shown.
struct Inspector {
    game: Harness,
    device: Device,
    faults: Vec<String>,
}

impl Inspector {
    fn new(mut game: Harness, device: Device) -> Self {
        let (width, height, density, is_touch, scale) = device;
        (game.is_touch, game.app.cx.settings.interface_scale) = (is_touch, scale);
        game.app.cx.settings.reduced_motion = true;
        game.resize(width, height, density);
        Self { game, device, faults: Vec::new() }
    }

    fn inspect(&mut self, when: &str) {
        self.game.app.cx.tell("A notice that is long enough to need two lines on a phone");
        self.game.frame();
        // A full atlas is emptied for the next frame, and must then hold the whole screen.
        if self.game.app.cx.ui.painter.is_incomplete() {
            self.game.frame();
            assert!(!self.game.app.cx.ui.painter.is_incomplete(), "{:?}, {when}", self.device);
        }
        let ui = &self.game.app.cx.ui;
        let mut fault =
            |what: String| self.faults.push(format!("{:?}, {when}: {what}", self.device));
        let is_on_screen =
            |rect: Rect| ui.screen().contains(rect.min) && ui.screen().contains(rect.max() - 0.5);
        let covers = |a: Rect, b: Rect| a.inset(0.25).overlap(b.inset(0.25)) > 0.0;
        assert!(!ui.buttons.is_empty() && !ui.obstacles.cards.is_empty());
        for (index, (label, rect)) in ui.buttons.iter().enumerate() {
            if !is_on_screen(*rect) {
                fault(format!("{label} is off the screen"));
            }
            if rect.size.min_element() * ui.painter.scale() / self.game.density < 30.0
                && rect.size.min_element() < 30.0
            {
                fault(format!("{label} is too small"));
            }
            for (other, _) in ui.buttons[..index].iter().filter(|it| covers(it.1, *rect)) {
                fault(format!("{label} overlaps {other}"));
            }
        }
        // Only a tip comes after the notice, and they know of every subject.
        let notice = ui.obstacles.cards.last().copied();
        for (index, &card) in ui.obstacles.cards.iter().enumerate() {
            if !is_on_screen(card) {
                fault(format!("a card is off the screen, at {card:?}"));
            }
            // A prompt's own button lies on it.
            let is_its_own = |rect: Rect| {
                ui.buttons.contains(&("Got it".to_owned(), rect))
                    && rect.kept_in(card) == rect
                    && card.max().x - rect.max().x < 8.0
            };
            for &rect in
                ui.obstacles.controls.iter().filter(|&&it| covers(it, card) && !is_its_own(it))
            {
                let label = ui.buttons.iter().find(|it| it.1 == rect).map_or("a field", |it| &it.0);
                fault(format!("a card at {card:?} covers {label}"));
            }
            if ui.obstacles.subjects.iter().any(|&it| covers(it, card)) && Some(card) == notice {
                fault(format!("a card at {card:?} covers what is being talked about"));
            }
            if ui.obstacles.cards[..index].iter().any(|&it| covers(it, card)) {
                fault(format!("a card at {card:?} covers another"));
            }
        }
        for text in ui.painter.cut.borrow().iter() {
            fault(format!("“{text}” is cut short"));
        }
    }

    /// Presses the buttons named in `route`, looking at each screen on the way.
    fn tour(&mut self, route: &str) {
        for label in route.split('/') {
            self.game.press(label);
            self.inspect(&format!("after {label}"));
        }
    }

    /// Where a face is drawn, if it is in the open.
    fn open_pixel(&self, face: Face) -> Option<Vec2> {
        let (pixel, ui) = (self.game.at(&face.to_string()), &self.game.app.cx.ui);
        let point = pixel / ui.painter.scale();
        let mut fixed = ui.obstacles.controls.iter().chain(&ui.obstacles.panels);
        (ui.screen().contains(point) && !fixed.any(|it| it.contains(point))).then_some(pixel)
    }

    /// Brings up the card about a face.
    fn point_at(&mut self, face: Face) {
        match self.open_pixel(face) {
            Some(pixel) if self.game.is_touch => self.game.click(pixel),
            Some(pixel) => self.game.send(&[Raw::Moved(pixel)]),
            None => return,
        }
        self.inspect(&format!("pointing at {face}"));
        if self.open_pixel(face).is_some_and(|it| {
            !self.game.app.cx.ui.is_open(it / self.game.app.cx.ui.painter.scale())
        }) {
            self.faults.push(format!("{:?}: the card about {face} covers it", self.device));
        }
    }

    #[track_caller]
    fn assert_squad_in_sight(&self) {
        let state = self.game.state();
        let own = state["units"].as_array().unwrap().iter().filter(|it| it["side"] == 0);
        let squad: Vec<Face> = own.map(|it| it["at"].as_str().unwrap().parse().unwrap()).collect();
        assert!(!squad.is_empty());
        for &face in squad.iter().filter(|it| it.distance(squad[0]) < 10) {
            assert!(self.open_pixel(face).is_some(), "{:?}: {face} is out of sight", self.device);
        }
    }

    /// Opens each button's tip in turn, by keyboard.
    fn read_tips(&mut self) {
        for stop in 0..self.game.app.cx.ui.buttons.len() {
            self.game.keys(&[Key::F6]);
            self.inspect(&format!("with tip {stop} open"));
            assert!(self.game.app.cx.ui.obstacles.cards.len() >= 2, "stop {stop} has no tip");
        }
        self.game.send(&[Raw::Moved(Vec2::ZERO)]);
    }

    fn finish(mut self) {
        self.faults
            .extend(self.game.app.cx.ui.untipped.iter().map(|it| format!("{it} has no tip")));
        assert!(self.faults.is_empty(), "\n{}", self.faults.join("\n"));
    }
}
