//! What a simulating client hands to the game.

use super::ledger::{Ledger, Shown};
use fracas_core::{Difference, Snapshot, Tick};
use fracas_host::View;

/// What a [`Client`](crate::Client)'s last update came to. Take its lists in the order in which they stand here.
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    pub(super) view: View<'a>,
    pub(super) ledger: &'a Ledger,
    pub(super) confirmed: Tick,
}

impl<'a> Frame<'a> {
    /// What to draw. It may be predicted.
    pub fn view(&self) -> View<'a> {
        self.view
    }

    /// The ticks before this one are certain.
    pub fn confirmed_tick(&self) -> Tick {
        self.confirmed
    }

    /// The events that no frame has had before, predicted or confirmed.
    pub fn events(&self) -> &'a [Shown] {
        &self.ledger.new
    }

    /// Predicted events that are now certain.
    pub fn confirmed(&self) -> &'a [Shown] {
        &self.ledger.confirmed
    }

    /// Predicted events that did not happen, or were passed over by a [`Resynced`](crate::Notice::Resynced).
    pub fn retracted(&self) -> &'a [Shown] {
        &self.ledger.retracted
    }
}

/// A client's battle and the authority's, at the tick at which their checksums differed.
#[derive(Clone, Debug)]
pub struct DesyncReport {
    own: Snapshot,
    authority: Snapshot,
    differences: Vec<Difference>,
}

impl DesyncReport {
    pub(super) fn new(own: Snapshot, authority: Snapshot) -> Self {
        Self { differences: own.differences(&authority), own, authority }
    }

    /// The client's state.
    pub fn own(&self) -> &Snapshot {
        &self.own
    }

    /// The authority's state.
    pub fn authority(&self) -> &Snapshot {
        &self.authority
    }

    /// The fields that differ, the most telling first, each with the client's value and then the authority's.
    pub fn differences(&self) -> &[Difference] {
        &self.differences
    }
}
