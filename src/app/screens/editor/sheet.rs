//! A column of rows in the tool panel, which is split into leaves if it is too long.

use glam::Vec2;

use super::edits::Edit;
use crate::app::board_view::Portrait;
use crate::gfx::{Icon, Painter, Rect, Type};
use crate::scene::Color;
use crate::ui::materials::caption;
use crate::ui::theme::*;
use crate::ui::{Button, Key, Ui};

const ROW: f32 = 32.0;
const SPACE: f32 = 4.0;
const LINE: f32 = 17.0;
const INDENT: f32 = 12.0;
const STEPPER: f32 = 32.0;
pub const FIGURES_IN_A_ROW: usize = 4;

#[derive(Default)]
pub struct Sheet {
    pub title: String,
    pub can_go_back: bool,
    /// Each with how far it is indented.
    pub rows: Vec<(u8, Row)>,
    /// These are on every leaf.
    pub footer: Vec<(Button, Edit)>,
}

pub enum Row {
    Heading(String),
    /// A list's name, with the button that adds to it.
    List(String, Button, Edit),
    Figure(Portrait),
    /// Choices that are shown as figures, each with its name.
    Figures(Vec<(Button, Edit, Portrait, String)>),
    Note(String, Color),
    /// A field: its name, its value, and what − and + do if it is a number.
    Field {
        label: String,
        value: String,
        is_set: bool,
        tip: String,
        press: Edit,
        steps: Option<[Option<Edit>; 2]>,
    },
    /// Something that opens, in a sentence, after a short name in its colour.
    Entry {
        badge: String,
        color: Color,
        text: String,
        press: Edit,
    },
    Buttons(Vec<(Button, Edit)>),
    Bar {
        label: String,
        value: String,
        share: f32,
        color: Color,
    },
    /// Discs of rising size, each with what it stands for.
    Key(Vec<(Color, String)>),
}

/// Text that is whole elsewhere, in a tip or a page, so may end in an ellipsis here.
fn shortened(painter: &Painter, text: &str, style: Type, width: f32) -> String {
    let mut shown = text.split_whitespace().take(40).collect::<Vec<_>>().join(" ");
    shown = shown.chars().take(120).collect();
    if painter.width_of(&shown, style) <= width {
        return shown;
    }
    painter.before_ellipsis(&shown, style, width).trim_end().to_owned() + "…"
}

fn badge_width(painter: &Painter, badge: &str) -> f32 {
    if badge.is_empty() { 0.0 } else { painter.width_of(badge, TAG) + GAP }
}

fn entry_lines(painter: &Painter, badge: &str, text: &str, width: f32) -> Vec<String> {
    const MOST: usize = 3;
    let room = width - 30.0 - badge_width(painter, badge);
    let mut lines = painter.wrapped(&text.chars().take(300).collect::<String>(), SMALL, room);
    if lines.len() > MOST {
        let rest = lines.split_off(MOST - 1).join(" ");
        lines.push(shortened(painter, &rest, SMALL, room));
    }
    lines
}

fn left_of(rect: Rect, indent: f32) -> Vec2 {
    Vec2::new(rect.min.x + indent, rect.centre().y)
}

fn buttons(ui: &mut Ui, rect: Rect, all: Vec<(Button, Edit)>) -> Option<Edit> {
    let places = rect.columns(all.len(), SPACE).zip(all);
    places.fold(None, |pressed, (rect, (button, edit))| {
        ui.button(rect, button).then_some(edit).or(pressed)
    })
}

impl Row {
    fn height(&self, painter: &Painter, width: f32) -> f32 {
        match self {
            Self::Heading(_) => 24.0,
            Self::Note(text, _) => painter.wrapped(text, SMALL, width).len() as f32 * LINE,
            Self::Entry { badge, text, .. } => {
                (entry_lines(painter, badge, text, width).len() as f32 * LINE + 10.0).max(ROW)
            }
            Self::Field { .. } | Self::Buttons(_) | Self::List(..) => ROW,
            Self::Figure(_) => 104.0,
            Self::Figures(_) => 88.0,
            Self::Bar { .. } => 26.0,
            Self::Key(_) => 24.0,
        }
    }

