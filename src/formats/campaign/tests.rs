use super::pack::pack;
use super::read::{CampaignReading, is_campaign, read_campaign, read_packed};
use crate::formats::{Diagnostic, Draft, OpenError, Source, stock};
use crate::model::{COMPANY, Site};

const FILE: &str = r#"Campaign(
    version: 1,
    name: "Two Days",
    upgrades: [(name: "Tough", for: [Guard], health: 3)],
    missions: [(map: "ford.ron", story: "At dawn.", opponent: Hard, needs: [Mage])],
)"#;

fn read(text: &str) -> CampaignReading {
    let open = |file: &str| stock::map(file.trim_end_matches(".ron")).ok_or(OpenError::Missing);
    read_campaign(&Source::new("c.ron", text), &open)
}

#[test]
fn the_built_in_campaign_has_no_finding_and_brings_in_every_class_and_objective() {
    let reading = stock::campaign();
    assert_eq!(reading.findings, []);
    let missions = reading.campaign.unwrap().missions;
    let own = missions.iter().map(|it| &it.scenario).flat_map(|map| {
        map.placements
            .iter()
            .filter(|it| it.side == COMPANY)
            .map(|it| map.config.class(it.class).figure)
    });
    assert_eq!(std::collections::BTreeSet::from_iter(own).len(), 8);
    let aims =
        missions.iter().map(|it| std::mem::discriminant(&it.scenario.config.sides[0].objective));
    assert_eq!(std::collections::HashSet::<_>::from_iter(aims).len(), 6);
    assert!(
        missions.iter().all(|it| it.scenario.config.challenge.is_some() && !it.story.is_empty())
    );
}

#[test]
fn most_of_what_each_class_may_learn_is_more_than_a_number_and_each_has_its_own_badge() {
    let campaign = crate::formats::stock::campaign().into_campaign().unwrap();
    for class in campaign.missions[0].scenario.config.classes.iter().filter(|it| it.price > 0) {
        let (numbers, rules): (Vec<_>, Vec<&crate::model::Upgrade>) = (campaign.upgrades.iter())
            .filter(|it| it.suits(&class.id))
            .partition(|it| it.traits.is_empty() && it.abilities.is_empty());
        assert!(2 * rules.len() >= 3 * numbers.len(), "{}", class.id);
    }
    let badges = std::collections::BTreeSet::from_iter(campaign.upgrades.iter().map(|it| it.parts));
    assert_eq!(badges.len(), campaign.upgrades.len());
}

#[test]
fn a_campaign_forgives_what_a_map_does() {
    let sloppy =
        FILE.replace("Campaign(", "\u{feff}(").replace('\n', "  \r\n").replace("Hard", "HARD");
    let sloppy = sloppy.replace("[Mage]", "[\"mage\"]").replace("missions", "Missions");
    assert!(is_campaign(&Source::new("c", &sloppy)) && !is_campaign(&stock::map("ford").unwrap()));
    let [clean, sloppy] = [FILE, &sloppy].map(|text| format!("{:?}", read(text).campaign.unwrap()));
    assert_eq!(clean, sloppy);
}

#[test]
fn its_errors_are_placed_and_all_reported_at_once() {
    let text = FILE.replace("Hard", "Hrad").replace("Mage", "Envoy").replace("health", "helth");
    let headlines: Vec<String> = read(&text).findings.iter().map(Diagnostic::headline).collect();
    assert_eq!(headlines.len(), 4, "{headlines:?}");
    assert_eq!(headlines[1], "c.ron:4:46: unknown field `helth`; did you mean `health`?");
    assert!(
        headlines[2].ends_with("did you mean `Hard`?") && headlines[3].ends_with("has no `Envoy`")
    );
}

#[test]
fn a_mission_cannot_name_a_file_outside_the_folder() {
    for path in ["../ford.ron", "/ford.ron", "a/../../ford.ron", "C:ford.ron", "a\\\\ford.ron"] {
        let errors = read(&FILE.replace("ford.ron", path)).into_campaign().unwrap_err();
        assert!(errors.to_string().contains("must be in the campaign's folder"), "{errors}");
    }
}

