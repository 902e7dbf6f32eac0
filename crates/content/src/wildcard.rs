//! Paths with `*` for any key.

use crate::lookup::keys_of;
use crate::tree::{Node, Value};
use crate::{BattleFile, path_key};

/// The paths that a pattern stands for, each in its one plain spelling. A `*` stands for any key or index, and finds
/// only what the files write.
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
    let is_plain = !keys.iter().any(|key| key == "*");
    found.into_iter().filter(|(_, node)| is_plain || node.is_some()).map(|(path, _)| path.join(".")).collect()
}

fn children(node: &Node) -> Vec<String> {
    match &node.value {
        Value::List(items) => (0..items.len()).map(|index| index.to_string()).collect(),
        _ => node.entries().iter().map(|entry| entry.key.clone()).collect(),
    }
}
