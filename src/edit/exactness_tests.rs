//! An edit changes only what was asked, and its opposite takes it back to the letter.

use rand::RngExt;

use super::*;
use crate::board::{EdgeKind, Terrain, VertexKind, Walker};
use crate::formats::{Draft, Source, stock};
use crate::grid::{Face, Part};
use crate::model::{Objective, Scenario};
use crate::rules::testing::Monkey;

const RIMS: [Rim; 4] = [Rim::North, Rim::South, Rim::West, Rim::East];

const ON_ONE_LINE: &str = r#"(version: 1, name: "a", terrain: ["..F.", "....", "s..."],
 edges: [(at: (1, 1, S), kind: wall)], sides: [(units: [(class: Guard, at: (0, 1))],
 objective: Reach(faces: [(3, 2), /* far */ (3, 0)])), (units: [(class: Scout, at: (2, 1))])])"#;

const WITH_NOTES: &str = r#"Map(
    version: 1,
    name: "b",
    terrain: [
        "_,.,.,F,.", // y=2 the wood
        // The road.
        ".,=,=,=,.", //y=1
        "~,.,.,.,." // the shore
    ],
    heights: [
        "3 0 0 1 0",
        "0 0 0 0 0",
        "0 0 0 0 0",
    ],
    edges: [
    ],
    vertices: [
        (at: (4, 1, R), kind: Beacon)
    ],
    sides: [
        (objective: Escort(faces: [(4, 2), (3, 0)]), units: [(class: Guard, at: (0, 1), vip: true)]),
        // They come by the road.
        (
            name: "Raiders",
            objective: Survive,
            units: [(class: Scout, at: (4, 0))],
            reinforcements: [(round: 2, class: Mage, at: (4, 1)), (round: 3, class: Scout, at: (2, 2))],
        ),
    ],
    prompts: [(say: "Go", until: Near(at: (0, 1)), faces: [(4, 1), (1, 1), (4, 2)])],
)
"#;

fn open(text: &str) -> Document {
    Document::open(Source::new("m.ron", text)).unwrap()
}

/// The stock maps, the campaign's, a blank one, and two as people type them.
fn texts() -> Vec<String> {
    let mut texts: Vec<String> =
        stock::map_names().map(|it| stock::map(it).unwrap().text).collect();
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/maps/campaign")).unwrap() {
        let path = entry.unwrap().path();
        if !path.ends_with("campaign.ron") {
            texts.push(std::fs::read_to_string(path).unwrap());
        }
    }
    texts.sort();
    assert!(texts.len() >= 16);
    let blank = Document::blank("m.ron").source().text.clone();
    texts.extend([blank, ON_ONE_LINE.to_owned(), WITH_NOTES.to_owned()]);
    texts
}

fn text(document: &Document) -> String {
    document.source().text.clone()
}

fn paint(document: &mut Document, paint: &Paint, at: Part, side: usize) -> Option<LeftOut> {
    let painted = paint.applied(document.draft(), [at], side, Symmetry::None);
    document.change_to(&painted.draft).unwrap();
    assert_eq!(document.draft().to_ron(), painted.draft.to_ron());
    painted.left_out
}

fn face(x: i32, y: i32) -> Part {
    Part::Face(Face::new(x, y))
}

/// All comments but the rows' numbers.
fn comments(text: &str) -> Vec<&str> {
    let all = text.lines().filter_map(|line| Some(line.split_once("//")?.1.trim()));
    let unnumbered = all.map(|it| it.trim_start_matches("y=").trim_start_matches(char::is_numeric));
    unnumbered.filter(|it| !it.is_empty()).collect()
}

fn count_things(Scenario { config, board, placements, reinforcements, .. }: &Scenario) -> usize {
    let goals: usize = config.sides.iter().map(|side| side.objective.goal().len()).sum();
    let marks: usize = config.prompts.iter().map(|prompt| prompt.marks.len()).sum();
    let features = board.edges().count() + board.vertices().count() + config.props.iter().count();
    placements.len() + reinforcements.len() + goals + marks + features
}

#[test]
fn growing_and_then_shrinking_gives_back_the_same_text() {
    for (seed, original) in (0..).zip(texts()) {
        let (mut document, mut monkey) = (open(&original), Monkey::new(seed));
        let mut rims = RIMS.to_vec();
        rims.extend((0..3).filter_map(|_| monkey.pick(&RIMS)));
        rims.rotate_left(seed as usize % 4);
        let mut steps = Vec::new();
        for rim in rims {
            steps.push((rim, text(&document)));
            assert_eq!(document.lost_by_resizing(rim, true), Ok(Vec::new()));
            document.resize(rim, true).unwrap();
        }
        for (rim, before) in steps.into_iter().rev() {
            assert_eq!(document.lost_by_resizing(rim, false), Ok(Vec::new()));
            document.resize(rim, false).unwrap();
            assert_eq!(text(&document), before, "{rim}");
        }
    }
}

