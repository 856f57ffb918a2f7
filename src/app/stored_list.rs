//! What the lists of saves, replays and maps have in common.

use std::time::{Duration, UNIX_EPOCH};

use glam::Vec2;

use super::context::Context;
use super::screen::Destination;
use super::words::capitalised;
use crate::gfx::{Icon, Rect};
use crate::platform;
use crate::storage::{Entry, Error, FileKind};
use crate::ui::theme::*;
use crate::ui::{Button, Card};

/// Such as `2026-03-01 18:30`, on the player's own clock.
pub fn local_time(time: u64) -> String {
    let local = time.saturating_add_signed(platform::utc_offset(time));
    // The last second of the year 9999 is as far as it can be written.
    let local = UNIX_EPOCH + Duration::from_secs(local.min(253_402_300_799));
    humantime::format_rfc3339_seconds(local).to_string()[..16].replace('T', " ")
}

/// What is stored of a kind. If that cannot be found out, it says so.
pub fn entries(cx: &mut Context, kind: FileKind) -> Vec<Entry> {
    let (entries, error) = cx.storage.list(kind);
    if let Some(why) = error {
        cx.warn(format!("Cannot look for what is stored: {why}."));
    }
    entries
}

pub fn cannot_open(cx: &mut Context, entry: &Entry, why: &Error) {
    let (title, place) = (entry.title(), cx.storage.place(entry));
    cx.warn(match why {
        Error::Record(_) => {
            format!("“{title}” cannot be opened: {why}. It has been left untouched, as {place}.")
        }
        _ => format!("“{title}” cannot be opened: {why}."),
    });
}

/// Where playing on from a save, an autosave or a half-bought squad leads.
pub fn resume(cx: &mut Context, entry: &Entry) -> Option<Destination> {
    let opened = if entry.kind() == FileKind::Squads {
        let purchase = cx.storage.open_purchase(entry);
        purchase.map(|it| Destination::BuySquad(Box::new(it), Some(entry.clone())))
    } else {
        let autosave = (entry.kind() == FileKind::Autosaves).then(|| entry.clone());
        let session = cx.storage.open_battle(entry);
        session.map(|session| Destination::Battle { session: Box::new(session), autosave })
    };
    opened.map_err(|why| cannot_open(cx, entry, &why)).ok()
}

/// The words on one entry's button.
#[derive(Default)]
pub struct Row {
    pub title: String,
    /// A word for its kind or its result, beside the title.
    pub tag: String,
    pub details: Vec<String>,
}

impl Row {
    pub fn height(details: usize) -> f32 {
        28.0 + 15.0 * details as f32
    }

    /// Returns whether it was pressed.
    pub fn show(&self, cx: &mut Context, rect: Rect, button: Button) -> bool {
        let is_pressed = cx.ui.button(rect, button.showing("").heading(&self.title));
        let (painter, width) = (&mut cx.ui.painter, rect.size.x - 2.0 * PADDING);
        let top = rect.centre().y - 7.5 * self.details.len() as f32;
        let mut left = Vec2::new(rect.min.x + PADDING, top - 1.0);
        let tag = painter.fitted(&self.tag, TAG, width / 2.0);
        painter.text(&tag, left + Vec2::X * width, 1.0, TAG, ACCENT);
        let room = width - painter.width_of(&tag, TAG) - GAP;
        let (title, style) = painter.squeezed(&self.title, STRONG, room);
        painter.text(&title, left, 0.0, style, TEXT);
        left.y += 2.0;
        for line in &self.details {
            left.y += 15.0;
            let (line, style) = painter.squeezed(line, SMALL, width);
            painter.text(&line, left, 0.0, style, QUIET);
        }
        is_pressed
    }
}

/// Asks, and deletes if told to. Returns whether it has been answered.
pub fn confirm_deletion(cx: &mut Context, entry: &Entry) -> bool {
    let time = cx.storage.time_of(entry).map(|time| format!(", from {},", local_time(time)));
    let (what, time) = (capitalised(&entry.in_words()), time.unwrap_or_default());
    let card = Card::saying(format!("{what}{time} will be gone for good."));
    let buttons = vec![
        Button::new("Delete").tip("Remove it for good."),
        Button::new("Keep it").primary(true).tip("Change nothing."),
    ];
    let pressed = cx.ui.ask("Delete?", &card, buttons);
    if pressed == Some(0)
        && let Err(why) = cx.storage.delete(entry)
    {
        cx.warn(format!("Cannot delete: {why}."));
    }
    pressed.is_some()
}

/// The cross beside an entry.
pub fn delete_button(is_in_use: bool) -> Button {
    let refusal = is_in_use.then(|| capitalised(&Error::InUse.to_string()));
    let button = Button::delete().icon_only(Icon::CROSS);
    button.tip("Remove it for good.").refused(refusal)
}
