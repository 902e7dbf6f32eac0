//! What a gate guards, and the battles that it compares with.

use super::record::{Key, Record};
use crate::{LabError, Target};
use fracas_core::RULES_REVISION;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};
use toml_edit::DocumentMut;

/// The files that a [`Gate`](crate::Gate) guards, its tolerance and ranges, and how each of their seeds once ended.
#[derive(Clone, Debug)]
#[must_use]
pub struct Baseline {
    pub(super) path: PathBuf,
    pub(super) rules_revision: u32,
    /// By its path from the baseline's folder: whether a file's teams meet in pairs.
    pub(super) files: BTreeMap<String, bool>,
    pub(super) tolerance: f64,
    /// By a pattern of names.
    pub(super) ranges: BTreeMap<String, [f64; 2]>,
    pub(super) records: BTreeMap<Key, Record>,
    /// As it was read, with the user's comments.
    pub(super) document: Option<DocumentMut>,
}

impl Baseline {
    /// One that guards nothing yet, with a tolerance of 2 points. It is to be kept at `path`.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        let (files, ranges, records, document) = Default::default();
        Self { path: path.into(), rules_revision: RULES_REVISION, files, tolerance: 0.02, ranges, records, document }
    }

    /// Also guards each team's win rate in this file's battle, unless the file is guarded already.
    pub fn battle(mut self, file: impl AsRef<Path>) -> Result<Self, LabError> {
        self.files.entry(self.name_of(file.as_ref())?).or_insert(false);
        Ok(self)
    }

    /// Also guards every pair of this file's teams, as a [`Matrix`](crate::Matrix) plays them.
    pub fn matrix(mut self, file: impl AsRef<Path>) -> Result<Self, LabError> {
        self.files.insert(self.name_of(file.as_ref())?, true);
        Ok(self)
    }

    /// Sets how far a win rate may move: 0.02 for 2 points.
    pub fn tolerance(self, tolerance: f64) -> Result<Self, LabError> {
        match (0.0..=0.5).contains(&tolerance) {
            true => Ok(Self { tolerance, ..self }),
            false => Err(LabError::hinted("the tolerance must be from 0% to 50%", "as a number, 2% is 0.02")),
        }
    }

    /// Sets a range that a win rate must not leave: a team's, or that of a pair such as `claws vs eels`. Without a name,
    /// it is for every team.
    pub fn range(mut self, target: Target) -> Self {
        self.ranges.insert(target.team.unwrap_or("*".into()), target.range);
        self
    }

    /// Where it is kept.
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn title(&self) -> String {
        self.path.display().to_string()
    }

    /// The same on every platform.
    pub(super) fn name_of(&self, file: &Path) -> Result<String, LabError> {
        let folder_of = |path: &Path| {
            let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
            fs::canonicalize(folder).map_err(|cause| LabError::new(format!("cannot find {}: {cause}", path.display())))
        };
        let whole = folder_of(file)?.join(file.file_name().unwrap_or_default());
        let relative = pathdiff::diff_paths(&whole, folder_of(&self.path)?).unwrap_or(whole);
        let name =
            relative.to_str().ok_or_else(|| LabError::new(format!("the name {} is not Unicode", file.display())))?;
        Ok(name.replace(std::path::MAIN_SEPARATOR, "/"))
    }

    /// From the current folder.
    pub(super) fn path_of(&self, name: &str) -> PathBuf {
        let mut path = PathBuf::new();
        for part in self.path.with_file_name("").join(name).components() {
            // The parent of a link is not the folder that holds the link.
            let can_go_up = || path.file_name().is_some() && fs::symlink_metadata(&path).is_ok_and(|it| it.is_dir());
            match part {
                Component::CurDir => {}
                Component::ParentDir if can_go_up() => _ = path.pop(),
                part => path.push(part),
            }
        }
        path
    }
}
