//! What the result tells of a battle: its moments, the damage of each round, and the squad's deeds.

use glam::Vec2;

use crate::app::board_view::Portrait;
use crate::app::words::{self, capitalised, plural};
use crate::gfx::{Icon, Painter, Rect};
use crate::model::SideId;
use crate::rules::{Harm, Unit, UnitId, View};
use crate::scene::{Color, palette};
use crate::session::{Deeds, Fall, Merit, Session, Tale, Work};
use crate::sorting::Sorting;
use crate::ui::Card;
use crate::ui::materials::{caption, ink, parchment};
use crate::ui::theme::*;

const UNITS_LISTED: usize = 8;
const FACE: f32 = 38.0;
const SHEET_PADDING: f32 = 10.0;

struct Moment {
    who: Option<Portrait>,
    card: Card,
}

pub struct Account {
    moments: Vec<Moment>,
    /// The damage dealt and taken in each round, and the round that decided it.
    rounds: Vec<[u32; 2]>,
    turning_point: Option<u16>,
    side: SideId,
    roll: Vec<(String, Portrait, Deeds)>,
}

fn fall_in_words(view: &View, Fall { unit, by, .. }: Fall) -> String {
    let fallen = words::unit_name(view, &unit);
    by.map_or(format!("{fallen} fell."), |by| {
        format!("{} felled {fallen}.", words::unit_name(view, &by))
    })
}

fn work_in_words(view: &View, Work { merit, by, count }: Work) -> String {
    let who = by.map(|it| words::unit_name(view, &it));
    let (name, number) = (who.as_deref().unwrap_or("Somebody"), count as usize);
    match merit {
        Merit::Sheltered(kind) => {
            let raised = who.map_or(String::new(), |name| format!(" that {name} raised"));
            format!(
                "The {}{raised} gave cover, and {} missed.",
                kind.name(),
                plural(number, "attack")
            )
        }
        Merit::Breached(kind) => {
            format!(
                "{name} broke the {}, and the gap was crossed {}.",
                kind.name(),
                plural(number, "time")
            )
        }
        Merit::Harmed(Harm::Stakes) => format!("Stakes did {count} damage."),
        Merit::Harmed(Harm::Debris) => format!("{name} brought down debris, for {count} damage."),
        Merit::Harmed(_) => {
            format!("{name} slammed foes into what stood behind them, for {count} damage.")
        }
    }
}

