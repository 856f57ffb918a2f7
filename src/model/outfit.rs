//! What a figure is put together from. It is only for show: no rule reads it.

use std::hash::Hasher;
use std::sync::LazyLock;

use strum::{IntoStaticStr, VariantArray};

use super::kind::Kind;

/// A place on a figure that takes one part. Badges are the exception: it may wear any number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Slot {
    Body,
    Head,
    Face,
    Right,
    Left,
    Back,
    Cloth,
    Skin,
    Hair,
    Size,
    Badges,
}

/// An entry of `assets/parts.txt`.
pub struct FigurePart {
    list: &'static str,
    pub name: &'static str,
    pub lines: Vec<&'static str>,
}

/// A choice of parts, in which any slot may be left open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Outfit {
    /// For each slot, a bit for each part on its list.
    worn: [u32; Slot::VARIANTS.len()],
}

static PARTS: LazyLock<Vec<FigurePart>> = LazyLock::new(|| {
    let mut parts: Vec<FigurePart> = Vec::new();
    for line in include_str!("../../assets/parts.txt").lines() {
        match (line.split_once(' '), parts.last_mut()) {
            (Some(("", rest)), Some(part)) => part.lines.push(rest.trim()),
            (Some(("#", _)) | None, _) => {}
            (Some((list, name)), _) => parts.push(FigurePart { list, name, lines: Vec::new() }),
        }
    }
    parts
});

impl FigurePart {
    pub fn listed(list: &'static str) -> impl Iterator<Item = &'static Self> {
        PARTS.iter().filter(move |part| part.list == list)
    }

    /// What follows `key` on the line that starts with it.
    pub fn note(&self, key: &str) -> Option<&'static str> {
        self.lines.iter().find_map(|line| line.strip_prefix(key)?.strip_prefix(' '))
    }
}

impl Kind for Slot {
    fn id(self) -> &'static str {
        self.into()
    }
}

impl Slot {
    /// All that it can take.
    pub fn parts(self) -> impl Iterator<Item = &'static FigurePart> {
        FigurePart::listed(if self == Self::Right || self == Self::Left {
            "hand"
        } else {
            self.id()
        })
    }
}

impl Outfit {
    /// The parts of the stock figure with this id.
    pub(super) fn stock(figure: &str) -> Self {
        static STOCK: LazyLock<Vec<(&str, Outfit)>> = LazyLock::new(|| {
            let dress = |outfit: Outfit, pair: &[&str]| {
                Slot::from_id(pair[0]).map_or(outfit, |slot| outfit.with(slot, pair[1]))
            };
            let read = |line: &str| {
                Vec::from_iter(line.split(' ')).chunks(2).fold(Outfit::default(), dress)
            };
            FigurePart::listed("figure").map(|it| (it.name, read(it.lines[0]))).collect()
        });
        STOCK.iter().find(|it| it.0 == figure).map_or_else(Self::default, |it| it.1)
    }

    /// With the part of that name in a slot. A badge is added to the others.
    pub fn with(self, slot: Slot, name: &str) -> Self {
        let mut other = Self::default();
        other.worn[slot as usize] =
            slot.parts().position(|it| it.name == name).map_or(0, |it| 1 << it);
        self.under(other)
    }

    /// With whatever `other` chooses in place of its own.
    pub fn under(mut self, other: Self) -> Self {
        for (slot, (own, new)) in self.worn.iter_mut().zip(other.worn).enumerate() {
            *own = if new == 0 || slot == Slot::Badges as usize { *own | new } else { new };
        }
        self
    }

    pub fn parts(self, slot: Slot) -> impl Iterator<Item = &'static FigurePart> {
        let worn = self.worn[slot as usize];
        slot.parts().zip(0..).filter(move |it| worn >> it.1 & 1 == 1).map(|it| it.0)
    }

    /// A note of the part in a slot.
    pub fn note(self, slot: Slot, key: &str) -> Option<&'static str> {
        self.parts(slot).next()?.note(key)
    }

    /// The icon of the first held or worn thing that has one.
    pub fn icon(self) -> Option<&'static str> {
        [Slot::Right, Slot::Left, Slot::Body].into_iter().find_map(|slot| self.note(slot, "icon"))
    }

    /// One of a crowd. There are few different ones, since each is a mesh to keep.
    pub fn of_number(self, number: u16) -> Self {
        let faces = ["Nothing", "Beard", "Braids", "Moustache", "Fringe", "Scar", "Ponytail"];
        let number = usize::from(number) % faces.len();
        self.with_features(faces[number], number * 3, number)
    }

    /// Somebody who looks the same wherever the name turns up. A name does not say who would grow
    /// a beard, so nobody gets one.
    pub fn of_person(self, name: &str) -> Self {
        let faces = ["Nothing", "Fringe", "Ponytail", "Scar"];
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(name.as_bytes());
        let [_, face, skin, hair, ..] = hasher.finish().to_le_bytes().map(usize::from);
        self.with_features(faces[face % faces.len()], skin, hair)
    }

    /// Fills those of the face, the skin and the hair that are open.
    fn with_features(self, face: &str, skin: usize, hair: usize) -> Self {
        // The first four of each are those that anybody might have. Dark skin goes with black hair.
        let mut features = Self::default().with(Slot::Face, face);
        features.worn[Slot::Skin as usize] = 1 << (skin % 4);
        features.worn[Slot::Hair as usize] = 1 << (hair % if skin % 4 < 2 { 4 } else { 1 });
        features.under(self)
    }
}
