//! Why a study could not be made.

use fracas_content::{Diagnostic, LoadError};
use std::fmt;

/// Why a study could not be made. `Display` and `Debug` both give the whole message.
#[derive(Clone)]
#[non_exhaustive]
pub enum LabError {
    /// The file does not load with a change that the study makes.
    Load(LoadError),
    /// The question cannot be asked of this file, or a [`Runner`](crate::Runner) has failed.
    Refused(Diagnostic),
}

impl LabError {
    /// An error with this message.
    pub fn new(message: impl AsRef<str>) -> Self {
        Self::Refused(Diagnostic::error(message))
    }

    pub(crate) fn hinted(message: impl AsRef<str>, hint: impl AsRef<str>) -> Self {
        Self::Refused(Diagnostic::error(message).with_hint(hint))
    }

    /// Says that no `sort` of thing is called `name`.
    pub(crate) fn unknown<'a>(sort: &str, name: &str, known: impl Iterator<Item = &'a str> + Clone) -> Self {
        let message = format!("no {sort} is called \"{name}\"");
        fracas_content::suggest_name(name, known).map_or(Self::new(&message), |hint| Self::hinted(&message, hint))
    }

    /// As `Display`, with ANSI colours for a terminal.
    pub fn render_colored(&self) -> String {
        match self {
            Self::Load(error) => error.render_colored(),
            Self::Refused(error) => error.render_colored(),
        }
    }
}

impl From<LoadError> for LabError {
    fn from(error: LoadError) -> Self {
        Self::Load(error)
    }
}

impl fmt::Display for LabError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Load(error) => error.fmt(f),
            Self::Refused(error) => error.fmt(f),
        }
    }
}

impl fmt::Debug for LabError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for LabError {}
