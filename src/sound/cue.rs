//! The sound effects, synthesised from a few tones and noises each.

use super::phrases;
use super::synth::{self, Voice, Wave::*};
use crate::board::EdgeKind;
use crate::rules::{Event, Field, Harm, Order, View};
use crate::scene::{Animation, Change};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(test, derive(strum::VariantArray))]
pub enum Cue {
    Press,
    Refusal,
    Step,
    Swing,
    Shot,
    Hit,
    Fall,
    Blast,
    Rubble,
    Crack,
    Flare,
    Ward,
    Fade,
    Rush,
    Lob,
    Warning,
    Splash,
    Lightning,
    Heal,
    Door,
    Claim,
    Turn,
    Victory,
    Defeat,
}

impl Cue {
    /// What an event sounds like to the side that is told of it.
    pub fn of(view: &View, event: &Event) -> Option<Self> {
        Some(match *event {
            Event::Stepped { .. } => Self::Step,
            Event::Attacked { attacker, .. } if view.class(&attacker).shoots() => Self::Shot,
            Event::Attacked { .. } | Event::Pushed { .. } => Self::Swing,
            Event::Hurt { harm: Harm::Drowning | Harm::River, .. } => Self::Splash,
            Event::Hurt { harm: Harm::Blast | Harm::Stone, .. } => return None,
            Event::Hurt { .. } => Self::Hit,
            Event::Healed { .. } => Self::Heal,
            Event::Died(_) => Self::Fall,
            Event::Performed { order: Order::Door(_), .. } => Self::Door,
            Event::Performed { order: Order::Use(kind, _), .. } => match kind.look().animation {
                Animation::Throw => Self::Blast,
                Animation::Bolt => Self::Lightning,
                Animation::Rush => Self::Rush,
                Animation::Lob => Self::Lob,
                Animation::Hammer => Self::Door,
                Animation::Word(_) | Animation::Lunge => return None,
            },
            Event::EdgeChanged(edge, new) => {
                let rising = (new == Some(EdgeKind::Fire)).then_some(Self::Flare);
                Self::of_change(Change::of_edge(view.board.edge(edge), new), rising)?
            }
            Event::VertexChanged(at, new) => {
                Self::of_change(Change::of_vertex(view.board.vertex(at), new), Some(Self::Ward))?
            }
            Event::Announced(ref all) if all.iter().any(|it| !view.announced.contains(it)) => {
                Self::Warning
            }
            Event::Claimed(..) | Event::HeldTheMiddle(_) => Self::Claim,
            Event::TurnBegan { side, .. } if view.side == Some(side) => Self::Turn,
            Event::Ended(outcome)
                if view.side.is_none_or(|side| outcome.is_won_by(&view.config, side)) =>
            {
                Self::Victory
            }
            Event::Ended(_) => Self::Defeat,
            _ => return None,
        })
    }

    /// What is hammered up has no `rising` sound, since its order has one.
    fn of_change(change: Change, rising: Option<Self>) -> Option<Self> {
        match change {
            Change::Raised => rising,
            Change::Cracked => Some(Self::Crack),
            Change::Felled => Some(Self::Rubble),
            Change::Faded => Some(Self::Fade),
            Change::Quiet => None,
        }
    }

    /// Music has a volume of its own.
    pub fn is_music(self) -> bool {
        matches!(self, Self::Turn | Self::Victory | Self::Defeat)
    }

    pub fn samples(self) -> Vec<f32> {
        synth::mix(&self.voices())
    }

