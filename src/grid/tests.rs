use std::collections::BTreeSet;

use pathfinding::prelude::bfs;

use super::*;

/// Both parities, on both sides of zero.
fn patch() -> impl Iterator<Item = Face> {
    (-4..=4).flat_map(|x| (-3..=3).map(move |y| Face::new(x, y)))
}

#[test]
fn negative_columns_have_the_right_neighbors() {
    let expected = [(-1, 1), (0, 1), (0, 0), (-1, -1), (-2, 0), (-2, 1)];
    assert_eq!(Face::new(-1, 0).neighbors(), expected.map(|(x, y)| Face::new(x, y)));
}

#[test]
fn corners_lie_where_the_integer_picture_puts_them() {
    for face in patch() {
        let offsets = face.corners().map(|corner| corner.point() - face.centre());
        let expected = [(1, 1), (2, 0), (1, -1), (-1, -1), (-2, 0), (-1, 1)];
        assert_eq!(offsets.map(|point| (point.x, point.y)), expected);
    }
}

#[test]
fn the_relations_agree_with_each_other() {
    for face in patch() {
        for direction in Direction::ALL {
            let i = direction as usize;
            let (next, edge, corner) = (face.neighbors()[i], face.borders()[i], face.corners()[i]);
            assert_eq!(next.border(direction.turned(3)), edge, "one name from both sides");
            assert_eq!(BTreeSet::from(edge.joins()), BTreeSet::from([face, next]));
            let ends = BTreeSet::from([face.corners()[(i + 5) % 6], corner]);
            assert_eq!(BTreeSet::from(edge.endpoints()), ends);
            let around = BTreeSet::from([face, next, face.neighbor(direction.turned(1))]);
            assert_eq!(BTreeSet::from(corner.touches()), around);
            for (out, far) in corner.protrudes().into_iter().zip(corner.adjacent()) {
                assert_eq!(BTreeSet::from(out.endpoints()), BTreeSet::from([corner, far]));
            }
        }
    }
}

#[test]
fn distance_counts_steps_and_rings_hold_each_distance() {
    for from in [Face::new(0, 0), Face::new(-1, 2)] {
        for to in patch() {
            let steps = bfs(&from, |face| face.neighbors(), |&face| face == to).unwrap().len() - 1;
            assert_eq!(from.distance(to) as usize, steps);
            assert_eq!(from.ring(steps as u16).filter(|&face| face == to).count(), 1);
        }
        assert_eq!(from.within(3).count(), 37);
    }
}

