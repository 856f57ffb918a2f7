//! The buttons of each tool.

use super::edits::Edit;
use super::inspector::{Page, Question};
use super::tools::{Overlay, Tool, Toolbox};
use super::wording;
use crate::app::words::{self, capitalised};
use crate::board::{Board, EdgeKind, Terrain, VertexKind};
use crate::edit::{Brush, Document, Paint, Rim, Symmetry};
use crate::formats::form::{Outline, Shape};
use crate::formats::{Draft, USUAL_NAMES};
use crate::grid::{Extent, Face};
use crate::mapgen::Theme;
use crate::model::{Dresses, Kind, Landscape, Prop, SideId};
use crate::scene::{Style, map_color, palette};
use crate::sorting::Sorting;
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

pub fn overlay_button(overlay: Overlay) -> (Button, Edit) {
    let tip = "What is seen or reached from the hex pointed at, or the areas that walkers cannot \
               get between.";
    let button = Button::new("Overlay").value(overlay.to_string()).tip(tip);
    (button, Edit::Overlay(next_of(&Overlay::ALL, overlay)))
}

impl<'a> Palette<'a> {
    pub fn new(tools: &'a Toolbox, document: &Document, is_narrow: bool) -> Self {
        let share = if is_narrow { 0.25 } else { 0.5 };
        let mut palette = Self { flow: Flow::new(31.0), paints: Vec::new(), tools, share };
        let is_dressing = matches!(tools.paint(), Some(Paint::Prop(_)));
        match tools.tool {
            _ if is_dressing => palette.props(),
            Tool::Look | Tool::Select | Tool::Story => {}
            Tool::Terrain => palette.terrains(),
            Tool::Height => palette.heights(),
            Tool::Edges => palette.edges(),
            Tool::Corners => palette.corners(),
            Tool::Units => palette.units(document),
            Tool::Goals => palette.goals(document),
            Tool::Map => palette.map(),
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
        let symmetry = self.tools.symmetry;
        let tip = "Repeat every stroke in a mirror, or turned about the middle.";
        let button = Button::new("Symmetry").value(symmetry.name()).tip(tip);
        self.flow.add(2.0 * self.share, button, Edit::Symmetry(next_of(&Symmetry::ALL, symmetry)));
        let (button, edit) = overlay_button(self.tools.overlay);
        self.flow.add(2.0 * self.share, button, edit);
    }

    /// The props that go on the kind of part that the tool paints.
    fn props_of(tool: Tool) -> Vec<Prop> {
        let tool_for = |prop: Prop| match prop.dresses() {
            Dresses::Terrain(_) | Dresses::Land => Tool::Terrain,
            Dresses::Edge(_) => Tool::Edges,
            Dresses::Vertex(_) | Dresses::BareCorner => Tool::Corners,
        };
        Prop::ids().into_iter().map(|it| it.1).filter(|&it| tool_for(it) == tool).collect()
    }

    fn way_to_props(&mut self, share: f32) {
        let button = Button::new("Props…").tip("Scenery, such as houses, hedges and statues.");
        let first = Self::props_of(self.tools.tool).first().copied();
        self.flow.add(share, button, Edit::Paint(Paint::Prop(first)));
    }

    fn props(&mut self) {
        let share = self.share.min(1.0 / 3.0);
        for prop in Self::props_of(self.tools.tool) {
            let tip = format!("Only a look. To the rules it is {}.", prop.dresses().words());
            self.paint(share, Button::new(prop.id()).tip(tip), Paint::Prop(Some(prop)));
        }
        let erase = Button::new("Erase").tip("Take a prop off, and leave what it dressed.");
        self.paint(share, erase, Paint::Prop(None));
        if let Some(plain) = Toolbox::first_paint(self.tools.tool) {
            let button = Button::new("Back").tip("Return to what the rules know.");
            self.flow.add(share, button, Edit::Paint(plain));
        }
        if self.tools.tool == Tool::Terrain {
            self.brushes();
        }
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
        self.way_to_props(1.0);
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
        self.way_to_props(share);
    }

    fn corners(&mut self) {
        for (_, kind) in VertexKind::placeable() {
            let button = Button::new(capitalised(kind.spec().name)).tip(kind.spec().rule);
            self.paint(0.5, button, Paint::Vertex(Some(kind)));
        }
        self.erase(Paint::Vertex(None));
        self.way_to_props(2.0 * self.share);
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
        // The map's own classes come before the many stock ones that cannot be bought.
        let mut classes = Vec::from_iter(&document.scenario().config.classes);
        classes.order_by_key(|it| it.price == 0 && Outline::is_stock_class(&it.id));
        let pages: Vec<_> = classes.chunks(CLASSES_SHOWN).collect();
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
        let classes = Button::new("Classes…").tip("Add kinds of unit, or change the stock ones.");
        self.flow.add(share, classes, Edit::Open(Page::Classes));
        if pages.len() > 1 {
            self.flow.add(
                share,
                Button::new("More").tip("The other classes: enemies and bosses too."),
                Edit::MoreClasses,
            );
        }
    }

    fn goals(&mut self, document: &Document) {
        self.sides(document.draft());
        let Some(side) = document.outline().sides().get(self.tools.side) else {
            let why = Some("Give this side units first".to_owned());
            let button = Button::new("Objective").tip("How this side wins.").refused(why);
            return self.flow.add(1.0, button, Edit::Nothing);
        };
        if let Some(objective) = side.child("objective")
            && let Shape::OneOf(family) = objective.field.shape
        {
            for (index, form) in family.forms.iter().enumerate() {
                let button =
                    Button::new(form.label).on(objective.form.is_some_and(|it| it.is(form)));
                let question = Question { variant: Some(index), ..objective.into() };
                let tip = wording::variant_tip(objective, form);
                self.flow.add(0.25, button.tip(tip), Edit::Answer(question, None));
            }
        }
        self.flow.end_group();
        self.paint(self.share, Button::new("Flag").tip("A hex to be reached."), Paint::Goal(true));
        self.erase(Paint::Goal(false));
        let more = Button::new("Details").tip("This side's name, team, numbers and units.");
        self.flow.add(self.share, more, Edit::Show(side.path.clone()));
        let remove = Button::new("Remove").tip("Take this side off the map.");
        self.flow.add(self.share, remove, Edit::Remove(side.path.clone()));
    }

    fn map(&mut self) {
        let tip = "Its name, briefing, turn limit, landscape, night and challenge.";
        self.flow.add(0.5, Button::new("Details").tip(tip), Edit::Open(Page::Details));
        let classes = Button::new("Classes").tip("Add kinds of unit, or change the stock ones.");
        self.flow.add(0.5, classes, Edit::Open(Page::Classes));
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
