//! `do` with no verb: a list for each unit, or for a place.

use super::Compile;
use crate::book::{Compiler, Deed, Performer};
use crate::define::Action;
use crate::powers::Frame;
use alloc::{boxed::Box, vec::Vec};

/// An action with `do` and no verb.
#[derive(Clone, Debug)]
pub struct Group {
    /// `do`.
    pub actions: Vec<Action>,
}

impl Compile for Group {
    fn compile(&self, compiler: &mut Compiler<'_>, _: Deed) -> Performer {
        let actions = compiler.list("do", &self.actions);
        Box::new(move |combat, frame, place| {
            combat.run_list(actions, &Frame { here: place.unwrap_or(frame.here), ..*frame })
        })
    }
}
