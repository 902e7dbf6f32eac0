//! Code where data ends.
use crate::number::Amount;
use alloc::string::String;
/// One value of `args`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Argument {
    /// A number.
    Number(Amount),
    /// Text: a name or a formula.
    Text(String),
    /// `true` or `false`.
    Flag(bool),
}
/// The game's own actions and commands, by name.
#[derive(Clone, Debug, Default)]
pub struct Registry {}
impl Registry {
    /// The names of its actions.
    pub fn actions(&self) -> impl Iterator<Item = &str> {
        core::iter::empty()
    }
    /// The names of its commands.
    pub fn commands(&self) -> impl Iterator<Item = &str> {
        core::iter::empty()
    }
}
