//! A map's text, read by the description of its fields.

use std::sync::LazyLock;

use super::item::{Item, Origin, Value};
use super::map::MAP;
use super::shape::{Role, Shape, Subject};
use crate::formats::diagnostics::Diagnostic;
use crate::formats::map::classes::{read_class_file, read_classes, stock_classes};
use crate::formats::map::ground::Ground;
use crate::formats::map::plain::plain_lines;
use crate::formats::map::sides::USUAL_NAMES;
use crate::formats::ron::reader::{Node, Reader};
use crate::formats::ron::syntax::skip_comments;
use crate::formats::ron::write;
use crate::formats::source::Source;
use crate::grid::{Face, Part};
use crate::model::{Class, Kind, is_same_name};

static STOCK: LazyLock<Vec<Class>> =
    LazyLock::new(|| read_class_file(&stock_classes()).unwrap_or_default());

pub struct Outline {
    pub text: String,
    pub root: Item,
    /// The stock classes and the map's own, as they are by day.
    pub classes: Vec<Class>,
}

/// A field of a class, as RON.
fn class_field(class: &Class, key: &str) -> Option<String> {
    let numbers = [
        ("health", class.health),
        ("armor", class.armor),
        ("moves", class.moves),
        ("sight", class.sight),
        ("damage", class.damage),
        ("accuracy", class.accuracy),
        ("range", class.range),
        ("price", class.price),
    ];
    let abilities = class.abilities.iter().map(|ability| {
        let numbers =
            [("range", ability.range), ("power", ability.power), ("cooldown", ability.cooldown)];
        let given = numbers
            .into_iter()
            .filter(|&it| ability.kind.fields().contains(&it.0) && it != ("cooldown", 1));
        write::variant(
            ability.kind.id(),
            &Vec::from_iter(given.map(|(key, it)| format!("{key}: {it}"))),
        )
    });
    Some(match key {
        "figure" => class.figure.id().to_owned(),
        "about" => write::text(&class.about),
        "traits" => {
            format!("[{}]", Vec::from_iter(class.traits.iter().map(|it| it.id())).join(", "))
        }
        "abilities" => format!("[{}]", Vec::from_iter(abilities).join(", ")),
        _ => numbers.iter().find(|it| it.0 == key)?.1.to_string(),
    })
}

impl Outline {
    /// What cannot be made out is as if it were left out.
    pub fn of(text: String) -> Self {
        Self::skipping(text, &plain_lines)
    }

    /// The same, for a text whose board has been read already.
    pub fn beside(text: String, ground: &Ground) -> Self {
        Self::skipping(text, &|text| ground.skips(text))
    }

    fn skipping(text: String, skips: &dyn Fn(&str) -> Vec<&str>) -> Self {
        let (node, skips) = (Node(skip_comments(&text)), skips(&text));
        let root = Item::read(&MAP, Vec::new(), node, Origin(Some(&text), &skips));
        let mut classes = STOCK.clone();
        if let Some(list) = root.child("classes").filter(|list| !list.children.is_empty()) {
            let source = Source::new("", &list.ron);
            read_classes(&mut Reader::new(&source), Some(Node(&source.text)), &mut classes);
        }
        let mut outline = Self { text, root, classes };
        outline.fill_in();
        outline
    }

    /// Gives sides their usual names, and classes what they inherit.
    fn fill_in(&mut self) {
        for entry in self.root.children.iter_mut().flat_map(|list| &mut list.children) {
            let (role, usual) = (entry.role(), USUAL_NAMES.get(entry.index()));
            let id = entry.text_of("id").or(entry.text_of("name")).unwrap_or_default();
            let class = self.classes.iter().find(|class| is_same_name(&class.id, id));
            for child in entry.children.iter_mut().filter(|it| it.value == Value::Nothing) {
                let implied = match (role, child.field.key) {
                    (Role::Side, "name") => usual.map(|name| write::text(name)),
                    (Role::Class, key) => class.and_then(|class| class_field(class, key)),
                    _ => None,
                };
                if let Some(ron) = implied {
                    child.imply(&ron);
                }
            }
        }
    }

    pub fn get(&self, path: &[usize]) -> Option<&Item> {
        path.iter().try_fold(&self.root, |item, &index| item.children.get(index))
    }

