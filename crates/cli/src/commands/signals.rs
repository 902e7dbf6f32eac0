//! Ctrl-C and SIGTERM, for the commands that run until they are stopped. SIGHUP is left alone, for `nohup`.

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub struct Signals(Arc<AtomicBool>);

impl Signals {
    /// A second one changes nothing: `timeout` and others send two at once, and what follows the first is short.
    pub fn catch() -> Self {
        let has_come = Arc::<AtomicBool>::default();
        for signal in [SIGINT, SIGTERM] {
            // Where the signal cannot be caught, it ends the process as it ends any other.
            let _ = flag::register(signal, has_come.clone());
        }
        Self(has_come)
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
