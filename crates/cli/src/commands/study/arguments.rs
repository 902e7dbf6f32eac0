//! The flags that all studies share.

use crate::arguments::{any_whole, whole};
use clap::Args;
use fracas::lab::{Effort, Threads};
use std::path::{Path, PathBuf};

#[derive(Debug, Args)]
#[command(next_help_heading = "Battles")]
pub struct StudyArguments {
    /// How many battles to play for each figure
    #[arg(long, value_name = "N", value_parser = battles, allow_negative_numbers = true)]
    pub battles: Option<u64>,
    /// Play until each 95% interval reaches no further than this, as in 0.5%
    #[arg(long, value_name = "P%", value_parser = percentage, allow_hyphen_values = true, conflicts_with = "battles")]
    pub precision: Option<f64>,
    /// The first seed; battle i has S + i [default: the file's rules.seed]
    #[arg(long, value_name = "S", value_parser = any_whole, allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// How many threads to use; no result depends on it [default: every core]
    #[arg(long, value_name = "T", value_parser = threads, allow_negative_numbers = true)]
    pub threads: Option<usize>,
    /// Print JSON
    #[arg(long, help_heading = "Reports")]
    pub json: bool,
    /// Write one page with charts
    #[arg(long, value_name = "OUT", help_heading = "Reports")]
    pub html: Option<PathBuf>,
    /// Write the figures as CSV; without OUT, print them
    #[arg(long, value_name = "OUT", num_args = 0..=1, default_missing_value = "-", help_heading = "Reports")]
    pub csv: Option<PathBuf>,
    /// Write the tables as Markdown; without OUT, print them
    #[arg(long, value_name = "OUT", num_args = 0..=1, default_missing_value = "-", help_heading = "Reports")]
    pub markdown: Option<PathBuf>,
}

impl StudyArguments {
    pub fn effort(&self) -> Option<Effort> {
        self.battles.map(Effort::Battles).or(self.precision.map(Effort::Precision))
    }

    pub fn outputs(&self) -> impl Iterator<Item = &Path> {
        [&self.html, &self.csv, &self.markdown].into_iter().flatten().map(PathBuf::as_path)
    }
}

fn battles(text: &str) -> Result<u64, String> {
    whole(text, 1..=u64::MAX)
}

fn threads(text: &str) -> Result<usize, String> {
    whole(text, 1..=Threads::MAX as u64).map(|threads| threads as usize)
}

/// `2.5%` as 0.025. The sign is required, since 0.5 could be half of all or half a point.
pub fn percentage(text: &str) -> Result<f64, String> {
    let number = text.trim().trim_start_matches('±').strip_suffix('%').ok_or("write it with a % sign, such as 0.5%")?;
    match number.trim().replace(',', ".").parse::<f64>() {
        Ok(points) if (0.0..=100.0).contains(&points) => Ok(points / 100.0),
        _ => Err("write a number from 0% to 100%".into()),
    }
}
