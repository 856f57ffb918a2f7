use glam::{Mat4, UVec2, Vec3};
use strum::VariantArray;

use super::*;
use crate::formats::{read_map, stock};
use crate::model::{Class, Figure};
use crate::scene::models::TALLEST;
use crate::scene::picture::Picture;

fn mesh(outfit: Outfit, only: Option<Limb>) -> Mesh {
    let mut mesh = Mesh::default();
    assert_eq!(Skeleton::of(outfit).build(&mut mesh, only), Ok(()));
    mesh
}

/// Every class of the campaign, once.
fn cast() -> Vec<Class> {
    let mut cast = read_map(&stock::map("ford").unwrap()).scenario.unwrap().config.classes.clone();
    for mission in stock::campaign().into_campaign().unwrap().missions {
        for class in &mission.scenario.config.classes {
            if cast.iter().all(|it| it.name != class.name) {
                cast.push(class.clone());
            }
        }
    }
    cast
}

#[test]
fn every_part_is_drawn_changes_the_figure_and_stays_within_reach_of_picking() {
    let plain = Outfit::default().with(Slot::Body, "Tunic");
    for &slot in Slot::VARIANTS {
        assert!(slot.parts().count() <= 32, "an outfit has a bit for each");
        let mut seen = Vec::new();
        for part in slot.parts() {
            let built = mesh(plain.with(Slot::Size, "Huge").with(slot, part.name), None);
            assert!(built.triangles().flatten().all(|it| it.length() < TALLEST), "{}", part.name);
            assert!(!seen.contains(&built), "{} looks like another", part.name);
            seen.push(built);
        }
    }
}

#[test]
fn a_stock_figure_names_only_parts_that_exist_and_its_limbs_make_the_whole() {
    for (id, figure) in <Figure as crate::model::Kind>::ids() {
        let (outfit, entry) =
            (figure.outfit(), FigurePart::listed("figure").find(|it| it.name == id));
        let worn = Slot::VARIANTS.iter().flat_map(|&slot| outfit.parts(slot)).count();
        assert_eq!(2 * worn, entry.unwrap().lines[0].split(' ').count(), "{id}");
        let count = |only| mesh(outfit, only).triangles().count();
        let limbs = [Limb::Trunk, Limb::Right, Limb::Left].map(Some).map(count);
        assert_eq!(limbs.iter().sum::<usize>(), count(None), "{id}");
        assert!(count(None) < 700, "{id} has {} triangles", count(None));
    }
}

#[test]
fn no_two_classes_of_the_campaign_share_a_silhouette() {
    let shadow = |class: &Class| {
        let eye = Mat4::from_rotation_x(0.86) * Mat4::from_translation(Vec3::NEG_Y);
        let mut picture = Picture::new(UVec2::splat(40), eye, 14.0);
        picture.add(&mesh(class.outfit(), None), Color::WHITE);
        (class.id.clone(), Vec::from_iter(picture.pixels().chunks(4).map(|it| it[3] > 127)))
    };
    let shadows = Vec::from_iter(cast().iter().map(shadow));
    for (index, (name, own)) in shadows.iter().enumerate() {
        for (other_name, other) in &shadows[..index] {
            let count = |test: fn(bool, bool) -> bool| {
                own.iter().zip(other).filter(|it| test(*it.0, *it.1)).count()
            };
            let (apart, either) = (count(|a, b| a != b), count(|a, b| a || b));
            assert!(apart * 6 > either, "{name} and {other_name}: {apart} of {either}");
        }
    }
}

#[test]
fn a_crowd_varies_but_keeps_what_its_class_chooses() {
    let outfit = Figure::Archer.outfit().with(Slot::Skin, "Green");
    let crowd = std::collections::BTreeSet::from_iter((0..2000).map(|it| outfit.of_number(it)));
    assert_eq!(crowd.len(), 7);
    assert!(crowd.iter().all(|it| it.parts(Slot::Skin).map(|it| it.name).eq(["Green"])));
}
