//! Wheels and trackpads, by the numbers that miniquad and web/keys.js pass on.

use macroquad::miniquad::EventHandler;

use super::InputReader;
use crate::platform::EventSource::{self, *};

const PIXELS: f32 = 0.0;
const LINES: f32 = 1.0;
const PAGES: f32 = 2.0;
const PINCH: f32 = 3.0;
const MAC_LINE: f32 = 0.100_006_1;

/// The zoom, lines and pages of events that come one to a frame, `frames` frames apart.
fn roll(source: EventSource, unit: f32, amounts: &[f32], frames: usize) -> [f32; 3] {
    let (mut reader, mut sum) = (InputReader::default(), [0.0; 3]);
    reader.wheel.source = source;
    for &amount in amounts {
        let amount = if source == Browser { (amount * 4096.0).round() } else { amount };
        reader.mouse_wheel_event(unit, amount);
        for _ in 0..frames {
            let input = reader.next_frame(1.0, 1.0 / 60.0);
            let more = [input.zoom, input.scrolled_lines, input.scrolled_pages];
            sum = std::array::from_fn(|index| sum[index] + more[index]);
        }
    }
    sum
}

/// About 3,000 pixels: the fingers speed up and leave, and momentum dies away.
fn flick() -> Vec<f32> {
    let momentum = (0..90).map(|frame| (150.0 * 0.95f32.powi(frame)).round());
    [1.0, 4.0, 12.0, 30.0, 70.0, 120.0].into_iter().chain(momentum).collect()
}

#[test]
fn a_notch_is_one_step_everywhere_however_fast_the_wheel_is_spun() {
    let notches = [
        (X11, 0.0, 1.0),
        (Windows, 0.0, 120.0),
        (MacOs, 0.0, MAC_LINE * 10.0),
        (MacOs, 0.0, 10.0),
        (Browser, PIXELS, MAC_LINE * 40.0),
        (Browser, PIXELS, 33.333),
        (Browser, PIXELS, 53.0),
        (Browser, PIXELS, 100.0),
        (Browser, PIXELS, 120.0),
        (Browser, LINES, 1.0),
        (Browser, LINES, 3.0),
        (Browser, LINES, 6.0),
        (Browser, PAGES, 1.0),
    ];
    for (source, unit, notch) in notches {
        for (sign, frames) in [(1.0, 1), (-1.0, 1), (1.0, 30)] {
            assert_eq!(
                roll(source, unit, &[notch * sign; 10], frames),
                [10.0, 30.0, 10.0].map(|it| it * sign),
                "{source:?} {notch}"
            );
        }
    }
}

#[test]
fn notches_that_arrive_together_all_count_and_a_macs_haste_does_not() {
    assert_eq!(roll(Browser, PIXELS, &[200.0, 100.0, 300.0], 1)[0], 6.0);
    assert_eq!(roll(Windows, 0.0, &[240.0, 120.0], 1)[0], 3.0);
    let hastened = [MAC_LINE, 0.83, 3.412, 6.77];
    assert_eq!(roll(MacOs, 0.0, &hastened.map(|lines| lines * 10.0), 2)[0], 4.0);
    assert_eq!(roll(Browser, PIXELS, &hastened.map(|lines| lines * 40.0), 2)[0], 4.0);
}

#[test]
fn the_parts_of_a_high_resolution_notch_add_up_to_one() {
    let eighths = [(Windows, 0.0, 15.0), (Browser, PIXELS, 15.0), (Browser, LINES, 0.375)];
    for (source, unit, eighth) in eighths {
        for frames in [1, 30] {
            assert_eq!(roll(source, unit, &[eighth; 80], frames), [10.0, 30.0, 10.0]);
        }
    }
}

#[test]
fn a_flick_zooms_gently_turns_one_page_and_carries_text_its_whole_way() {
    for source in [Windows, MacOs, Browser] {
        // A busy page may get its first events as one.
        for flick in [&flick()[..], &flick()[4..]] {
            let [zoom, lines, pages] = roll(source, PIXELS, flick, 1);
            // Five steps halve the distance.
            assert!((3.0..7.0).contains(&zoom), "{source:?} {zoom}");
            assert!((150.0..175.0).contains(&lines), "{source:?} {lines}");
            assert!(pages == 1.0 || (pages == 2.0 && flick[0] > 1.0), "{source:?} {pages}");
        }
    }
}

#[test]
fn a_slow_glide_moves_a_little_at_a_time() {
    assert!(roll(MacOs, 0.0, &[1.0], 1)[0] < 0.02);
    let [zoom, lines, pages] = roll(Browser, PIXELS, &[-2.0; 55], 1);
    assert!((-1.4..-0.8).contains(&zoom), "{zoom}");
    assert_eq!([lines, pages], [-5.0, -1.0]);
}

#[test]
fn a_pinch_zooms_as_far_as_the_fingers_spread_and_scrolls_nothing() {
    let [zoom, lines, pages] = roll(Browser, PINCH, &[2f32.ln() / 20.0; 20], 1);
    assert_eq!([zoom.round(), lines, pages], [5.0, 0.0, 0.0]);
}
