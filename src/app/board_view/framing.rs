//! Where the camera must be for things to be seen: at the opening, and as the action moves.

use glam::{Vec2, Vec3};

use crate::app::context::Context;
use crate::gfx::Rect;
use crate::grid::Face;
use crate::rules::{Event, Field, View};
use crate::scene::{Camera, Look};

/// How much farther off the camera may go, in turn, to take everything in.
pub const BACKING_OFF: [f32; 7] = [1.0, 1.12, 1.25, 1.4, 1.6, 1.85, 2.2];
/// Units this many steps from the first belong to its squad.
const SQUAD_SPREAD: u32 = 10;

/// The part of the window that a battle's panels leave free.
pub fn open_middle(viewport: Vec2) -> Rect {
    let (side, top, bottom) =
        if viewport.y > viewport.x { (28.0, 235.0, 190.0) } else { (45.0, 85.0, 85.0) };
    let size = (viewport - Vec2::new(2.0 * side, top + bottom)).max(viewport * 0.3);
    Rect::around((viewport + Vec2::Y * (top - bottom)) / 2.0, size)
}

/// Where feet may stand for the whole figure and its plate to be in the open.
fn stage(viewport: Vec2) -> Rect {
    let open = open_middle(viewport);
    let margin = if viewport.y > viewport.x { Vec2::new(8.0, 20.0) } else { open.size * 0.09 };
    Rect::around(open.centre(), open.size - 2.0 * margin)
}

/// Faces that the camera should show.
#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
    /// The most important first. The last are given up if there is no room for them.
    pub faces: Vec<Face>,
    /// These are shown too, nearest first, if it takes little backing off.
    pub extras: Vec<Face>,
    /// Whether it is a fresh start, for which the camera comes back in if it had backed off.
    pub is_fresh: bool,
}

impl Subject {
    pub fn of(faces: Vec<Face>) -> Self {
        Self { faces, extras: Vec::new(), is_fresh: false }
    }

    /// What a player needs to see as their turn begins.
    pub fn of_turn(view: &View) -> Self {
        let (mut faces, mut extras) = (squad(view), Vec::new());
        let squad = faces.clone();
        // The enemies that are upon the squad, and then those that soon could be.
        for steps in 1..=9 {
            let gap = |foe: &Face| squad.iter().map(|face| face.distance(*foe)).min();
            let foes = view.enemies().map(|enemy| enemy.at).filter(|foe| gap(foe) == Some(steps));
            if steps <= 3 { faces.extend(foes) } else { extras.extend(foes) }
        }
        Self { faces, extras, is_fresh: true }
    }

    /// Who does what to whom, as far as the view knows.
    pub fn of_event(view: &View, event: &Event) -> Option<Self> {
        let place = |id| view.unit(id).map(|unit| unit.at);
        let faces = match *event {
            Event::Stepped { to, .. } | Event::Pushed { to, .. } => vec![Some(to)],
            Event::Attacked { attacker, target, .. } => vec![place(target), Some(attacker.at)],
            Event::Hurt { unit, .. } => vec![place(unit)],
            Event::Performed { by, ref order } => {
                let aim = order.aim(view).map(|part| part.faces()).unwrap_or_default();
                vec![aim.into_iter().find(|&face| view.sees(face)), by.and_then(place)]
            }
            _ => return None,
        };
        Some(Self::of(faces.into_iter().flatten().collect()))
    }
}

/// The player's first unit and those near it. While a squad is being bought, the view is nobody's
/// and has that squad alone.
fn squad(view: &View) -> Vec<Face> {
    let first_side = view.units().next().map(|unit| unit.side);
    let only_side = first_side.filter(|&side| view.units().all(|unit| unit.side == side));
    let own = view.units().filter(|unit| Some(unit.side) == view.side.or(only_side));
    let mut faces: Vec<Face> = own.map(|unit| unit.at).collect();
    if let Some(&first) = faces.first() {
        faces.retain(|face| face.distance(first) < SQUAD_SPREAD);
    }
    faces
}

/// Looks at one board in one window.
pub struct Frame<'a> {
    pub look: Look,
    pub view: &'a View,
    pub viewport: Vec2,
}

