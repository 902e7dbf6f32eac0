//! Paths with `*` for any key.

use crate::lookup::keys_of;
use crate::tree::{Node, Value};
use crate::{BattleFile, path_key};

/// The paths that a pattern stands for, each in its one plain spelling. A `*` stands for each key or index that
/// the files have there. The other keys need not be written, since a value may be inherited or a default.
pub fn paths_like(file: &BattleFile, pattern: &str) -> Vec<String> {
    let Some(keys) = keys_of(pattern) else { return Vec::new() };
    let mut found = vec![(Vec::new(), Some(&*file.written))];
    for key in &keys {
        let steps = found.iter().flat_map(|(path, node)| {
            let keys = if key == "*" { node.map_or(Vec::new(), children) } else { vec![key.clone()] };
            keys.into_iter().map(move |key| {
                let child = node.and_then(|node| node.child(&key));
                (path.iter().cloned().chain([path_key(&key)]).collect::<Vec<_>>(), child)
            })
        });
        found = steps.collect();
    }
    found.into_iter().map(|(path, _)| path.join(".")).collect()
}

fn children(node: &Node) -> Vec<String> {
    match &node.value {
        Value::List(items) => (0..items.len()).map(|index| index.to_string()).collect(),
        _ => node.entries().iter().map(|entry| entry.key.clone()).collect(),
    }
}
