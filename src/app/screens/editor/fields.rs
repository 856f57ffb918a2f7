//! The things about a map that are typed.

use std::num::ParseIntError;

use crate::formats::Draft;
use crate::model::Objective;
use crate::ui::Typing;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Name,
    Briefing,
    TurnLimit,
    SideName,
    /// The points to score, or the units that must arrive.
    Target,
}

enum Value<'a> {
    Text(&'a mut String),
    Number(&'a mut u16),
}

impl Field {
    pub fn title(self) -> &'static str {
        match self {
            Self::Name => "The map's name",
            Self::Briefing => "Briefing",
            Self::TurnLimit => "Rounds to play",
            Self::SideName => "The side's name",
            Self::Target => "How many",
        }
    }

    fn value(self, draft: &mut Draft, side: usize) -> Option<Value<'_>> {
        Some(match self {
            Self::Name => Value::Text(&mut draft.name),
            Self::Briefing => Value::Text(&mut draft.briefing),
            Self::TurnLimit => Value::Number(&mut draft.turn_limit),
            Self::SideName => Value::Text(&mut draft.sides.get_mut(side)?.name),
            Self::Target => match &mut draft.sides.get_mut(side)?.objective {
                Objective::Hold { points } | Objective::Enclose { points } => Value::Number(points),
                Objective::Reach { units, .. } => Value::Number(units),
                Objective::Rout
                | Objective::Escort { .. }
                | Objective::Survive
                | Objective::Defeat(_)
                | Objective::Protect(_) => return None,
            },
        })
    }

    /// A text field that starts with what the map now says.
    pub fn typing(self, draft: &mut Draft, side: usize) -> Option<Typing> {
        Some(match self.value(draft, side)? {
            Value::Text(text) if self == Self::Briefing => {
                Typing::multiline(text.clone(), text.chars().count().max(500))
            }
            Value::Text(text) => Typing::new(text.clone(), text.chars().count().max(400)),
            Value::Number(number) => Typing::new(number.to_string(), 4),
        })
    }

    pub fn set(self, draft: &mut Draft, side: usize, typed: &str) -> Result<(), ParseIntError> {
        match self.value(draft, side) {
            Some(Value::Text(text)) if text.trim() != typed => typed.clone_into(text),
            Some(Value::Number(number)) => *number = typed.parse()?,
            Some(Value::Text(_)) | None => {}
        }
        Ok(())
    }
}
