//! Times rivals on the same questions, on a machine that may be busy with other things.

use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUNDS: usize = 15;

/// Answers the question with this number.
pub type Runner<'a> = Box<dyn Fn(usize) + 'a>;

/// The whole answer is made, and dropped, on the clock.
pub fn runner<'a, T>(answer: impl Fn(usize) -> T + 'a) -> Runner<'a> {
    Box::new(move |question| drop(black_box(answer(black_box(question)))))
}

/// Each runner's mean time for a question, in microseconds.
///
/// The runners take turns at short batches, and each batch counts with its best round, which is
/// the one that nothing interrupted. A question comes up again only after all the others, so that
/// the processor cannot learn its branches.
pub fn race(questions: usize, batch: usize, runners: &[Runner]) -> Vec<f64> {
    let mut best = vec![vec![Duration::MAX; questions.div_ceil(batch)]; runners.len()];
    for _ in 0..ROUNDS {
        for (number, first) in (0..questions).step_by(batch).enumerate() {
            for (runner, best) in runners.iter().zip(&mut best) {
                let start = Instant::now();
                (first..questions.min(first + batch)).for_each(runner);
                best[number] = best[number].min(start.elapsed());
            }
        }
    }
    let mean =
        |best: &Vec<Duration>| best.iter().sum::<Duration>().as_secs_f64() / questions as f64;
    best.iter().map(|best| 1e6 * mean(best)).collect()
}
