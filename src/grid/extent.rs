//! A rectangle of hexes, and a slot for each of its faces, edges or vertices.

use super::parts::{Edge, EdgeSide, Face, Vertex, VertexSide};

/// A rectangle of faces with `(0,0)` in its south-west corner.
///
/// ```
/// # use ninefold::grid::*;
/// assert_eq!(Extent { width: 16, height: 11 }.faces().count(), 176);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Extent {
    /// The number of columns.
    pub width: u16,
    /// The number of rows.
    pub height: u16,
}

mod sealed {
    use super::Face;

    pub trait Slot: Copy {
        /// How many of these a face owns.
        const PER_FACE: usize;
        /// The rim of a board belongs in part to the faces just outside it.
        const MARGIN: i32;

        fn split(self) -> (Face, usize);
        fn join(owner: Face, slot: usize) -> Self;
        fn any_face(self, test: impl FnMut(Face) -> bool) -> bool;
    }
}

/// A [`Face`], an [`Edge`] or a [`Vertex`].
///
/// ```
/// # use ninefold::grid::*;
/// fn count<P: Place>() -> usize {
///     Dense::<P, ()>::new(Extent::new(1, 1), ()).iter().count()
/// }
/// assert_eq!([count::<Face>(), count::<Edge>(), count::<Vertex>()], [1, 6, 6]);
/// ```
pub trait Place: sealed::Slot {}

impl<P: sealed::Slot> Place for P {}

impl sealed::Slot for Face {
    const PER_FACE: usize = 1;
    const MARGIN: i32 = 0;

    fn split(self) -> (Face, usize) {
        (self, 0)
    }

    fn join(owner: Face, _: usize) -> Self {
        owner
    }

    fn any_face(self, mut test: impl FnMut(Face) -> bool) -> bool {
        test(self)
    }
}

impl sealed::Slot for Edge {
    const PER_FACE: usize = 3;
    const MARGIN: i32 = 1;

    fn split(self) -> (Face, usize) {
        (self.face, self.side as usize)
    }

    fn join(face: Face, slot: usize) -> Self {
        Edge { face, side: [EdgeSide::N, EdgeSide::E, EdgeSide::W][slot] }
    }

    fn any_face(self, test: impl FnMut(Face) -> bool) -> bool {
        self.joins().into_iter().any(test)
    }
}

impl sealed::Slot for Vertex {
    const PER_FACE: usize = 2;
    const MARGIN: i32 = 1;

    fn split(self) -> (Face, usize) {
        (self.face, self.side as usize)
    }

    fn join(face: Face, slot: usize) -> Self {
        Vertex { face, side: [VertexSide::L, VertexSide::R][slot] }
    }

    fn any_face(self, test: impl FnMut(Face) -> bool) -> bool {
        self.touches().into_iter().any(test)
    }
}

impl Extent {
    /// The middle of the board: the one or two faces that lie on its centre.
    pub(crate) fn middle_faces(self) -> Vec<Face> {
        let (width, height) = (i32::from(self.width), i32::from(self.height));
        let faces = [(width - 1) / 2, width / 2]
            .into_iter()
            .flat_map(|x| (height / 2 - 1..=height / 2).map(move |y| Face::new(x, y)));
        // In half hexes from the board's middle line, which lies at `height - 0.5`.
        let off_centre = |face: &Face| (2 * (2 * face.y + (face.x & 1)) - (2 * height - 1)).abs();
        let mut middle: Vec<Face> = faces.filter(|face| off_centre(face) <= 1).collect();
        middle.dedup();
        middle
    }

    /// A rectangle of `width` columns and `height` rows.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// assert_eq!(Extent::new(16, 11), Extent { width: 16, height: 11 });
    /// ```
    pub const fn new(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    /// Whether a face is inside, or an edge or vertex belongs to a face that is.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let (extent, corner) = (Extent::new(2, 2), Face::new(0, 0));
    /// assert!(extent.contains(corner.border(Direction::S)));
    /// assert!(!extent.contains(corner.neighbor(Direction::S)));
    /// ```
    pub fn contains(self, place: impl Place) -> bool {
        place.any_face(|face| {
            (0..i32::from(self.width)).contains(&face.x)
                && (0..i32::from(self.height)).contains(&face.y)
        })
    }

    /// Every face, row by row from the south.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// assert_eq!(Extent::new(2, 2).faces().nth(2), Some(Face::new(0, 1)));
    /// ```
    pub fn faces(self) -> impl Iterator<Item = Face> {
        let (width, height) = (i32::from(self.width), i32::from(self.height));
        (0..height).flat_map(move |y| (0..width).map(move |x| Face::new(x, y)))
    }

    fn columns<P: Place>(self) -> usize {
        usize::from(self.width) + 2 * P::MARGIN as usize
    }

    fn rows<P: Place>(self) -> usize {
        usize::from(self.height) + 2 * P::MARGIN as usize
    }

    pub(super) fn slots<P: Place>(self) -> usize {
        self.columns::<P>() * self.rows::<P>() * P::PER_FACE
    }

    /// The place that has a slot. Some round the rim belong to no face of the extent.
    pub(super) fn place<P: Place>(self, index: usize) -> Option<P> {
        let (owner, columns) = (index / P::PER_FACE, self.columns::<P>());
        let (x, y) = ((owner % columns) as i32, (owner / columns) as i32);
        let place = P::join(Face::new(x - P::MARGIN, y - P::MARGIN), index % P::PER_FACE);
        self.contains(place).then_some(place)
    }

    #[inline]
    pub(super) fn index<P: Place>(self, place: P) -> Option<usize> {
        let (owner, slot) = place.split();
        let x = owner.x.wrapping_add(P::MARGIN) as u32 as usize;
        let y = owner.y.wrapping_add(P::MARGIN) as u32 as usize;
        (x < self.columns::<P>() && y < self.rows::<P>())
            .then(|| (y * self.columns::<P>() + x) * P::PER_FACE + slot)
    }
}
