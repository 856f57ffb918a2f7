//! One value for each face, edge or vertex of a rectangle of hexes, in a flat array.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use super::extent::{Extent, Place};

/// A value for each face, each edge or each vertex of an [`Extent`].
///
/// ```
/// use ninefold::grid::{Dense, Direction, Edge, Extent, Face};
///
/// let mut tolls: Dense<Edge, u8> = Dense::new(Extent::new(4, 4), 0);
/// tolls.set(Face::new(0, 1).border(Direction::S), 5);
/// assert_eq!(tolls.get(Face::new(0, 0).border(Direction::N)), 5);
///
/// let mut loot: Dense<Face, Vec<&str>> = Dense::new(Extent::new(4, 4), Vec::new());
/// loot[Face::new(2, 1)].push("lantern");
/// assert_eq!(loot[Face::new(2, 1)], ["lantern"]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dense<P, T> {
    extent: Extent,
    values: Vec<T>,
    blank: T,
    place: PhantomData<P>,
}

impl<P: Place, T> Dense<P, T> {
    /// Every place starts as `blank`, and those outside the extent stay so.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let names: Dense<Vertex, String> = Dense::new(Extent::new(2, 2), "post".to_owned());
    /// assert_eq!(names[Vertex::new(1, 1, VertexSide::R)], "post");
    /// ```
    pub fn new(extent: Extent, blank: T) -> Self
    where
        T: Clone,
    {
        Self { extent, values: vec![blank.clone(); extent.slots::<P>()], blank, place: PhantomData }
    }

    /// Like `new`, for values that cannot be cloned.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// use std::sync::Mutex;
    ///
    /// let visits: Dense<Face, Mutex<u32>> = Dense::new_with(Extent::new(2, 2), Mutex::default);
    /// *visits[Face::new(1, 1)].lock().unwrap() += 1;
    /// assert_eq!(*visits[Face::new(1, 1)].lock().unwrap(), 1);
    /// ```
    pub fn new_with(extent: Extent, mut blank: impl FnMut() -> T) -> Self {
        let values = (0..extent.slots::<P>()).map(|_| blank()).collect();
        Self { extent, values, blank: blank(), place: PhantomData }
    }

    /// The faces that it is for.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// assert_eq!(Dense::<Edge, u8>::new(Extent::new(3, 2), 0).extent().width, 3);
    /// ```
    pub fn extent(&self) -> Extent {
        self.extent
    }

    /// A copy of the value at `place`. Indexing borrows it instead.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let mut gold: Dense<Face, u32> = Dense::new(Extent::new(2, 1), 0);
    /// gold[Face::new(1, 0)] = 7;
    /// assert_eq!([1, 99].map(|x| gold.get(Face::new(x, 0))), [7, 0]);
    /// ```
    #[inline]
    pub fn get(&self, place: P) -> T
    where
        T: Copy,
    {
        self[place]
    }

    /// The value at `place`, to be changed, unless that is outside the extent.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let mut gold: Dense<Face, u32> = Dense::new(Extent::new(2, 1), 0);
    /// *gold.get_mut(Face::new(1, 0)).unwrap() += 7;
    /// assert_eq!(gold[Face::new(1, 0)], 7);
    /// assert_eq!(gold.get_mut(Face::new(99, 0)), None);
    /// ```
    pub fn get_mut(&mut self, place: P) -> Option<&mut T> {
        let index = self.extent.index(place).filter(|_| self.extent.contains(place))?;
        Some(&mut self.values[index])
    }

    /// Stores a value. Returns `false`, and stores nothing, if `place` is outside the extent.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let mut gold: Dense<Face, u32> = Dense::new(Extent::new(2, 1), 0);
    /// assert!(gold.set(Face::new(1, 0), 7));
    /// assert!(!gold.set(Face::new(99, 0), 7));
    /// ```
    pub fn set(&mut self, place: P, value: T) -> bool {
        self.get_mut(place).map(|old| *old = value).is_some()
    }

    /// Every place of the extent with a copy of its value, row by row from the south.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let mut gold: Dense<Face, u32> = Dense::new(Extent::new(2, 1), 0);
    /// gold[Face::new(1, 0)] = 7;
    /// assert!(gold.iter().eq([(Face::new(0, 0), 0), (Face::new(1, 0), 7)]));
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = (P, T)> + '_
    where
        T: Copy,
    {
        self.entries().map(|(place, &value)| (place, value))
    }

