//! The forms that know nothing of battles: numbers, text, options and lists.

use super::form::{Form, Reader, Sound, Unsound, Writer, ensure, fields};
use super::lines::Lines;
use crate::number::Amount;
use crate::wire::{put_signed, put_text, take_signed, take_text};
use alloc::{sync::Arc, vec::Vec};
use core::marker::PhantomData;

/// The form of a type that has only one.
pub(super) struct Plain;

/// Gives a type a form by way of another type's. `read` may refuse, and may ask the reader.
macro_rules! by_way_of {
    ($(
        $form:ty: $type:ty as $inner:ty: $inner_form:ty {
            write |$written:pat_param, $write_keys:pat_param| $write:expr,
            read |$raw:pat_param, $reader:pat_param| $read:expr
            $(, show |$shown:pat_param, $show_keys:pat_param| $show:expr)? $(,)?
        }
    )*) => {$(
        impl Form<$type> for $form {
            fn write($written: &$type, writer: &mut Writer<'_>) {
                let $write_keys = writer.keys;
                <$inner_form as Form<$inner>>::write(&$write, writer);
            }

            fn read(reader: &mut Reader<'_>) -> Sound<$type> {
                let $raw = <$inner_form as Form<$inner>>::read(reader)?;
                let $reader = reader;
                $read
            }

            fn show(value: &$type, lines: &mut Lines<'_>) {
                by_way_of!(@show value lines $(|$shown, $show_keys| $show)?; {
                    let ($written, $write_keys) = (value, lines.keys);
                    <$inner_form as Form<$inner>>::show(&$write, lines);
                });
            }
        }
    )*};
    (@show $value:ident $lines:ident; $as_inner:block) => { $as_inner };
    (@show $value:ident $lines:ident |$shown:pat_param, $keys:pat_param| $show:expr; $as_inner:block) => {{
        let ($shown, $keys) = ($value, $lines.keys);
        $lines.put($show);
    }};
}
pub(super) use by_way_of;

impl Form<u64> for Plain {
    fn write(value: &u64, writer: &mut Writer<'_>) {
        writer.number(*value);
    }

    fn read(reader: &mut Reader<'_>) -> Sound<u64> {
        reader.number()
    }

    fn show(value: &u64, lines: &mut Lines<'_>) {
        lines.put(value);
    }
}

impl Form<Arc<str>> for Plain {
    fn write(value: &Arc<str>, writer: &mut Writer<'_>) {
        put_text(&mut writer.bytes, value);
    }

    fn read(reader: &mut Reader<'_>) -> Sound<Arc<str>> {
        Ok(take_text(&mut reader.rest)?.into())
    }

    fn show(value: &Arc<str>, lines: &mut Lines<'_>) {
        lines.put(format_args!("{value:?}"));
    }
}

/// A hash, or other bits that are no number.
pub(super) struct Bits;
/// As the command prints it.
pub(super) struct Seed;

by_way_of! {
    Plain: bool as u64: Plain {
        write |flag, _| u64::from(*flag),
        read |number, _| ensure(number <= 1, "it must be 0 or 1").map(|()| number == 1),
        show |flag, _| if *flag { "yes" } else { "no" },
    }
    Bits: u64 as u64: Plain {
        write |bits, _| *bits,
        read |bits, _| Ok(bits),
        show |bits, _| format_args!("#{bits:x}"),
    }
    Seed: u64 as u64: Plain {
        write |seed, _| *seed,
        read |seed, _| Ok(seed),
        show |seed, _| format_args!("{seed:#X}"),
    }
}

/// A whole number from `LOW` to `HIGH`, in which 1 stands for so many `MILLIONTHS`.
pub(super) struct Ranged<const LOW: i64, const HIGH: i64, const MILLIONTHS: i64 = { Amount::SCALE }>;

