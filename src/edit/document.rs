//! A map being edited. Its text is the truth, so that comments and layout come through untouched.

use std::cell::OnceCell;

use super::error::EditError;
use crate::board::Board;
use crate::formats::form::Outline;
use crate::formats::{Diagnostic, Draft, Habits, Source, read_unfinished};
use crate::grid::Extent;
use crate::model::Scenario;

pub struct Document {
    source: Source,
    scenario: Scenario,
    draft: Draft,
    findings: Vec<Diagnostic>,
    outline: OnceCell<Outline>,
    habits: Habits,
    undo: Vec<Splice>,
    redo: Vec<Splice>,
}

/// A change to the text: `length` bytes at `start` give way to `text`.
struct Splice {
    start: usize,
    length: usize,
    text: String,
}

impl Splice {
    fn between(from: &str, to: &str) -> Self {
        let shared = |(a, b): (char, char)| (a == b).then_some(a.len_utf8());
        let start: usize = from.chars().zip(to.chars()).map_while(shared).sum();
        let (from, to) = (&from[start..], &to[start..]);
        let tail: usize = from.chars().rev().zip(to.chars().rev()).map_while(shared).sum();
        Self { start, length: from.len() - tail, text: to[..to.len() - tail].to_owned() }
    }

    fn applied_to(&self, text: &str) -> String {
        [&text[..self.start], &self.text, &text[self.start + self.length..]].concat()
    }
}

impl Document {
    /// Fails with the first error, unless the map is merely unfinished.
    pub fn open(source: Source) -> Result<Self, Box<Diagnostic>> {
        let mut document = Self::of(source)?;
        document.learn_habits();
        Ok(document)
    }

    /// Takes the text as it now is for the way that its author likes it.
    pub fn learn_habits(&mut self) {
        self.habits = Habits::of(&self.source);
    }

    fn of(source: Source) -> Result<Self, Box<Diagnostic>> {
        let reading = read_unfinished(&source);
        let mut findings = reading.findings;
        let Some(scenario) = reading.scenario else { return Err(findings.remove(0).into()) };
        let (draft, (outline, habits, undo, redo)) = (Draft::of(&scenario), Default::default());
        Ok(Self { source, scenario, draft, findings, outline, habits, undo, redo })
    }

    pub fn blank(file_name: &str) -> Self {
        let text = Draft::new("New map", Board::new(Extent::new(16, 11))).to_ron();
        Self::open(Source::new(file_name, &text)).expect("a blank map reads")
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    /// For showing only: it may be unfinished.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn outline(&self) -> &Outline {
        self.outline.get_or_init(|| Outline::of(self.source.text.clone()))
    }

    pub(super) fn habits(&self) -> &Habits {
        &self.habits
    }

    pub fn findings(&self) -> &[Diagnostic] {
        &self.findings
    }

    /// Makes the map say what `draft` says, as one step to undo. A refusal changes nothing.
    pub fn change_to(&mut self, draft: &Draft) -> Result<(), EditError> {
        let text = draft.written_with(&self.habits, &self.source, &self.draft);
        Ok(self.replace(&text.ok_or(EditError::Unwritable)?)?)
    }

    /// Takes a whole new text, as one step to undo.
    pub fn replace(&mut self, text: &str) -> Result<(), Box<Diagnostic>> {
        if text != self.source.text {
            let back = self.read(text)?;
            self.undo.push(back);
            self.redo.clear();
        }
        Ok(())
    }

    /// Returns the way back.
    fn read(&mut self, text: &str) -> Result<Splice, Box<Diagnostic>> {
        let new = Self::of(Source::new(&self.source.name, text))?;
        let back = Splice::between(&new.source.text, &self.source.text);
        let (undo, redo) = (std::mem::take(&mut self.undo), std::mem::take(&mut self.redo));
        *self = Self { undo, redo, habits: std::mem::take(&mut self.habits), ..new };
        Ok(back)
    }

    fn take_step(&mut self, step: Option<Splice>) -> Option<Splice> {
        self.read(&step?.applied_to(&self.source.text)).ok()
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        let step = self.undo.pop();
        if let Some(forward) = self.take_step(step) {
            self.redo.push(forward);
        }
    }

    pub fn redo(&mut self) {
        let step = self.redo.pop();
        if let Some(back) = self.take_step(step) {
            self.undo.push(back);
        }
    }
}
