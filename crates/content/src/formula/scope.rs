//! What a formula may speak of, which depends on where it stands.

use fracas_core::{Expression, Subject};

/// Something that a formula knows only in some places.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Context {
    Amount,
    Event,
    Jump,
    Repeat,
    Stacks,
}

impl Context {
    pub(super) const ALL: [Self; 5] = [Self::Amount, Self::Event, Self::Jump, Self::Repeat, Self::Stacks];

    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Amount => "amount",
            Self::Event => "event",
            Self::Jump => "jump",
            Self::Repeat => "repeat",
            Self::Stacks => "stacks",
        }
    }

    /// Where it is known.
    pub(super) fn home(self) -> &'static str {
        match self {
            Self::Amount => "a damage type",
            Self::Event => "a trigger",
            Self::Jump => "the do of a chain or a projectile",
            Self::Repeat => "an action with repeat",
            Self::Stacks => "an effect",
        }
    }

    /// What may have been meant, in a scope that lacks it.
    pub(super) fn hint(self, scope: Scope<'_>) -> Option<&'static str> {
        match self {
            Self::Amount if scope.has(Self::Event) => Some("in a trigger, write event.amount"),
            Self::Event if scope.has(Self::Amount) => Some("in a damage type, the damage so far is amount"),
            Self::Event if scope.has(Self::Stacks) => Some("an effect does not know the event that led to it"),
            Self::Stacks => Some("to count a unit's stacks, write stacks(target, 'NAME')"),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Scope<'a> {
    contexts: u8,
    pub(crate) changed_stat: Option<ChangedStat<'a>>,
}

impl Scope<'_> {
    /// For a named formula or selector, which is checked where it is used.
    pub(crate) const ANYWHERE: Self = Self { contexts: u8::MAX, changed_stat: None };

    pub(crate) fn of(context: Context) -> Self {
        Self::default().with(context)
    }

    pub(crate) fn with(self, context: Context) -> Self {
        Self { contexts: self.contexts | 1 << context as u8, ..self }
    }

    pub(crate) fn has(self, context: Context) -> bool {
        self.contexts & 1 << context as u8 != 0
    }
}

/// The stat of its bearer that a modifier changes.
#[derive(Clone, Copy)]
pub(crate) struct ChangedStat<'a> {
    pub(crate) name: &'a str,
    /// Whether `source` is surely the bearer.
    pub(crate) is_innate: bool,
}

impl ChangedStat<'_> {
    pub(super) fn is_read_by(self, expression: &Expression) -> bool {
        Self::all_read_by(expression, self.is_innate).contains(&self.name)
    }

    /// What a modifier's formula reads of its bearer.
    pub(crate) fn all_read_by(expression: &Expression, is_innate: bool) -> Vec<&str> {
        let (mut names, mut pending) = (Vec::new(), vec![expression]);
        while let Some(expression) = pending.pop() {
            match expression {
                Expression::Property(Subject::Own | Subject::Target, name) => names.push(name.as_str()),
                Expression::Property(Subject::Source, name) if is_innate => names.push(name),
                Expression::Call(_, arguments) => pending.extend(arguments),
                _ => {}
            }
        }
        names
    }
}
