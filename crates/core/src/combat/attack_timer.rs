//! The time between attacks.

use crate::number::Amount;
use crate::state::NEVER;

/// A timer that loses the unit's attack speed each tick, and is due on reaching 0. It keeps its remainder while the
/// unit keeps attacking, and otherwise stops at 0. It is brought up to date only when it fires, so waiting is free.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct AttackTimer {
    /// In millionths of a tick, as of the time `since`.
    left: i64,
    since: u32,
}

impl AttackTimer {
    /// What is left after the tick at `time`. Below 0, it is the remainder or more.
    #[inline(always)]
    fn left_after(self, time: u32, speed: Amount) -> i64 {
        self.left - speed.millionths().saturating_mul(time.saturating_sub(self.since).into())
    }

    /// What is left before the tick at `time`, in millionths of a tick.
    pub(super) fn wait(self, time: u32, speed: Amount) -> i64 {
        self.left_after(time.saturating_sub(1), speed).max(0)
    }

    /// Fires a timer that is due. Gives the number of attacks in this tick, and the time of the next.
    #[inline(always)]
    pub(crate) fn fire(&mut self, time: u32, interval: Amount, speed: Amount) -> (u32, u32) {
        let has_just_run_out = self.wait(time, speed) > 0;
        let mut left = if has_just_run_out { self.left_after(time, speed) } else { 0 };
        let mut attacks = 0;
        while left <= 0 {
            left += interval.millionths();
            attacks += 1;
        }
        *self = Self { left, since: time };
        (attacks, Self::due_after(time, left, speed))
    }

    #[inline(always)]
    fn due_after(time: u32, left: i64, speed: Amount) -> u32 {
        let ticks = match speed {
            Amount::ZERO => u64::MAX,
            Amount::ONE => (left as u64).div_ceil(Amount::SCALE as u64),
            _ => (left as u64).div_ceil(speed.millionths() as u64),
        };
        u32::try_from(ticks).map_or(NEVER, |ticks| time.saturating_add(ticks).min(NEVER))
    }

    /// The time at which it is due, asked before the Attacks phase at `time`.
    pub(crate) fn ready_at(self, time: u32, speed: Amount) -> u32 {
        match self.wait(time, speed) {
            0 => time,
            left => Self::due_after(time - 1, left, speed),
        }
    }

    /// Counts the ticks before `time` at the old speed, so that a new one applies only to what is left.
    pub(super) fn settle(&mut self, time: u32, old_speed: Amount) {
        *self = Self::waiting(self.wait(time, old_speed), time);
    }

    /// One whose [`wait`](Self::wait) at `time` is `left`.
    pub(super) fn waiting(left: i64, time: u32) -> Self {
        Self { left, since: time.saturating_sub(1) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Generator;

    #[test]
    fn it_equals_a_timer_that_is_advanced_every_tick() {
        let mut random = Generator::xorshift32(1);
        for _ in 0..500 {
            let interval = i64::from(62_500 + random.below(9_000_000) / (1 + random.below(20)));
            let speed = [0, 1_000_000, i64::from(random.below(3_000_000))][random.below(3) as usize].min(16 * interval);
            let [interval_amount, speed_amount] = [interval, speed].map(Amount::from_millionths);
            let (mut timer, mut ready_at, mut left) = (AttackTimer::default(), 0, 0);
            for time in 0..200 {
                assert_eq!(timer.wait(time, speed_amount), left);
                let (is_in_range, mut expected, mut attacks) = (random.below(4) > 0, 0, 0);
                left -= if left > 0 { speed } else { 0 };
                while is_in_range && left <= 0 {
                    (left, expected) = (left + interval, expected + 1);
                }
                left = left.max(0);
                if is_in_range && ready_at <= time {
                    (attacks, ready_at) = timer.fire(time, interval_amount, speed_amount);
                }
                assert_eq!(attacks, expected);
            }
        }
    }
}
