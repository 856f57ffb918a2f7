//! Things to choose between, as cards: side by side, or on a phone one above another.

use glam::Vec2;

use crate::app::board_view::Portrait;
use crate::app::relic_emblems::Emblem;
use crate::app::soldier_card::SoldierCard;
use crate::gfx::{Icon, Painter, Rect};
use crate::scene::Color;
use crate::ui::materials::caption;
use crate::ui::theme::*;
use crate::ui::{Button, Card, DIGITS, Ui};

const WIDEST: f32 = 270.0;
const NARROWEST: f32 = 130.0;
/// The height of the name and the line under it.
const HEAD: f32 = 42.0;
const SHEET_MARGIN: f32 = 7.5;

pub enum Art {
    Group(Vec<Portrait>),
    /// A group round a fire.
    Camp(Vec<Portrait>),
    BeforeAndAfter(Portrait, Portrait),
    Relic(Emblem),
}

pub struct Pitch {
    pub name: String,
    /// A few words under the name.
    pub line: String,
    pub art: Art,
    pub words: Card,
    /// Why it cannot be picked, if it cannot.
    pub refusal: Option<String>,
}

/// Figures abreast, with those in the middle nearest.
pub fn stand_together(painter: &mut Painter, rect: Rect, group: &[Portrait]) {
    let count = group.len() as f32;
    let height = rect.size.y.min(rect.size.x / (0.5 + 0.27 * count));
    let step = ((rect.size.x - height * 0.7) / (count - 1.0).max(1.0)).min(height * 0.5);
    for is_near in [false, true] {
        for (index, portrait) in group.iter().enumerate() {
            let from_middle = index as f32 - (count - 1.0) / 2.0;
            if is_near == (from_middle.abs() < 0.75) {
                let size = Vec2::new(0.86, 1.0) * height * if is_near { 1.0 } else { 0.86 };
                portrait.stand(
                    painter,
                    Rect::around(rect.centre() + Vec2::X * from_middle * step, size),
                );
            }
        }
    }
}

impl Art {
    fn paint(&self, painter: &mut Painter, rect: Rect) {
        let side = rect.size.min_element();
        match self {
            _ if side < 20.0 => {}
            Self::Group(group) => stand_together(painter, rect, group),
            Self::Camp(group) => {
                stand_together(painter, rect, group);
                let fire = rect.centre() + Vec2::Y * side * 0.3;
                painter.glow(fire, side * 0.42, Color::hex(0xffa436).faded(0.55));
                painter.icon(
                    Icon::CROSS,
                    fire + Vec2::Y * side * 0.1,
                    side * 0.24,
                    RAISED.shaded(0.6),
                );
                painter.icon(Icon::FLAME, fire, side * 0.32, Color::hex(0xf2762c));
                painter.icon(
                    Icon::FLAME,
                    fire + Vec2::Y * side * 0.05,
                    side * 0.18,
                    Color::hex(0xffe28a),
                );
            }
            &Self::BeforeAndAfter(before, after) => {
                let size = Vec2::new(0.86, 1.0) * rect.size.y.min(rect.size.x * 0.78);
                let at = |shift: f32| rect.centre() + Vec2::X * shift * size.y;
                before.dimmed(true).stand(painter, Rect::around(at(-0.4), size * 0.66));
                after.stand(painter, Rect::around(at(0.24), size));
                painter.icon(Icon::ONWARD, at(-0.16), size.y * 0.13, ACCENT);
            }
            Self::Relic(emblem) => {
                painter.glow(rect.centre(), side * 0.55, ACCENT.faded(0.3));
                emblem.paint(painter, rect.centre(), side * if side > 90.0 { 0.37 } else { 0.5 });
            }
        }
    }
}

impl Pitch {
    pub fn text(&self) -> String {
        format!("{}: {}\n{}", self.name, self.line, self.words.text())
    }

    fn sheet_height(&self, painter: &Painter, width: f32) -> f32 {
        let room = width - 2.0 * GAP - SHEET_MARGIN * 8.0 / 3.0;
        self.words.size(painter, room).y + 2.0 * SHEET_MARGIN
    }