impl Account {
    pub fn of(session: &Session, view: &View) -> Self {
        let (scenario, config) = (session.battle().scenario(), &view.config);
        let winner = view.state.outcome.and_then(|it| it.winner);
        let side = view.side.or(winner).unwrap_or(SideId(0));
        let tale = Tale::of(session, side);
        let has_won = winner.is_some_and(|it| config.are_allies(it, side));
        let is_drawn = view.state.outcome.is_some() && winner.is_none();
        let turning_point = tale.turning_point(has_won).filter(|_| !is_drawn);
        let mut moments = Vec::new();
        let mut add = |heading: String, who: Option<Unit>, text: String| {
            let mut card = Card::default();
            card.styled(heading, LABEL, ACCENT).styled(capitalised(&text), NOTE, TEXT);
            moments.push(Moment { who: who.map(|it| Portrait::of_unit(config, &it)), card });
        };
        // Of those that the losers lost in that round, the one with most health.
        let is_telling = |it: &&Fall| {
            Some(it.round) == turning_point && config.are_allies(it.unit.side, side) != has_won
        };
        let telling = tale
            .falls
            .iter()
            .filter(is_telling)
            .max_by_key(|it| config.class(it.unit.class).health);
        let is_told = |fall: &Fall| telling.is_some_and(|it| it.unit.id == fall.unit.id);
        let first_fall = tale.falls.first().filter(|it| !is_told(it));
        if let Some(&fall) = first_fall {
            add(
                format!("First to fall, round {}", fall.round),
                Some(fall.unit),
                fall_in_words(view, fall),
            );
        }
        if let Some(round) = turning_point {
            let [dealt, taken] = tale.rounds[usize::from(round) - 1];
            let deed = telling.map_or(String::new(), |&it| fall_in_words(view, it) + " ");
            let text = format!("{deed}{} dealt {dealt} and took {taken}.", config.team_name(side));
            add(
                format!("The turning point, round {round}"),
                telling.map(|it| it.by.unwrap_or(it.unit)),
                text,
            );
        }
        if let Some(&work) = tale.works.first() {
            add("The work that mattered".to_owned(), work.by, work_in_words(view, work));
        }
        if let Some(&fall) = tale.falls.iter().skip(1).next_back().filter(|it| !is_told(it)) {
            add(
                format!("Last to fall, round {}", fall.round),
                Some(fall.unit),
                fall_in_words(view, fall),
            );
        }
        if first_fall.zip(turning_point).is_some_and(|(fall, round)| round < fall.round) {
            moments.swap(0, 1);
        }

        let mut roll = Vec::new();
        for (id, unit) in (0..).map_while(|id| Some((id, scenario.unit(id)?))) {
            let deeds = session.stats().deeds(UnitId(id));
            let has_come = usize::from(id) < scenario.placements.len() || deeds != Deeds::default();
            if view.knows_all_of(unit.side) && has_come {
                let name = config.short_name(id, unit.class);
                // Under a face, "Bram the Guard" need only be Bram.
                let soldier = session.mission.iter().flat_map(|it| &it.squad).find(|it| it.0 == id);
                let portrait = Portrait::new(config.outfit_of(id, unit.class), unit.side);
                let is_member = session.expedition.is_some_and(|it| usize::from(id) < it.soldiers);
                let name = name.split_once(" the ").filter(|_| is_member).map_or(name, |it| it.0);
                roll.push((soldier.map_or(name, |it| &it.1).to_owned(), portrait, deeds));
            }
        }
        roll.order_by_key(|it| u32::MAX - it.2.damage);
        // Where there are too many to show, the idlest of the living give way before the fallen do.
        while roll.len() > UNITS_LISTED {
            roll.remove(
                roll.iter()
                    .rposition(|it| !it.2.has_fallen)
                    .filter(|&it| it > 0)
                    .unwrap_or(roll.len() - 1),
            );
        }
        Self { moments, rounds: tale.rounds, turning_point, side, roll }
    }

    pub fn text(&self) -> String {
        self.moments.iter().map(|it| it.card.text()).collect()
    }

    /// The height of each moment that fits on a sheet of at most this size.
    fn rows(&self, painter: &Painter, sheet: Vec2) -> Vec<f32> {
        let (width, mut left) =
            (sheet.x - 2.0 * SHEET_PADDING - FACE - PADDING, sheet.y - 2.0 * SHEET_PADDING + GAP);
        let heights = self.moments.iter().map(|it| it.card.size(painter, width).y.max(FACE));
        heights
            .take_while(|height| {
                left -= height + GAP;
                left > -0.5
            })
            .collect()
    }

    /// How tall the sheet of moments is, if it may be `most`. With no moments it is nothing.
    pub fn sheet_height(&self, painter: &Painter, most: Vec2) -> f32 {
        let rows = self.rows(painter, most);
        let filled = rows.iter().map(|row| row + GAP).sum::<f32>() + 2.0 * SHEET_PADDING - GAP;
        if rows.is_empty() { 0.0 } else { filled }
    }

    pub fn draw_sheet(&self, painter: &mut Painter, sheet: Rect) {
        parchment(painter, sheet);
        let mut inside = sheet.inset(SHEET_PADDING);
        for (moment, height) in self.moments.iter().zip(self.rows(painter, sheet.size)) {
            let mut row = inside.take_top(height, GAP);
            let face = Rect { min: row.min, size: Vec2::splat(FACE) };
            match moment.who {
                Some(portrait) => portrait.paint(painter, face),
                None => painter.icon(Icon::WALL, face.centre(), 28.0, ink(QUIET)),
            }
            moment.card.draw_in(
                painter,
                row.take_right(row.size.x - FACE - PADDING + 0.01, 0.0),
                ink,
            );
        }
    }

