//! The buttons of each tool.

use super::edits::Edit;
use super::fields::Field;
use super::tools::{Overlay, Tool, Toolbox};
use crate::app::words::{self, capitalised};
use crate::board::{Board, EdgeKind, Terrain, VertexKind};
use crate::edit::{Brush, Document, Paint, Rim, Symmetry};
use crate::formats::{Draft, USUAL_NAMES};
use crate::grid::{Extent, Face};
use crate::mapgen::Theme;
use crate::model::Landscape;
use crate::model::{Kind, Objective, SideId};
use crate::scene::{Style, map_color, palette};
use crate::ui::{Button, Flow, next_of};

const CLASSES_SHOWN: usize = 11;

pub struct Palette<'a> {
    pub flow: Flow<Edit>,
    /// In the order of their buttons, for stepping through by key.
    pub paints: Vec<Paint>,
    tools: &'a Toolbox,
    /// The share of a row that a paint takes.
    share: f32,
}

impl<'a> Palette<'a> {
    pub fn new(tools: &'a Toolbox, document: &Document, is_narrow: bool) -> Self {
        let share = if is_narrow { 0.25 } else { 0.5 };
        let mut palette = Self { flow: Flow::new(31.0), paints: Vec::new(), tools, share };
        match tools.tool {
            Tool::Look => {}
            Tool::Terrain => palette.terrains(),
            Tool::Height => palette.heights(),
            Tool::Edges => palette.edges(),
            Tool::Corners => palette.corners(),
            Tool::Units => palette.units(document),
            Tool::Goals => palette.goals(document.draft()),
            Tool::Map => palette.map(document.draft()),
        }
        palette.flow.end_group();
        if tools.tool != Tool::Map {
            palette.aids();
        }
        palette
    }

    fn paint(&mut self, share: f32, button: Button, paint: Paint) {
        let button = button.on(self.tools.paint() == Some(&paint));
        self.flow.add(share, button, Edit::Paint(paint.clone()));
        self.paints.push(paint);
    }

    fn erase(&mut self, paint: Paint) {
        self.paint(self.share, Button::new("Erase").tip("Right-click does the same."), paint);
    }

    fn aids(&mut self) {
        let Toolbox { symmetry, overlay, .. } = *self.tools;
        let tip = "Repeat every stroke in a mirror, or turned about the middle.";
        let button = Button::new("Symmetry").value(symmetry.name()).tip(tip);
        self.flow.add(2.0 * self.share, button, Edit::Symmetry(next_of(&Symmetry::ALL, symmetry)));
        let tip = "What is seen or reached from the hex pointed at, or the areas that walkers \
                   cannot get between.";
        let button = Button::new("Overlay").value(overlay.to_string()).tip(tip);
        self.flow.add(2.0 * self.share, button, Edit::Overlay(next_of(&Overlay::ALL, overlay)));
    }

    fn brushes(&mut self) {
        self.flow.end_group();
        for (label, brush, tip) in [
            ("Fine", Brush::Round(0), "One hex."),
            ("Mid", Brush::Round(1), "Seven hexes."),
            ("Wide", Brush::Round(2), "Nineteen hexes."),
            ("Fill", Brush::Fill, "All joined hexes of the same ground, up to any wall or river."),
        ] {
            let button = Button::new(label).on(self.tools.brush == brush).tip(tip);
            self.flow.add(0.25, button, Edit::Brush(brush));
        }
    }

    fn terrains(&mut self) {
        let mut sample = Board::new(Extent::new(1, 1));
        for terrain in Terrain::ALL {
            sample.set_terrain(Face::default(), terrain);
            let color = match terrain {
                Terrain::Gap => palette::ROOM,
                Terrain::Road => palette::ROAD,
                _ => map_color(Style::of(Landscape::default()), &sample, Face::default()),
            };
            let name = if terrain == Terrain::DeepWater { "deep" } else { terrain.name() };
            let button = Button::new(capitalised(name)).tip(words::terrain_rule(terrain));
            self.paint(self.share, button.swatch(color), Paint::Terrain(terrain));
        }
        self.brushes();
    }

    fn heights(&mut self) {
        self.paint(0.5, Button::new("Raise").tip("By one level."), Paint::Raise(1));
        self.paint(0.5, Button::new("Lower").tip("By one level."), Paint::Raise(-1));
        for level in 0..10 {
            let button = Button::new(level.to_string()).tip("Level the ground at this height.");
            self.paint(0.2, button, Paint::Level(level));
        }
        self.brushes();
    }

    fn edges(&mut self) {
        let share = self.share.max(1.0 / 3.0);
        for (_, kind) in
            EdgeKind::placeable().into_iter().filter(|&(_, it)| it == it.facing_north())
        {
            let mut tip = kind.spec().rule.to_owned();
            if kind.spec().inside.is_some() {
                tip += " Its inside is the side that you press on, or begin a drag on.";
            }
            self.paint(
                share,
                Button::new(capitalised(kind.name())).tip(tip),
                Paint::Edge(Some(kind)),
            );
        }
        self.paint(
            share,
            Button::new("Erase").tip("Right-click does the same."),
            Paint::Edge(None),
        );
    }

