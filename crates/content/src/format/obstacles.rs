//! The obstacles of an arena.

use super::table::table;
use super::{Form, Reader};
use crate::tree::{Node, Value};
use fracas_core::Length;
use serde_json::{Value as Json, json};

table! {
    ObstacleTable "an obstacle" {
        /// A rectangle, by two opposite corners: [x0, y0, x1, y1].
        corners as "box": Lengths<4>,
        /// A disc, by its centre and radius: [x, y, radius].
        circle: Lengths<3>,
    }
}

/// An entry of `obstacles`.
pub(crate) struct ObstacleForm(pub(crate) ObstacleTable);

impl Form for ObstacleForm {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        if !matches!(node.value, Value::Table(_)) {
            return reader.mismatch(
                node,
                key,
                "a table",
                Some("write { box = [x0, y0, x1, y1] } or { circle = [x, y, radius] }".into()),
            );
        }
        ObstacleTable::read(node, key, reader).map(Self)
    }

    fn schema() -> Json {
        ObstacleTable::schema()
    }
}

/// The numbers of a box or a circle.
pub(crate) struct Lengths<const N: usize>(pub(crate) [Length; N]);

impl<const N: usize> Form for Lengths<N> {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        let names = if N == 4 { &["x0", "y0", "x1", "y1"][..] } else { &["x", "y", "radius"] };
        let shape = format!("a list [{}]", names.join(", "));
        let Value::List(items) = &node.value else { return reader.mismatch(node, key, &shape, None) };
        if items.len() != N {
            let hint = match items.first().map(|item| &item.value) {
                Some(Value::List(_)) => Some("write the numbers in one list, without inner brackets".into()),
                _ => (items.len() > N).then(|| "is one of these a decimal comma? Write 4.5, not 4,5".into()),
            };
            let message = format!("{key} must be {shape}, but this one has {} entries", items.len());
            reader.report.add_with(Some(node.span), message, hint);
            return None;
        }
        let lengths: Vec<_> = (items.iter().zip(names))
            .filter(|(item, _)| !matches!(item.value, Value::Broken))
            .filter_map(|(item, name)| Length::read(item, &format!("the {name} of {key}"), reader))
            .collect();
        lengths.try_into().ok().map(Self)
    }

    fn schema() -> Json {
        json!({ "type": "array", "items": Length::schema(), "minItems": N, "maxItems": N })
    }
}
