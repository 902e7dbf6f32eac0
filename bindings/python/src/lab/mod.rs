//! The studies, with what they share: their options, their progress and their interruption.

mod attend;
pub mod gate;
mod output;
pub mod remote;
pub mod report;
pub mod studies;

use crate::arguments::{Seed, Whole};
use crate::errors;
use attend::attend;
use fracas::lab::{self, Effort, LabError, Stop};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use remote::Remote;
use std::sync::{Arc, Mutex, PoisonError, mpsc};

/// How a study is made.
#[pyclass(frozen, module = "fracas._engine")]
pub struct Lab {
    seed: Option<u64>,
    effort: Option<Effort>,
    threads: usize,
    /// See `Remote`.
    generator: Option<Py<PyAny>>,
    progress: Option<Py<PyAny>>,
}

#[pymethods]
impl Lab {
    #[new]
    fn new(
        seed: Option<Seed>,
        battles: Option<Whole<u64>>,
        precision: Option<f64>,
        threads: Option<Whole<u16>>,
        generator: Option<Py<PyAny>>,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<Self> {
        let effort = match (battles, precision) {
            (Some(_), Some(_)) => return Err(PyValueError::new_err("give battles or precision, not both")),
            (Some(Whole(0)), _) => return Err(PyValueError::new_err("battles must be at least 1")),
            (Some(Whole(battles)), None) => Some(Effort::Battles(battles)),
            (None, precision) => precision.map(Effort::Precision),
        };
        let threads = threads.map_or(0, |Whole(threads)| threads.into());
        Ok(Self { seed: seed.map(|Seed(seed)| seed), effort, threads, generator, progress })
    }
}

/// A result, and the exception that cut it short, if one did.
pub type Made<T> = PyResult<(T, Option<PyErr>)>;

impl Lab {
    fn make<T: Send>(
        &self,
        py: Python<'_>,
        study: impl FnOnce(&mut lab::Lab) -> Result<T, LabError> + Send,
    ) -> Made<T> {
        let (stop, news) = (Stop::new(), Arc::new(Mutex::new(None)));
        let mut lab = lab::Lab::new().seed(self.seed).effort(self.effort).threads(self.threads).stop_on(&stop);
        let (raised, failures) = mpsc::channel();
        if let Some(generator) = &self.generator {
            lab = lab.runner(Remote { generator: generator.clone_ref(py), raised });
        }
        let latest = Arc::clone(&news);
        lab = lab
            .on_progress(move |done, all| *latest.lock().unwrap_or_else(PoisonError::into_inner) = Some((done, all)));
        let report = |py: Python<'_>| {
            let counts = news.lock().unwrap_or_else(PoisonError::into_inner).take();
            self.progress.iter().zip(counts).try_for_each(|(progress, counts)| progress.call1(py, counts).map(drop))
        };

        match attend(py, &stop, || study(&mut lab), report)? {
            (Ok(result), raised) => Ok((result, raised.or_else(|| report(py).err()))),
            (Err(error), raised) => {
                Err(raised.or(failures.try_recv().ok()).unwrap_or_else(|| errors::unmade(py, &error)))
            }
        }
    }
}
