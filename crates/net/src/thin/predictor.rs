//! A thin client's own unit, walked ahead of the authority.

use fracas_core::{Content, Input, Mover, Point, UnitId};
use std::collections::VecDeque;

/// One tick's input, and the result that it had. The tick is its sequence number.
#[derive(Clone, Copy, Debug)]
struct Step {
    input: Input,
    result: Mover,
}

#[derive(Clone, Debug)]
pub(super) struct Predictor {
    pub(super) unit: UnitId,
    /// The ticks that the authority has answered, and the unit after them.
    answered: u64,
    known: Mover,
    /// Of the ticks that follow.
    steps: VecDeque<Step>,
    last_input: Input,
    /// What is drawn, less what is predicted. It fades.
    error: [f64; 2],
    alpha: f64,
}

fn floats(point: Point) -> [f64; 2] {
    [point.x, point.y].map(|length| f64::from(length.ten_thousandths()) / 1e4)
}

impl Predictor {
    /// A correction shrinks to a third in so many seconds.
    const FADE: f64 = 0.08;

    pub(super) fn new(unit: UnitId, answered: u64, known: Mover) -> Self {
        Self { unit, answered, known, steps: VecDeque::new(), last_input: Input::new(), error: [0.0; 2], alpha: 1.0 }
    }

    /// The ticks that it has played.
    pub(super) fn ticks(&self) -> u64 {
        self.answered + self.steps.len() as u64
    }

    pub(super) fn present(&self) -> Mover {
        self.steps.back().map_or(self.known, |step| step.result)
    }

    /// Plays a tick. Those before it that have had no input repeat the last.
    pub(super) fn step(&mut self, tick: u64, input: Input, content: &Content) {
        for next in self.ticks()..=tick {
            let input = if next == tick { input } else { self.last_input };
            self.steps.push_back(Step { input, result: self.present().step(&input, content) });
        }
        self.last_input = input;
    }

    /// Takes the authority's result after so many ticks. Gives whether the prediction of that place was wrong.
    pub(super) fn answer(&mut self, ticks: u64, result: Mover, content: &Content) -> bool {
        let (before, count) = (self.drawn(), (ticks.min(self.ticks()) - self.answered) as usize);
        let predicted = self.steps.drain(..count).next_back().filter(|_| ticks == self.answered + count as u64);
        (self.answered, self.known) = (ticks, result);
        if predicted.is_some_and(|step| step.result == result) {
            return false;
        }
        let mut mover = result;
        for step in &mut self.steps {
            mover = mover.step(&step.input, content);
            step.result = mover;
        }
        self.go_on_from(before);
        predicted.is_some_and(|step| step.result.position() != result.position())
    }

    /// The match is over, so the ticks that follow will not be.
    pub(super) fn stop(&mut self) {
        let before = self.drawn();
        self.steps.clear();
        self.go_on_from(before);
    }

    /// What is drawn does not jump.
    fn go_on_from(&mut self, before: [f64; 2]) {
        let after = self.drawn();
        self.error = [0, 1].map(|axis| self.error[axis] + before[axis] - after[axis]);
    }

    /// Once a frame, with the part of the last tick that has passed.
    pub(super) fn pass(&mut self, seconds: f64, alpha: f64) {
        self.error = self.error.map(|error| error * (-seconds / Self::FADE).exp());
        self.alpha = alpha;
    }

    pub(super) fn drawn(&self) -> [f64; 2] {
        let previous = self.steps.iter().nth_back(1).map_or(self.known, |step| step.result);
        let (from, to) = (floats(previous.position()), floats(self.present().position()));
        [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * self.alpha + self.error[axis])
    }
}
