//! Tables with fixed keys, and the macro that declares one.

use super::Reader;
use super::tables::home_of;
use crate::diagnostic::quote;
use crate::tree::{Entry, Node, Value};
use serde_json::{Value as Json, json};

/// The keys of a table, or some of them.
pub(crate) trait Keys: Default {
    /// Reads the entry if its key is one of these.
    fn take(&mut self, entry: &Entry, reader: &mut Reader<'_>) -> bool;

    /// Notes that an unknown key was probably meant as this one.
    fn doubt(&mut self, key: &str);

    fn names(reader: &Reader<'_>) -> Vec<String>;

    /// Adds the keys to the schema of an object.
    fn describe(schema: &mut Json);
}

/// No further keys.
impl Keys for () {
    fn take(&mut self, _: &Entry, _: &mut Reader<'_>) -> bool {
        false
    }

    fn doubt(&mut self, _: &str) {}

    fn names(_: &Reader<'_>) -> Vec<String> {
        Vec::new()
    }

    fn describe(_: &mut Json) {}
}

/// The keys of two tables in one.
impl<A: Keys, B: Keys> Keys for (A, B) {
    fn take(&mut self, entry: &Entry, reader: &mut Reader<'_>) -> bool {
        self.0.take(entry, reader) || self.1.take(entry, reader)
    }

    fn doubt(&mut self, key: &str) {
        self.0.doubt(key);
        self.1.doubt(key);
    }

    fn names(reader: &Reader<'_>) -> Vec<String> {
        [A::names(reader), B::names(reader)].concat()
    }

    fn describe(schema: &mut Json) {
        A::describe(schema);
        B::describe(schema);
    }
}

/// Reads a table. `noun` is what a message calls it.
pub(crate) fn read<T: Keys>(node: &Node, key: &str, noun: &str, reader: &mut Reader<'_>) -> Option<T> {
    read_except(node, key, noun, reader, |_, _| false)
}

/// As [`read`], without the entries that `refuse` reports.
pub(crate) fn read_except<T: Keys>(
    node: &Node,
    key: &str,
    noun: &str,
    reader: &mut Reader<'_>,
    mut refuse: impl FnMut(&Entry, &mut Reader<'_>) -> bool,
) -> Option<T> {
    let Value::Table(table) = &node.value else {
        let hint = matches!(node.value, Value::List(_)).then(|| "in TOML, its header has [single brackets]".into());
        return reader.mismatch(node, key, "a table", hint);
    };
    let mut keys = T::default();
    for entry in table.entries() {
        if refuse(entry, reader) || keys.take(entry, reader) {
            continue;
        }

        let names = if reader.report.is_full() { Vec::new() } else { T::names(reader) };
        let names = names.iter().map(String::as_str);
        let meant = reader.report.nearest(&entry.key, names.clone());
        meant.inspect(|meant| keys.doubt(meant));
        let home = home_of(&entry.key, &reader.stats).filter(|_| meant.is_none());
        let hint = home.map(String::from).or_else(|| reader.report.suggest(&entry.key, names));
        reader.report.add_with(Some(entry.key_span), format!("{noun} has no key {}", quote(&entry.key)), hint);
    }
    Some(keys)
}

pub(crate) fn schema<T: Keys>() -> Json {
    let mut schema = json!({ "type": "object", "properties": {}, "additionalProperties": false });
    T::describe(&mut schema);
    schema
}

/// Declares a table: what messages call it, and each key with its type. A key's doc comment is its description in
/// the schema. `..field: Type` takes in the keys of another table.
macro_rules! table {
    (
        $(#[$attribute:meta])*
        $table:ident $noun:literal {
            $($(#[doc = $doc:literal])+ $field:ident $(as $key:literal)?: $form:ty,)*
            $(..$rest:ident: $rest_keys:ty,)?
        }
    ) => {
        $(#[$attribute])*
        #[derive(Default)]
        pub(crate) struct $table {
            $($(#[doc = $doc])+ pub(crate) $field: $crate::format::Field<$form>,)*
            $(pub(crate) $rest: $rest_keys,)?
        }

        impl $table {
            /// Its own keys, without those that it takes in.
            pub(crate) const KEYS: &[&str] = &[$(table!(@key $field $($key)?)),*];
        }

        impl $crate::format::table::Keys for $table {
            fn take(&mut self, entry: &$crate::tree::Entry, reader: &mut $crate::format::Reader<'_>) -> bool {
                $(if entry.key == table!(@key $field $($key)?) {
                    self.$field.fill($crate::format::Field::read(&entry.node, &entry.key, reader));
                    return true;
                })*
                $crate::format::table::Keys::take(table!(@rest $(self.$rest)?), entry, reader)
            }

            fn doubt(&mut self, key: &str) {
                $(if key == table!(@key $field $($key)?) {
                    self.$field.doubt();
                })*
                $crate::format::table::Keys::doubt(table!(@rest $(self.$rest)?), key);
            }

            fn names(reader: &$crate::format::Reader<'_>) -> Vec<String> {
                let rest = <table!(@keys $($rest_keys)?) as $crate::format::table::Keys>::names(reader);
                Self::KEYS.iter().map(|&key| key.into()).chain(rest).collect()
            }

            fn describe(schema: &mut serde_json::Value) {
                $(
                    let mut property = <$form as $crate::format::Form>::schema();
                    property["description"] = concat!($($doc),+).trim().into();
                    schema["properties"][table!(@key $field $($key)?)] = property;
                )*
                <table!(@keys $($rest_keys)?) as $crate::format::table::Keys>::describe(schema);
            }
        }

        impl $crate::format::Form for $table {
            fn read(node: &$crate::tree::Node, key: &str, reader: &mut $crate::format::Reader<'_>) -> Option<Self> {
                $crate::format::table::read(node, key, $noun, reader)
            }

            fn schema() -> serde_json::Value {
                $crate::format::table::schema::<Self>()
            }
        }
    };
    (@key $field:ident) => { stringify!($field) };
    (@key $field:ident $key:literal) => { $key };
    (@rest) => { &mut () };
    (@rest $rest:expr) => { &mut $rest };
    (@keys) => { () };
    (@keys $keys:ty) => { $keys };
}

pub(crate) use table;
