//! Which of the map's things the panel has open, and what it is asking for.

use crate::formats::form::{Item, Outline, Path, Role, Wanted};

#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    /// The map's own fields.
    Details,
    Story,
    Classes,
    /// An item of some list.
    Item(Path),
    /// Several things that are in one place.
    Here(Vec<Path>),
    /// The choices for a field, or for a new item of a list.
    Choices(Path),
    /// It waits for a press on the board.
    Pick(Question, Wanted),
    SideOf(Path),
    NewClass,
    StockClass,
}

/// A field to be set, or a list to be added to.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub path: Path,
    /// The variant that has been chosen for it, by its place in its family.
    pub variant: Option<usize>,
}

#[derive(Default)]
pub struct Inspector {
    /// From the outermost in. Each has the leaf that it is turned to, if it is too long for one.
    pages: Vec<(Page, usize)>,
    /// The leaf of the tool's own sheet.
    first_leaf: usize,
}

impl From<&Item> for Question {
    fn from(item: &Item) -> Self {
        Self { path: item.path.clone(), variant: None }
    }
}

impl Page {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Item(path) | Self::Choices(path) | Self::SideOf(path) => Some(path),
            Self::Pick(question, _) => Some(&question.path),
            Self::Details
            | Self::Story
            | Self::Classes
            | Self::Here(_)
            | Self::NewClass
            | Self::StockClass => None,
        }
    }

    fn is_question(&self) -> bool {
        !matches!(self, Self::Details | Self::Story | Self::Classes | Self::Item(_))
    }
}

impl Inspector {
    pub fn page(&self) -> Option<&Page> {
        self.pages.last().map(|it| &it.0)
    }

    pub fn leaf(&mut self) -> &mut usize {
        self.pages.last_mut().map_or(&mut self.first_leaf, |it| &mut it.1)
    }

    /// The innermost thing that is open.
    pub fn subject<'a>(&self, outline: &'a Outline) -> Option<&'a Item> {
        let mut inward = self.pages.iter().rev();
        inward.find_map(|it| if let Page::Item(path) = &it.0 { outline.get(path) } else { None })
    }

    pub fn open(&mut self, page: Page) {
        if !page.is_question() {
            self.answered();
        }
        self.pages.push((page, 0));
    }

    /// Opens a thing, with the way back leading through the trigger that it is part of.
    pub fn show(&mut self, outline: &Outline, item: &Item) {
        let owners = outline.owners(item);
        let has_page = |it: &&&Item| it.form.is_some();
        let mut chain = Vec::from_iter(owners.iter().filter(has_page));
        if chain.len() > 1 && chain[0].role() == Role::Side {
            chain.remove(0);
        }
        self.pages = chain.into_iter().map(|it| (Page::Item(it.path.clone()), 0)).collect();
    }

    /// Stays with the open thing, which is now elsewhere in the file.
    pub fn follow(&mut self, path: Path) {
        self.answered();
        if let Some((page, _)) = self.pages.last_mut() {
            *page = Page::Item(path);
        }
    }

    pub fn back(&mut self) {
        self.pages.pop();
    }

    /// Closes the page of something that has gone, and any whose paths its going has changed.
    pub fn close(&mut self, gone: &[usize]) {
        let Some((index, list)) = gone.split_last() else { return };
        let has_moved = |path: &Path| path.starts_with(list) && path.get(list.len()) >= Some(index);
        self.pages.retain(|it| !it.0.path().is_some_and(has_moved));
    }

    pub fn answered(&mut self) {
        while self.pages.pop_if(|it| it.0.is_question()).is_some() {}
    }

    /// How long each list on the way to each page is. If that changes, a path may mean another thing.
    pub fn bearings(&self, outline: &Outline) -> Vec<Vec<Option<usize>>> {
        let lengths = |path: &Path| {
            Vec::from_iter(
                (0..path.len()).map(|depth| Some(outline.get(&path[..depth])?.children.len())),
            )
        };
        self.pages.iter().map(|it| it.0.path().map_or(Vec::new(), lengths)).collect()
    }

    /// After an undo or a reload, closes the pages that may no longer be about the same thing.
    pub fn check_bearings(&mut self, outline: &Outline, before: &[Vec<Option<usize>>]) {
        let kept = self.bearings(outline).iter().zip(before).take_while(|(a, b)| a == b).count();
        self.pages.truncate(kept);
        // A list of places may be undone as it is picked; any other question is withdrawn.
        if !matches!(self.page(), Some(Page::Pick(Question { variant: None, .. }, _))) {
            self.answered();
        }
    }
}