    fn show(self, ui: &mut Ui, mut rect: Rect) -> Option<Edit> {
        let mut pressed = None;
        match self {
            Self::Heading(text) => {
                let text = shortened(&ui.painter, &text, STRONG, rect.size.x);
                ui.painter.text(&text, left_of(rect, 2.0) + Vec2::Y * 2.0, 0.0, STRONG, QUIET);
            }
            Self::List(name, button, edit) => {
                let width =
                    (ui.painter.width_of(&name, STRONG) + 2.0 * GAP).max(rect.size.x - 150.0);
                ui.painter.text(&name, left_of(rect, 2.0), 0.0, STRONG, QUIET);
                pressed =
                    ui.button(rect.take_right(rect.size.x - width, 0.0), button).then_some(edit);
            }
            Self::Figure(portrait) => {
                ui.painter.rect(rect, CORNER, RAISED);
                let square = Vec2::splat(rect.size.y - 8.0);
                let [left, right] = [-0.55, 0.55]
                    .map(|it| Rect::around(rect.centre() + Vec2::X * it * square.x, square));
                portrait.stand(&mut ui.painter, left);
                portrait.paint(&mut ui.painter, right);
            }
            Self::Figures(all) => {
                for (rect, (button, edit, portrait, name)) in
                    rect.columns(FIGURES_IN_A_ROW, SPACE).zip(all)
                {
                    pressed = ui.button(rect, button.bare()).then_some(edit).or(pressed);
                    let mut inside = rect.inset(2.0);
                    caption(&mut ui.painter, inside.take_bottom(15.0, 0.0), &name, TINY, TEXT);
                    portrait.stand(&mut ui.painter, inside);
                }
            }
            Self::Note(text, color) => {
                for line in ui.painter.wrapped(&text, SMALL, rect.size.x) {
                    ui.painter.text(
                        &line,
                        left_of(rect.take_top(LINE, 0.0), 0.0),
                        0.0,
                        SMALL,
                        color,
                    );
                }
            }
            Self::Field { label, value, is_set, tip, press, steps } => {
                let steppers = steps.map(|it| (it, rect.take_right(2.0 * STEPPER + SPACE, SPACE)));
                let button = Button::new(&label).showing("").tip(tip);
                pressed = ui.button(rect, button).then_some(press);
                let (painter, inside) = (&mut ui.painter, rect.inset(10.0));
                let room = inside.size.x - painter.width_of(&label, BODY) - GAP;
                let (style, color) = if is_set { (STRONG, ACCENT) } else { (BODY, QUIET) };
                let value = shortened(painter, &value, style, room);
                painter.text(&label, left_of(inside, 0.0), 0.0, BODY, TEXT);
                painter.text(&value, left_of(inside, inside.size.x), 1.0, style, color);
                if let Some(([less, more], rect)) = steppers {
                    let step = |sign: &str, tip: &str, edit: Option<Edit>| {
                        let button = Button::new(format!("{label} {sign}")).showing(sign).tip(tip);
                        let why = edit.is_none().then(|| "That is its limit".to_owned());
                        (button.refused(why), edit.unwrap_or(Edit::Nothing))
                    };
                    let both =
                        vec![step("−", "Make it less.", less), step("+", "Make it more.", more)];
                    pressed = buttons(ui, rect, both).or(pressed);
                }
            }
            Self::Entry { badge, color, text, press } => {
                let label = if badge.is_empty() {
                    shortened(&ui.painter, &text, STRONG, 230.0)
                } else {
                    badge.clone()
                };
                let button = Button::new(label).showing("").tip("Open it, to see and change it.");
                pressed = ui.button(rect, button).then_some(press);
                let painter = &mut ui.painter;
                let lines = entry_lines(painter, &badge, &text, rect.size.x);
                let mut pen =
                    left_of(rect, 10.0) - Vec2::Y * LINE * (lines.len() as f32 - 1.0) / 2.0;
                painter.text(&badge, pen, 0.0, TAG, color);
                pen.x += badge_width(painter, &badge);
                for line in lines {
                    painter.text(&line, pen, 0.0, SMALL, TEXT);
                    pen.y += LINE;
                }
                painter.icon(Icon::ONWARD, left_of(rect, rect.size.x - 11.0), 13.0, QUIET);
            }
            Self::Buttons(all) => pressed = buttons(ui, rect, all),
            Self::Bar { label, value, share, color } => {
                let painter = &mut ui.painter;
                painter.rect(rect, 4.0, PANEL.shaded(0.7));
                if share > 0.0 {
                    let size = rect.size.with_x((rect.size.x * share).max(8.0));
                    painter.rect(Rect { size, ..rect }, 4.0, color.mixed(PANEL, 0.35));
                }
                let room = rect.size.x - painter.width_of(&value, STRONG) - 24.0;
                painter.text(
                    &shortened(painter, &label, BODY, room),
                    left_of(rect, 8.0),
                    0.0,
                    BODY,
                    TEXT,
                );
                painter.text(&value, left_of(rect, rect.size.x - 8.0), 1.0, STRONG, TEXT);
            }
            Self::Key(steps) => {
                for (index, (rect, (color, text))) in
                    rect.columns(steps.len(), 0.0).zip(steps).enumerate()
                {
                    ui.painter.disc(left_of(rect, 11.0), 4.0 + 2.2 * index as f32, color);
                    ui.painter.text(&text, left_of(rect, 26.0), 0.0, SMALL, TEXT);
                }
            }
        }
        pressed
    }
}

