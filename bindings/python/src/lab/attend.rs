//! Long work on a thread of its own, while the caller's answers signals.

use crate::battle::PATIENCE;
use fracas::lab::Stop;
use pyo3::prelude::*;
use std::panic::resume_unwind;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;

/// Does `work` without the interpreter lock, and calls `meanwhile` with it every now and then. If that or a signal's
/// handler raises, it requests `stop`, waits for what the work has so far, and gives the exception beside it.
pub fn attend<T: Send>(
    py: Python<'_>,
    stop: &Stop,
    work: impl FnOnce() -> T + Send,
    mut meanwhile: impl FnMut(Python<'_>) -> PyResult<()> + Send,
) -> PyResult<(T, Option<PyErr>)> {
    py.detach(|| {
        thread::scope(|scope| {
            // Nothing is sent: the channel closes when the work ends, however it does.
            let (working, ended) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _working = working;
                work()
            })?;
            let mut raised = None;
            while raised.is_none() && ended.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                raised = Python::attach(|py| py.check_signals().and_then(|()| meanwhile(py))).err();
            }
            if raised.is_some() {
                stop.request();
            }
            Ok((worker.join().unwrap_or_else(|cause| resume_unwind(cause)), raised))
        })
    })
}
