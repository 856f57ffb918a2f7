//! Each unit's plate: its health as a number in its side's shape, a bar, and the marks of its state.

use glam::Vec2;

use super::crowd::{Crowd, Outline};
use super::emblem::{emblem, ink_on, shape};
use super::framing::open_middle;
use crate::gfx::{Icon, Painter, Rect, Type};
use crate::rules::{Field, Unit, UnitId, View};
use crate::scene::{Color, Pose, Viewpoint, palette};
use crate::ui::theme::*;

/// With hexes smaller than these, in points, a plate has no bar, or there is no plate.
const SMALLEST_WITH_BAR: f32 = 25.0;
const SMALLEST: f32 = 9.0;
/// With hexes smaller than this, a figurine's class cannot be made out.
const SMALLEST_KNOWN: f32 = 17.0;
/// Each point of health beyond this many adds less to a bar's length.
const LONG_BAR: f32 = 18.0;

pub struct Plate {
    pub unit: Unit,
    pub rect: Rect,
    pub figure: Outline,
    bar_length: f32,
    shows_class: bool,
}

/// A change to a unit's health that has not happened yet.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stake {
    pub loss: u8,
    pub gain: u8,
    /// What enemies might take on their turn.
    pub risk: u16,
}

impl Stake {
    pub fn loss(loss: u8) -> Self {
        Self { loss, ..Self::default() }
    }

    pub fn gain(gain: u8) -> Self {
        Self { gain, ..Self::default() }
    }

    pub(super) fn total(stakes: &[(UnitId, Self)], unit: &Unit) -> Self {
        stakes.iter().filter(|it| it.0 == unit.id).fold(Self::default(), |sum, (_, it)| Self {
            loss: sum.loss.saturating_add(it.loss),
            gain: sum.gain.saturating_add(it.gain),
            risk: sum.risk.max(it.risk),
        })
    }
}

/// Whether it is one of the player's own that can do no more this turn.
pub fn is_spent(view: &View, unit: &Unit) -> bool {
    view.is_own_turn() && Some(unit.side) == view.side && !unit.can_act && unit.moves == 0
}

/// Whether it is one of the player's own that has its action left.
pub fn awaits_orders(view: &View, unit: &Unit) -> bool {
    view.is_own_turn() && Some(unit.side) == view.side && unit.can_act
}

fn marks(view: &View, unit: &Unit) -> Vec<(Icon, Color)> {
    let mut marks = Vec::new();
    if view.is_ally(unit.side) {
        marks.push((Icon::ALLY, GOOD));
    }
    if unit.is_vip || view.protector_of(unit.id).is_some() {
        marks.push((Icon::STAR, ACCENT));
    } else if view.hunter_of(unit.id).is_some() {
        marks.push((Icon::TARGET, BAD));
    }
    marks.extend(unit.active_statuses().map(|status| (Icon::of_status(status), SIGHT)));
    marks
}

/// Puts each plate on its unit's base or, where that would hide a head, as near as there is room.
/// No preview moves a plate, so one that is pointed at stays under the pointer.
pub fn lay_out(viewpoint: &Viewpoint, view: &View, poses: &[Pose]) -> (Vec<Plate>, Crowd) {
    let (mut crowd, mut plates) = (Crowd::of(viewpoint, view, poses), Vec::new());
    let is_flat = viewpoint.look.is_flat();
    let rim = if is_flat { 0.66 } else { 0.5 * viewpoint.camera.angles().1.sin().abs() };
    for figure in crowd.figures.clone() {
        let Outline { unit, feet, radius, head, .. } = figure;
        if radius < SMALLEST {
            continue;
        }
        let height = (radius * 0.32).round().clamp(14.0, 20.0);
        let full = f32::from(view.class(&unit).health);
        let points = full.min(LONG_BAR + (full - LONG_BAR).max(0.0).sqrt());
        let has_bar = radius >= SMALLEST_WITH_BAR;
        let bar_length = if has_bar { points * (radius * 0.052).min(4.0) } else { 0.0 };
        let shows_class = !is_flat && radius < SMALLEST_KNOWN;
        let squares = 1 + usize::from(shows_class) + marks(view, &unit).len();
        let width = height * squares as f32 + if has_bar { bar_length + 4.0 } else { 0.0 };
        let size = Vec2::new(width, height);

        let over = Vec2::new(head.centre().x, head.min.y - height / 2.0 - 3.0);
        let (aside, up) = (Vec2::X * (width / 2.0 + 0.24 * radius), Vec2::NEG_Y * (height + 1.0));
        let base = feet + Vec2::Y * (rim * radius + 1.0);
        // Up its own legs, a plate is still plainly its own.
        let raised = |share: f32| base.lerp(feet - Vec2::Y * (0.1 * radius + height / 2.0), share);
        let centres = [
            base,
            raised(0.3),
            raised(0.55),
            raised(0.8),
            raised(1.0),
            over,
            raised(0.55) + aside,
            raised(0.55) - aside,
            over + up,
            over + up * 2.0,
            over + up * 3.0,
        ];
        let (rect, _) = crowd.find_room(unit.at, size, &centres);
        crowd.add_label(rect);
        plates.push(Plate { unit, rect, figure, bar_length, shows_class });
    }
    (plates, crowd)
}

