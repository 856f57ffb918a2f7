//! What bends a run's rules: relics and tiers.

use strum::VariantArray;

use super::values::{about, add_once, name, some_items};
use crate::formats::campaign::upgrades::{read_upgrade, upgrade_fields};
use crate::formats::ron::reader::{Fields, Reader};
use crate::model::{Class, Outfit, Relic, Term, Terms, Tier};

/// A code holds its tier in one letter.
const MOST_TIERS: usize = 20;

fn read_terms<'a>(reader: &mut Reader<'a>, owner: &Fields<'a>) -> Terms {
    let names = Vec::from_iter(Term::VARIANTS.iter().map(|&it| it.into()));
    let Some(fields) = owner.get("terms").and_then(|node| reader.fields(node, &names)) else {
        return Terms::default();
    };
    Terms::from_fn(|term| reader.number_or(&fields, term.into(), -term.most()..=term.most(), 0))
}

pub fn read_relics<'a>(
    reader: &mut Reader<'a>,
    file: &Fields<'a>,
    classes: &[Class],
) -> Vec<Relic> {
    let valid = [&upgrade_fields()[..], &["terms"]].concat();
    let (mut relics, mut ids) = (Vec::new(), Vec::new());
    for item in some_items(reader, file, "relics", 200) {
        let Some(fields) = reader.named_fields(item, "Relic", &valid) else { continue };
        let errors = reader.errors();
        let mut lesson = read_upgrade(reader, &fields, Some(classes));
        if fields.get("parts").is_none() {
            lesson.parts = Outfit::default();
        }
        let (about, terms) = (about(reader, &fields), read_terms(reader, &fields));
        if lesson.is_empty() && terms == Terms::default() && reader.errors() == errors {
            reader.error(item, "this relic changes nothing; give it `traits`, a gain or `terms`");
        }
        if let Some(node) =
            fields.get("terms").filter(|_| terms[Term::Enemies] != 0 || terms[Term::Danger] != 0)
        {
            reader.error(node, "every enemy is drawn before any relic is taken, so only a tier has `enemies` or `danger`");
        }
        add_once(reader, item, &mut ids, &lesson.id);
        relics.push(Relic {
            id: lesson.id.clone(),
            name: lesson.name.clone(),
            about,
            lesson,
            terms,
        });
    }
    relics
}

pub fn read_tiers<'a>(reader: &mut Reader<'a>, file: &Fields<'a>) -> Vec<Tier> {
    let (mut tiers, mut enemies) = (Vec::new(), 0);
    for item in some_items(reader, file, "tiers", MOST_TIERS) {
        let Some(fields) = reader.named_fields(item, "Tier", &["name", "about", "terms"]) else {
            continue;
        };
        let terms = read_terms(reader, &fields);
        enemies += terms[Term::Enemies];
        if enemies <= 0 && reader.errors() == 0 {
            reader.error(item, "this tier has no enemies; the first needs `terms: (enemies: 100)`");
        }
        tiers.push(Tier { name: name(reader, &fields), about: about(reader, &fields), terms });
    }
    tiers
}
