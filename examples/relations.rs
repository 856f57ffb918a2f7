//! Draws the nine relations as SVG, with nothing but the `grid` library.
//!
//! ```sh
//! cargo run --no-default-features --example relations > relations.svg
//! ```

use ninefold::grid::{Direction, Face, Layout, Part, Shape};

const PANEL: f32 = 150.0;

fn shape(layout: &Layout, part: Part, color: &str) -> String {
    let corners = match part {
        Part::Face(face) => face.corners().to_vec(),
        Part::Edge(edge) => edge.endpoints().to_vec(),
        Part::Vertex(vertex) => vec![vertex; 2],
    };
    let points = corners.iter().map(|&corner| layout.vertex(corner));
    let points: String = points.map(|[x, y]| format!("{x:.1},{y:.1} ")).collect();
    let style = match part {
        Part::Face(_) => format!(r#"fill="{color}" stroke="gray""#),
        Part::Edge(_) => format!(r#"stroke="{color}" stroke-width="5""#),
        Part::Vertex(_) => format!(r#"stroke="{color}" stroke-width="11""#),
    };
    format!("<polygon points=\"{points}\" {style}/>\n")
}

fn main() {
    let face = Face::new(0, 0);
    let (edge, vertex) = (face.border(Direction::NE), face.corners()[1]);
    let relations: [(&str, Part, Vec<Part>); 9] = [
        ("neighbors", Part::Face(face), face.neighbors().map(Part::Face).into()),
        ("borders", Part::Face(face), face.borders().map(Part::Edge).into()),
        ("corners", Part::Face(face), face.corners().map(Part::Vertex).into()),
        ("joins", Part::Edge(edge), edge.joins().map(Part::Face).into()),
        ("continues", Part::Edge(edge), edge.continues().map(Part::Edge).into()),
        ("endpoints", Part::Edge(edge), edge.endpoints().map(Part::Vertex).into()),
        ("touches", Part::Vertex(vertex), vertex.touches().map(Part::Face).into()),
        ("protrudes", Part::Vertex(vertex), vertex.protrudes().map(Part::Edge).into()),
        ("adjacent", Part::Vertex(vertex), vertex.adjacent().map(Part::Vertex).into()),
    ];
    let size = 3.0 * PANEL;
    println!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}" font-family="sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">
<rect width="100%" height="100%" fill="white"/>"#
    );
    for (index, (name, subject, related)) in relations.into_iter().enumerate() {
        let [x, y] = [index % 3, index / 3].map(|place| (place as f32 + 0.45) * PANEL);
        let layout = Layout::new(Shape::Hexagons, 22.0, [x, y]);
        let ground = face.within(1).map(|face| (Part::Face(face), "whitesmoke"));
        let lit = related.into_iter().map(|part| (part, "orange"));
        let mut parts: Vec<(Part, &str)> = ground.chain(lit).chain([(subject, "navy")]).collect();
        parts.sort_by_key(|(part, _)| {
            (matches!(part, Part::Vertex(_)), matches!(part, Part::Edge(_)))
        });
        parts.into_iter().for_each(|(part, color)| print!("{}", shape(&layout, part, color)));
        println!(r#"<text x="{x}" y="{}" font-size="14">{name}</text>"#, y + 74.0);
    }
    println!("</svg>");
}
