//! `fracas view`

mod arguments;
mod server;
mod showing;
mod source;
mod watch;

pub use arguments::ViewArguments;

use super::writing;
use crate::Status;
use crate::console::Console;
use crate::text::printable_path;
use fracas::viewer::Page;
use showing::Showing;
use source::Source;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{self, Path, PathBuf};

pub fn view(arguments: &ViewArguments, console: &mut Console) -> io::Result<Status> {
    if arguments.watch {
        return watch::watch(arguments, console);
    }
    let (source, remarks) = console.overhear(|console| Source::load(arguments, console));
    let Some(showing) = Showing::of(source, remarks, arguments, console) else { return Ok(Status::BadInput) };

    let path = arguments.output.clone().unwrap_or_else(|| default_output(&arguments.file));
    if let Err(cause) = write_page(&path, &showing.page(arguments).to_html()) {
        let error = writing::unwritable(&path, &cause);
        return Ok(console.refuse(&error.with_hint("name another file with --output")));
    }
    writeln!(console, "Wrote {}.", printable_path(&path))?;
    console.flush()?;
    open_browser(path::absolute(&path).unwrap_or(path).as_os_str(), arguments, console);
    Ok(showing.status)
}

fn default_output(file: &Path) -> PathBuf {
    Path::new(file.file_name().unwrap_or_default()).with_extension("html")
}

/// It takes the place only of an earlier page or of an empty file.
fn write_page(path: &Path, html: &str) -> io::Result<()> {
    let is_replaceable = match path.metadata() {
        Ok(metadata) if metadata.is_file() => {
            let mut start = Vec::new();
            File::open(path)?.take(1024).read_to_end(&mut start)?;
            start.is_empty() || Page::is_page(&start)
        }
        Ok(_) => false,
        Err(cause) if cause.kind() == ErrorKind::NotFound => true,
        Err(cause) => return Err(cause),
    };
    if !is_replaceable {
        return Err(io::Error::other("it is not a page of `fracas view`, and is left as it is"));
    }
    writing::replace(path, html.as_bytes())
}

fn open_browser(address: &OsStr, arguments: &ViewArguments, console: &mut Console) {
    if !arguments.no_open && open::that_detached(address).is_err() {
        console.warn("cannot start a browser, so open the page by hand");
    }
}