impl Plate {
    /// A plate that had to go overhead points down at its owner.
    pub fn draw_pointer(&self, painter: &mut Painter) {
        let (rect, head) = (self.rect, self.figure.head);
        if rect.max().y > head.min.y {
            return;
        }
        let tip = Vec2::new(head.centre().x, head.min.y + 0.1 * self.figure.radius + 3.0);
        let (from, color) = (rect.centre(), palette::side(self.unit.side));
        let across = (tip - from).perp().normalize_or_zero();
        for (width, color) in [(5.0, PANEL), (2.8, color)] {
            painter.fill(&[from + across * width, from - across * width, tip], color);
        }
    }

    /// A unit's own name, if it has one and there is room left for it.
    pub fn draw_name(&self, painter: &mut Painter, view: &View, crowd: &mut Crowd) {
        let Some(name) = view.config.name_of(self.unit.id.0) else { return };
        let size = Vec2::new(painter.width_of(name, TAG), 13.0);
        let below = self.rect.centre() + Vec2::Y * (self.rect.size.y + size.y) / 2.0;
        let (rect, is_clear) = crowd.find_room(self.unit.at, size, &[below]);
        if is_clear && self.bar_length > 0.0 {
            painter.rimmed_text(name, rect.centre(), TAG, TEXT);
            crowd.add_label(rect);
        }
    }

    pub fn draw(&self, painter: &mut Painter, view: &View, stake: Stake) {
        let (unit, rect, height) = (&self.unit, self.rect, self.rect.size.y);
        let is_spent = is_spent(view, unit);
        let dimmed = |color: Color| color.mixed(RAISED, if is_spent { 0.55 } else { 0.0 });
        let mut place = rect.min + height / 2.0;
        if self.shows_class {
            let icon = Icon::of_class(view.class(unit));
            painter.rect(rect, height / 2.0, PANEL);
            painter.icon(icon, place + Vec2::X, height - 3.0, dimmed(TEXT));
            place.x += height;
        }
        let chip = place;
        place.x += height;
        if self.bar_length > 0.0 {
            let size = Vec2::new(self.bar_length, (height * 0.4).round());
            let bar = Rect { min: chip + Vec2::new(height / 2.0 + 2.0, -size.y / 2.0), size };
            let backing = Rect::spanning(bar.min.with_x(chip.x), bar.max() + Vec2::Y).inset(-2.0);
            painter.rect(backing, 3.0, PANEL);
            health_bar(painter, bar, view, unit, stake);
            place.x += self.bar_length + 4.0;
        }
        let color = dimmed(palette::side(unit.side).shaded(0.8));
        let rim = if awaits_orders(view, unit) { ACCENT } else { PANEL };
        painter.fill(&shape(chip, height / 2.0 + 1.5, unit.side), rim);
        painter.fill(&shape(chip, height / 2.0, unit.side), color);
        let size = (height * if unit.health < 100 { 0.72 } else { 0.52 }).round();
        let ink = if is_spent { TEXT } else { ink_on(unit.side) };
        painter.text(&unit.health.to_string(), chip, 0.5, Type { size, ..TAG }, ink);
        if awaits_orders(view, unit) {
            ready_mark(painter, chip - Vec2::Y * (height * 0.72 + 2.0), height * 0.26);
        }
        for (icon, color) in marks(view, unit) {
            painter.disc(place, height / 2.0, PANEL);
            painter.icon(icon, place, height * 0.76, color);
            place.x += height;
        }
    }
}

/// The diamond of a unit that can still act.
pub fn ready_mark(painter: &mut Painter, centre: Vec2, radius: f32) {
    for (size, color) in [(radius + 2.0, PANEL), (radius, ACCENT)] {
        let corners = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
        painter.fill(&corners.map(|corner| centre + corner * size), color);
    }
}