impl Sheet {
    pub fn titled(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    pub fn add(&mut self, row: Row) {
        self.rows.push((0, row));
    }

    pub fn note(&mut self, text: impl Into<String>) {
        self.add(Row::Note(text.into(), QUIET));
    }

    /// Buttons in rows of so many.
    pub fn grid(&mut self, mut all: Vec<(Button, Edit)>, columns: usize) {
        while !all.is_empty() {
            let rest = all.split_off(columns.min(all.len()));
            self.add(Row::Buttons(std::mem::replace(&mut all, rest)));
        }
    }

    fn heights(&self, painter: &Painter, width: f32) -> Vec<f32> {
        let height =
            |(depth, row): &(u8, Row)| row.height(painter, width - INDENT * f32::from(*depth));
        self.rows.iter().map(|row| height(row) + SPACE).collect()
    }

    fn frame_height(&self) -> f32 {
        ROW + if self.footer.is_empty() { 0.0 } else { ROW + 2.0 * SPACE }
    }

    /// What it needs, if it may have `most`.
    pub fn height(&self, painter: &Painter, width: f32, most: f32) -> f32 {
        (self.frame_height() + self.heights(painter, width).iter().sum::<f32>()).min(most)
    }

    /// Where each leaf begins. A heading stays with what follows it.
    fn leaves(&self, heights: &[f32], room: f32) -> Vec<usize> {
        let (mut starts, mut used) = (vec![0], 0.0);
        for (index, height) in heights.iter().enumerate() {
            let is_heading = matches!(self.rows[index].1, Row::Heading(_) | Row::List(..));
            let next = heights.get(index + 1).filter(|_| is_heading).unwrap_or(&0.0);
            if used > 0.0 && used + height + next > room + 0.5 {
                starts.push(index);
                used = 0.0;
            }
            used += height;
        }
        starts
    }

    /// Draws one leaf, and turns to another if asked.
    pub fn show(self, ui: &mut Ui, mut area: Rect, leaf: &mut usize) -> Option<Edit> {
        let heights = self.heights(&ui.painter, area.size.x);
        let starts = self.leaves(&heights, area.size.y - self.frame_height());
        let (count, mut pressed) = (starts.len(), None);
        *leaf = (*leaf).min(count - 1);
        let shown = starts[*leaf]..starts.get(*leaf + 1).copied().unwrap_or(heights.len());
        let is_over = ui.input.pointer.is_some_and(|it| area.contains(it)) && !ui.is_inert;
        let mut header = area.take_top(ROW, SPACE);
        if self.can_go_back {
            let rect = Rect { size: Vec2::splat(ROW), ..header };
            (header.min.x, header.size.x) = (header.min.x + ROW + GAP, header.size.x - ROW - GAP);
            let back = Button::back().icon_only(Icon::BACKWARD).tip("Close this page.");
            pressed = ui.button(rect, back).then_some(Edit::Back);
        }
        if count > 1 {
            let more =
                Button::next_page().showing(format!("More {}/{count}", *leaf + 1)).hint("PageDown");
            if ui.keyed_button(header.take_right(76.0, GAP), Some(Key::PageDown), more) {
                *leaf = (*leaf + 1) % count;
            } else if ui.take_key(&[Key::PageUp]) || (is_over && ui.input.scrolled_pages > 0.0) {
                *leaf = leaf.saturating_sub(1);
            } else if is_over && ui.input.scrolled_pages < 0.0 {
                *leaf += 1;
            }
        }
        let title = shortened(&ui.painter, &self.title, STRONG, header.size.x - 2.0);
        ui.painter.text(&title, left_of(header, 2.0), 0.0, STRONG, TEXT);
        let footer = (!self.footer.is_empty()).then(|| area.take_bottom(ROW, 0.0));
        for ((depth, row), height) in
            self.rows.into_iter().zip(heights).take(shown.end).skip(shown.start)
        {
            let mut rect = area.take_top(height - SPACE, SPACE);
            for _ in 0..depth {
                ui.painter.pixel_rect(
                    Rect::new(rect.min.x + 4.0, rect.min.y - SPACE, 2.0, height),
                    HAIRLINE,
                );
                (rect.min.x, rect.size.x) = (rect.min.x + INDENT, rect.size.x - INDENT);
            }
            pressed = row.show(ui, rect).or(pressed);
        }
        footer.and_then(|rect| buttons(ui, rect, self.footer)).or(pressed)
    }
}