    fn corners(&mut self) {
        for (_, kind) in VertexKind::placeable() {
            let button = Button::new(capitalised(kind.spec().name)).tip(kind.spec().rule);
            self.paint(0.5, button, Paint::Vertex(Some(kind)));
        }
        self.erase(Paint::Vertex(None));
    }

    fn sides(&mut self, draft: &Draft) {
        for (index, usual) in USUAL_NAMES.into_iter().enumerate() {
            let name = draft.sides.get(index).map_or(usual, |side| &side.name);
            let early =
                (index > draft.sides.len()).then(|| "Give the side before it units first".into());
            let button = Button::new(name).on(self.tools.side == index).tip("Work on this side.");
            let button = button.swatch(palette::side(SideId(index as u8))).refused(early);
            self.flow.add(self.share, button, Edit::Side(index));
        }
        self.flow.end_group();
    }

    fn units(&mut self, document: &Document) {
        self.sides(document.draft());
        let share = self.share.min(1.0 / 3.0);
        self.paint(share, Button::new("Squad").tip("Four units at one press."), Paint::Squad);
        let pages: Vec<_> = document.scenario().config.classes.chunks(CLASSES_SHOWN).collect();
        for class in pages[self.tools.class_page % pages.len()] {
            let button = Button::new(&class.name).tip(&class.about);
            self.paint(share, button, Paint::Unit(class.id.clone()));
        }
        self.paint(
            share,
            Button::new("Star").tip("Mark the VIP: the unit to be escorted."),
            Paint::Star,
        );
        self.paint(share, Button::new("Erase").tip("Right-click does the same."), Paint::NoUnit);
        if pages.len() > 1 {
            self.flow.add(
                share,
                Button::new("More").tip("This map's other classes."),
                Edit::MoreClasses,
            );
        }
    }

    fn goals(&mut self, draft: &Draft) {
        self.sides(draft);
        let (side, share) = (draft.sides.get(self.tools.side), self.share.min(1.0 / 3.0));
        let missing = || side.is_none().then(|| "Give this side units first".to_owned());
        let faces = side.map_or(Vec::new(), |side| side.objective.goal().to_vec());
        for (label, objective) in [
            ("Rout", Objective::Rout),
            ("Hold", Objective::Hold { points: 10 }),
            ("Reach", Objective::Reach { faces: faces.clone(), units: 1 }),
            ("Escort", Objective::Escort { faces }),
            ("Survive", Objective::Survive),
            ("Enclose", Objective::Enclose { points: 40 }),
        ] {
            let kind = std::mem::discriminant(&objective);
            let is_on = side.is_some_and(|side| std::mem::discriminant(&side.objective) == kind);
            let button = Button::new(label).on(is_on).tip(objective.order());
            self.flow.add(share, button.refused(missing()), Edit::Objective(objective));
        }
        match side.map(|side| &side.objective) {
            Some(Objective::Hold { points } | Objective::Enclose { points }) => {
                self.field("Points", points, Field::Target, 1.0)
            }
            Some(Objective::Reach { units, .. }) => {
                self.field("Arrivals", units, Field::Target, 1.0)
            }
            Some(
                Objective::Rout
                | Objective::Escort { .. }
                | Objective::Survive
                | Objective::Defeat(_)
                | Objective::Protect(_),
            )
            | None => {}
        }
        self.flow.end_group();
        self.paint(self.share, Button::new("Flag").tip("A hex to be reached."), Paint::Goal(true));
        self.erase(Paint::Goal(false));
        let rename = Button::new("Rename").tip("Give this side a name.").refused(missing());
        self.flow.add(self.share, rename, Edit::Type(Field::SideName));
        let remove = Button::new("Remove").tip("Take this side off the map.").refused(missing());
        self.flow.add(self.share, remove, Edit::RemoveSide);
    }

    fn field(&mut self, label: &str, value: impl ToString, field: Field, share: f32) {
        let button = Button::new(label).value(value.to_string()).tip("Press to change it.");
        self.flow.add(share, button, Edit::Type(field));
    }

    fn map(&mut self, draft: &Draft) {
        self.flow.add(0.5, Button::new("Name").tip(&draft.name), Edit::Type(Field::Name));
        let briefing = Button::new("Briefing").tip("What the player is told before the battle.");
        self.flow.add(0.5, briefing, Edit::Type(Field::Briefing));
        self.field("Turn limit", draft.turn_limit, Field::TurnLimit, 1.0);
        self.flow.end_group();
        for rim in [Rim::North, Rim::South, Rim::West, Rim::East] {
            for (sign, grows, tip) in [("+", true, "Add"), ("−", false, "Take away")] {
                let button =
                    Button::new(format!("{rim} {sign}")).tip(format!("{tip} a {}.", rim.noun()));
                self.flow.add(self.share, button, Edit::Resize(rim, grows));
            }
        }
        self.flow.end_group();
        let theme = Button::new("Theme").value(capitalised(self.tools.theme.name()));
        let next = Edit::Theme(next_of(&Theme::ALL, self.tools.theme));
        self.flow.add(0.6, theme.tip("The kind of country to generate."), next);
        let tip = "Replace the map with a new one of this size. Undo brings it back.";
        self.flow.add(0.4, Button::new("Generate").tip(tip), Edit::Generate);
    }
}
