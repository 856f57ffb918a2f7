use std::hash::Hasher;

use super::*;
use crate::board::{EdgeKind, Terrain, VertexKind, Walker};
use crate::formats::{Source, read_map};
use crate::grid::{Edge, Face};

fn drafts(sizes: &[(u16, u16)], seeds: u64) -> impl Iterator<Item = (Recipe, Draft)> {
    let recipes = sizes.iter().flat_map(move |&(width, height)| {
        (0..seeds)
            .flat_map(move |seed| Theme::ALL.map(|theme| Recipe { seed, width, height, theme }))
    });
    recipes.map(|recipe| (recipe, generate(&recipe).unwrap()))
}

#[test]
fn every_size_and_theme_passes_check_with_no_warning() {
    let small = (12..=20).flat_map(|width| (9..=14).map(move |height| (width, height)));
    let sizes: Vec<_> = small.chain([(12, 60), (70, 9), (41, 30)]).collect();
    for (recipe, draft) in drafts(&sizes, 2) {
        let reading = read_map(&Source::new("m.ron", &draft.to_ron()));
        assert_eq!(reading.findings, [], "{recipe:?}");
        assert_eq!(draft.board.extent(), Extent::new(recipe.width, recipe.height));
    }
}

#[test]
fn both_sides_get_the_same_ground_and_squad() {
    for (recipe, Draft { board, sides, .. }) in drafts(&[(12, 9), (19, 13)], 4) {
        let canvas = Canvas::new(board.extent());
        let ground = |face: Face| (board.terrain(face), board.height(face));
        assert!(
            board.extent().faces().all(|it| ground(it) == ground(canvas.twin(it))),
            "{recipe:?}"
        );
        for (at, kind) in board.edges() {
            let twin = canvas.twin_edge(at);
            let turned = board.edge(twin).unwrap();
            assert_eq!(turned.name(), kind.name(), "{recipe:?}");
            assert_eq!(turned.inside_of(twin), kind.inside_of(at).map(|it| canvas.twin(it)));
        }
        assert!(board.vertices().all(|(at, it)| board.vertex(canvas.twin_vertex(at)) == Some(it)));
        for (first, second) in sides[0].units.iter().zip(&sides[1].units) {
            assert_eq!((&first.class, canvas.twin(first.at)), (&second.class, second.at));
        }
    }
}

#[test]
fn every_map_has_water_hills_a_gate_parapets_pillars_and_beacons() {
    for (recipe, Draft { board, .. }) in drafts(&[(18, 13)], 8) {
        let has = |kinds: &[EdgeKind]| board.edges().any(|(_, kind)| kinds.contains(&kind));
        assert!(has(&[EdgeKind::River]) && has(&[EdgeKind::ParapetNorth]), "{recipe:?}");
        assert!(has(&[EdgeKind::GateNorth, EdgeKind::OpenGateNorth]), "{recipe:?}");
        assert!(board.vertices().any(|(_, kind)| kind == VertexKind::Pillar), "{recipe:?}");
        assert!(board.extent().faces().any(|face| board.height(face) > 0), "{recipe:?}");
        assert!(board.extent().faces().any(|face| board.terrain(face) == Terrain::Road));
        assert!(board.vertices().filter(|&(_, kind)| kind == VertexKind::Beacon).count() >= 2);
    }
}

#[test]
fn every_map_has_a_yard_to_close_whose_parapets_and_gates_face_out() {
    for (recipe, Draft { board, .. }) in drafts(&[(12, 9), (18, 13), (40, 30)], 3) {
        let yards = board.yard_sites();
        assert!(yards.iter().any(|yard| !yard.gaps.is_empty()), "{recipe:?}");
        let gates = board.edges().filter(|(_, kind)| kind.spec().swings_to.is_some());
        for inside in gates.filter_map(|(edge, kind)| kind.inside_of(edge)) {
            let yard = yards.iter().find(|yard| yard.faces.contains(&inside));
            let faces = &yard.unwrap_or_else(|| panic!("{recipe:?}: no yard at {inside}")).faces;
            for edge in faces.iter().flat_map(|face| face.borders()) {
                let sheltered = board.edge(edge).and_then(|kind| kind.inside_of(edge));
                assert!(sheltered.is_none_or(|face| faces.contains(&face)), "{recipe:?}");
            }
        }
    }
}

#[test]
fn every_place_can_be_walked_to_from_both_camps_without_opening_a_gate() {
    for (recipe, Draft { board, sides, .. }) in drafts(&[(12, 9), (18, 13), (25, 20)], 4) {
        let mut canvas = Canvas::new(board.extent());
        canvas.board = board;
        let areas = canvas.with_doors_open().areas(&Walker::PLAIN);
        assert!(areas.iter().all(|(_, area)| area.is_none_or(|it| it == 0)), "{recipe:?}");
        assert!(sides.iter().flat_map(|side| &side.units).all(|it| areas.get(it.at).is_some()));
    }
}

#[test]
fn a_river_runs_from_corner_to_corner_and_never_climbs() {
    let mut rivers = 0;
    for (seed, theme) in (0..30).zip(Theme::ALL.into_iter().cycle()) {
        let (mut canvas, mut random) = (Canvas::new(Extent::new(30, 20)), Random::new(seed));
        relief::raise(&mut canvas, theme.style(), &mut random);
        for course in water::pour(&mut canvas, theme.style(), &mut random).unwrap_or_default() {
            let bed = |edge: Edge| edge.joins().map(|face| canvas.height(face)).into_iter().min();
            for pair in course.windows(2) {
                assert!(pair[0].endpoints().iter().any(|end| pair[1].endpoints().contains(end)));
                assert!(bed(pair[1]) <= bed(pair[0]), "{seed}");
            }
            rivers += 1;
        }
    }
    assert!(rivers > 20);
}

#[test]
fn a_recipe_always_gives_the_same_map_and_a_bad_size_is_refused() {
    let recipe = Recipe { seed: 7, width: 16, height: 11, theme: Theme::Valley };
    assert_eq!(generate(&recipe), generate(&recipe));
    assert_ne!(generate(&recipe), generate(&Recipe { seed: 8, ..recipe }));
    for (width, height) in [(11, 9), (12, 8), (513, 20)] {
        assert!(
            generate(&Recipe { width, height, ..recipe }).unwrap_err().contains("12×9 to 512×512")
        );
    }
}

/// People pass seeds round, so a recipe's map must never change.
#[test]
fn a_recipe_gives_the_map_that_it_always_has() {
    let mut hasher = fnv::FnvHasher::default();
    drafts(&[(12, 9), (19, 13)], 2).for_each(|(_, draft)| hasher.write(draft.to_ron().as_bytes()));
    assert_eq!(hasher.finish(), 0x7abc_a6e4_962e_0e70);
}
