//! An illustrated map of a journey, in ink and wash on parchment. Dusk lies over it, and is driven
//! back round the stops that are done and the beacons that they light.

mod countryside;
mod drawing;
mod lines;
mod plan;
mod sketches;
mod tokens;

use glam::Vec2;

use self::drawing::Drawing;
pub use self::plan::{Chart, Land, Place, Region, Stop, StopState, Token};
use self::sketches::{INK, Sketch};
use super::context::Context;
use crate::gfx::{Painter, Rect};
use crate::scene::Color;
use crate::ui::Button;
use crate::ui::materials::parchment;
use crate::ui::theme::*;

const BORDER: f32 = 10.0;
const DUSK: Color = Color::hex(0x1b2a6e);
const KINDLING_SECONDS: f32 = 1.6;

/// Keep one for as long as the chart is on show: it holds the drawing.
#[derive(Default)]
pub struct ChartView {
    drawn: Option<(Land, Drawing)>,
    /// How long it has been on show with nothing over it.
    seconds: f32,
}

impl ChartView {
    /// Fills `rect`, and returns the stop that was pressed.
    pub fn show(&mut self, cx: &mut Context, rect: Rect, chart: &Chart) -> Option<usize> {
        let is_kindling = self.seconds < KINDLING_SECONDS
            && !cx.settings.reduced_motion
            && chart.stops.iter().any(|stop| stop.is_fresh);
        let kindled = if is_kindling { self.seconds / KINDLING_SECONDS } else { 1.0 };
        if is_kindling && !cx.ui.is_inert {
            (self.seconds, cx.is_busy) = (self.seconds + cx.seconds.min(0.2), true);
        }
        let (painter, inside) = (&mut cx.ui.painter, rect.inset(BORDER));
        if inside.size.min_element() < 40.0 {
            return None;
        }
        self.drawn.take_if(|(land, drawing)| *land != chart.land || drawing.rect != inside);
        let fresh = || (chart.land.clone(), Drawing::new(painter, inside, &chart.land));
        let drawing = &self.drawn.get_or_insert_with(fresh).1;
        parchment(painter, rect);
        draw_land(painter, drawing, chart);
        draw_light(painter, drawing, chart, kindled);
        draw_names(painter, drawing, chart);
        let mut pressed = None;
        let stops = chart.stops.iter().zip(&chart.land.places).zip(&drawing.tokens);
        for (index, ((stop, place), &rect)) in stops.enumerate() {
            tokens::token(&mut cx.ui.painter, rect, stop, chart.selected == Some(index));
            let button = Button::new(&place.name).tip(&stop.tip).refused(stop.refusal.clone());
            pressed = cx.ui.button(rect, button.over_token()).then_some(index).or(pressed);
        }
        pressed
    }
}

fn draw_land(painter: &mut Painter, drawing: &Drawing, chart: &Chart) {
    for (corners, color) in &drawing.wash {
        painter.gradient(corners.map(|corner| (corner, *color)));
    }
    for (bank, color) in [(2.0, INK.mixed(Color::hex(0x4f8794), 0.55)), (0.0, Color::hex(0x86b9c0))]
    {
        for river in &drawing.rivers {
            // It widens as it goes, by reaches that overlap.
            for start in (0..river.len()).step_by(4) {
                let width = (1.5 + 6.0 * start as f32 / river.len() as f32) * drawing.scale;
                painter.stroke(&river[start..river.len().min(start + 6)], width + bank, color);
            }
        }
    }
    for (road, &(from, to)) in drawing.roads.iter().zip(&chart.land.roads) {
        if let Some((from, to)) = chart.stops.get(from).zip(chart.stops.get(to)) {
            tokens::road(painter, road, [from.state, to.state], drawing.scale);
        }
    }
    drawing.sketches.iter().for_each(|sketch| sketch.draw(painter, 1.0));
}