#[test]
fn a_line_is_a_chain_of_neighbors_and_its_reverse_passes_on_the_other_side() {
    for from in patch() {
        for to in patch() {
            let line: Vec<Face> = from.line_to(to).collect();
            assert_eq!((line[0], line[line.len() - 1]), (from, to));
            assert!(line.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
            let mut back = vec![to];
            back.extend(to.crossings(from, false).map(|it| it.leaving(to).neighbor(it.way)));
            back.reverse();
            assert_eq!(line, back);
        }
    }
}

#[test]
fn other_names_mean_the_owners() {
    assert_eq!("0,1,S".parse(), Ok(Edge::new(0, 0, EdgeSide::N)));
    assert_eq!("(1, 1, se)".parse(), Ok(Edge::new(2, 1, EdgeSide::W)));
    assert_eq!("1,1,SE".parse(), Ok(Vertex::new(2, 1, VertexSide::L)));
    assert_eq!("-1,0,l".parse(), Ok(Part::Vertex(Vertex::new(-1, 0, VertexSide::L))));
    for bad in ["", "4", "4,x", "4,3,Q", "4,3,N,N", "2147483647,0"] {
        assert!(bad.parse::<Part>().is_err(), "{bad}");
    }
}

#[test]
fn dense_storage_holds_exactly_the_parts_of_its_faces() {
    let extent = Extent::new(5, 4);
    let edges: BTreeSet<Edge> = extent.faces().flat_map(Face::borders).collect();
    let mut numbers = Dense::new(extent, usize::MAX);
    for (number, &edge) in edges.iter().enumerate() {
        assert!(numbers.set(edge, number));
    }
    assert!(edges.iter().enumerate().all(|(number, &edge)| numbers.get(edge) == number));
    assert_eq!(numbers.iter().map(|(edge, _)| edge).collect::<BTreeSet<_>>(), edges);
    assert!(!numbers.set(Edge::new(-1, 0, EdgeSide::W), 1));

    let vertices: BTreeSet<Vertex> = extent.faces().flat_map(Face::corners).collect();
    let stored = Dense::<Vertex, ()>::new(extent, ());
    assert_eq!(stored.iter().map(|(vertex, _)| vertex).collect::<BTreeSet<_>>(), vertices);
}

#[test]
fn the_screen_transform_goes_both_ways_for_every_part() {
    let mix = |a: [f32; 2], b: [f32; 2], t: f32| [0, 1].map(|i| a[i] + (b[i] - a[i]) * t);
    let flat = [Shape::Hexagons, Shape::Bricks].map(|it| Layout::new(it, 40.0, [13.0, 700.0]));
    for layout in flat.into_iter().chain(flat.map(Layout::pointy)) {
        for face in patch() {
            let centre = layout.centre(face);
            assert_eq!(layout.part_at(centre, 8.0), Part::Face(face));
            for (edge, corner) in face.borders().into_iter().zip(face.corners()) {
                let near_corner = mix(centre, layout.vertex(corner), 0.97);
                assert_eq!(layout.face_at(near_corner), face);
                assert_eq!(layout.part_at(near_corner, 8.0), Part::Vertex(corner));
                let [a, b] = edge.endpoints().map(|vertex| layout.vertex(vertex));
                let near_edge = mix(centre, mix(a, b, 0.5), 0.95);
                assert_eq!(layout.part_at(near_edge, 8.0), Part::Edge(edge));
            }
        }
    }
}

#[test]
fn an_index_gives_each_face_its_own_number_and_each_direction_one_step() {
    let whole = [(1, 1), (2, 7), (9, 2), (40, 1)].map(|(x, y)| FaceIndex::new(Extent::new(x, y)));
    let windows = [4, 5].map(|x| FaceIndex::around(Face::new(x, 6), 2, Extent::new(9, 8)));
    for index in whole.into_iter().chain(windows) {
        let faces: BTreeSet<Face> = index.faces().flat_map(|face| face.within(1)).collect();
        let numbers: BTreeSet<usize> = faces.iter().map(|&face| index.number(face)).collect();
        assert!(numbers.len() == faces.len() && numbers.last() < Some(&index.count()));
        for face in index.faces() {
            let stepped = index.steps().map(|step| index.number(face).wrapping_add_signed(step));
            assert_eq!(stepped, face.neighbors().map(|next| index.number(next)));
        }
    }
}

#[test]
fn other_coordinates_go_both_ways_and_measure_the_same_distance() {
    for face in patch() {
        assert_eq!(Face::from_axial(face.to_axial()), face);
        assert_eq!(Face::from_cube(face.to_cube()), Some(face));
        assert_eq!(Face::from_doubled(face.to_doubled()), Some(face));
        for other in patch() {
            let gaps = [0, 1, 2].map(|i| face.to_cube()[i].abs_diff(other.to_cube()[i]));
            assert_eq!(gaps.into_iter().max(), Some(face.distance(other)));
        }
    }
}

#[test]
fn turning_and_mirroring_move_every_part_as_they_would_on_paper() {
    let layout = Layout::new(Shape::Hexagons, 1.0, [0.0, 0.0]);
    let middle = |part: Part| {
        let centres = part.faces().into_iter().map(|face| layout.centre(face));
        let sum = centres.fold([0.0; 2], |sum, it| [sum[0] + it[0], sum[1] + it[1]]);
        sum.map(|it| it / part.faces().len() as f32)
    };
    let parts = patch().flat_map(|face| {
        let (edges, vertices) = (face.borders().map(Part::Edge), face.corners().map(Part::Vertex));
        edges.into_iter().chain(vertices).chain([Part::Face(face)])
    });
    for (part, pivot) in parts.flat_map(|part| [0, -3].map(|x| (part, Face::new(x, 2)))) {
        let from_pivot = |part| [0, 1].map(|i| middle(part)[i] - layout.centre(pivot)[i]);
        let is_at = |part, [x, y]: [f32; 2]| {
            (from_pivot(part)[0] - x).hypot(from_pivot(part)[1] - y) < 0.001
        };
        let [x, y] = from_pivot(part);
        assert!(is_at(part.mirrored(pivot), [-x, y]), "{part} in {pivot}");
        for sixths in [-7, -1, 0, 1, 2, 3, 4, 6] {
            let (sin, cos) = (60.0 * sixths as f32).to_radians().sin_cos();
            let expected = [x * cos - y * sin, x * sin + y * cos];
            assert!(
                is_at(part.turned(pivot, sixths), expected),
                "{part} by {sixths} round {pivot}"
            );
        }
    }
}

#[test]
#[should_panic(expected = "outside the extent")]
fn writing_outside_the_extent_by_index_is_not_lost_in_silence() {
    // This edge has a slot, but belongs to no face of the extent.
    Dense::new(Extent::new(2, 2), 0)[Edge::new(-1, 0, EdgeSide::W)] = 1;
}