/// A notch for each point. What a blow would take stands proud of the bar, in white, and what
/// enemies might take is underlined.
pub fn health_bar(painter: &mut Painter, bar: Rect, view: &View, unit: &Unit, stake: Stake) {
    let full = view.class(unit).health.max(unit.health);
    let point = bar.size.x / f32::from(full);
    let stretch = |from: u8, to: u8| {
        let left = bar.min.x + point * f32::from(from);
        Rect::new(left, bar.min.y, point * f32::from(to - from), bar.size.y)
    };
    let color = if view.side.is_none() || view.is_friend(unit.side) { GOOD } else { BAD };
    let color = color.mixed(RAISED, if is_spent(view, unit) { 0.45 } else { 0.0 });
    let left = unit.health.saturating_sub(stake.loss);
    painter.pixel_rect(bar, HAIRLINE.mixed(PANEL, 0.3));
    painter.pixel_rect(stretch(0, left), color);
    if stake.risk > 0 {
        let at_risk = stretch(u16::from(left).saturating_sub(stake.risk) as u8, left);
        let line = Rect::new(at_risk.min.x, bar.max().y + 0.5, at_risk.size.x, 2.0);
        painter.pixel_rect(line, THREAT);
    }
    let healed = unit.health.saturating_add(stake.gain).min(full);
    for (from, to, color) in [(left, unit.health, Color::WHITE), (unit.health, healed, SIGHT)] {
        if from < to {
            let part = stretch(from, to);
            let proud = Rect::around(part.centre(), part.size + Vec2::Y * 6.0);
            painter.pixel_rect(proud.inset(-1.0), PANEL);
            painter.pixel_rect(proud, color);
        }
    }
    let pixel = 1.0 / painter.scale();
    if point >= 2.6 * pixel {
        for notch in 1..full {
            let line = Rect { size: bar.size.with_x(pixel), ..stretch(notch, notch) };
            painter.pixel_rect(line, PANEL.faded(0.5));
        }
    }
}

/// An arrow toward each enemy that lies beyond the window or under its panels.
pub fn point_off_screen(painter: &mut Painter, viewpoint: &Viewpoint, view: &View) {
    /// More arrows than this would be a wall of them.
    const MOST: usize = 12;
    let open = open_middle(viewpoint.viewport);
    // Upright, the open middle allows for the tallest panels that there can be.
    let slack = if viewpoint.viewport.y > viewpoint.viewport.x { 45.0 } else { 0.0 };
    let room = Rect::spanning(open.min - Vec2::Y * slack, open.max()).inset(10.0);
    let (screen, middle) = (room.inset(-50.0), room.centre());
    let mut drawn: Vec<Vec2> = Vec::new();
    for unit in view.enemies() {
        let pixel = viewpoint.project(viewpoint.look.ground(&view.board, unit.at));
        let Some(way) = pixel.filter(|&it| !screen.contains(it)).map(|it| it - middle) else {
            continue;
        };
        let place = middle + way * (room.size / 2.0 / way.abs()).min_element();
        if drawn.len() == MOST || drawn.iter().any(|it| it.distance(place) < 24.0) {
            continue;
        }
        let way = way.normalize();
        for (size, color) in [(12.0, PANEL), (10.0, palette::LINEN)] {
            let across = way.perp() * size;
            painter.fill(&[place + across, place - across, place + way * size * 2.2], color);
        }
        let icon = Icon::of_class(view.class(&unit));
        emblem(painter, place, 10.0, unit.side, Some(icon), 1.0);
        drawn.push(place);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Face;
    use crate::rules::testing::{BLUE, battle};
    use crate::scene::{Camera, Look, Timeline};

    #[test]
    fn in_a_crowd_no_plate_lies_across_a_head_or_another_plate_from_any_side() {
        let sides =
            ["Guard 3,3; Mage 3,2; Brute 2,3; Archer 2,4", "Brute 3,4; Scout 4,4; Guard 4,3"];
        let battle = battle(&["......."; 7], "", &sides);
        let (view, look, window) = (battle.view(BLUE), Look::Diorama, Vec2::new(1280.0, 800.0));
        let poses = Timeline::new(view.clone()).poses(look, false);
        for turn in 0..72 {
            let mut camera = Camera::fitted(look, &view.board, window, Vec2::ZERO);
            camera.focus = look.ground(&view.board, Face::new(3, 3));
            camera.distance = Camera::distance_for([36.0, 60.0, 90.0][turn % 3], window);
            camera.turn(turn as f32 * 0.37, [-0.55, -0.3, 0.08, 0.55][turn % 4]);
            let (plates, crowd) =
                lay_out(&camera.viewpoint(look, &view.board, window), view, &poses);
            assert_eq!(plates.len(), 7);
            for (index, plate) in plates.iter().enumerate() {
                let heads = crowd.figures.iter().map(|it| it.head);
                for other in heads.chain(plates[..index].iter().map(|it| it.rect)) {
                    assert_eq!(
                        plate.rect.inset(2.0).overlap(other),
                        0.0,
                        "{turn}: {}",
                        plate.unit.at
                    );
                }
            }
            let [from, to] = [0, 4].map(|id| crowd.figures[id].head.centre());
            for [a, b] in crowd.clear_stretches(from - 200.0, to + 200.0) {
                assert!(crowd.figures.iter().all(|it| !it.head.contains(a.midpoint(b))));
            }
            assert!(crowd.clear_stretches(from, from + 1.0).is_empty());
            assert_eq!(crowd.clear_stretches(-Vec2::ONE * 900.0, -Vec2::X * 900.0).len(), 1);
            let [guard, mage] = [0, 1].map(|id| plates[id].bar_length);
            assert!(guard > mage * 1.3, "more health is a longer bar");
        }
    }
}
