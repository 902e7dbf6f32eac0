//! The two streams: results on standard output, and everything else on standard error.

use crate::Status;
use anstream::{AutoStream, ColorChoice};
use fracas::Diagnostic;
use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};

/// Writing to it writes results. Colour is taken out wherever it is not wanted.
pub struct Console {
    results: BufWriter<Pipe<Box<dyn Write>>>,
    remarks: Pipe<anstream::Stderr>,
    has_lost_remarks: bool,
}

impl Console {
    pub fn new() -> Self {
        Self { results: buffered(anstream::stdout()), remarks: Pipe(anstream::stderr()), has_lost_remarks: false }
    }

    /// For results that have no colour and may be huge: spares the search for colour to take out.
    pub fn verbatim(&mut self) -> &mut impl Write {
        self.results = buffered(AutoStream::new(io::stdout(), ColorChoice::AlwaysAnsi));
        &mut self.results
    }

    /// Writes a line to standard error. A failure does not hold up the results.
    pub fn remark(&mut self, text: impl Display) {
        // The streams often share a terminal, and must reach it in order. What cannot be written stays in the buffer,
        // and fails again in `finish`.
        let _ = self.results.flush();
        self.has_lost_remarks |= self.remarks.write_all(format!("{text}\n").as_bytes()).is_err();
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
    BufWriter::with_capacity(1 << 16, Pipe(Box::new(stream)))
}

/// A stream whose reader may leave. The command then goes on unheard, so that `fracas test | head` has a true status.
struct Pipe<W>(W);

impl<W: Write> Write for Pipe<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.0.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.0.flush())
    }
}

fn unless_closed(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}