    fn voices(self) -> Vec<Voice> {
        let voice = |wave, pitch, seconds, level| Voice { wave, pitch, start: 0.0, seconds, level };
        let chime = |notes: &[f32], gap: f32, seconds: f32| -> Vec<Voice> {
            let note = |(i, &hertz): (usize, &f32)| {
                voice(Bell, (hertz, hertz), seconds, 0.22).after(gap * i as f32)
            };
            notes.iter().enumerate().map(note).collect()
        };
        match self {
            Self::Press => vec![voice(Tone, (880.0, 620.0), 0.05, 0.18)],
            Self::Refusal => vec![voice(Bell, (196.0, 185.0), 0.16, 0.25)],
            Self::Step => vec![
                voice(Tone, (310.0, 170.0), 0.06, 0.25),
                voice(Noise, (2400.0, 700.0), 0.04, 0.2),
            ],
            Self::Swing => vec![voice(Noise, (700.0, 3200.0), 0.2, 0.35).after(0.08)],
            Self::Shot => vec![
                voice(Bell, (330.0, 240.0), 0.14, 0.3),
                voice(Noise, (5000.0, 1500.0), 0.3, 0.16),
            ],
            Self::Hit => vec![
                voice(Tone, (190.0, 60.0), 0.18, 0.55),
                voice(Noise, (3500.0, 500.0), 0.12, 0.4),
            ],
            Self::Fall => [0.3, 0.42, 0.5]
                .map(|start| voice(Tone, (240.0, 110.0), 0.1, 0.8 - start).after(start))
                .to_vec(),
            Self::Blast => vec![
                voice(Noise, (4000.0, 6000.0), 0.45, 0.1),
                voice(Noise, (2200.0, 90.0), 0.9, 0.65).after(0.48),
                voice(Tone, (95.0, 32.0), 0.6, 0.38).after(0.48),
            ],
            Self::Rubble => [0.0, 0.09, 0.2, 0.33]
                .map(|start| voice(Noise, (1100.0, 160.0), 0.25, 0.7 - start).after(start))
                .to_vec(),
            Self::Crack => vec![
                voice(Noise, (5200.0, 900.0), 0.09, 0.45),
                voice(Tone, (150.0, 80.0), 0.14, 0.35),
                voice(Noise, (1500.0, 300.0), 0.2, 0.3).after(0.1),
            ],
            Self::Flare => vec![voice(Noise, (400.0, 2200.0), 0.4, 0.3)],
            Self::Fade => vec![voice(Noise, (2600.0, 700.0), 0.4, 0.2)],
            Self::Rush => [0.0, 0.16, 0.3, 0.41, 0.5, 0.58, 0.65]
                .map(|start| {
                    voice(Tone, (90.0 + 60.0 * start, 55.0), 0.13, 0.25 + 0.4 * start).after(start)
                })
                .to_vec(),
            Self::Lob => vec![
                voice(Bell, (110.0, 75.0), 0.25, 0.35),
                voice(Noise, (2600.0, 800.0), 0.75, 0.14).after(0.1),
                voice(Tone, (80.0, 30.0), 0.45, 0.5).after(0.9),
                voice(Noise, (900.0, 100.0), 0.5, 0.45).after(0.9),
            ],
            Self::Ward => chime(&[784.0, 1175.0], 0.05, 0.7),
            Self::Warning => chime(&[233.0, 220.0], 0.18, 0.45),
            Self::Splash => vec![
                voice(Noise, (1200.0, 4500.0), 0.45, 0.4),
                voice(Tone, (240.0, 700.0), 0.12, 0.2).after(0.1),
            ],
            Self::Lightning => [0.0, 0.07, 0.17]
                .map(|start| voice(Noise, (9000.0, 500.0), 0.3 + start * 2.0, 0.35).after(start))
                .to_vec(),
            Self::Door => vec![
                voice(Bell, (150.0, 210.0), 0.18, 0.2),
                voice(Tone, (130.0, 70.0), 0.12, 0.45).after(0.17),
            ],
            Self::Heal => chime(&[659.0, 880.0, 1175.0], 0.07, 0.45),
            Self::Claim => chime(&[440.0, 659.0], 0.1, 0.5),
            Self::Turn => phrases::turn(),
            Self::Victory => phrases::victory(),
            Self::Defeat => phrases::defeat(),
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn what_falls_crashes_and_what_expires_does_not() {
        use EdgeKind::*;
        let battle = crate::rules::testing::battle(&["..."; 3], "", &["Guard 0,0", "Guard 2,2"]);
        let (mut view, edge) = (battle.view_for(None).unwrap().clone(), "1,1,N".parse().unwrap());
        for (old, new, cue) in [
            (None, Some(Stakes), None),
            (Some(Rubble), Some(Fire), Some(Cue::Flare)),
            (Some(Wall), Some(Rubble), Some(Cue::Rubble)),
            (Some(Wall), None, Some(Cue::Rubble)),
            (Some(Bridge), Some(River), Some(Cue::Rubble)),
            (Some(GateNorth), Some(SplinteredGate), Some(Cue::Crack)),
            (Some(GateNorth), Some(OpenGateNorth), None),
            (Some(Fire), Some(Rubble), Some(Cue::Fade)),
            (Some(ShieldSouth), None, Some(Cue::Fade)),
        ] {
            view.apply(&Event::EdgeChanged(edge, old));
            assert_eq!(Cue::of(&view, &Event::EdgeChanged(edge, new)), cue, "{old:?} to {new:?}");
        }
    }

    #[test]
    fn every_cue_can_be_heard_and_neither_clips_nor_clicks() {
        for &cue in Cue::VARIANTS {
            let samples = cue.samples();
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!((0.08..1.0).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(samples[0].abs() < 0.01 && samples[samples.len() - 1].abs() < 0.01, "{cue:?}");
            assert_eq!(synth::wav(&samples).len(), 44 + 2 * samples.len());
        }
    }
}
