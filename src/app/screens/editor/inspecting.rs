//! What the inspector's rows do, and what presses on the board do for it.

use super::dialogs::Dialog;
use super::inspector::{Page, Question};
use super::sheet::Sheet;
use super::{Editor, choices, notices, pages, wording};
use crate::app::context::Context;
use crate::app::words::capitalised;
use crate::edit::check_footing;
use crate::formats::form::{Item, PartKind, Path, Shape, Subject, Value, Wanted};
use crate::formats::{place_text, quoted_text};
use crate::grid::Part;
use crate::scene::Pick;
use crate::ui::{Button, Typing};

/// Text that may be longer than this is typed on several lines.
const ONE_LINE: usize = 60;

pub fn part_of(pick: &Pick, kind: PartKind) -> Part {
    match kind {
        PartKind::Footing | PartKind::Face => Part::Face(pick.face),
        PartKind::Edge => Part::Edge(pick.nearest_edge),
        PartKind::Vertex => Part::Vertex(pick.nearest_vertex),
    }
}

impl Editor {
    fn item(&self, path: &[usize]) -> Option<&Item> {
        self.document.outline().get(path)
    }

    pub(super) fn page_sheet(&self, page: &Page, is_narrow: bool) -> Option<Sheet> {
        let (outline, columns) = (self.document.outline(), if is_narrow { 3 } else { 2 });
        Some(match page {
            Page::Details => pages::details(outline),
            Page::Story => pages::story(outline),
            Page::Classes => pages::classes(outline),
            Page::Item(path) => pages::item(&self.document, self.item(path)?),
            Page::Here(paths) => {
                pages::here(outline, &Vec::from_iter(paths.iter().filter_map(|it| self.item(it))))
            }
            Page::Choices(path) => choices::choices(outline, self.item(path)?, columns),
            Page::Pick(question, wanted) => {
                choices::pick(outline, self.item(&question.path)?, question, *wanted)
            }
            Page::SideOf(path) => choices::side_of(outline, self.item(path)?),
            Page::NewClass => choices::class_entry(outline, true, columns),
            Page::StockClass => choices::class_entry(outline, false, columns),
        })
    }

    /// Opens a thing, and has the camera find it.
    pub(super) fn show(&mut self, path: &[usize]) {
        if let Some(item) = self.document.outline().get(path) {
            self.inspector.show(self.document.outline(), item);
            self.seek_subject();
        }
    }

    pub(super) fn seek_subject(&mut self) {
        let subject = self.inspector.subject(self.document.outline());
        self.sought = subject.and_then(|it| Some(it.places().first()?.faces()[0]));
    }

    /// Begins to ask for a field's value, or for a list's new item.
    pub(super) fn ask(&mut self, cx: &mut Context, path: Path) {
        let Some(item) = self.item(&path) else { return };
        let question = Question::from(item);
        match item.field.single().shape {
            Shape::Switch => {
                let is_on = item.value == Value::Switch(true);
                self.set(cx, &path, Some(&(!is_on).to_string()));
            }
            Shape::Number(..) | Shape::Text(_) | Shape::Name => self.ask_to_type(question, None),
            Shape::Place(kind) => self.inspector.open(Page::Pick(question, Wanted::Place(kind))),
            Shape::Named(Subject::Unit) => self.inspector.open(Page::Pick(question, Wanted::Unit)),
            Shape::Named(_) | Shape::Word(_) | Shape::OneOf(_) => {
                self.inspector.open(Page::Choices(path))
            }
            Shape::Record(_) if item.form.is_some() => self.inspector.open(Page::Item(path)),
            Shape::Record(_) | Shape::List(_) => _ = self.answer(cx, &question, None, None),
        }
    }

    /// With `longest`, the text is for something new.
    pub(super) fn ask_to_type(&mut self, question: Question, longest: Option<u16>) {
        let Some(item) = self.item(&question.path) else { return };
        let (text, longest) = match (item.field.shape, longest) {
            (_, Some(longest)) => (String::new(), longest),
            (Shape::Number(..), _) => (item.number().map_or(String::new(), |it| it.to_string()), 4),
            (Shape::Text(longest), _) => (item.text().unwrap_or_default().to_owned(), longest),
            _ => (item.text().unwrap_or_default().to_owned(), 24),
        };
        let (is_long, longest) =
            (usize::from(longest) > ONE_LINE, text.chars().count().max(longest.into()));
        let typing =
            if is_long { Typing::multiline(text, longest) } else { Typing::new(text, longest) };
        self.dialog = Some(Dialog::Type(question, typing));
    }

