use super::read::{is_expedition, read_expedition};
use crate::formats::{Source, stock};

const SAMPLE: &str = include_str!("../../../tests/formats/expedition-1.ron");

#[test]
fn the_built_in_content_is_clean_and_has_enough_of_everything() {
    let source = stock::expedition_source();
    let findings = Vec::from_iter(read_expedition(&source).findings.iter().map(|it| it.headline()));
    assert!(is_expedition(&source) && findings.is_empty(), "{findings:#?}");
    let content = stock::expedition();
    assert!(content.relics.len() >= 16 && content.companies.len() >= 4 && content.tiers.len() >= 4);
    let relics = content.relics.iter().map(|it| &it.about);
    let tiers = content.tiers.iter().map(|it| &it.about);
    assert!(
        relics
            .chain(tiers)
            .chain(content.companies.iter().map(|it| &it.about))
            .all(|it| it.ends_with('.'))
    );
    for class in &content.recruits {
        assert!(content.training.iter().filter(|it| it.suits(class)).count() >= 5, "{class}");
    }
}

#[test]
fn each_fault_is_blamed_by_line_and_column() {
    // `^` marks the place.
    for (old, new, cause) in [
        ("version: 1", "version: ^2", "is newer"),
        ("[Guard, Archer]", "[Guard, ^Archr]", "Archer"),
        ("[Guard, Archer]", "^[]", "at least one"),
        ("[\"Kettle\"]", "[^\"Kettel\"]", "unknown relic"),
        ("(name: \"Diggers\"", "^(name: \"pair\"", "twice"),
        ("tasks: [Field]", "tasks: [^Boss]", "unknown task"),
        ("hard: 1", "hard: ^3", "from 0 to 2"),
        ("(stops: 1, ", "(stops: 1, ^tasks: [Field], ", "unknown field"),
        ("classes: [Scout]", "classes: [^Mage]", "no cost"),
        (
            "(stops: 4, havens: 4,",
            "^(stops: 4, havens: 3, tasks: [Field],",
            "`strength` is missing",
        ),
        ("(mending: 100)", "^(enemies: 10)", "only a tier"),
        (
            "(name: \"Rope\", about: \"Guards climb.\", for: [Guard], traits: [Climber])",
            "^(name: \"Rope\", about: \"-\")",
            "changes nothing",
        ),
        ("places: 3", "places: ^9", "to 8"),
        ("\"Cy\"", "^\"bo\"", "twice"),
    ] {
        assert!(SAMPLE.contains(old), "{old}");
        let marked = SAMPLE.replacen(old, new, 1);
        let before = marked.split_once('^').unwrap().0;
        let place =
            format!("x:{}:{}:", before.lines().count(), before.lines().last().unwrap().len() + 1);
        let reading = read_expedition(&Source::new("x", &marked.replace('^', "")));
        let found = Vec::from_iter(reading.findings.iter().map(|it| it.headline()));
        assert!(
            found.len() == 1 && found[0].starts_with(&place) && found[0].contains(cause),
            "{place} {found:?}"
        );
        assert!(reading.expedition.is_none());
    }
    let no_band = read_expedition(&Source::new("x", &SAMPLE.replace("from: 1", "from: 2")));
    assert_eq!(no_band.findings[0].cause, "no band is met at depth 1");
}