#[test]
fn a_packed_campaign_is_the_same_campaign_with_its_comments() {
    let ford = stock::map("ford").unwrap().text;
    let ford = ford.replacen("briefing: \"", "briefing: \"Two\n  lines. ", 1);
    let map = format!("#![enable(implicit_some)]\n// By Ash.\n{ford}// The end.");
    for file in [
        FILE,
        &FILE.replace("needs: [Mage]", "id: \"one\""),
        &FILE.replace(", story: \"At dawn.\", opponent: Hard, needs: [Mage]", ""),
    ] {
        let source = Source::new("c.ron", file);
        let loose = read_campaign(&source, &|_| Ok(Source::new("m", &map))).campaign.unwrap();
        let text = pack(&source, &loose).unwrap();
        assert!(["version: 2", "// By Ash.", "// The end."].iter().all(|it| text.contains(it)));
        let packed = Source::new("p.ron", &text);
        let held = read_packed(&packed).campaign.unwrap();
        let [a, b] = [&loose, &held].map(|it| &it.missions[0]);
        assert_eq!((&a.id, &a.story, &a.needs), (&b.id, &b.story, &b.needs));
        assert_eq!(Draft::of(&a.scenario), Draft::of(&b.scenario));
        assert_eq!(pack(&packed, &held).unwrap(), text);
    }
}

#[test]
fn a_fault_in_a_held_map_is_placed_in_the_campaigns_file() {
    let sample = include_str!("../../../tests/formats/campaign-2.ron");
    let read = |text: &str| read_packed(&Source::new("c.ron", text));
    let ids = read(sample).campaign.unwrap().missions.into_iter().map(|it| it.id);
    assert_eq!(Vec::from_iter(ids), ["first", "The Yard"]);
    for (from, to, headline) in [
        ("Scout", "Scuot", "c.ron:20:34: unknown class `Scuot`"),
        ("turn.\", map: Map", "turn.\", map: Mop", "c.ron:14:45: expected `Map(…)`"),
        ("\"first\"", "\"The Yard\"", "c.ron:14:9: two missions have the id"),
        ("version: 2", "version: 3", "c.ron:2:14: version 3 is newer"),
    ] {
        let found = read(&sample.replace(from, to)).findings[0].headline();
        assert!(found.starts_with(headline), "{found}");
    }
    let loose = read(FILE).findings[0].headline();
    assert!(loose.starts_with("c.ron:5:22: ") && loose.contains("ninefold pack"), "{loose}");
}

#[test]
fn a_chart_is_kept_by_packing_and_each_fault_in_it_is_named() {
    let chart = r#"chart: (beacons: [(at: (5, 6), lit_by: 1)], rivers: [[(0, 0), (100, 50)]],
        regions: [(at: (9, 9), name: "Wold", landscape: Moor)]), upgrades"#;
    let file =
        FILE.replace("upgrades", chart).replace("story:", "at: (20, 75), site: Mill, story:");
    let loose = read(&file).campaign.unwrap();
    let text = pack(&Source::new("c.ron", &file), &loose).unwrap();
    let packed = read_packed(&Source::new("p.ron", &text)).campaign.unwrap();
    assert_eq!((&packed.chart, &loose.chart.beacons[..]), (&loose.chart, &[([5, 6], 0)][..]));
    assert_eq!(
        (packed.missions[0].at, packed.missions[0].site),
        (Some([20, 75]), Some(Site::Mill))
    );
    for (from, to, cause) in [
        ("(20, 75)", "(20, 175)", "in percent, must be from 0 to 100"),
        ("(20, 75)", "(0.2, 0.7)", "must be a whole number"),
        ("(20, 75)", "20", "expected a place like (20, 75)"),
        ("at: (20, 75),", "", "every mission needs its place"),
        ("Mill", "Mil", "did you mean `Mill`?"),
        ("lit_by: 1", "lit_by: 2", "the mission that lights it must be from 1 to 1"),
        (", (100, 50)", "", "a river needs at least two places"),
        (", name: \"Wold\", landscape: Moor", "", "a region needs a `name`"),
    ] {
        let errors = read(&file.replace(from, to)).into_campaign().unwrap_err().to_string();
        assert!(errors.contains(cause), "{errors}");
    }
}
