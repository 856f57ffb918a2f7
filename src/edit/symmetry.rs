//! Mirrors and turns about the middle of the board.

use crate::grid::{Extent, Face, Part, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    None,
    EastWest,
    NorthSouth,
    BothMirrors,
    HalfTurn,
    Thirds,
}

impl Symmetry {
    pub const ALL: [Self; 6] = [
        Self::None,
        Self::EastWest,
        Self::NorthSouth,
        Self::BothMirrors,
        Self::HalfTurn,
        Self::Thirds,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "None",
            Self::EastWest => "East–west",
            Self::NorthSouth => "North–south",
            Self::BothMirrors => "Both ways",
            Self::HalfTurn => "Half turn",
            Self::Thirds => "Thirds",
        }
    }

    /// A face, and then each of its images. A mirror must keep odd columns odd, so on some boards
    /// the last column, or the top of the odd ones, has its image off the board.
    pub fn faces(self, extent: Extent, face: Face) -> Vec<Face> {
        let (width, height) = (i32::from(extent.width), i32::from(extent.height));
        let (east, north) = (6 * ((width - 1) / 2), 2 * height - 2);
        let pivot = Point { x: 3 * (width - 1), y: 2 * height - 1 - width % 2 };
        let hub = Face::new((width - 1) / 2, (height - 1) / 2).centre();
        let third = |point: Point| {
            let Point { x, y } = point - hub;
            hub + Point { x: (3 * y - x) / 2, y: (-x - y) / 2 }
        };
        let here @ Point { x, y } = face.centre();
        let (across, down) = (Point { x: east - x, y }, Point { x, y: north - y });
        let images = match self {
            Self::None => vec![here],
            Self::EastWest => vec![here, across],
            Self::NorthSouth => vec![here, down],
            Self::BothMirrors => vec![here, across, down, Point { x: across.x, y: down.y }],
            Self::HalfTurn => vec![here, pivot - here],
            Self::Thirds => vec![here, third(here), third(third(here))],
        };
        images.into_iter().map(Face::at).collect()
    }

    /// Whether every image of a face is on the board.
    pub fn is_matched(self, extent: Extent, face: Face) -> bool {
        self.faces(extent, face).into_iter().all(|image| extent.contains(image))
    }

    /// Whether it leaves a whole column without an image, which one column more or less would mend.
    pub fn leaves_a_column(self, extent: Extent) -> bool {
        matches!(self, Self::EastWest | Self::BothMirrors) && extent.width.is_multiple_of(2)
    }

    /// A part, and then each of its images, whether or not they are on the board.
    pub fn images(self, extent: Extent, part: Part) -> Vec<Part> {
        let around: Vec<Vec<Face>> =
            part.faces().into_iter().map(|face| self.faces(extent, face)).collect();
        let image = |index: usize| {
            let faces: Vec<Face> = around.iter().map(|images| images[index]).collect();
            let (edges, corners) =
                (faces[0].borders().map(Part::Edge), faces[0].corners().map(Part::Vertex));
            let mut parts = [Part::Face(faces[0])].into_iter().chain(edges).chain(corners);
            parts.find(|part| faces.iter().all(|face| part.faces().contains(face)))
        };
        (0..around[0].len()).filter_map(image).collect()
    }

    /// Whose the units and goals of an image are.
    pub fn side_of_image(self, side: usize, image: usize) -> usize {
        if self == Self::Thirds && side < 3 { (side + image) % 3 } else { side ^ image }
    }
}