    pub fn parent(&self, item: &Item) -> Option<&Item> {
        self.get(item.path.split_last()?.1)
    }

    /// The items of lists that hold an item or are it, from the outermost in.
    pub fn owners(&self, item: &Item) -> Vec<&Item> {
        let above = (1..=item.path.len()).filter_map(|depth| self.get(&item.path[..depth]));
        above.filter(|it| it.is_listed()).collect()
    }

    pub fn sides(&self) -> &[Item] {
        self.root.list("sides")
    }

    /// Every unit, whenever it comes.
    pub fn units(&self) -> Vec<&Item> {
        self.root.all().into_iter().filter(|item| item.role() == Role::Unit).collect()
    }

    /// Whoever stands on a face at first, or else comes on there later.
    pub fn unit_at(&self, face: Face) -> Option<&Item> {
        let opening = self.sides().iter().flat_map(|side| side.list("units"));
        let is_there =
            |unit: &&Item| unit.child("at").and_then(Item::place) == Some(Part::Face(face));
        opening.chain(self.units()).find(is_there)
    }

    /// The unit that a field names.
    pub fn unit_named(&self, field: &Item) -> Option<&Item> {
        let name = field.text()?;
        self.units()
            .into_iter()
            .find(|it| it.text_of("name").is_some_and(|it| is_same_name(it, name)))
    }

    /// The side that a unit is listed under or brought on for, or that a field names.
    pub fn side_of(&self, item: &Item) -> Option<usize> {
        if let Shape::Named(Subject::Side) = item.field.shape {
            return match &item.value {
                Value::Text(name) => {
                    self.names(Subject::Side).iter().position(|it| is_same_name(it, name))
                }
                _ => usize::try_from(item.number()? - 1).ok(),
            };
        }
        let holder = self.parent(self.parent(item)?)?;
        match holder.role() {
            Role::Side => Some(holder.index()),
            _ => self.side_of(holder.child("side")?),
        }
    }

    pub fn class(&self, id: &str) -> Option<&Class> {
        self.classes.iter().find(|class| is_same_name(&class.id, id))
    }

    /// Whether a class is one of the game's own.
    pub fn is_stock_class(id: &str) -> bool {
        STOCK.iter().any(|class| is_same_name(&class.id, id))
    }

    /// The fields that name something of this kind.
    pub fn mentions(&self, subject: Subject) -> Vec<&Item> {
        let is_wanted = |item: &&Item| {
            matches!(item.field.shape, Shape::Named(it) if it == subject) && item.is_written()
        };
        self.root.all().into_iter().filter(is_wanted).collect()
    }

    /// Every name that there is for this kind of thing.
    pub fn names(&self, subject: Subject) -> Vec<&str> {
        let all: Vec<&str> = match subject {
            Subject::Class => self.classes.iter().map(|class| class.id.as_str()).collect(),
            Subject::Side => self.sides().iter().filter_map(|it| it.text_of("name")).collect(),
            Subject::Unit => self.units().iter().filter_map(|it| it.text_of("name")).collect(),
            Subject::Flag => self.mentions(subject).into_iter().filter_map(Item::text).collect(),
        };
        let mut names: Vec<&str> = Vec::new();
        for name in all {
            if subject != Subject::Flag || !names.iter().any(|it| is_same_name(it, name)) {
                names.push(name);
            }
        }
        names
    }

    /// `wanted`, or that with the first number that makes it nobody else's.
    pub fn free_name(&self, subject: Subject, wanted: &str) -> String {
        let (taken, stem) = (self.names(subject), String::from_iter(wanted.chars().take(19)));
        let mut name = stem.trim().to_owned();
        for number in 2.. {
            if !taken.iter().any(|it| is_same_name(it, &name)) {
                break;
            }
            name = format!("{} {number}", stem.trim());
        }
        name
    }

    /// The innermost item that a finding is about.
    pub fn blamed_by(&self, finding: &Diagnostic) -> Option<&Item> {
        let mut lines = self.text.split_inclusive('\n');
        let start: usize = lines.by_ref().take(finding.line - 1).map(str::len).sum();
        let offset = start + lines.next()?.char_indices().nth(finding.column - 1)?.0;
        let holds = |item: &&Item| item.spans.as_ref().is_some_and(|it| it.entry.contains(&offset));
        self.root.all().into_iter().skip(1).rfind(holds)
    }
}