    pub fn has_bloodshed(&self) -> bool {
        self.rounds.iter().any(|round| *round != [0; 2])
    }

    /// A bar for each round: up for the damage dealt, and down for that taken.
    pub fn draw_chart(&self, painter: &mut Painter, mut area: Rect) {
        let total = |index: usize| self.rounds.iter().map(|round| round[index]).sum::<u32>();
        caption(painter, area.take_top(16.0, 2.0), &format!("Dealt {}", total(0)), TAG, TEXT);
        caption(painter, area.take_bottom(16.0, 2.0), &format!("Took {}", total(1)), TAG, TEXT);
        let most = self.rounds.as_flattened().iter().fold(1, |most, &it| it.max(most)) as f32;
        let (count, middle) = (self.rounds.len().max(1), area.centre().y);
        let bars =
            Rect::around(area.centre(), area.size.with_x(area.size.x.min(30.0 * count as f32)));
        let is_roomy = bars.size.x / count as f32 >= 16.0;
        let reach = area.size.y / 2.0 - 8.0;
        for ((&[dealt, taken], column), round) in
            self.rounds.iter().zip(bars.columns(count, if is_roomy { 3.0 } else { 0.0 })).zip(1..)
        {
            let is_turn = self.turning_point == Some(round);
            let [up, down] = [dealt, taken].map(|it| reach * it as f32 / most);
            painter.pixel_rect(
                column,
                if is_turn { ACCENT.faded(0.2) } else { Color::BLACK.faded(0.16) },
            );
            let bar = |top, height| Rect::new(column.min.x, top, column.size.x, height);
            painter.pixel_rect(bar(middle - 8.0 - up, up), palette::side(self.side));
            painter.pixel_rect(bar(middle + 8.0, down), QUIET.shaded(0.75));
            if is_roomy || is_turn {
                painter.text(
                    &round.to_string(),
                    column.centre(),
                    0.5,
                    TAG,
                    if is_turn { ACCENT } else { QUIET },
                );
            }
        }
    }

    pub fn roll_length(&self) -> usize {
        self.roll.len()
    }

    /// A portrait for each of the squad, in rows of `columns`.
    pub fn draw_roll(&self, painter: &mut Painter, area: Rect, columns: usize, height: f32) {
        for ((name, portrait, deeds), mut cell) in
            self.roll.iter().zip(area.grid(columns, height, 2.0))
        {
            let face = Rect::around(
                cell.take_top(height - 46.0, 2.0).centre(),
                Vec2::splat(height - 46.0),
            );
            portrait.dimmed(deeds.has_fallen).paint(painter, face);
            if deeds.has_fallen {
                let mut rest = face;
                let band = rest.take_bottom(15.0, 0.0);
                painter.pixel_rect(band, Color::hex(0x6e1a14));
                caption(painter, band, "Fell", TAG, TEXT);
            }
            // Of a long name, such as "Captain Voss", the last word will do.
            let long_name = Some(name).filter(|it| painter.width_of(it, TAG) * 0.9 > cell.size.x);
            let name = long_name.and_then(|it| it.split(' ').next_back()).unwrap_or(name);
            caption(
                painter,
                cell.take_top(16.0, 0.0),
                name,
                TAG,
                if deeds.has_fallen { BAD } else { TEXT },
            );
            caption(
                painter,
                cell.take_top(13.0, 0.0),
                &format!("{} damage", deeds.damage),
                TINY,
                QUIET,
            );
            if deeds.kills > 0 {
                caption(
                    painter,
                    cell.take_top(13.0, 0.0),
                    &plural(deeds.kills.into(), "kill"),
                    TINY,
                    ACCENT,
                );
            }
        }
    }
}
