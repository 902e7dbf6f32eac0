//! The append-only record of the dead. Snapshots share it, so the dead cost no time per tick, snapshot or checksum.

use super::Records;
use crate::ids::UnitId;
use alloc::{sync::Arc, vec::Vec};
use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

#[derive(Clone, Debug, Default)]
pub(crate) struct Fallen(Option<Arc<Vec<Arc<Page>>>>);

/// Units that retired together, by id.
#[derive(Debug)]
struct Page {
    records: Records,
    /// The digest of this page and all before it, or 0 until a checksum asks: a step never hashes.
    running_digest: AtomicU64,
}

impl Fallen {
    fn pages(&self) -> &[Arc<Page>] {
        self.0.as_deref().map_or(&[], Vec::as_slice)
    }

    pub(super) fn append(&mut self, records: Records) {
        let page = Page { records, running_digest: AtomicU64::new(0) };
        Arc::make_mut(self.0.get_or_insert_default()).push(Arc::new(page));
    }

    pub(crate) fn records(&self) -> impl DoubleEndedIterator<Item = &Records> {
        self.pages().iter().map(|page| &page.records)
    }

    pub(crate) fn find(&self, id: UnitId) -> Option<(&Records, usize)> {
        self.records().rev().find_map(|records| {
            Some((records, records.bodies.badges.binary_search_by_key(&id, |badge| badge.id).ok()?))
        })
    }

    /// The wrapping sum of `digest` over all pages, each of which is hashed only once.
    pub(super) fn digest(&self, digest: impl Fn(&Records) -> u64) -> u64 {
        let pages = self.pages();
        let known = pages.iter().rposition(|page| page.running_digest.load(Relaxed) != 0);
        let mut sum = known.map_or(0, |index| pages[index].running_digest.load(Relaxed));
        for page in &pages[known.map_or(0, |index| index + 1)..] {
            sum = sum.wrapping_add(digest(&page.records));
            page.running_digest.store(sum, Relaxed);
        }
        sum
    }
}