    /// `sheet` is the height of its words, which are left out if it is nothing.
    fn paint(&self, painter: &mut Painter, rect: Rect, sheet: f32, is_upright: bool) {
        let mut art = rect.inset(if sheet > 0.0 { GAP } else { 2.0 });
        if sheet > 0.0 {
            self.words.draw_on_parchment(painter, art.take_bottom(sheet, 2.0), SHEET_MARGIN);
        }
        let head = if is_upright {
            art.take_bottom(HEAD, 0.0)
        } else {
            art.take_right(art.size.x - (art.size.y * 1.7).clamp(70.0, art.size.x * 0.42), 0.0)
        };
        self.art.paint(painter, art);
        let mut head = Rect::around(head.centre(), head.size.with_y(head.size.y.min(38.0)));
        let color = if self.refusal.is_some() { QUIET } else { ACCENT };
        caption(painter, head.take_bottom(14.0, 0.0), &self.line, SMALL, TEXT);
        caption(painter, head, &self.name, HEADING, color);
    }
}

/// Each card's place, and the height of its words.
fn places(
    painter: &Painter,
    area: Rect,
    pitches: &[Pitch],
    picked: Option<usize>,
) -> Vec<(Rect, f32)> {
    let count = pitches.len() as f32;
    let width = ((area.size.x + GAP) / count - GAP).min(WIDEST);
    if area.size.x >= 560.0 && width >= NARROWEST {
        let sheet = pitches.iter().map(|it| it.sheet_height(painter, width)).fold(0.0, f32::max);
        let sheet = sheet.min(area.size.y - HEAD - 60.0);
        let height = (sheet + HEAD + 2.0 * GAP + width.min(190.0)).min(area.size.y);
        let row = Rect::around(area.centre(), Vec2::new((width + GAP) * count - GAP, height));
        return row.columns(pitches.len(), GAP).map(|rect| (rect, sheet)).collect();
    }
    let mut area = Rect::around(area.centre(), area.size.with_x(area.size.x.min(520.0)));
    let mut sheets = Vec::from_iter(pitches.iter().map(|it| it.sheet_height(painter, area.size.x)));
    let room = area.size.y - GAP * (count - 1.0);
    // Where they cannot all be read at once, only the one that is picked is unfolded.
    if sheets.iter().sum::<f32>() + 58.0 * count > room {
        for (index, sheet) in sheets.iter_mut().enumerate() {
            *sheet =
                if picked == Some(index) { sheet.min(room - 36.0 * count - 12.0) } else { 0.0 };
        }
    }
    let padded = |sheet: f32| if sheet > 0.0 { sheet + 10.0 } else { 0.0 };
    let head = ((room - sheets.iter().map(|&it| padded(it)).sum::<f32>()) / count).min(104.0);
    sheets.into_iter().map(|sheet| (area.take_top(head + padded(sheet), GAP), sheet)).collect()
}

/// Draws them in `area`. A press, or a card's digit, only picks it. Returns the room that they take.
pub fn pick(ui: &mut Ui, area: Rect, pitches: &[Pitch], picked: &mut Option<usize>) -> Rect {
    let places = places(&ui.painter, area, pitches, *picked);
    let is_upright = places.len() < 2 && area.size.x >= 560.0
        || places.get(1).is_some_and(|it| it.0.min.y == places[0].0.min.y);
    for (index, (pitch, &(rect, sheet))) in pitches.iter().zip(&places).enumerate() {
        let button = Button::new(&pitch.name).bare().on(*picked == Some(index));
        let button = button.hint((index + 1).to_string()).tip("Pick it. Nothing is settled yet.");
        if ui.keyed_button(rect, DIGITS.get(index).copied(), button.refused(pitch.refusal.clone()))
        {
            *picked = Some(index);
        }
        pitch.paint(&mut ui.painter, rect, sheet, is_upright);
        if *picked == Some(index) {
            SoldierCard::seal(&mut ui.painter, rect, Icon::TICK);
        }
    }
    places.first().zip(places.last()).map_or(area, |(a, b)| Rect::spanning(a.0.min, b.0.max()))
}
