//! The campaigns that there are to play: opening one's file, updating it, and removing it.

use std::path::Path;

use serde_json::{Value, json};

use crate::app::context::Context;
use crate::app::screen::{Destination, Transition};
use crate::app::stored_list::{self, Row};
use crate::app::words::{capitalised, plural};
use crate::formats::{LARGEST_FILE, stock};
use crate::model::Campaign;
use crate::platform;
use crate::storage::{CampaignFile, CampaignId, Entry, Error, FileKind, Standing};
use crate::ui::theme::*;
use crate::ui::{Button, Card, Key, Typing};

const PER_PAGE: usize = 6;
const LONGEST_PATH: usize = 400;

pub struct CampaignList {
    /// The `path` of the campaign that is on the screen behind.
    current: Option<String>,
    /// `None` is the built-in one.
    entries: Vec<Option<Entry>>,
    page: usize,
    /// Those of the page on show. Only they are read.
    rows: Vec<Row>,
    step: Option<Step>,
}

enum Step {
    Path(Typing),
    /// With what the question says.
    Update(Box<CampaignFile>, Card),
    Remove(Entry),
    Refusal(Card),
}

fn go_to(path: Option<String>) -> Option<Transition> {
    Some(Transition::Replace(Destination::Campaign(path)))
}

/// How many of its missions are won, and how many victories are of missions that it does not have.
fn victories(cx: &Context, campaign: &Campaign) -> (usize, usize) {
    let progress = cx.storage.progress(&CampaignId::of(campaign)).unwrap_or_default();
    let won = campaign.missions.iter().filter(|it| progress.victory(&it.id).is_some()).count();
    (won, progress.victories.len() - won)
}

fn row(cx: &Context, entry: Option<&Entry>) -> Row {
    let read = match entry {
        Some(entry) => cx.storage.campaign(&entry.campaign_path()).map_err(|why| why.to_string()),
        None => stock::campaign().into_campaign().map_err(|it| it.headlines()),
    };
    let title = entry.map(|entry| entry.title().to_owned());
    match read {
        Ok(campaign) => {
            let (won, all) =
                (victories(cx, &campaign).0, plural(campaign.missions.len(), "mission"));
            let tag = if entry.is_none() { "built in" } else { "" }.to_owned();
            Row {
                title: title.unwrap_or(campaign.name),
                tag,
                details: vec![format!("{won} of {all} won")],
            }
        }
        Err(why) => {
            let (tag, details) = ("unreadable".to_owned(), vec![capitalised(&why)]);
            Row { title: title.unwrap_or_default(), tag, details }
        }
    }
}

fn refusal(why: &Error) -> Step {
    let mut card = Card::default();
    if let Error::Text(fault) = why {
        card.styled(capitalised(&format!("{}.", fault.cause)), BODY, TEXT);
        card.note(format!("{}, line {}, column {}", fault.file, fault.line, fault.column));
    } else if let Error::Missing = why {
        card.styled("There is no such file.", BODY, TEXT);
    } else {
        card.styled(capitalised(&format!("{why}.")), BODY, TEXT);
    }
    Step::Refusal(card)
}

impl CampaignList {
    pub fn new(cx: &mut Context, current: Option<String>) -> Self {
        let kept = stored_list::entries(cx, FileKind::CampaignFiles).into_iter().map(Some);
        let entries = [None].into_iter().chain(kept).collect();
        let mut list = Self { current, entries, page: 0, rows: Vec::new(), step: None };
        list.turn_to(cx, 0);
        list
    }

    fn pages(&self) -> usize {
        self.entries.len().div_ceil(PER_PAGE)
    }

    fn turn_to(&mut self, cx: &Context, page: usize) {
        self.page = page % self.pages();
        let shown = self.entries.iter().skip(self.page * PER_PAGE).take(PER_PAGE);
        self.rows = shown.map(|entry| row(cx, entry.as_ref())).collect();
    }

    /// Returns where to go, once it is closed.
    pub fn frame(&mut self, cx: &mut Context) -> Option<Transition> {
        if let Some((name, bytes)) = platform::browser().and_then(|browser| browser.take_file())
            && let Some(transition) = self.receive(cx, CampaignFile::read(&name, bytes))
        {
            return Some(transition);
        }
        match self.step.take() {
            None => return self.list(cx),
            Some(Step::Path(mut typing)) => {
                let open = Button::new("Open").tip("Read the file, and keep a copy of it.");
                let open = open.refused(typing.if_blank("Type a path"));
                match typing.ask(&mut cx.ui, "The campaign file's path", open) {
                    None => self.step = Some(Step::Path(typing)),
                    Some(true) => {
                        return self
                            .receive(cx, CampaignFile::read_at(Path::new(typing.text.trim())));
                    }
                    Some(false) => {}
                }
            }
            Some(Step::Update(file, card)) => {
                let buttons = vec![
                    Button::new("Update").tip("Play this file from now on."),
                    Button::cancel().primary(true).tip("Change nothing."),
                ];
                match cx.ui.ask("Update the campaign?", &card, buttons) {
                    None => self.step = Some(Step::Update(file, card)),
                    Some(0) => {
                        cx.storage.keep_campaign(&file);
                        return go_to(file.campaign.path);
                    }
                    Some(_) => {}
                }
            }
            Some(Step::Remove(entry)) => return self.confirm_removal(cx, entry),
            Some(Step::Refusal(card)) => {
                let back = vec![Button::back().primary(true).tip("Return to the list.")];
                if cx.ui.ask("It cannot be opened", &card, back).is_none() {
                    self.step = Some(Step::Refusal(card));
                }
            }
        }
        None
    }

