//! A soldier before and after each upgrade on offer.

use glam::Vec2;

use super::card::SoldierCard;
use crate::app::words;
use crate::gfx::{Icon, Painter, Rect, Type};
use crate::model::{Class, Upgrade};
use crate::ui::materials::{caption, plaque};
use crate::ui::theme::*;
use crate::ui::{Button, Card, Key, Ui};

/// The width of a figure that has its numbers under it.
const NUMBERED: f32 = 136.0;

/// How a promotion ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promotion {
    /// This one of the offers.
    Take(usize),
    Later,
}

impl SoldierCard {
    /// As they would be with an upgrade.
    pub fn with(&self, upgrade: &Upgrade) -> Self {
        let mut after = self.clone();
        upgrade.teach(&mut after.class);
        (after.outfit, after.upgrades) = (self.outfit.under(upgrade.parts), self.upgrades + 1);
        after
    }

    /// A dialog that shows them as they are and with each offer. One press picks an offer, into
    /// `picked`, and another, elsewhere, takes it.
    pub fn promotion(
        &self,
        ui: &mut Ui,
        title: &str,
        offers: &[&Upgrade],
        picked: &mut Option<usize>,
    ) -> Option<Promotion> {
        let (count, is_narrow) = (offers.len() + 1, ui.is_narrow());
        let wanted = Vec2::new(60.0 + 230.0 * count as f32, 520.0);
        let wanted = if is_narrow { Vec2::new(460.0, 172.0 * count as f32 + 70.0) } else { wanted };
        let mut inside = ui.dialog(title, wanted.x, wanted.y.min(ui.screen().size.y - 96.0));
        let line = Rect { min: inside.min - Vec2::Y * 10.0, ..inside.take_top(16.0, 0.0) };
        caption(&mut ui.painter, line, "has earned an upgrade. Choose one.", BODY, QUIET);
        let mut row = inside.take_bottom(CONTROL, GAP + 2.0);
        let mut likenesses = vec![Likeness::new(self.clone(), "Now", self.skills())];
        likenesses.extend(
            offers.iter().map(|it| Likeness::new(self.with(it), &it.name, words::upgrade(it))),
        );
        let (places, words_height) = arrange(&ui.painter, inside, &mut likenesses, is_narrow);
        for (index, (likeness, place)) in likenesses.iter().zip(places).enumerate() {
            let offer = index.checked_sub(1);
            let button = Button::new(likeness.heading).bare().on(*picked == offer);
            if offer.is_none() {
                plaque(&mut ui.painter, place, PANEL);
            } else if ui.button(place, button.tip("Pick it. Nothing is settled until it is taken."))
            {
                *picked = offer;
            }
            likeness.draw(&mut ui.painter, place, &self.class, words_height);
            if offer.is_some() && *picked == offer {
                Self::seal(&mut ui.painter, place, Icon::TICK);
            }
        }
        let offer = picked.and_then(|index| offers.get(index));
        let take = Button::new("Take it").primary(true).tip("It lasts for good.");
        let take = match offer {
            Some(upgrade) => take.showing(format!("Take {}", upgrade.name)),
            None => take.refused(Some("Pick one of the upgrades first".to_owned())),
        };
        row = Rect::around(row.centre(), row.size.with_x(row.size.x.min(420.0)));
        if ui.button(row.take_right(row.size.x * 0.62, GAP), take) {
            return picked.take().map(Promotion::Take);
        }
        let later = Button::new("Later").hint("Escape").tip("Choose another time.");
        ui.keyed_button(row, Some(Key::Escape), later).then(|| {
            *picked = None;
            Promotion::Later
        })
    }

    /// The names of their traits and abilities.
    fn skills(&self) -> String {
        let traits = self.class.traits.iter().map(|it| it.name());
        let abilities = self.class.abilities.iter().map(|it| it.kind.name());
        let names = Vec::from_iter(traits.chain(abilities));
        if names.is_empty() { "No skills yet.".to_owned() } else { names.join(", ") + "." }
    }
}

/// A soldier as they are, or as one offer would leave them.
struct Likeness<'a> {
    soldier: SoldierCard,
    heading: &'a str,
    words: String,
    style: Type,
    /// The width of the figure, where it stands beside the words.
    beside: Option<f32>,
}

/// A place for each, and the most height that their words need. They stand side by side, or in a
/// narrow window lie one above another, each as tall as its words need.
fn arrange(
    painter: &Painter,
    mut room: Rect,
    all: &mut [Likeness],
    is_narrow: bool,
) -> (Vec<Rect>, f32) {
    let count = all.len() as f32;
    let height =
        |it: &Likeness, width: f32| it.card().size(painter, width - 2.0 * GAP - 19.0).y + 14.0;
    if !is_narrow {
        let heights = all.iter().map(|it| height(it, (room.size.x + GAP) / count - GAP));
        return (room.columns(all.len(), GAP).collect(), heights.fold(60.0, f32::max));
    }
    let shared = room.size.y - GAP * (count - 1.0);
    let mut needs = Vec::new();
    // The numbers give way first, since the words say the same; and then the type.
    for (figure, least, style) in [(NUMBERED, 140.0, BODY), (60.0, 80.0, BODY), (60.0, 72.0, TINY)]
    {
        all.iter_mut().for_each(|it| (it.beside, it.style) = (Some(figure), style));
        let need = |it: &Likeness| (height(it, room.size.x - figure - GAP) + 38.0).max(least);
        needs = all.iter().map(need).collect();
        if needs.iter().sum::<f32>() <= shared {
            break;
        }
    }
    let stretch = shared / needs.iter().sum::<f32>();
    (needs.iter().map(|need| room.take_top(need * stretch, GAP)).collect(), 0.0)
}

impl<'a> Likeness<'a> {
    fn new(soldier: SoldierCard, heading: &'a str, words: String) -> Self {
        Self { soldier, heading, words, style: BODY, beside: None }
    }

    fn card(&self) -> Card {
        let mut card = Card::default();
        card.styled(&self.words, self.style, TEXT);
        card
    }

    fn draw(&self, painter: &mut Painter, rect: Rect, before: &Class, words_height: f32) {
        let mut figure = rect.inset(GAP);
        let (words, title, numbers) = match self.beside {
            Some(width) => {
                let mut words = figure.take_right(figure.size.x - width - GAP, GAP);
                let title = words.take_top(24.0, 2.0);
                (words, title, (width == NUMBERED).then(|| figure.take_bottom(60.0, 0.0)))
            }
            None => {
                let words = figure.take_bottom(words_height.min(figure.size.y - 70.0), 4.0);
                let numbers = (figure.size.y > 150.0).then(|| figure.take_bottom(62.0, 0.0));
                (words, figure.take_bottom(28.0, 0.0), numbers)
            }
        };
        self.soldier.stand(painter, figure);
        caption(painter, title, self.heading, HEADING, ACCENT);
        if let Some(rect) = numbers {
            self.soldier.numbers(painter, rect, before);
        }
        self.card().draw_on_parchment(painter, words, 7.0);
    }
}