    /// Like `iter`, but it borrows the values.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let mut signs: Dense<Face, String> = Dense::new(Extent::new(2, 1), String::new());
    /// signs[Face::new(1, 0)] += "Inn";
    /// let inn = signs.entries().find(|(_, sign)| *sign == "Inn");
    /// assert_eq!(inn.map(|(face, _)| face), Some(Face::new(1, 0)));
    /// ```
    pub fn entries(&self) -> impl Iterator<Item = (P, &T)> {
        self.matching(|_, _| true)
    }

    /// Like `entries`, but the values may be changed.
    ///
    /// ```
    /// # use ninefold::grid::*;
    /// let mut gold: Dense<Face, u32> = Dense::new(Extent::new(2, 1), 0);
    /// for (face, coins) in gold.entries_mut() {
    ///     *coins = 10 * face.distance(Face::new(0, 0));
    /// }
    /// assert_eq!(gold[Face::new(1, 0)], 10);
    /// ```
    pub fn entries_mut(&mut self) -> impl Iterator<Item = (P, &mut T)> {
        let (extent, values) = (self.extent, self.values.iter_mut().enumerate());
        values.filter_map(move |(index, value)| Some((extent.place(index)?, value)))
    }

    /// Like `entries`, but quick to pass over the values, by index, that are not wanted.
    fn matching(&self, is_wanted: impl Fn(usize, &T) -> bool) -> impl Iterator<Item = (P, &T)> {
        let wanted = self.values.iter().enumerate().filter(move |it| is_wanted(it.0, it.1));
        wanted.filter_map(|(index, value)| Some((self.extent.place(index)?, value)))
    }
}

/// Outside the extent, it gives the blank.
impl<P: Place, T> Index<P> for Dense<P, T> {
    type Output = T;

    #[inline]
    fn index(&self, place: P) -> &T {
        self.extent.index(place).map_or(&self.blank, |index| &self.values[index])
    }
}

/// It panics outside the extent, where [`Dense::get_mut`] gives `None`.
impl<P: Place, T> IndexMut<P> for Dense<P, T> {
    #[track_caller]
    fn index_mut(&mut self, place: P) -> &mut T {
        self.get_mut(place).expect("the place is outside the extent")
    }
}

impl<P: Place, T: Copy + PartialEq> Dense<P, T> {
    /// The places that are not blank.
    pub(crate) fn filled(&self) -> impl Iterator<Item = (P, T)> {
        self.matching(|_, value| *value != self.blank).map(|(place, &value)| (place, value))
    }

    /// Where another store of the same extent differs.
    pub(crate) fn differences(&self, other: &Self) -> impl Iterator<Item = P> {
        self.matching(|index, value| other.values.get(index) != Some(value)).map(|(place, _)| place)
    }
}

#[cfg(feature = "serde")]
mod stored {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Dense, Extent, Place};

    /// The values are in the order of `entries`.
    #[derive(Serialize, Deserialize)]
    #[serde(rename = "Dense")]
    struct Stored<T> {
        extent: Extent,
        blank: T,
        values: Vec<T>,
    }

    impl<P: Place, T: Serialize> Serialize for Dense<P, T> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let values = self.entries().map(|(_, value)| value).collect();
            Stored { extent: self.extent, blank: &self.blank, values }.serialize(serializer)
        }
    }

    impl<'de, P: Place, T: Deserialize<'de> + Clone> Deserialize<'de> for Dense<P, T> {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let Stored { extent, blank, values } = Stored::<T>::deserialize(deserializer)?;
            // Counting stops early, so a false extent costs neither time nor memory.
            let places = (0..extent.slots::<P>()).filter_map(|index| extent.place::<P>(index));
            if places.take(values.len() + 1).count() != values.len() {
                let expected = &"one value for each place of the extent";
                return Err(D::Error::invalid_length(values.len(), expected));
            }
            let mut dense = Self::new(extent, blank);
            dense.entries_mut().zip(values).for_each(|((_, slot), value)| *slot = value);
            Ok(dense)
        }
    }
}
