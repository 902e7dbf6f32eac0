//! Keys whose presses wait for a tick.

/// The state of one key, or of two opposite ones. Its default is nothing pressed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Latch<T> {
    held: T,
    is_seen: bool,
    /// What came and went between two ticks, oldest first. Two keys can be pressed in three ways.
    missed: [Option<T>; 3],
}

impl<T: Copy + Default + PartialEq> Latch<T> {
    pub(crate) fn set(&mut self, state: T) {
        if state == self.held {
            return;
        }
        if !self.is_seen && self.held != T::default() {
            // Each only once, so that drumming on a key cannot make the unit lag behind its player.
            let place = self.missed.iter_mut().find(|missed| missed.is_none_or(|missed| missed == self.held));
            *place.expect("there is room for every state") = Some(self.held);
        }
        (self.held, self.is_seen) = (state, false);
    }

    /// What the next tick sees.
    pub(crate) fn take(&mut self) -> T {
        let missed = self.missed[0].take();
        self.missed.rotate_left(1);
        self.is_seen |= missed.is_none();
        missed.unwrap_or(self.held)
    }
}
