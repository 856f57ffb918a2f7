//! What prompts and triggers wait for.

use super::ability::AbilityKind;
use super::class::Figure;
use super::name::is_same_name;
use super::side_id::SideId;
use crate::grid::{Edge, Face, Part, Vertex};

/// How many ways of meeting a sign are tried, in looking for a contradiction.
const MOST_TRIES: u32 = 200;

/// Something that has happened, or is so. One that names nobody is about the first side. Units
/// are given by their names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sign {
    Round(u16),
    Entered {
        faces: Vec<Face>,
        by: Who,
    },
    Near(Face, u8),
    /// This unit has been seen by an enemy; with none, the first side has seen one.
    Sighted(Option<String>),
    /// With `down_to`, it was left with no more health than that.
    Hurt {
        unit: Option<String>,
        down_to: Option<u8>,
    },
    Fallen(String),
    /// This beacon or watchtower, or any.
    Claimed {
        at: Option<Vertex>,
        side: SideId,
    },
    Broken(Edge),
    Flag(String),
    Moved,
    Attacked,
    Felled,
    Lost,
    Door,
    Used(AbilityKind),
    Selected(Option<Figure>),
    Looked,
    Measured,
    Aimed,
    Ready(AbilityKind),
    All(Vec<Sign>),
    Any(Vec<Sign>),
    Not(Box<Sign>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    /// Any unit of it.
    Side(SideId),
    Unit(String),
}

impl Sign {
    /// Whether it holds, given whether each of its `plain_signs` does. All are asked, in order.
    pub fn holds<'a>(&'a self, is_so: &mut dyn FnMut(&'a Sign) -> bool) -> bool {
        let mut count = |signs: &'a [Sign]| signs.iter().filter(|sign| sign.holds(is_so)).count();
        match self {
            Self::All(signs) => count(signs) == signs.len(),
            Self::Any(signs) => count(signs) > 0,
            Self::Not(sign) => !sign.holds(is_so),
            plain => is_so(plain),
        }
    }

    /// The signs that it is made of by `All`, `Any` and `Not`, or else itself.
    pub fn plain_signs(&self) -> Vec<&Sign> {
        let mut signs = Vec::new();
        self.holds(&mut |sign| {
            signs.push(sign);
            true
        });
        signs
    }

    /// Whether it could ever hold, given which plain signs could. In doubt, it could.
    pub fn can_hold(&self, is_possible: &dyn Fn(&Sign) -> bool) -> bool {
        let plain = self.plain_signs().into_iter();
        // What cannot come about is as good as required not to.
        let mut settled = Vec::from_iter(plain.filter(|it| !is_possible(it)).map(|it| (it, false)));
        settled.push((&Self::Round(1), true));
        can_all_be(vec![(self, true)], settled, &mut { MOST_TRIES })
    }

    /// Whether this plain sign cannot hold unless `other` does.
    fn implies(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Round(later), Self::Round(earlier)) => later >= earlier,
            (Self::Flag(a), Self::Flag(b)) | (Self::Fallen(a), Self::Fallen(b)) => {
                is_same_name(a, b)
            }
            _ => self == other,
        }
    }

    /// Whether only the screen can tell it, and so only a prompt can wait for it.
    pub fn is_of_the_screen(&self) -> bool {
        matches!(
            self,
            Self::Selected(_) | Self::Looked | Self::Measured | Self::Aimed | Self::Ready(_)
        )
    }

    /// Every place that it names.
    pub fn places(&self) -> Vec<Part> {
        let places = |sign: &Sign| match *sign {
            Self::Entered { ref faces, .. } => faces.iter().copied().map(Part::Face).collect(),
            Self::Near(face, _) => vec![Part::Face(face)],
            Self::Claimed { at: Some(vertex), .. } => vec![Part::Vertex(vertex)],
            Self::Broken(edge) => vec![Part::Edge(edge)],
            _ => Vec::new(),
        };
        self.plain_signs().into_iter().flat_map(places).collect()
    }
}

/// Whether each `wanted` sign can have the value beside it, and agree with the plain ones `settled`.
fn can_all_be<'a>(
    mut wanted: Vec<(&'a Sign, bool)>,
    mut settled: Vec<(&'a Sign, bool)>,
    tries: &mut u32,
) -> bool {
    while let Some((sign, value)) = wanted.pop() {
        match (sign, value) {
            (Sign::Not(inner), _) => wanted.push((inner, !value)),
            (Sign::All(signs), true) | (Sign::Any(signs), false) => {
                wanted.extend(signs.iter().map(|sign| (sign, value)));
            }
            (Sign::All(signs) | Sign::Any(signs), _) => {
                return signs.iter().any(|sign| {
                    *tries = tries.saturating_sub(1);
                    let wanted = [&wanted[..], &[(sign, value)]].concat();
                    *tries == 0 || can_all_be(wanted, settled.clone(), tries)
                });
            }
            _ => {
                let clashes = |&(other, others_value): &(&Sign, bool)| {
                    let (holding, failing) = if value { (sign, other) } else { (other, sign) };
                    value != others_value && holding.implies(failing)
                };
                if settled.iter().any(clashes) {
                    return false;
                }
                settled.push((sign, value));
            }
        }
    }
    true
}
