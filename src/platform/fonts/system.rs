//! The fonts of a desktop. They are not looked for until a letter is missing, and their files are
//! mapped into memory, not read.

use std::collections::HashMap;
use std::rc::Rc;

use fontdb::{Database, ID};
use glam::{UVec2, Vec2};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::TYPEFACE;
use super::face::{Face, Shaped, Sheet};
use super::families::{Wish, is_hidden, weight};
use super::run::{Language, Run};

type Finder = Box<dyn FnOnce(&mut Database)>;

pub struct Fonts {
    built_in: [Rc<Face>; 2],
    /// Fills the database, when that is first needed.
    finder: Option<Finder>,
    database: Database,
    locale: String,
    /// Regular and bold are apart, since one variable font may give both.
    opened: HashMap<(ID, bool), Option<Rc<Face>>>,
    orders: HashMap<Wish, Rc<[ID]>>,
    chosen: HashMap<(String, Wish), Option<Rc<Face>>>,
}

impl Fonts {
    /// Unit tests find none, so that they do not depend on the machine.
    pub fn of_system() -> Self {
        let finder = if cfg!(test) { |_: &mut Database| () } else { Database::load_system_fonts };
        Self::new(Box::new(finder), sys_locale::get_locale().unwrap_or_default())
    }

    pub(super) fn new(finder: Finder, locale: String) -> Self {
        let built_in = [false, true].map(|is_bold| {
            let face = Face::new(TYPEFACE[usize::from(is_bold)], 0, weight(is_bold));
            Rc::new(face.expect("the built-in fonts are sound"))
        });
        let (database, opened, orders, chosen) = Default::default();
        Self { built_in, finder: Some(finder), database, locale, opened, orders, chosen }
    }

    pub fn can_draw(&mut self, grapheme: &str) -> bool {
        self.face_for(grapheme, Language::Unknown, false).is_some()
    }

    /// How far a run moves the pen, in pixels.
    pub fn width(&mut self, run: Run<'_>) -> f32 {
        self.shape(run).iter().map(|(_, shaped)| shaped.width).sum::<f32>() * f32::from(run.pixels)
    }

    /// A picture of a run, in white unless it has colours. `pen` is the left end of its baseline.
    pub fn draw(&mut self, run: Run<'_>, size: UVec2, mut pen: Vec2) -> Vec<[u8; 4]> {
        let mut sheet =
            Sheet { size, texels: vec![[255, 255, 255, 0]; (size.x * size.y) as usize] };
        for (face, shaped) in self.shape(run) {
            face.draw(&shaped, run.pixels, pen, &mut sheet);
            pen.x += shaped.width * f32::from(run.pixels);
        }
        sheet.texels
    }

    /// Each stretch that has one face, from left to right. What no face has is the built-in box.
    fn shape(&mut self, run: Run<'_>) -> Vec<(Rc<Face>, Shaped)> {
        let mut stretches: Vec<(Rc<Face>, String)> = Vec::new();
        for grapheme in run.text.graphemes(true) {
            // A word stays in one face if it can, or its letters would not join.
            if let Some((_, text)) = stretches.last_mut().filter(|it| it.0.can_draw(grapheme)) {
                text.push_str(grapheme);
                continue;
            }
            let face = self.face_for(grapheme, run.language, run.is_bold);
            let face = face.unwrap_or_else(|| self.built_in[usize::from(run.is_bold)].clone());
            stretches.push((face, grapheme.to_owned()));
        }
        if run.is_right_to_left {
            stretches.reverse();
        }
        let shape = |(face, text): (Rc<Face>, String)| {
            let shaped = face.shape(&text, run.is_right_to_left);
            (face, shaped)
        };
        stretches.into_iter().map(shape).collect()
    }

    fn face_for(&mut self, grapheme: &str, language: Language, is_bold: bool) -> Option<Rc<Face>> {
        let is_emoji = grapheme.contains(|it| matches!(it, '\u{1f000}'..='\u{1faff}' | '\u{fe0f}'));
        let wish = Wish { language, is_bold, is_emoji };
        let key = (grapheme.to_owned(), wish);
        if let Some(known) = self.chosen.get(&key) {
            return known.clone();
        }
        let built_in = Some(self.built_in[usize::from(is_bold)].clone());
        let found = built_in.filter(|it| it.has(grapheme)).or_else(|| {
            let grapheme = String::from_iter(grapheme.nfc());
            let order = self.order(wish);
            order.iter().find_map(|&id| self.open(id, is_bold).filter(|it| it.can_draw(&grapheme)))
        });
        self.chosen.insert(key, found.clone());
        found
    }

    /// All the system's faces, from the most fitting down.
    fn order(&mut self, wish: Wish) -> Rc<[ID]> {
        if let Some(find) = self.finder.take() {
            find(&mut self.database);
        }
        let rank = || {
            let families = wish.families(&self.locale);
            let mut faces = Vec::from_iter(self.database.faces().filter(|it| !is_hidden(it)));
            faces.sort_by_cached_key(|face| wish.rank(face, &families));
            faces.iter().map(|face| face.id).collect()
        };
        self.orders.entry(wish).or_insert_with(rank).clone()
    }

    fn open(&mut self, id: ID, is_bold: bool) -> Option<Rc<Face>> {
        let open = || {
            // SAFETY: an installed font may be replaced, but is not changed in place.
            let (file, index) = unsafe { self.database.make_shared_face_data(id) }?;
            // It stays mapped for as long as the game runs.
            let file: &'static _ = Box::leak(Box::new(file));
            Face::new((**file).as_ref(), index, weight(is_bold)).map(Rc::new)
        };
        self.opened.entry((id, is_bold)).or_insert_with(open).clone()
    }
}

/// The one character that stands for a letter and its marks, if there is one.
pub fn composed(grapheme: &str) -> Option<char> {
    let mut letters = grapheme.nfc();
    letters.next().filter(|_| letters.next().is_none())
}