#[test]
fn a_stroke_changes_its_own_lines_and_its_opposite_gives_back_the_same_text() {
    for (seed, original) in (0..).zip(texts()) {
        let (mut document, mut monkey) = (open(&original), Monkey::new(seed));
        let (draft, scenario) = (document.draft().clone(), document.scenario().clone());
        let board = &draft.board;
        let is_free = |&face: &Face| {
            // A prop goes for good with what it dressed.
            let is_dressed = draft.props.iter().any(|(at, _)| at.faces().contains(&face));
            Walker::PLAIN.cost(board.terrain(face)).is_some()
                && !draft.has_unit_at(face)
                && !is_dressed
        };
        let free: Vec<Face> = board.extent().faces().filter(is_free).collect();
        for _ in 0..2 {
            let (at, way) = (monkey.pick(&free).unwrap(), monkey.0.random_range(0..6u32) as usize);
            let (here, edge, vertex) = (Part::Face(at), at.borders()[way], at.corners()[way]);
            let mut pairs = vec![(Paint::Raise(1), Paint::Raise(-1), here, 0)];
            // A capital letter, once painted over, is not known again.
            if board.terrain(at) != Terrain::Forest {
                pairs.push((
                    Paint::Terrain(Terrain::Rock),
                    Paint::Terrain(board.terrain(at)),
                    here,
                    0,
                ));
            }
            if board.edge(edge).is_none() {
                pairs.push((
                    Paint::Edge(Some(EdgeKind::Fence)),
                    Paint::Edge(None),
                    Part::Edge(edge),
                    0,
                ));
            }
            if board.vertex(vertex).is_none() {
                let pillar = Paint::Vertex(Some(VertexKind::Pillar));
                pairs.push((pillar, Paint::Vertex(None), Part::Vertex(vertex), 0));
            }
            for (index, side) in draft.sides.iter().enumerate() {
                pairs.push((Paint::Unit("Scout".to_owned()), Paint::NoUnit, here, index));
                if side.takes_goal() && !side.objective.goal().contains(&at) {
                    pairs.push((Paint::Goal(true), Paint::Goal(false), here, index));
                }
                if side.units.iter().all(|unit| !unit.is_vip) {
                    pairs.push((Paint::Star, Paint::Star, Part::Face(side.units[0].at), index));
                }
            }
            for (forth, back, part, side) in pairs {
                assert_eq!(paint(&mut document, &forth, part, side), None);
                let (after, now) = (text(&document), document.scenario());
                assert_ne!(after, original);
                let touched = original.lines().filter(|&line| after.lines().all(|it| it != line));
                assert!(touched.count() <= 1, "{forth:?} at {part}\n{after}");
                assert_eq!(comments(&after), comments(&original));
                assert_eq!(now.reinforcements, scenario.reinforcements);
                assert_eq!(now.config.prompts, scenario.config.prompts);
                assert_eq!(now.config.classes, scenario.config.classes);
                paint(&mut document, &back, part, side);
                assert_eq!(text(&document), original, "{forth:?} at {part}");
            }
        }
    }
}

#[test]
fn shrinking_takes_away_just_what_it_said_it_would() {
    for (index, original) in texts().iter().enumerate() {
        let mut document = open(original);
        for rim in RIMS.into_iter().cycle().skip(index).take(10) {
            let (before, old_text) = (document.scenario().clone(), text(&document));
            let losses = match document.lost_by_resizing(rim, false) {
                Ok(losses) => losses,
                Err(why) => {
                    assert_eq!(document.resize(rim, false), Err(why));
                    assert_eq!(text(&document), old_text);
                    continue;
                }
            };
            document.resize(rim, false).unwrap();
            let after = document.scenario();
            assert_eq!(count_things(after) + losses.len(), count_things(&before), "{losses:?}");
            assert_eq!(after.config.sides.len(), before.config.sides.len());
            assert_eq!(after.config.prompts.len(), before.config.prompts.len());
            assert_eq!(comments(&text(&document)), comments(original));
        }
    }
}

#[test]
fn every_kind_of_thing_on_a_lost_column_is_named() {
    let mut document = open(WITH_NOTES);
    let named = |class: &str| class.to_owned();
    assert_eq!(
        document.lost_by_resizing(Rim::East, false).unwrap(),
        [
            Loss::Unit { side: 1, class: named("Scout") },
            Loss::Reinforcement { side: 1, class: named("Mage") },
            Loss::Goal { side: 0 },
            Loss::PromptMark,
            Loss::PromptMark,
            Loss::Feature("beacon"),
        ]
    );
    document.resize(Rim::East, false).unwrap();
    for left in ["faces: [(1, 1)]", "faces: [(3, 0)]", "[(round: 3, class: Scout, at: (2, 2))]"] {
        assert!(text(&document).contains(left), "{}", text(&document));
    }
    assert_eq!(document.resize(Rim::West, false), Err(EditError::PromptWaitsAt(Face::new(0, 1))));
}