impl<T, const LOW: i64, const HIGH: i64, const MILLIONTHS: i64> Form<T> for Ranged<LOW, HIGH, MILLIONTHS>
where
    T: Copy + Into<i128> + TryFrom<i64>,
{
    fn write(value: &T, writer: &mut Writer<'_>) {
        put_signed(&mut writer.bytes, (*value).into() as i64);
    }

    fn read(reader: &mut Reader<'_>) -> Sound<T> {
        let number = take_signed(&mut reader.rest)?;
        T::try_from(number).ok().filter(|_| (LOW..=HIGH).contains(&number)).ok_or_else(|| outside(number, LOW, HIGH))
    }

    fn show(value: &T, lines: &mut Lines<'_>) {
        match (*value).into() as i64 {
            number if MILLIONTHS == Amount::SCALE => lines.put(number),
            number => lines.put(Amount::from_millionths(number * MILLIONTHS)),
        }
    }
}

#[cold]
pub(super) fn outside(number: i64, low: i64, high: i64) -> Unsound {
    Unsound::new(format_args!("{number} is not from {low} to {high}"))
}

pub(super) struct Maybe<F = Plain>(PhantomData<F>);

impl<T, F: Form<T>> Form<Option<T>> for Maybe<F> {
    fn write(value: &Option<T>, writer: &mut Writer<'_>) {
        Plain::write(&value.is_some(), writer);
        value.iter().for_each(|value| F::write(value, writer));
    }

    fn read(reader: &mut Reader<'_>) -> Sound<Option<T>> {
        <Plain as Form<bool>>::read(reader)?.then(|| F::read(reader)).transpose()
    }

    fn show(value: &Option<T>, lines: &mut Lines<'_>) {
        match value {
            Some(value) => lines.present(|lines| F::show(value, lines)),
            None => lines.put("none"),
        }
    }
}

pub(super) struct List<F = Plain>(PhantomData<F>);

impl<T, F: Form<T>> Form<Vec<T>> for List<F> {
    fn write(items: &Vec<T>, writer: &mut Writer<'_>) {
        writer.number(items.len() as u64);
        items.iter().for_each(|item| F::write(item, writer));
    }

    /// Each item takes a byte at least and nothing is reserved, so a false count costs nothing.
    fn read(reader: &mut Reader<'_>) -> Sound<Vec<T>> {
        let mut items = Vec::new();
        for index in 0..reader.number()? {
            items.push(F::read(reader).map_err(|unsound| unsound.under(index))?);
        }
        Ok(items)
    }

    fn show(items: &Vec<T>, lines: &mut Lines<'_>) {
        lines.list(items, F::show);
    }
}

pub(super) struct Pair<A = Plain, B = Plain>(PhantomData<(A, B)>);

impl<T, U, A: Form<T>, B: Form<U>> Form<(T, U)> for Pair<A, B> {
    fn write((first, second): &(T, U), writer: &mut Writer<'_>) {
        fields!(write writer 1 "" first: A, 2 "" second: B);
    }

    fn read(reader: &mut Reader<'_>) -> Sound<(T, U)> {
        fields!(read reader 1 "" first: A, 2 "" second: B);
        Ok((first, second))
    }

    fn show((first, second): &(T, U), lines: &mut Lines<'_>) {
        fields!(show lines 1 "" first: A, 2 "" second: B);
    }
}

/// Forms that are stored as `F` is, and differ in how they are shown.
macro_rules! shown_otherwise {
    ($($(#[$doc:meta])* $form:ident |$value:pat_param, $lines:pat_param| $show:block)*) => {$(
        $(#[$doc])*
        pub(super) struct $form<F = Plain>(PhantomData<F>);

        impl<T, F: Form<T>> Form<T> for $form<F> {
            fn write(value: &T, writer: &mut Writer<'_>) {
                F::write(value, writer);
            }

            fn read(reader: &mut Reader<'_>) -> Sound<T> {
                F::read(reader)
            }

            fn show($value: &T, $lines: &mut Lines<'_>) $show
        }
    )*};
}

shown_otherwise! {
    /// No difference: two battles that play alike need not agree on it.
    Unshown |_, _| {}

    /// A difference in it is told before the others.
    Chief |value, lines| {
        lines.is_chief = true;
        F::show(value, lines);
        lines.is_chief = false;
    }
}