    /// What was typed stays on the screen until the map has taken it.
    pub(super) fn run_typing(&mut self, cx: &mut Context, question: Question, mut typing: Typing) {
        self.dialog = None;
        let Some(item) = self.item(&question.path) else { return };
        let field = item.field;
        let is_new = question.variant.is_some() || matches!(field.shape, Shape::List(_));
        let range =
            if let Shape::Number(least, most) = field.shape { Some(least..=most) } else { None };
        let bounds = range.as_ref().map(|it| format!("from {} to {}", it.start(), it.end()));
        let title = match &bounds {
            _ if is_new => "What is said?".to_owned(),
            Some(bounds) => format!("{}, {bounds}", field.label),
            None => field.label.to_owned(),
        };
        let answer =
            typing.ask(&mut cx.ui, &title, Button::new("Done").tip("Put this in the map."));
        let typed = typing.text.trim();
        let is_over = match (answer, range.zip(bounds)) {
            (None, _) => false,
            (Some(false), _) => true,
            _ if typed.is_empty() && !is_new && !field.is_required() => {
                self.set(cx, &question.path, None)
            }
            (_, Some((range, bounds))) if !typed.parse().is_ok_and(|it| range.contains(&it)) => {
                cx.refuse(format!("Type a whole number {bounds}"));
                false
            }
            _ if typed.is_empty() => {
                cx.refuse("Type something first");
                false
            }
            _ if !is_new && item.text().is_some_and(|it| it.trim() == typed) => true,
            _ => self.answer(cx, &question, Some(&field.spelled(typed)), None),
        };
        if !is_over {
            self.dialog = Some(Dialog::Type(question, typing));
        }
    }

    pub(super) fn set(&mut self, cx: &mut Context, path: &[usize], ron: Option<&str>) -> bool {
        let is_done = self.change(cx, |document| document.set_field(path, ron)).is_some();
        if is_done {
            self.inspector.answered();
        }
        is_done
    }

    /// Fills a field or adds to a list, or else asks for what that still needs. Says whether the
    /// answer was taken.
    pub(super) fn answer(
        &mut self,
        cx: &mut Context,
        question: &Question,
        given: Option<&str>,
        naming: Option<(Path, String)>,
    ) -> bool {
        let (outline, path) = (self.document.outline(), &question.path);
        let Some(item) = outline.get(path) else { return false };
        let (is_list, holds_many) = (matches!(item.field.shape, Shape::List(_)), item.holds_many());
        let ron = match outline.answer(item, question.variant, given) {
            Ok(ron) => ron,
            Err(Wanted::Text(longest)) => {
                self.ask_to_type(question.clone(), Some(longest));
                return true;
            }
            Err(wanted) => {
                self.inspector.open(Page::Pick(question.clone(), wanted));
                return true;
            }
        };
        if let Some(listed) = item.listed(&ron).filter(|_| holds_many).map(|it| it.path.clone()) {
            return self.change(cx, |document| document.remove_item(&listed)).is_some();
        }
        let loses = item.children.iter().any(|it| it.is_written() && !ron.contains(&it.ron));
        let replaced = (loses && !is_list).then(|| capitalised(&wording::phrase(outline, item)));
        let Some(new) = self.change(cx, |document| document.fill(path, &ron, naming)) else {
            return false;
        };
        if let Some(old) = replaced {
            cx.tell(format!("“{old}” has been replaced. {}", notices::UNDO));
        }
        if !holds_many {
            self.inspector.answered();
            self.go_on_with(&new, is_list, given.is_some());
        }
        true
    }

    /// Opens what has just been added, and goes on picking if it began with one place of many.
    fn go_on_with(&mut self, path: &Path, is_added: bool, was_given: bool) {
        let Some(new) = self.document.outline().get(path) else { return };
        if is_added && !new.children.is_empty() {
            self.inspector.open(Page::Item(path.clone()));
        }
        let places =
            new.children.iter().find(|it| was_given && it.holds_many() && it.children.len() == 1);
        if let Some((list, Shape::Place(kind))) = places.map(|it| (it, it.field.single().shape)) {
            self.inspector.open(Page::Pick(list.into(), Wanted::Place(kind)));
        }
    }

    pub(super) fn remove(&mut self, cx: &mut Context, path: &[usize]) {
        let Some(item) = self.item(path) else { return };
        let gone = notices::removed(self.document.outline(), item);
        if self.change(cx, |document| document.remove_item(path)).is_some() {
            cx.tell(gone);
            self.inspector.close(path);
        }
    }

    pub(super) fn reorder(&mut self, cx: &mut Context, path: &[usize], is_up: bool) {
        let Some((&index, list)) = path.split_last() else { return };
        let other = if is_up { index.saturating_sub(1) } else { index + 1 };
        if self.change(cx, |it| it.swap_items(&[list, &[index.min(other)]].concat())).is_some() {
            self.inspector.follow([list, &[other]].concat());
        }
    }

    /// Answers the open question with what is pointed at.
    pub(super) fn take_pick(
        &mut self,
        cx: &mut Context,
        question: &Question,
        wanted: Wanted,
        pick: &Pick,
    ) {
        let (outline, draft) = (self.document.outline(), self.document.draft());
        let (ron, naming) = if let Wanted::Place(kind) = wanted {
            let ron = place_text(part_of(pick, kind));
            let is_listed = self.item(&question.path).is_some_and(|it| it.listed(&ron).is_some());
            if let (PartKind::Footing, false, Err(why)) =
                (kind, is_listed, check_footing(&draft.board, pick.face))
            {
                return cx.refuse(notices::left_out(draft, self.tools.symmetry, why));
            }
            (ron, None)
        } else {
            let Some((unit, name)) =
                outline.unit_at(pick.face).and_then(|it| Some((it, it.child("name")?)))
            else {
                return cx.refuse("There is no unit on that hex");
            };
            let free = || outline.free_name(Subject::Unit, &wording::title(outline, unit));
            let ron = quoted_text(&name.text().map_or_else(free, str::to_owned));
            (ron.clone(), name.text().is_none().then(|| (name.path.clone(), ron)))
        };
        self.answer(cx, question, Some(&ron), naming);
    }
}
