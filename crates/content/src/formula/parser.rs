//! The grammar of formulas. From loosest to tightest: `or`, `and`, `not`, comparisons, `+ -`, `* /`, a sign.

use super::token::{Kind, Token};
use super::{Formula, Places};
use crate::diagnostic::{Report, Span, quote};
use crate::format::StatNames;
use crate::limits;
use crate::syntax::typing;
use fracas_core::{Amount, Expression, Function, Subject};
use std::ops::Range;

const NOT: u8 = 3;
const COMPARISON: u8 = 4;
const SIGN: u8 = 7;

/// Each with how tightly it binds.
const OPERATORS: [(&str, u8, Function); 12] = [
    ("or", 1, Function::Or),
    ("and", 2, Function::And),
    ("<", COMPARISON, Function::Less),
    ("<=", COMPARISON, Function::LessOrEqual),
    (">", COMPARISON, Function::Greater),
    (">=", COMPARISON, Function::GreaterOrEqual),
    ("==", COMPARISON, Function::Equal),
    ("!=", COMPARISON, Function::NotEqual),
    ("+", 5, Function::Add),
    ("-", 5, Function::Subtract),
    ("*", 6, Function::Multiply),
    ("/", 6, Function::Divide),
];

const FUNCTIONS: [(&str, Function); 11] = [
    ("if", Function::If),
    ("min", Function::Min),
    ("max", Function::Max),
    ("clamp", Function::Clamp),
    ("abs", Function::Abs),
    ("floor", Function::Floor),
    ("ceil", Function::Ceil),
    ("round", Function::Round),
    ("sqrt", Function::Sqrt),
    ("pow", Function::Pow),
    ("random", Function::Random),
];

const VALUES: [(&str, Expression); 3] =
    [("amount", Expression::Amount), ("time", Expression::Time), ("armor_k", Expression::ArmorK)];
const SUBJECTS: [(&str, Subject); 2] = [("source", Subject::Source), ("target", Subject::Target)];
const UNSUPPORTED: [&str; 4] = ["self", "event", "stacks", "jump"];

/// What a unit has beside its stats.
pub(crate) const POOLS: [&str; 3] = ["health", "shield", "mana"];

pub(super) fn parse(
    text: &str,
    tokens: &[Token<'_>],
    places: &Places,
    stats: &StatNames,
    report: &mut Report,
) -> Option<Formula> {
    let mut parser = Parser { text, tokens, next: 0, nesting: 0, tags: Vec::new(), places, stats, report };
    let term = parser.expression(0)?;
    if parser.peek() != Kind::End {
        return parser.unexpected("an operator or the end of the formula");
    }
    Some(Formula { expression: term.expression, tags: parser.tags })
}

struct Term {
    expression: Expression,
    depth: usize,
}

impl Term {
    /// Stands in for a name that has been reported, so that parsing goes on.
    const UNKNOWN: Self = Self::leaf(Expression::Number(Amount::ZERO));

    const fn leaf(expression: Expression) -> Self {
        Self { expression, depth: 1 }
    }
}

struct Parser<'a> {
    text: &'a str,
    tokens: &'a [Token<'a>],
    next: usize,
    nesting: usize,
    tags: Vec<(String, Span)>,
    places: &'a Places,
    stats: &'a StatNames,
    report: &'a mut Report,
}

