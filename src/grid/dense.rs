//! One value for each face, edge or vertex of a rectangle of hexes, in a flat array.

use std::marker::PhantomData;

use super::parts::{Edge, EdgeSide, Face, Vertex, VertexSide};

/// A rectangle of faces with `(0,0)` in its south-west corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    pub const fn new(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    /// Whether a face is inside, or an edge or vertex belongs to a face that is.
    pub fn contains(self, place: impl Place) -> bool {
        place.any_face(|face| {
            (0..i32::from(self.width)).contains(&face.x)
                && (0..i32::from(self.height)).contains(&face.y)
        })
    }

    /// Every face, row by row from the south.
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

    #[inline]
    fn index<P: Place>(self, place: P) -> Option<usize> {
        let (owner, slot) = place.split();
        let x = owner.x.wrapping_add(P::MARGIN) as u32 as usize;
        let y = owner.y.wrapping_add(P::MARGIN) as u32 as usize;
        (x < self.columns::<P>() && y < self.rows::<P>())
            .then(|| (y * self.columns::<P>() + x) * P::PER_FACE + slot)
    }
}

/// A value for each face, each edge or each vertex of an [`Extent`].
///
/// ```
/// use ninefold::grid::{Dense, Direction, Edge, Extent, Face};
///
/// let mut tolls: Dense<Edge, u8> = Dense::new(Extent::new(4, 4), 0);
/// tolls.set(Face::new(0, 1).border(Direction::S), 5);
/// assert_eq!(tolls.get(Face::new(0, 0).border(Direction::N)), 5);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dense<P, T> {
    extent: Extent,
    values: Vec<T>,
    blank: T,
    place: PhantomData<P>,
}

impl<P: Place, T: Copy> Dense<P, T> {
    /// Every place starts as `blank`, and those outside the extent stay so.
    pub fn new(extent: Extent, blank: T) -> Self {
        let count = extent.columns::<P>() * extent.rows::<P>() * P::PER_FACE;
        Self { extent, values: vec![blank; count], blank, place: PhantomData }
    }

    /// The value at `place`.
    #[inline]
    pub fn get(&self, place: P) -> T {
        self.extent.index(place).map_or(self.blank, |index| self.values[index])
    }

    /// Stores a value. Returns `false`, and stores nothing, if `place` is outside the extent.
    pub fn set(&mut self, place: P, value: T) -> bool {
        let index = self.extent.index(place).filter(|_| self.extent.contains(place));
        index.map(|index| self.values[index] = value).is_some()
    }

    /// Every place of the extent with its value, row by row from the south.
    pub fn iter(&self) -> impl Iterator<Item = (P, T)> + '_ {
        self.matching(|_, _| true)
    }

    /// Like `iter`, but quick to pass over the values, by index, that are not wanted.
    fn matching(&self, is_wanted: impl Fn(usize, &T) -> bool) -> impl Iterator<Item = (P, T)> {
        let columns = self.extent.columns::<P>();
        let wanted = self.values.iter().enumerate().filter(move |it| is_wanted(it.0, it.1));
        let places = wanted.map(move |(index, &value)| {
            let owner = index / P::PER_FACE;
            let (x, y) = ((owner % columns) as i32, (owner / columns) as i32);
            (P::join(Face::new(x - P::MARGIN, y - P::MARGIN), index % P::PER_FACE), value)
        });
        places.filter(|&(place, _)| self.extent.contains(place))
    }
}

impl<P: Place, T: Copy + PartialEq> Dense<P, T> {
    /// The places that are not blank.
    pub(crate) fn filled(&self) -> impl Iterator<Item = (P, T)> {
        self.matching(|_, value| *value != self.blank)
    }

    /// Where another store of the same extent differs.
    pub(crate) fn differences(&self, other: &Self) -> impl Iterator<Item = P> {
        self.matching(|index, value| other.values.get(index) != Some(value)).map(|(place, _)| place)
    }
}
