//! The commands that answer a question about the grid, a map or a replay.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Map, Value, json};

use super::args::Between;
use super::output::{Answer, Failure};
use super::{files, undrawable};
use crate::board::{Board, Walker};
use crate::formats::{Diagnostic, Severity, read_map};
use crate::grid::{Face, NameError, Part};
use crate::platform::fonts::Fonts;
use crate::session::Mismatch;

fn part_json(part: Part) -> Value {
    match part {
        Part::Face(face) => json!([face.x, face.y]),
        Part::Edge(edge) => json!([edge.face.x, edge.face.y, format!("{:?}", edge.side)]),
        Part::Vertex(vertex) => json!([vertex.face.x, vertex.face.y, format!("{:?}", vertex.side)]),
    }
}

fn faces_json(faces: &[Face]) -> Value {
    faces.iter().map(|&face| part_json(Part::Face(face))).collect()
}

fn listed(parts: &[impl ToString]) -> String {
    let names: Vec<String> = parts.iter().map(|part| format!("({})", part.to_string())).collect();
    if names.is_empty() { "none".to_owned() } else { names.join(" ") }
}

fn board_with(map: &Path, places: &[Face]) -> Result<Arc<Board>, Failure> {
    files::scenario_with(map, places).map(|scenario| scenario.board)
}

pub fn relations(name: &str) -> Result<Answer, Failure> {
    let part: Part =
        name.parse().map_err(|error: NameError| Failure::usage(format!("error: {error}")))?;
    let (mut text, mut json) = (format!("{} ({part})\n", part.noun()), Map::new());
    for (relation, members) in part.relations() {
        text += &format!("  {relation:<10} {}\n", listed(&members));
        json.insert(relation.to_owned(), members.into_iter().map(part_json).collect());
    }
    Ok(Answer::new(text, json.into()))
}

pub fn line_of_sight(&Between { ref map, from, to }: &Between) -> Result<Answer, Failure> {
    let board = board_with(map, &[from, to])?;
    Ok(match board.line_of_sight(from, to) {
        Ok(()) => Answer::new("visible".to_owned(), json!({ "visible": true, "blocked_by": null })),
        Err(part) => {
            let (what, noun) = (board.name_at(part), part.noun());
            let blocker = json!({ "part": noun, "at": part_json(part), "what": what });
            let text = format!("not visible: blocked by {what}, on {noun} ({part})");
            Answer::new(text, json!({ "visible": false, "blocked_by": blocker }))
        }
    })
}

pub fn field_of_view(map: &Path, from: Face, radius: u32) -> Result<Answer, Failure> {
    let mut faces = board_with(map, &[from])?.field_of_view(from, radius);
    faces.sort();
    let mut text = format!("{} faces in sight of ({from})\n", faces.len());
    for column in faces.chunk_by(|a, b| a.x == b.x) {
        text += &format!("  {}\n", listed(column));
    }
    Ok(Answer::new(text, json!({ "faces": faces_json(&faces) })))
}

pub fn path(&Between { ref map, from, to }: &Between) -> Result<Answer, Failure> {
    Ok(match board_with(map, &[from, to])?.route(&Walker::PLAIN, from, to) {
        Some(route) => Answer::new(
            format!("cost {}: {}", route.cost, listed(&route.faces)),
            json!({ "cost": route.cost, "faces": faces_json(&route.faces) }),
        ),
        None => Answer::new("no path".to_owned(), json!({ "cost": null, "faces": [] })),
    })
}

fn is_sound(findings: &[Diagnostic]) -> bool {
    findings.iter().all(|found| found.severity != Severity::Error)
}

fn findings_in(path: &Path, fonts: &mut Fonts) -> Vec<Diagnostic> {
    let found = (files::campaign(path).map(|it| it.findings))
        .or_else(|| files::expedition(path).map(|it| it.findings));
    let (mut found, sources) = match found {
        Some(found) => (found, undrawable::sources_at(path)),
        None => match files::map_source(path) {
            Ok(map) => (read_map(&map).findings, vec![map]),
            Err(fault) => return vec![fault],
        },
    };
    // In a broken file there is no telling what is text.
    if is_sound(&found) {
        found.extend(sources.iter().flat_map(|source| undrawable::warnings(source, fonts)));
    }
    found
}

pub fn check(maps: &[PathBuf]) -> Answer {
    let (mut text, mut findings) = (String::new(), Vec::new());
    let mut fonts = Fonts::of_system();
    for map in maps {
        let found = findings_in(map, &mut fonts);
        text.extend(found.iter().map(|found| format!("{found}\n")));
        if is_sound(&found) {
            text += &format!("{}: ok\n", map.display());
        }
        findings.extend(found);
    }
    let entry = |it: &Diagnostic| json!({ "file": it.file, "line": it.line, "column": it.column, "cause": it.cause, "text": it.headline() });
    let [errors, warnings] = [Severity::Error, Severity::Warning].map(|severity| {
        findings.iter().filter(|it| it.severity == severity).map(entry).collect::<Vec<_>>()
    });
    Answer::new(text, json!({ "errors": errors, "warnings": warnings }))
        .failing_if(!errors.is_empty())
}

pub fn verify(file: &Path) -> Result<Answer, Failure> {
    let replay = files::replay(file)?;
    let (verification, turns) = (replay.verify(), replay.turns.len());
    let first_bad = verification.mismatch.map(|(index, _)| index + 1);
    let text = match verification.mismatch {
        None => format!("{}: all {turns} turns match their checksums", file.display()),
        Some((index, mismatch)) => {
            let how = match mismatch {
                Mismatch::Refused(why) => format!("does not match the rules ({why})"),
                Mismatch::Checksum => "does not match its checksum".to_owned(),
                Mismatch::Position => "does not match the position stored after it".to_owned(),
            };
            format!("{}: turn {} of {turns} {how}; the file was changed", file.display(), index + 1)
        }
    };
    let checksums: Vec<String> =
        verification.checksums.iter().map(|sum| format!("{sum:016x}")).collect();
    let json = json!({ "verified": first_bad.is_none(), "turns": turns, "first_mismatch": first_bad, "checksums": checksums });
    Ok(Answer::new(text, json).failing_if(first_bad.is_some()))
}
