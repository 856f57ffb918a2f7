//! A whole expedition file.

use std::sync::Arc;

use enum_map::EnumMap;

use super::enemies::{Foes, read_depths, read_shares};
use super::rewards::{read_relics, read_tiers};
use super::values::{about, add_once, class_id, name, some_items, some_names};
use crate::formats::campaign::upgrades::read_upgrades;
use crate::formats::diagnostics::Diagnostic;
use crate::formats::map::classes::{read_class_file, read_name, stock_classes};
use crate::formats::ron::reader::{Fields, Node, Reader};
use crate::formats::ron::syntax::skip_comments;
use crate::formats::source::Source;
use crate::model::{Class, Company, Expedition, Relic, Reward, Term};

const VERSION: i64 = 1;
const FIELDS: [&str; 13] = [
    "version",
    "companies",
    "depths",
    "tiers",
    "recruits",
    "foes",
    "shares",
    "bands",
    "bosses",
    "training",
    "relics",
    "names",
    "havens",
];

/// Everything found in an expedition file. There is an expedition whenever there is no error.
pub struct ExpeditionReading {
    pub expedition: Option<Arc<Expedition>>,
    pub findings: Vec<Diagnostic>,
}

/// Whether a file says that it is one.
pub fn is_expedition(source: &Source) -> bool {
    Node(skip_comments(&source.text)).split_word().0.0.eq_ignore_ascii_case("Expedition")
}

pub fn read_expedition(source: &Source) -> ExpeditionReading {
    let mut reader = Reader::new(source);
    let file = reader.document("Expedition", VERSION, &FIELDS);
    let expedition = file.map(|file| read_fields(&mut reader, &file, &source.text));
    let expedition = expedition.filter(|_| reader.errors() == 0).map(Arc::new);
    ExpeditionReading { expedition, findings: reader.finish() }
}

fn read_fields<'a>(reader: &mut Reader<'a>, file: &Fields<'a>, text: &str) -> Expedition {
    let classes = read_class_file(&stock_classes()).unwrap_or_default();
    let (foes, relics) = (Foes::read(reader, file, &classes), read_relics(reader, file, &classes));
    let bands = foes.bands(reader, file);
    some_items(reader, file, "training", usize::MAX);
    Expedition {
        text: text.to_owned(),
        names: some_names(reader, file, "names"),
        havens: read_havens(reader, file),
        companies: read_companies(reader, file, &classes, &relics),
        recruits: soldiers(reader, file, ("recruits", 50), &classes),
        shares: read_shares(reader, file.get("shares")),
        bosses: foes.bosses(reader, file),
        depths: read_depths(reader, file, &bands),
        training: read_upgrades(reader, file.get("training"), Some(&classes)),
        tiers: read_tiers(reader, file),
        costs: foes.costs,
        bands,
        relics,
        classes,
    }
}

fn soldiers<'a>(
    reader: &mut Reader<'a>,
    fields: &Fields<'a>,
    (name, most): (&str, usize),
    classes: &[Class],
) -> Vec<String> {
    let items = some_items(reader, fields, name, most).into_iter();
    items.filter_map(|node| class_id(reader, node, classes)).collect()
}

fn read_havens<'a>(reader: &mut Reader<'a>, file: &Fields<'a>) -> EnumMap<Reward, Vec<String>> {
    let names = EnumMap::<Reward, &str>::from_fn(Into::into);
    let fields =
        reader.require(file, "havens").and_then(|node| reader.fields(node, names.as_slice()));
    fields.map(|fields| names.map(|_, name| some_names(reader, &fields, name))).unwrap_or_default()
}

fn read_companies<'a>(
    reader: &mut Reader<'a>,
    file: &Fields<'a>,
    classes: &[Class],
    relics: &[Relic],
) -> Vec<Company> {
    let known = Vec::from_iter(relics.iter().map(|it| (it.id.as_str(), it.id.as_str())));
    let (mut companies, mut ids) = (Vec::new(), Vec::new());
    for item in some_items(reader, file, "companies", 12) {
        let valid = ["name", "about", "soldiers", "relics", "id"];
        let Some(fields) = reader.named_fields(item, "Company", &valid) else { continue };
        let name = name(reader, &fields);
        let id = fields.get("id").and_then(|node| read_name(reader, node)).unwrap_or(name.clone());
        add_once(reader, item, &mut ids, &id);
        let mut relics = Vec::new();
        for node in reader.items_up_to(fields.get("relics"), 3, "relics") {
            if let Some(relic) = reader.choice(node, "relic", &known) {
                add_once(reader, node, &mut relics, relic);
            }
        }
        let soldiers =
            soldiers(reader, &fields, ("soldiers", Term::Places.most() as usize), classes);
        companies.push(Company { id, name, about: about(reader, &fields), soldiers, relics });
    }
    companies
}
