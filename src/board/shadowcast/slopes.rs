//! How steeply something stands above or below an eye, in one byte.

/// The byte for something level with the eye. Nothing else has it.
const LEVEL: u8 = 128;

/// The slopes that come up all the time, by run and then by rise from -32.
static USUAL: [[u8; 64]; 128] = {
    let (mut rows, mut index) = ([[0; 64]; 128], 64);
    while index < 64 * 128 {
        rows[index / 64][index % 64] = worked_out(index as i32 % 64 - 32, index as u32 / 64);
        index += 1;
    }
    rows
};

/// There are 16 steps to each doubling. The greatest byte is kept for what nothing can rise above.
const fn worked_out(rise: i32, run: u32) -> u8 {
    let scaled = match (rise.unsigned_abs() << 11) / run {
        ..17 => 17,
        3968.. => 3967,
        scaled => scaled,
    };
    let doublings = scaled.ilog2() - 4;
    let steps = (16 * doublings + (scaled >> doublings) - 16) as i32;
    (LEVEL as i32 + rise.signum() * steps) as u8
}

/// Never less for a greater `rise / run`, so two slopes whose bytes differ are in that order for
/// certain. `rise` is in half levels, and `run` in thirds of a ring.
#[inline(always)]
pub(super) fn slope(rise: i32, run: u32) -> u8 {
    let usual = USUAL.get(run as usize).and_then(|row| row.get((rise + 32) as usize));
    usual.copied().unwrap_or_else(|| worked_out(rise, run))
}
