//! JSON with a line for each field, and for each object in a field's list.

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};
use std::io::{self, Write};

pub fn write(value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    value.serialize(&mut Serializer::with_formatter(&mut *out, Lines::default()))?;
    writeln!(out)
}

#[derive(Default)]
struct Lines {
    depth: usize,
    /// Whether an entry of a list is about to start, and whether it is the first.
    entry: Option<bool>,
    has_broken_list: bool,
}

impl Lines {
    fn separate<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        if self.entry.take() == Some(false) { out.write_all(b" ") } else { Ok(()) }
    }
}

macro_rules! separated {
    ($($method:ident($($value:ident: $type:ty)?);)*) => {$(
        fn $method<W: ?Sized + Write>(&mut self, out: &mut W $(, $value: $type)?) -> io::Result<()> {
            self.separate(out)?;
            serde_json::ser::CompactFormatter.$method(out $(, $value)?)
        }
    )*};
}

impl Formatter for Lines {
    separated! {
        write_null();
        write_u32(value: u32);
        write_u64(value: u64);
        write_i64(value: i64);
        begin_string();
    }

    fn write_f64<W: ?Sized + Write>(&mut self, out: &mut W, value: f64) -> io::Result<()> {
        self.separate(out)?;
        write!(out, "{value}")
    }

    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.separate(out)?;
        self.depth += 1;
        out.write_all(b"[")
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, is_first: bool) -> io::Result<()> {
        self.entry = Some(is_first);
        out.write_all(if is_first { b"" } else { b"," })
    }

    fn end_array_value<W: ?Sized + Write>(&mut self, _: &mut W) -> io::Result<()> {
        self.entry = None;
        Ok(())
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        out.write_all(if self.depth == 1 && std::mem::take(&mut self.has_broken_list) { b"\n  ]" } else { b"]" })
    }

    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        if self.depth == 2 && self.entry.take().is_some() {
            self.has_broken_list = true;
            out.write_all(b"\n    ")?;
        }
        self.separate(out)?;
        self.depth += 1;
        out.write_all(b"{")
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, is_first: bool) -> io::Result<()> {
        out.write_all(match (self.depth, is_first) {
            (1, true) => b"\n  ",
            (1, false) => b",\n  ",
            (_, true) => b"",
            (_, false) => b", ",
        })
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        out.write_all(if self.depth == 0 { b"\n}" } else { b"}" })
    }
}
