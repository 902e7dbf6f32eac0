//! A battle file as a tree, which can be written with its keys in any order.

use crate::generate::Dice;

#[derive(Clone)]
pub enum Node {
    /// Written as it is.
    Raw(String),
    List(Vec<Node>),
    Table(Vec<(String, Node)>),
}

pub fn raw(value: impl ToString) -> Node {
    Node::Raw(value.to_string())
}

pub fn text(value: impl AsRef<str>) -> Node {
    Node::Raw(format!("\"{}\"", value.as_ref()))
}

pub fn table<const N: usize>(entries: [(&str, Node); N]) -> Node {
    Node::Table(entries.into_iter().map(|(key, value)| (key.into(), value)).collect())
}

impl Node {
    /// Sets a key of a table.
    pub fn set(&mut self, key: &str, value: Node) {
        let Self::Table(entries) = self else { panic!("{key} needs a table") };
        entries.retain(|(known, _)| known != key);
        entries.push((key.into(), value));
    }

    pub fn child(&mut self, key: &str) -> &mut Node {
        let Self::Table(entries) = self else { panic!("{key} needs a table") };
        &mut entries.iter_mut().find(|(known, _)| known == key).expect(key).1
    }

    pub fn shuffle(&mut self, dice: &mut Dice) {
        match self {
            Self::Raw(_) => {}
            Self::List(items) => items.iter_mut().for_each(|item| item.shuffle(dice)),
            Self::Table(entries) => {
                (1..entries.len()).for_each(|index| entries.swap(index, dice.below(index as u32 + 1) as usize));
                entries.iter_mut().for_each(|(_, value)| value.shuffle(dice));
            }
        }
    }

    /// A line for each definition.
    pub fn to_toml(&self) -> String {
        let Self::Table(tables) = self else { panic!("a file is a table") };
        let lines = |(name, node): &(String, Node)| match node {
            Self::Table(entries) => {
                entries.iter().map(|(key, value)| format!("{name}.{key} = {}\n", value.inline())).collect()
            }
            _ => format!("{name} = {}\n", node.inline()),
        };
        tables.iter().map(lines).collect()
    }

    fn inline(&self) -> String {
        match self {
            Self::Raw(value) => value.clone(),
            Self::List(items) => format!("[{}]", items.iter().map(Self::inline).collect::<Vec<_>>().join(", ")),
            Self::Table(entries) => {
                let entries: Vec<_> =
                    entries.iter().map(|(key, value)| format!("{key} = {}", value.inline())).collect();
                format!("{{ {} }}", entries.join(", "))
            }
        }
    }
}
