//! A device's floats, made safe and rounded.

use fracas_core::Amount;

/// In millionths, and neither part beyond 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tilt([i64; 2]);

impl Tilt {
    /// Cut to size along its own direction.
    pub(crate) fn of_stick(x: f32, y: f32) -> Self {
        Self::divided(x, y, 1.0)
    }

    /// At full size, so that the shortest of directions survives the rounding.
    pub(crate) fn of_aim(x: f32, y: f32) -> Self {
        Self::divided(x, y, f64::MIN_POSITIVE)
    }

    fn divided(x: f32, y: f32, least_divisor: f64) -> Self {
        let parts = [x, y].map(|part| if part.is_nan() { 0.0 } else { f64::from(part.clamp(f32::MIN, f32::MAX)) });
        let divisor = parts[0].abs().max(parts[1].abs()).max(least_divisor);
        Self(parts.map(|part| (part / divisor * 1e6).round() as i64))
    }

    pub(crate) fn amounts(self) -> [Amount; 2] {
        self.0.map(Amount::from_millionths)
    }

    fn dot(self, other: Self) -> i64 {
        self.0[0] * other.0[0] + self.0[1] * other.0[1]
    }
}

/// A stick, whose flick waits for a tick.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stick {
    held: Tilt,
    /// What the last tick saw, until it has come to rest.
    seen: Tilt,
    /// The furthest that it has gone since the last tick.
    flick: Tilt,
}

impl Stick {
    pub(crate) fn set(&mut self, tilt: Tilt) {
        // On its way back from what the last tick saw, it is not being flicked.
        if tilt.dot(self.seen) <= 0 && tilt.dot(tilt) > self.flick.dot(self.flick) {
            self.flick = tilt;
        }
        if tilt == Tilt::default() {
            self.seen = tilt;
        }
        self.held = tilt;
    }

    /// What the next tick sees.
    pub(crate) fn take(&mut self) -> Tilt {
        let flick = std::mem::take(&mut self.flick);
        self.seen = self.held;
        if self.held == Tilt::default() { flick } else { self.held }
    }
}