    fn receive(
        &mut self,
        cx: &mut Context,
        file: Result<CampaignFile, Error>,
    ) -> Option<Transition> {
        let file = file.map_err(|why| self.step = Some(refusal(&why))).ok()?;
        match cx.storage.standing_of(&file) {
            Standing::New => cx.storage.keep_campaign(&file),
            Standing::Same => {}
            Standing::Different => {
                let mut card = Card::saying(format!(
                    "This file takes the place of the “{}” that you have. Your progress is kept.",
                    file.campaign.name
                ));
                if let (_, lost @ 1..) = victories(cx, &file.campaign) {
                    card.note(format!("It lacks {} that you have won.", plural(lost, "mission")));
                }
                self.step = Some(Step::Update(Box::new(file), card));
                return None;
            }
        }
        go_to(file.campaign.path)
    }

    fn confirm_removal(&mut self, cx: &mut Context, entry: Entry) -> Option<Transition> {
        let mut card =
            Card::saying(format!("The game's copy of “{}” will be gone.", entry.title()));
        card.note("Your progress stays, and is there if you open the file again.");
        let buttons = vec![
            Button::new("Remove").tip("Take it off the list."),
            Button::new("Keep it").primary(true).tip("Change nothing."),
        ];
        match cx.ui.ask("Remove the campaign?", &card, buttons) {
            None => self.step = Some(Step::Remove(entry)),
            Some(0) => match cx.storage.delete(&entry) {
                Ok(()) if self.current == Some(entry.campaign_path()) => return go_to(None),
                Ok(()) => *self = Self::new(cx, self.current.take()),
                Err(why) => cx.warn(format!("Cannot remove it: {why}.")),
            },
            Some(_) => {}
        }
        None
    }

    fn list(&mut self, cx: &mut Context) -> Option<Transition> {
        let (pages, row_height, mut transition) = (self.pages(), Row::height(1), None);
        let height = self.entries.len().min(PER_PAGE) as f32 * (row_height + GAP);
        let mut inside = cx.ui.dialog("Campaigns", 480.0, height + 2.0 * (CONTROL + GAP));
        let mut list = inside.take_top(height, GAP);
        for (entry, row) in self.entries.iter().skip(self.page * PER_PAGE).zip(&self.rows) {
            let mut place = list.take_top(row_height, GAP);
            let cross = entry.as_ref().map(|entry| (place.take_right(CONTROL, GAP), entry));
            let path = entry.as_ref().map(Entry::campaign_path);
            let label = if entry.is_some() { &row.title } else { "Built in" };
            let button = Button::new(label).on(path == self.current).tip("Play this campaign.");
            if row.show(cx, place, button) {
                match path.as_ref().map(|path| cx.storage.campaign(path)) {
                    Some(Err(why)) => self.step = Some(refusal(&why)),
                    Some(Ok(_)) | None => transition = go_to(path),
                }
            }
            if let Some((cross, entry)) = cross
                && cx
                    .ui
                    .button(cross, stored_list::delete_button(false).tip("Take it off the list."))
            {
                self.step = Some(Step::Remove(entry.clone()));
            }
        }
        let open = Button::new("Open a file…").tip("A campaign in one file, or a newer one of it.");
        if cx.ui.button(inside.take_top(CONTROL, GAP), open) {
            match platform::browser() {
                Some(browser) => browser.ask_for_file(LARGEST_FILE),
                None => self.step = Some(Step::Path(Typing::new("", LONGEST_PATH))),
            }
        }
        let next_place = (pages > 1).then(|| inside.take_right(inside.size.x / 2.0, GAP));
        if cx.ui.keyed_button(inside, Some(Key::Escape), Button::back().tip("Close the list.")) {
            transition = Some(Transition::Stay);
        }
        let next = Button::next_page().value(format!("{} of {pages}", self.page + 1));
        if next_place.is_some_and(|it| cx.ui.button(it, next.tip("Show more of the list."))) {
            self.turn_to(cx, self.page + 1);
        }
        transition
    }

    pub fn describe(&self) -> Value {
        let rows = self.rows.iter().map(|row| json!([row.title, row.tag, row.details]));
        let says = match &self.step {
            Some(Step::Update(_, card) | Step::Refusal(card)) => Some(card.text()),
            Some(Step::Path(_) | Step::Remove(_)) | None => None,
        };
        json!({ "rows": rows.collect::<Vec<_>>(), "says": says })
    }
}
