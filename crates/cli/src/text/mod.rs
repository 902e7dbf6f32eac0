//! How values are written: for people, for JSON readers and for shells.

mod escape;
mod naming;
mod number;
mod object;
mod table;

pub use escape::{JsonString, OrNull, printable_path};
pub use fracas_replay::log::{cause_words, change_words, defence_words, short_title, title, title_of};
pub use fracas_report::text::{counted, grouped, printable, rounded};
pub use fracas_report::{command_line, command_line_for};
pub use naming::{nearest_name, source_words};
pub use number::{Checksum, Seed, exact_seconds, seconds};
pub use object::{Object, array};
pub use table::{Align, Table};

use anstyle::{AnsiColor, Style};

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
