//! The `"..."` that merging has left in lists.

use super::Document;
use crate::diagnostic::Report;
use crate::tree::{INHERITED, Node, Value};

impl Document {
    /// Takes out each that has found no list to stand for, so that an entry's index is the one that the core sees.
    /// Those of a unit's own lists stay, for `extends`.
    pub(crate) fn settle_marks(&mut self, report: &mut Report) {
        let Value::Table(root) = &mut self.root.value else { unreachable!("a file is a table") };
        for (key, node) in root.nodes_mut() {
            settle(node, (key == "units").then_some(2), false, report);
        }
    }
}

/// `kept_depth` is how far below this node the lists are that keep their mark.
fn settle(node: &mut Node, kept_depth: Option<u8>, is_in_list: bool, report: &mut Report) {
    match &mut node.value {
        Value::Table(table) => {
            let kept_depth = kept_depth.and_then(|depth| depth.checked_sub(1));
            table.nodes_mut().for_each(|(_, child)| settle(child, kept_depth, is_in_list, report));
        }
        Value::List(items) => {
            let mut marks = items.iter().filter(|item| item.is_inherited_mark());
            match (marks.next(), marks.next()) {
                (Some(mark), _) if is_in_list => {
                    let message = format!("there is nothing here for \"{INHERITED}\" to stand for");
                    report.add_hinted(mark.span, message, "the entries of a list are inherited whole or not at all");
                }
                (_, Some(second)) => report.add(second.span, format!("a list holds \"{INHERITED}\" only once")),
                _ => {}
            }
            if kept_depth != Some(0) {
                items.retain(|item| !item.is_inherited_mark());
            }
            items.iter_mut().for_each(|item| settle(item, None, true, report));
        }
        _ => {}
    }
}
