//! The kinds of value that a field can hold.

use super::words::Words;
use crate::formats::ron::write;
use crate::grid::Part;

pub struct Field {
    /// Its name in the file. A list's item has none.
    pub key: &'static str,
    pub label: &'static str,
    pub about: &'static str,
    pub shape: Shape,
    pub need: Need,
    /// The RON that it starts as in something new. If empty, its shape decides.
    pub(super) start: &'static str,
    /// The key of a field that cannot be given along with it.
    pub(super) excludes: &'static str,
}

#[derive(Clone, Copy)]
pub enum Shape {
    /// From the first to the second.
    Number(u16, u16),
    /// Of up to so many characters.
    Text(u16),
    /// What its owner is known by.
    Name,
    /// Something's name, given elsewhere.
    Named(Subject),
    Switch,
    Word(Words),
    Place(PartKind),
    List(&'static Field),
    Record(&'static Form),
    OneOf(&'static Family),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Class,
    Side,
    Unit,
    Flag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartKind {
    /// A face that somebody could stand on.
    Footing,
    Face,
    Edge,
    Vertex,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Required,
    /// Left out, it means this RON.
    Usually(&'static str),
    /// It may be left out, which is shown in these words.
    Or(&'static str),
}

/// A struct, or one variant of an enum.
pub struct Form {
    /// The word before its brackets, if it is a variant.
    pub word: &'static str,
    pub label: &'static str,
    /// A sentence for one of them. `{key}` stands for that field, `{a|b}` for the first that is given,
    /// and `{list/ and }` for items joined so. What is in `[…]` goes if its field is left out.
    pub says: &'static str,
    pub fields: &'static [Field],
    /// Whether its first field, if it stands alone, is written with no key, as in `Round(3)`.
    pub is_bare: bool,
    pub role: Role,
}

/// What the editor must know about a form, beyond its fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Plain,
    Side,
    Unit,
    Class,
    Trigger,
    Prompt,
    /// A sign that only a prompt can wait for.
    OnScreen,
}

/// The variants of an enum. A new value starts as the first.
pub struct Family {
    pub forms: &'static [Form],
}

pub const fn field(
    key: &'static str,
    label: &'static str,
    shape: Shape,
    about: &'static str,
) -> Field {
    Field { key, label, about, shape, need: Need::Required, start: "", excludes: "" }
}

pub const fn item(label: &'static str, shape: Shape) -> Field {
    field("", label, shape, "")
}

pub const fn variant(
    word: &'static str,
    label: &'static str,
    says: &'static str,
    fields: &'static [Field],
) -> Form {
    Form { word, label, says, fields, is_bare: false, role: Role::Plain }
}

pub const fn record(role: Role, says: &'static str, fields: &'static [Field]) -> Form {
    Form { role, ..variant("", "", says, fields) }
}

impl Field {
    pub const fn starting(self, ron: &'static str) -> Self {
        Self { start: ron, ..self }
    }

    pub const fn excluding(self, key: &'static str) -> Self {
        Self { excludes: key, ..self }
    }

    pub const fn usually(self, ron: &'static str) -> Self {
        Self { need: Need::Usually(ron), ..self }
    }

    pub const fn or(self, words: &'static str) -> Self {
        Self { need: Need::Or(words), ..self }
    }

    pub fn is_required(&self) -> bool {
        self.need == Need::Required
    }

    /// What one answer for it fills: itself, or one item if it is a list.
    pub fn single(&'static self) -> &'static Self {
        if let Shape::List(item) = self.shape { item } else { self }
    }
}

impl Form {
    pub const fn bare(self) -> Self {
        Self { is_bare: true, ..self }
    }

    pub const fn on_screen(self) -> Self {
        Self { role: Role::OnScreen, ..self }
    }

    /// One of these, with some of its fields.
    pub(super) fn to_ron(&self, values: &[(&str, String)]) -> String {
        let entries: Vec<String> = match values {
            [(key, only)] if self.is_bare && *key == self.fields[0].key => vec![only.clone()],
            all => all.iter().map(|(key, value)| format!("{key}: {value}")).collect(),
        };
        write::variant(self.word, &entries)
    }

    pub fn is(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl PartKind {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Footing | Self::Face => "hex",
            Self::Edge => "edge",
            Self::Vertex => "corner",
        }
    }

    /// The part of this kind that `4,3` or `4,3,NE` names.
    pub(super) fn part(self, name: &str) -> Option<Part> {
        match self {
            Self::Footing | Self::Face => name.parse().ok().map(Part::Face),
            Self::Edge => name.parse().ok().map(Part::Edge),
            Self::Vertex => name.parse().ok().map(Part::Vertex),
        }
    }
}