/// `kindled` is how far the light of a fresh stop has spread, from 0 to 1.
fn draw_light(painter: &mut Painter, drawing: &Drawing, chart: &Chart, kindled: f32) {
    let (mut lights, mut fires) = (Vec::new(), Vec::new());
    let (rect, scale) = (drawing.rect, drawing.scale);
    let reach = (rect.size.element_product() / chart.stops.len().max(1) as f32).sqrt();
    for (stop, token) in chart.stops.iter().zip(&drawing.tokens) {
        let strength = if stop.is_fresh { kindled } else { 1.0 };
        match stop.state {
            StopState::Done => {
                lights.push((token.centre(), reach * (0.8 + 0.2 * strength)));
                let lit = stop.lights.iter().filter_map(|&beacon| drawing.beacons.get(beacon));
                fires.extend(lit.map(|&at| (at, strength)));
            }
            StopState::Open => lights.push((token.centre(), reach * 0.8)),
            StopState::Ahead | StopState::PassedBy => {}
        }
    }
    lights.extend(fires.iter().map(|&(at, strength)| (at, reach * 1.25 * strength + 0.01)));
    let cells = (rect.size / 30.0).ceil();
    let node = |x: u32, y: u32| {
        let at = rect.min + rect.size * Vec2::new(x as f32, y as f32) / cells;
        let darkness = |&(light, reach): &(Vec2, f32)| {
            (at.distance(light) / reach * 1.6 - 0.6).clamp(0.0, 1.0)
        };
        (at, DUSK.faded(0.33 * lights.iter().map(darkness).product::<f32>()))
    };
    let row = |y| Vec::from_iter((0..=cells.x as u32).map(|x| node(x, y)));
    for pair in Vec::from_iter((0..=cells.y as u32).map(row)).windows(2) {
        for (above, below) in pair[0].windows(2).zip(pair[1].windows(2)) {
            painter.gradient([above[0], above[1], below[1], below[0]]);
        }
    }
    for (at, strength) in fires {
        let smoke = lines::wandering(
            at,
            at + Vec2::new(14.0, -62.0) * scale,
            4.0,
            7.0 * scale,
            at.x as u32,
        );
        for (height, reach) in smoke.windows(2).enumerate().filter(|it| rect.contains(it.1[1])) {
            let share = height as f32 / smoke.len() as f32;
            let color = INK.mixed(TEXT, 0.35).faded(0.55 * (1.0 - share) * strength);
            painter.stroke(reach, (1.5 + 5.0 * share) * scale, color);
        }
        let heart = at - Vec2::Y * 8.0 * scale;
        painter.glow(
            heart,
            46.0 * scale * strength + 1.0,
            Color::hex(0xffa436).faded(0.4 * strength),
        );
        painter.glow(heart, 24.0 * scale, Color::hex(0xfff0a8).faded(0.75 * strength));
        if let Some(flame) = Sketch::new("Flame", at, scale, [0; 2]) {
            flame.draw(painter, (strength * 2.0).min(1.0));
        }
    }
    for (margin, width) in [(0.0, 1.6), (-3.5, 0.7)] {
        painter.outline(&painter.rounded(rect.inset(margin), 0.0), width, INK.faded(0.85));
    }
}

fn draw_names(painter: &mut Painter, drawing: &Drawing, chart: &Chart) {
    let style = drawing.label_type;
    for (at, name) in &drawing.regions {
        for offset in Painter::regular(Vec2::ZERO, 1.4, 4) {
            painter.text(name, *at + offset, 0.5, style, PARCHMENT.faded(0.4));
        }
        painter.text(name, *at, 0.5, style, INK);
    }
    // The selected one is always named, and any name that it would lie over gives way.
    let selected = chart.selected.and_then(|index| drawing.labels.get(index));
    for (index, (&(rect, is_clear), place)) in
        drawing.labels.iter().zip(&chart.land.places).enumerate()
    {
        let is_selected = chart.selected == Some(index);
        let is_clear = is_clear && selected.is_none_or(|it| it.0.overlap(rect.inset(1.0)) == 0.0);
        let fits = !place.name.is_empty() && rect.size.x <= drawing.rect.size.x;
        if fits && (is_clear || is_selected) {
            tokens::label(painter, rect, &place.name, style, is_selected);
        }
    }
}
