//! A map being edited. Its text is the truth, so that comments and layout come through untouched.

use std::cell::OnceCell;

use super::error::EditError;
use crate::board::Board;
use crate::formats::form::Outline;
use crate::formats::{Diagnostic, Draft, Ground, Habits, Source, Splices, read_to_edit};
use crate::grid::Extent;
use crate::model::Scenario;

pub struct Document {
    source: Source,
    ground: Ground,
    scenario: Scenario,
    draft: Draft,
    findings: Vec<Diagnostic>,
    outline: OnceCell<Outline>,
    habits: Habits,
    undo: Vec<Splices>,
    redo: Vec<Splices>,
    /// What has been done to the text since `take_changes`.
    changes: Vec<Splices>,
}

fn read(
    source: &Source,
    was: Option<(&Ground, &Splices)>,
) -> Result<(Scenario, Ground, Vec<Diagnostic>), Box<Diagnostic>> {
    let (mut reading, ground) = read_to_edit(source, was);
    match reading.scenario.zip(ground) {
        Some((scenario, ground)) => Ok((scenario, ground, reading.findings)),
        None => Err(reading.findings.remove(0).into()),
    }
}

impl Document {
    /// Fails with the first error, unless the map is merely unfinished.
    pub fn open(source: Source) -> Result<Self, Box<Diagnostic>> {
        let (scenario, ground, findings) = read(&source, None)?;
        let (draft, habits) = (Draft::of(&scenario), Habits::of(&source));
        let (outline, undo, redo, changes) = Default::default();
        Ok(Self { source, ground, scenario, draft, findings, outline, habits, undo, redo, changes })
    }

    /// Takes the text as it now is for the way that its author likes it.
    pub fn learn_habits(&mut self) {
        self.habits = Habits::of(&self.source);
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
        self.outline.get_or_init(|| Outline::beside(self.source.text.clone(), &self.ground))
    }

    pub(super) fn habits(&self) -> &Habits {
        &self.habits
    }

    pub fn findings(&self) -> &[Diagnostic] {
        &self.findings
    }

    /// Makes the map say what `draft` says, as one step to undo. A refusal changes nothing.
    pub fn change_to(&mut self, draft: &Draft) -> Result<(), EditError> {
        let splices = draft.splices(&self.habits, &self.source, &self.ground, &self.draft);
        Ok(self.take_new_step(splices.ok_or(EditError::Unwritable)?)?)
    }

    /// Takes a whole new text, as one step to undo.
    pub fn replace(&mut self, text: &str) -> Result<(), Box<Diagnostic>> {
        self.take_new_step(Splices::between(&self.source.text, &Source::new("", text).text))
    }

    fn take_new_step(&mut self, splices: Splices) -> Result<(), Box<Diagnostic>> {
        if splices.all().iter().any(|(range, new)| self.source.text[range.clone()] != *new) {
            let back = self.apply(splices)?;
            self.undo.push(back);
            self.redo.clear();
        }
        Ok(())
    }

    /// Returns the way back.
    fn apply(&mut self, splices: Splices) -> Result<Splices, Box<Diagnostic>> {
        let text = splices.applied_to(&self.source.text);
        let source = Source { name: self.source.name.clone(), text };
        (self.scenario, self.ground, self.findings) =
            read(&source, Some((&self.ground, &splices)))?;
        let back = splices.inverse(&self.source.text);
        (self.source, self.draft, self.outline) =
            (source, Draft::of(&self.scenario), OnceCell::new());
        self.changes.push(splices);
        Ok(back)
    }

    /// What has been done to the text since this was last asked.
    pub fn take_changes(&mut self) -> Vec<Splices> {
        std::mem::take(&mut self.changes)
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        let forward = self.undo.pop().and_then(|step| self.apply(step).ok());
        self.redo.extend(forward);
    }

    pub fn redo(&mut self) {
        let back = self.redo.pop().and_then(|step| self.apply(step).ok());
        self.undo.extend(back);
    }
}