impl<'a> Parser<'a> {
    fn peek(&self) -> Kind<'a> {
        self.tokens[self.next].kind
    }

    fn span(&self, token: usize) -> Span {
        self.places.span(self.tokens[token].range.clone())
    }

    fn eat(&mut self, text: &str) -> bool {
        let is_next = matches!(self.peek(), Kind::Sign(next) | Kind::Word(next) if next == text);
        self.next += usize::from(is_next);
        is_next
    }

    fn expect(&mut self, sign: &str) -> Option<()> {
        if self.eat(sign) { Some(()) } else { self.unexpected(&quote(sign)) }
    }

    fn unexpected<T>(&mut self, wanted: &str) -> Option<T> {
        if !self.report_decimal_comma(self.next..self.next + 1) {
            let found = match self.peek() {
                Kind::End => "the formula ends".into(),
                _ => format!("found {}", quote(&self.text[self.tokens[self.next].range.clone()])),
            };
            self.report.add(self.span(self.next), format!("expected {wanted}, but {found}"));
        }
        None
    }

    /// Reports the last of these tokens that is a comma with a digit close on each side.
    fn report_decimal_comma(&mut self, tokens: Range<usize>) -> bool {
        let found = tokens.rev().find_map(|comma| match self.tokens.get(comma.checked_sub(1)?..comma + 2)? {
            [before @ Token { kind: Kind::Number(_), .. }, _, after @ Token { kind: Kind::Number(_), .. }] => {
                let range = before.range.start..after.range.end;
                let number = Some(&self.text[range.clone()]).filter(|number| !number.contains('.'))?;
                Some((typing::comma_in_number(number)?, range))
            }
            _ => None,
        });
        found
            .map(|(advice, range)| self.report.add_hinted(self.places.span(range), advice.cause, advice.cure))
            .is_some()
    }

    /// Parses as far as operators bind more tightly than `floor`.
    fn expression(&mut self, floor: u8) -> Option<Term> {
        let (mut left, mut last_power) = (self.operand()?, 0);
        loop {
            let operator = self.next;
            let next = OPERATORS.into_iter().find(|&(sign, power, _)| power > floor && self.eat(sign));
            let Some((_, power, function)) = next else { return Some(left) };
            if power == COMPARISON && last_power == COMPARISON {
                self.report.add_hinted(self.span(operator), "comparisons cannot be chained", "write a < b and b < c");
                return None;
            }
            let right = self.expression(power)?;
            (left, last_power) = (self.combine(function, vec![left, right], operator)?, power);
        }
    }

    fn nested(&mut self, floor: u8) -> Option<Term> {
        if self.nesting == limits::FORMULA_NESTING {
            let message = format!("a formula is nested at most {} deep", limits::FORMULA_NESTING);
            self.report.add(self.span(self.next - 1), message);
            return None;
        }
        self.nesting += 1;
        let term = self.expression(floor);
        self.nesting -= 1;
        term
    }

    fn combine(&mut self, function: Function, arguments: Vec<Term>, token: usize) -> Option<Term> {
        let depth = 1 + arguments.iter().map(|argument| argument.depth).max().unwrap_or(0);
        if depth > Expression::MAX_DEPTH {
            let message = format!("a formula chains fewer than {} operations", Expression::MAX_DEPTH);
            self.report.add(self.span(token), message);
            return None;
        }
        let arguments = arguments.into_iter().map(|argument| argument.expression).collect();
        Some(Term { expression: Expression::Call(function, arguments), depth })
    }

    fn operand(&mut self) -> Option<Term> {
        let (token, kind) = (self.next, self.peek());
        if !matches!(kind, Kind::Number(_) | Kind::Word(_) | Kind::Sign("(" | "-" | "+")) {
            return self.unexpected("a number, a name or a bracket");
        }
        self.next += 1;
        match kind {
            Kind::Number(number) => Some(Term::leaf(Expression::Number(number))),
            Kind::Sign("(") => self.nested(0).and_then(|inner| self.expect(")").map(|()| inner)),
            Kind::Sign("-") => self.nested(SIGN).and_then(|inner| self.combine(Function::Negate, vec![inner], token)),
            Kind::Word("not") => self.nested(NOT).and_then(|inner| self.combine(Function::Not, vec![inner], token)),
            Kind::Word(word) if UNSUPPORTED.contains(&word) => self.unsupported(word, token),
            Kind::Word(word) if self.eat("(") => self.call(word, token),
            Kind::Word(_) if self.peek() == Kind::Sign(".") => self.property(),
            Kind::Word(word) => Some(self.value(word, token)),
            _ => self.nested(SIGN),
        }
    }

    fn unsupported<T>(&mut self, word: &str, token: usize) -> Option<T> {
        let message = format!("this version of Fracas does not support {} in a formula", quote(word));
        self.report.add_hinted(self.span(token), message, "a damage type knows amount, source and target");
        None
    }

    fn value(&mut self, word: &str, token: usize) -> Term {
        if let Some((_, value)) = VALUES.into_iter().find(|(name, _)| *name == word) {
            return Term::leaf(value);
        }
        let span = self.span(token);
        if self.stats.domain(word).is_some() || POOLS.contains(&word) {
            self.report.add_hinted(span, format!("whose {word}?"), format!("write source.{word} or target.{word}"));
        } else if SUBJECTS.iter().any(|(name, _)| *name == word) {
            self.report.add_hinted(
                span,
                format!("{word} is a unit, not a number"),
                format!("name a stat: {word}.armor"),
            );
        } else {
            self.report.add_unknown(span, "value", word, VALUES.into_iter().map(|(name, _)| name));
        }
        Term::UNKNOWN
    }

    fn subject(&mut self) -> Option<Subject> {
        let Kind::Word(word) = self.peek() else { return self.unexpected("source or target") };
        if UNSUPPORTED.contains(&word) {
            return self.unsupported(word, self.next);
        }
        let subject = SUBJECTS.into_iter().find(|(name, _)| *name == word);
        if subject.is_none() {
            let known = SUBJECTS.into_iter().map(|(name, _)| name);
            self.report.add_unknown(self.span(self.next), "unit of a formula", word, known);
        }
        self.next += 1;
        Some(subject.map_or(Subject::Target, |(_, subject)| subject))
    }

    /// `target.armor`, from just after its first word. A stat whose name is no word goes in quotes.
    fn property(&mut self) -> Option<Term> {
        self.next -= 1;
        let subject = self.subject()?;
        self.expect(".")?;
        let (Kind::Word(name) | Kind::Text(name)) = self.peek() else { return self.unexpected("the name of a stat") };
        self.next += 1;
        if self.stats.domain(name).is_some() || POOLS.contains(&name) {
            return Some(Term::leaf(Expression::Property(subject, name.into())));
        }
        if !self.stats.may_hide(name) {
            self.report.add_unknown(self.span(self.next - 1), "stat", name, self.stats.all().chain(POOLS));
        }
        Some(Term::UNKNOWN)
    }

    /// From just after the opening bracket.
    fn call(&mut self, name: &str, token: usize) -> Option<Term> {
        if matches!(name, "has_tag" | "distance") {
            return self.question(name);
        }
        let mut arguments = Vec::new();
        while !self.eat(")") {
            if !arguments.is_empty() && !self.eat(",") {
                return self.unexpected("\",\" or \")\"");
            }
            arguments.push(self.nested(0)?);
        }
        let Some((_, function)) = FUNCTIONS.into_iter().find(|(known, _)| *known == name) else {
            let known = FUNCTIONS.into_iter().map(|(name, _)| name).chain(["has_tag", "distance"]);
            self.report.add_unknown(self.span(token), "function", name, known);
            return Some(Term::UNKNOWN);
        };
        let (wanted, given) = (function.arity(), arguments.len());
        if given == wanted {
            return self.combine(function, arguments, token);
        }
        if given < wanted || !self.report_decimal_comma(token..self.next) {
            let plural = if wanted == 1 { "" } else { "s" };
            self.report.add(self.span(token), format!("{name} takes {wanted} argument{plural}, not {given}"));
        }
        Some(Term::UNKNOWN)
    }

    /// A function whose arguments are units and names instead of numbers.
    fn question(&mut self, name: &str) -> Option<Term> {
        let subject = self.subject()?;
        self.expect(",")?;
        let expression = match self.peek() {
            _ if name == "distance" => Expression::Distance(subject, self.subject()?),
            Kind::Text(tag) => {
                self.tags.push((tag.into(), self.span(self.next)));
                self.next += 1;
                Expression::HasTag(subject, tag.into())
            }
            _ => return self.unexpected("a tag in quotes, such as 'light'"),
        };
        self.expect(")").map(|()| Term::leaf(expression))
    }
}
