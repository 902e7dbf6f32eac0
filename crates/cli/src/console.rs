//! The two streams: results on standard output, and everything else on standard error.

use crate::Status;
use anstream::{AutoStream, ColorChoice};
use fracas::Diagnostic;
use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::mem;

/// Writing to it writes results. Colour is taken out wherever it is not wanted.
pub struct Console {
    results: BufWriter<Pipe<Box<dyn Write>>>,
    remarks: Pipe<anstream::Stderr>,
    has_lost_remarks: bool,
    overheard: Option<Vec<String>>,
}

impl Console {
    pub fn new() -> Self {
        Self {
            results: buffered(anstream::stdout()),
            remarks: Pipe::new(anstream::stderr()),
            has_lost_remarks: false,
            overheard: None,
        }
    }

    /// For results that have no colour and may be huge: spares the search for colour to take out.
    pub fn write_verbatim(&mut self) {
        self.results = buffered(AutoStream::new(io::stdout(), ColorChoice::AlwaysAnsi));
    }

    /// Whether the reader of the results is known to have left.
    pub fn is_unread(&self) -> bool {
        self.results.get_ref().is_closed
    }

    /// Writes a line to standard error. A failure does not hold up the results.
    pub fn remark(&mut self, text: impl Display) {
        if let Some(overheard) = &mut self.overheard {
            return overheard.push(text.to_string());
        }
        // The streams often share a terminal, and must reach it in order. What cannot be written stays in the buffer,
        // and fails again in `finish`.
        let _ = self.results.flush();
        self.has_lost_remarks |= self.remarks.write_all(format!("{text}\n").as_bytes()).is_err();
    }

    /// Gives the remarks that `work` makes, and does not write them.
    pub fn overhear<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> (T, Vec<String>) {
        let outer = self.overheard.replace(Vec::new());
        let result = work(self);
        (result, mem::replace(&mut self.overheard, outer).unwrap_or_default())
    }

    pub fn warn(&mut self, message: impl AsRef<str>) {
        self.remark(Diagnostic::warning(message).render_colored());
    }

    /// Says why the input cannot be used.
    pub fn refuse(&mut self, error: &Diagnostic) -> Status {
        self.remark(error.render_colored());
        Status::BadInput
    }

    /// Gives the command's status, unless some of its output was lost.
    pub fn finish(mut self, status: io::Result<Status>) -> Status {
        match status.and_then(|status| self.flush().map(|()| status)) {
            Ok(_) if self.has_lost_remarks => Status::BadInput,
            Ok(status) => status,
            Err(cause) => self.refuse(&Diagnostic::error(format!("cannot write the results: {cause}"))),
        }
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.results.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.results.flush()
    }
}

fn buffered(stream: impl Write + 'static) -> BufWriter<Pipe<Box<dyn Write>>> {
    BufWriter::with_capacity(1 << 16, Pipe::new(Box::new(stream)))
}

/// A stream whose reader may leave. The command then goes on unheard, so that `fracas test | head` has a true status.
struct Pipe<W> {
    stream: W,
    is_closed: bool,
}

impl<W> Pipe<W> {
    fn new(stream: W) -> Self {
        Self { stream, is_closed: false }
    }

    fn unless_closed(&mut self, result: io::Result<()>) -> io::Result<()> {
        let is_closed = result.as_ref().is_err_and(|error| error.kind() == ErrorKind::BrokenPipe);
        self.is_closed |= is_closed;
        if is_closed { Ok(()) } else { result }
    }
}

impl<W: Write> Write for Pipe<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let result = self.stream.write_all(bytes);
        self.unless_closed(result).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let result = self.stream.flush();
        self.unless_closed(result)
    }
}