#[test]
fn a_new_row_or_column_is_whole_on_a_board_with_half_rows() {
    for (rim, added) in [(Rim::South, 17), (Rim::North, 17), (Rim::East, 11), (Rim::West, 11)] {
        let mut document = Document::blank("m.ron");
        document.resize(Rim::West, true).unwrap();
        document.resize(rim, true).unwrap();
        let board = &document.draft().board;
        let faces: Vec<Face> = board.extent().faces().filter(|&face| board.has(face)).collect();
        assert_eq!(faces.len(), 17 * 11 + added, "{rim}");
        // It is a plain rectangle, with no notch or hole.
        let levels = || faces.iter().map(|face| face.centre().y);
        let within = levels().min().unwrap()..=levels().max().unwrap();
        let gaps = board.extent().faces().filter(|&face| !board.has(face));
        assert_eq!(gaps.filter(|gap| within.contains(&gap.centre().y)).count(), 0, "{rim}");
    }
}

#[test]
fn erasing_the_only_unit_of_the_last_side_takes_only_the_unit() {
    let mut document = open(WITH_NOTES);
    paint(&mut document, &Paint::NoUnit, face(4, 0), 0);
    assert_eq!(text(&document), WITH_NOTES.replace("(class: Scout, at: (4, 0))", ""));
}

#[test]
fn a_flag_never_changes_the_kind_of_an_objective_or_adds_a_side() {
    let mut document = open(WITH_NOTES);
    for side in [1, 2] {
        let left_out = paint(&mut document, &Paint::Goal(true), face(2, 1), side);
        assert_eq!(left_out, Some(LeftOut::TakesNoGoal { side }));
    }
    assert_eq!(text(&document), WITH_NOTES);
    let mirrored = Paint::Goal(true).applied(document.draft(), [face(1, 1)], 0, Symmetry::EastWest);
    assert_eq!(mirrored.draft.sides[1].objective, Objective::Survive);
    assert_eq!(mirrored.left_out, Some(LeftOut::TakesNoGoal { side: 1 }));
}

#[test]
fn each_unit_of_a_squad_has_its_image_in_the_other_squads() {
    let mut draft: Draft = Document::blank("m.ron").draft().clone();
    draft.board.set_terrain(Face::new(4, 4), Terrain::Rock);
    for symmetry in Symmetry::ALL {
        for camp in [face(4, 3), face(7, 5), face(10, 4)] {
            let Painted { draft, left_out } = Paint::Squad.applied(&draft, [camp], 0, symmetry);
            if matches!(left_out, Some(LeftOut::NoFooting(..))) {
                assert_eq!(draft.sides, []);
                continue;
            }
            assert_eq!((left_out, draft.sides[0].units.len()), (None, 4), "{symmetry:?}");
            for (index, unit) in draft.sides[0].units.iter().enumerate() {
                let twins = draft.sides.iter().map(|side| &side.units[index]);
                assert!(twins.clone().all(|twin| twin.class == unit.class));
                let places: Vec<Face> = twins.map(|twin| twin.at).collect();
                assert_eq!(places, symmetry.faces(draft.board.extent(), unit.at));
            }
        }
    }
}

#[test]
fn a_stroke_whose_image_is_off_the_board_says_so() {
    let (document, wood) = (Document::blank("m.ron"), Paint::Terrain(Terrain::Forest));
    let left_out = |x| wood.applied(document.draft(), [face(x, 3)], 0, Symmetry::EastWest).left_out;
    assert_eq!([0, 14, 15].map(left_out), [None, None, Some(LeftOut::ImageOffBoard)]);
}

#[test]
fn the_sides_after_a_removed_one_are_named_after_their_new_colors() {
    let mut document = Document::open(stock::map("crossroads").unwrap()).unwrap();
    let before = document.draft().clone();
    document.remove_side(1).unwrap();
    let sides = &document.draft().sides;
    assert_eq!(Vec::from_iter(sides.iter().map(|side| &side.name)), ["Blue", "Red", "Gold"]);
    assert_eq!(
        (&sides[1].units, &sides[2].units),
        (&before.sides[2].units, &before.sides[3].units)
    );
    document.undo();
    assert_eq!(document.draft(), &before);
}

#[test]
fn a_resize_moves_every_place_that_a_trigger_names_and_drops_none() {
    let original = include_str!("../../tests/formats/story-1.ron");
    let places = |scenario: &Scenario| {
        let awaited = scenario.triggers.iter().flat_map(|trigger| trigger.when.places());
        let changed = scenario.trigger_actions().flat_map(|action| scenario.places_of(action));
        Vec::from_iter(awaited.chain(changed).map(|part| part.faces()[0]))
    };
    let mut document = open(original);
    let moved = places(document.scenario()).into_iter().map(|it| Face::new(it.x, it.y + 1));
    document.resize(Rim::South, true).unwrap();
    assert_eq!(places(document.scenario()), Vec::from_iter(moved));
    document.resize(Rim::South, false).unwrap();
    assert_eq!(text(&document), original);
    let refusal = EditError::TriggerNames { trigger: 5, at: Part::Face(Face::new(9, 0)) };
    assert_eq!(document.resize(Rim::South, false), Err(refusal));
}
