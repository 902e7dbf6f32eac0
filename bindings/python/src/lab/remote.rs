//! Battles that other processes play. `fracas/_dask.py` decides who plays which; this is both ends of the wire.

use super::attend::attend;
use crate::arguments::Whole;
use crate::content::Content;
use crate::errors;
use fracas::lab::{self, LabError, Played, Runner, Stop, Threads};
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use std::sync::mpsc::Sender;

/// Battles with consecutive seeds.
#[pyclass(frozen, module = "fracas._engine")]
pub struct Job {
    job: lab::Job,
    /// The content, for `Content.from_bytes`.
    #[pyo3(get)]
    bundle: Py<PyBytes>,
}

#[pymethods]
impl Job {
    #[getter]
    fn battles(&self) -> u64 {
        self.job.battles()
    }

    /// So many of its battles, from the one of this index on, for `play_part`.
    fn part(&self, start: Whole<u64>, battles: Whole<u64>) -> Vec<u8> {
        self.job.part(start.0..start.0.saturating_add(battles.0)).to_bytes()
    }
}

/// Plays a part of a job on one thread. `check` is called every now and then, and gives it up by raising.
#[pyfunction]
pub fn play_part(py: Python<'_>, content: &Content, part: &[u8], check: Py<PyAny>) -> PyResult<Vec<u8>> {
    let stop = Stop::new();
    let play = || Ok(lab::Job::from_bytes(&content.file, part)?.play(Threads::new(1), &stop)?.to_bytes());
    match attend(py, &stop, play, |py| check.call0(py).map(drop))? {
        (_, Some(raised)) => Err(raised),
        (played, None) => played.map_err(|error| errors::unmade(py, &error)),
    }
}

/// The runner behind a Python generator, which takes the jobs and yields `(job, bytes)` in order, or None while it waits.
pub struct Remote {
    pub generator: Py<PyAny>,
    /// What the generator raises goes to the user as it is, and a `LabError` can only hold words.
    pub raised: Sender<PyErr>,
}

impl Runner for Remote {
    fn play(
        &mut self,
        jobs: &[lab::Job],
        stop: &Stop,
        take: &mut (dyn FnMut(usize, Played) + Send),
    ) -> Result<(), LabError> {
        Python::attach(|py| {
            let batches = self.generator.bind(py).call1((portable(py, jobs)?,))?;
            let taken = take_all(&batches, stop, take);
            taken.and(batches.call_method0("close").map(drop))
        })
        .map_err(|raised| {
            _ = self.raised.send(raised);
            LabError::new("the cluster has failed")
        })
    }
}

fn portable(py: Python<'_>, jobs: &[lab::Job]) -> PyResult<Vec<Job>> {
    let mut bundle = PyBytes::new(py, &[]);
    let convert = |job: &lab::Job| {
        let file = job.file().ok_or_else(|| errors::StudyError::new_err("this content has no source to send"))?;
        let bytes = file.to_bundle_with_paths();
        // The jobs of one file share one object, which a pickle then holds once.
        if bundle.as_bytes() != bytes {
            bundle = PyBytes::new(py, &bytes);
        }
        Ok(Job { job: job.clone(), bundle: bundle.clone().unbind() })
    };
    jobs.iter().map(convert).collect()
}

fn take_all(batches: &Bound<'_, PyAny>, stop: &Stop, take: &mut (dyn FnMut(usize, Played) + Send)) -> PyResult<()> {
    let py = batches.py();
    for batch in batches.try_iter()? {
        if let Some((job, bytes)) = batch?.extract::<Option<(usize, Bound<'_, PyBytes>)>>()? {
            let bytes = bytes.as_bytes();
            let taken = py.detach(|| Played::from_bytes(bytes).map(|played| take(job, played)));
            taken.map_err(|error| errors::unmade(py, &error))?;
        }
        if stop.is_requested() {
            break;
        }
    }
    Ok(())
}
