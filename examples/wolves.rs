//! A small game for the terminal, on the library alone and over its own data: gather the gold in a
//! dark ruin, and keep walls between you and the wolves.
//!
//! ```sh
//! cargo run --no-default-features --example wolves -- 7   # any number makes a ruin
//! ```

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use ninefold::board::{Step, areas, field_of_view, line_of_sight, reach, route};
use ninefold::grid::{Dense, Direction, Edge, EdgeSide, Extent, Face, Part};

const RUIN: Extent = Extent::new(15, 8);
const START: Face = Face::new(0, 0);
/// In the order of `Direction::ALL`.
const KEYS: &str = "wedsaq";
const HELP: &str = "@ you   $ gold   W wolf   o in sight   . seen before
Type keys, then Enter.   q w e / a s d: step   Q W E / A S D: raise a wall   .: wait";

struct Game {
    walls: Dense<Edge, bool>,
    explored: Dense<Face, bool>,
    you: Face,
    stones: u32,
    gold: Vec<Face>,
    /// Where each one is, and where it last saw or smelt you.
    wolves: Vec<(Face, Face)>,
}

impl Game {
    fn new(seed: &str) -> Self {
        let roll = |part: Part| BuildHasherDefault::<DefaultHasher>::new().hash_one((seed, part));
        let mut walls: Dense<Edge, bool> = Dense::new(RUIN, false);
        for (edge, is_wall) in walls.entries_mut() {
            let is_rim = !edge.joins().iter().all(|&face| RUIN.contains(face));
            *is_wall = is_rim || (roll(Part::Edge(edge)) % 4 == 0 && edge.face.distance(START) > 1);
        }
        let rooms = areas(RUIN, |_| true, |step| !walls[step.edge]);
        let mut far = Vec::from_iter(RUIN.faces().filter(|&face| rooms[face] == rooms[START]));
        far.sort_by_key(|&face| (face.distance(START) < 6, roll(Part::Face(face))));
        let gold = far.iter().copied().take(3).collect();
        let wolves = far.iter().skip(3).take(3).map(|&den| (den, den)).collect();
        Self { walls, explored: Dense::new(RUIN, false), you: START, stones: 5, gold, wolves }
    }

    fn top(&self, part: Part) -> u16 {
        if matches!(part, Part::Edge(edge) if self.walls[edge]) { 2 } else { 0 }
    }

    fn look(&mut self) -> Vec<Face> {
        let seen = field_of_view(RUIN, self.you, 6, |_| 0, |part| self.top(part));
        seen.iter().for_each(|&face| self.explored[face] = true);
        seen
    }

    /// Returns whether the key took a turn.
    fn act(&mut self, key: char) -> bool {
        let Some(index) = KEYS.find(key.to_ascii_lowercase()) else { return key == '.' };
        let way = Direction::ALL[index];
        if self.walls[self.you.border(way)] || (key.is_uppercase() && self.stones == 0) {
            return false;
        } else if key.is_uppercase() {
            (self.walls[self.you.border(way)], self.stones) = (true, self.stones - 1);
        } else {
            self.you = self.you.neighbor(way);
            self.gold.retain(|&face| face != self.you);
        }
        true
    }

    fn is_caught(&self) -> bool {
        self.wolves.iter().any(|&(wolf, _)| wolf == self.you)
    }

    fn hunt(&mut self) {
        let scent = reach(RUIN, self.you, 2, |step| (!self.walls[step.edge]).then_some(1));
        for index in 0..self.wolves.len() {
            let (wolf, mut goal) = self.wolves[index];
            let sees = line_of_sight(RUIN, wolf, self.you, |_| 0, |part| self.top(part)).is_ok();
            if (sees && wolf.distance(self.you) <= 5) || scent.iter().any(|it| it.0 == wolf) {
                goal = self.you;
            }
            // The other wolves are in the way too.
            let is_free = |face: Face| self.wolves.iter().all(|&(other, _)| other != face);
            let cost = |step: Step| (!self.walls[step.edge] && is_free(step.to)).then_some(1);
            let next = route(RUIN, wolf, goal, cost).and_then(|way| way.faces.get(1).copied());
            self.wolves[index] = (next.unwrap_or(wolf), goal);
        }
    }

    fn draw(&self, seen: &[Face]) {
        let (columns, rows) = (4 * usize::from(RUIN.width) + 6, 2 * usize::from(RUIN.height) + 3);
        let mut screen = vec![vec![' '; columns]; rows];
        let mut write = |face: Face, right: i32, down: i32, text: &str| {
            let [x, half_rows] = face.to_doubled();
            let row = &mut screen[(2 * i32::from(RUIN.height) - half_rows + down) as usize];
            row[(4 * x + 3 + right) as usize..]
                .iter_mut()
                .zip(text.chars())
                .for_each(|(a, b)| *a = b);
        };
        for face in RUIN.faces() {
            let has_wolf = seen.contains(&face) && self.wolves.iter().any(|it| it.0 == face);
            let marks =
                [(has_wolf, "W"), (face == self.you, "@"), (self.gold.contains(&face), "$")];
            let ground = [(seen.contains(&face), "o"), (self.explored[face], ".")];
            write(face, 0, 0, marks.iter().chain(&ground).find(|it| it.0).map_or("", |it| it.1));
            for wall in
                face.borders().into_iter().filter(|&it| self.explored[face] && self.walls[it])
            {
                match wall.side {
                    EdgeSide::N => write(wall.face, -1, -1, "___"),
                    EdgeSide::E => write(wall.face, 2, 0, "\\"),
                    EdgeSide::W => write(wall.face, -2, 0, "/"),
                }
            }
        }
        screen.iter().for_each(|row| println!("{}", String::from_iter(row).trim_end()));
        println!("Gold to find: {}.  Walls to raise: {}.\n{HELP}", self.gold.len(), self.stones);
    }
}

fn main() {
    let mut game = Game::new(&std::env::args().nth(1).unwrap_or_default());
    let mut lines = std::io::stdin().lines().map_while(Result::ok);
    loop {
        let seen = game.look();
        game.draw(&seen);
        if game.is_caught() {
            return println!("A wolf has caught you.");
        } else if game.gold.is_empty() {
            return println!("You have all the gold. You win!");
        }
        let Some(line) = lines.next() else { return };
        for key in line.trim().chars() {
            if game.is_caught() || game.gold.is_empty() {
                break;
            } else if !game.act(key) {
                println!("`{key}` does nothing here.");
                break;
            } else if !game.is_caught() && !game.gold.is_empty() {
                game.hunt();
                game.look();
            }
        }
    }
}
