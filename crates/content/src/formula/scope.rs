//! What a formula may speak of, which depends on where it stands.

use crate::diagnostic::quote;
use fracas_core::{Expression, Subject};

/// Something that a formula knows only in some places.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Context {
    Amount,
    Event,
    Jump,
    Repeat,
    Stacks,
    Wave,
    /// The amounts of an event, which some triggers lack.
    EventAmount,
    /// A unit that the formula belongs to, and all that follows from it. Only a team's formulas lack one.
    Own,
    /// A team's formulas have one only as the candidate of a selector.
    Target,
}

impl Context {
    pub(super) const ALL: [Self; 9] = [
        Self::Amount,
        Self::Event,
        Self::Jump,
        Self::Repeat,
        Self::Stacks,
        Self::Wave,
        Self::EventAmount,
        Self::Own,
        Self::Target,
    ];

    const fn bit(self) -> u16 {
        1 << self as u16
    }

    /// Says that it is lacking. `user` is the named formula or selector that needs it.
    pub(super) fn objection(self, user: Option<&str>) -> String {
        let (word, home) = match self {
            Self::Amount => ("amount", "a damage type"),
            Self::Event => ("event", "a trigger"),
            Self::Jump => ("jump", "the do of a chain or a projectile"),
            Self::Repeat => ("repeat", "an action with repeat"),
            Self::Stacks => ("stacks", "an effect"),
            Self::Wave => ("wave", "a team's waves, win_if and lose_if"),
            Self::EventAmount => ("an event's amount", "a trigger that has one, such as hit or damaged"),
            Self::Own | Self::Target => {
                let user = user.map_or("this".into(), quote);
                return format!("{user} depends on a unit, but a team's waves and objectives have none");
            }
        };
        match user {
            Some(user) => format!("{} uses {word}, which is known only in {home}", quote(user)),
            None => format!("{word} is known only in {home}"),
        }
    }

    /// What may have been meant, in a scope that lacks it.
    pub(super) fn hint(self, scope: Scope<'_>) -> Option<&'static str> {
        match self {
            Self::Amount if scope.has(Self::Event) => Some("in a trigger, write event.amount"),
            Self::Event if scope.has(Self::Amount) => Some("in a damage type, the damage so far is amount"),
            Self::Event if scope.has(Self::Stacks) => Some("an effect does not know the event that led to it"),
            Self::Stacks => Some("to count a unit's stacks, write stacks(target, 'NAME')"),
            Self::EventAmount => Some("here it would always be 0; read a stat instead, such as self.attack_damage"),
            Self::Own | Self::Target => Some(
                "ask about units with count('NAME'); that selector may speak of target in where and pick, and \
                 measures from around = [x, y]",
            ),
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    contexts: u16,
    pub(crate) changed_stat: Option<ChangedStat<'a>>,
}

impl Default for Scope<'_> {
    fn default() -> Self {
        Self { contexts: Context::Own.bit() | Context::Target.bit(), changed_stat: None }
    }
}

impl Scope<'_> {
    /// For a named formula or selector, which is checked where it is used.
    pub(crate) const ANYWHERE: Self = Self { contexts: u16::MAX, changed_stat: None };
    /// For waves and objectives. The core runs them as any unit that happens to live, so none may be read.
    pub(crate) const TEAM: Self = Self { contexts: Context::Wave.bit(), changed_stat: None };

    pub(crate) fn of(context: Context) -> Self {
        Self::default().with(context)
    }

    pub(crate) fn with(self, context: Context) -> Self {
        Self { contexts: self.contexts | context.bit(), ..self }
    }

    pub(crate) fn has(self, context: Context) -> bool {
        self.contexts & context.bit() != 0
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