impl Frame<'_> {
    /// The box on the screen round some faces, if they are all before the eye.
    fn bounds(&self, camera: Camera, faces: &[Face]) -> Option<Rect> {
        let viewpoint = camera.viewpoint(self.look, &self.view.board, self.viewport);
        let (mut low, mut high) = (Vec2::MAX, Vec2::MIN);
        for &face in faces {
            let pixel = viewpoint.project(self.look.ground(&self.view.board, face))?;
            (low, high) = (low.min(pixel), high.max(pixel));
        }
        (!faces.is_empty()).then(|| Rect::spanning(low, high))
    }

    fn shows(&self, camera: Camera, faces: &[Face]) -> bool {
        let stage = stage(self.viewport);
        self.bounds(camera, faces)
            .is_some_and(|it| stage.contains(it.min) && stage.contains(it.max()))
    }

    fn centred(&self, mut camera: Camera, faces: &[Face]) -> Camera {
        let points = faces.iter().map(|&face| self.look.ground(&self.view.board, face));
        camera.focus = points.sum::<Vec3>() / faces.len() as f32;
        for _ in 0..2 {
            let Some(bounds) = self.bounds(camera, faces) else { break };
            let viewpoint = camera.viewpoint(self.look, &self.view.board, self.viewport);
            camera.slide(&viewpoint, bounds.centre(), stage(self.viewport).centre());
        }
        camera
    }

    /// A camera like `from` that shows all of `faces`, from the first of `zooms` times its distance
    /// that can. It stays up to `lean` nearer to where `from` looks than their middle is.
    fn taking_in(&self, from: Camera, faces: &[Face], zooms: &[f32], lean: f32) -> Option<Camera> {
        for zoom in zooms {
            let centred = self.centred(Camera { distance: from.distance * zoom, ..from }, faces);
            let lean = (from.focus - centred.focus).with_y(0.0).clamp_length_max(lean);
            for share in [1.0, 0.66, 0.33, 0.0] {
                let camera = Camera { focus: centred.focus + lean * share, ..centred };
                if self.shows(camera, faces) {
                    return Some(camera);
                }
            }
        }
        None
    }

    /// Like `taking_in`, for as much of a subject as there is room for.
    pub fn showing(&self, from: Camera, subject: &Subject, zooms: &[f32], lean: f32) -> Camera {
        let (faces, needed) = ([&subject.faces[..], &subject.extras].concat(), subject.faces.len());
        let mut count = faces.len();
        while count > 0 {
            let zooms = if count > needed { &zooms[..zooms.len().min(3)] } else { zooms };
            if let Some(camera) = self.taking_in(from, &faces[..count], zooms, lean) {
                return camera;
            }
            count = (count * 4 / 5).max(if count > needed { needed } else { 0 });
        }
        from
    }
}

/// How a camera opens, how near it would like to be, and how far out it may go.
pub struct Opening {
    pub camera: Camera,
    pub nearest: f32,
    pub farthest: f32,
}

/// The whole board if its hexes would be big enough, and else the player's own units. One who
/// commands must tell figures apart; one who watches or edits need only point at hexes.
pub fn opening(cx: &Context, view: &View, cover: Vec2) -> Opening {
    let (look, viewport, is_narrow) = (cx.settings.look(), cx.ui.screen().size, cx.ui.is_narrow());
    let margin = if is_narrow {
        Vec2::new(6.0, 130.0)
    } else {
        Vec2::new(56.0, if look.is_flat() { 84.0 } else { 70.0 })
    };
    let margin = (margin * Vec2::new(1.0, f32::from(cover.y == 0.0))).max(Vec2::Y * 36.0);
    let mut camera = Camera::fitted(look, &view.board, viewport, margin + cover / 2.0);
    let (farthest, mut nearest) = (camera.distance * 1.3, camera.distance);
    // The radius of a hex, in points.
    let wanted = match (view.side, look.is_flat()) {
        (None, _) if is_narrow => 26.0,
        (None, _) => 21.0,
        (Some(_), true) => 32.0,
        (Some(_), false) => (viewport.min_element() * 0.075).clamp(40.0, 62.0),
    };
    let wanted = Camera::distance_for(wanted, viewport);
    if camera.distance * 0.8 > wanted {
        (camera.distance, nearest) = (wanted, wanted);
        let frame = Frame { look, view, viewport };
        if view.side.is_some() {
            // From a little higher up, heads hide less of those behind.
            camera.turn(0.0, 0.08);
        }
        // With no enemy near, it leans toward the middle of the board, where the squad is bound.
        let width = viewport.x * wanted / Camera::distance_for(1.0, viewport);
        let subject = Subject::of_turn(view);
        let lean = if subject.faces == squad(view) { width * 0.24 } else { 1.0 };
        camera = frame.showing(camera, &subject, &BACKING_OFF, lean);
    }
    let free_middle = (viewport + cover * Vec2::new(1.0, -1.0)) / 2.0;
    camera.slide(&camera.viewpoint(look, &view.board, viewport), viewport / 2.0, free_middle);
    Opening { camera, nearest, farthest: farthest.max(camera.distance) }
}
