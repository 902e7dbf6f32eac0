//! The grammar of formulas. From loosest to tightest: `or`, `and`, `not`, comparisons, `+ -`, `* /`, a sign.

use super::names::QUESTIONS;
use super::token::{Kind, Token};
use super::{Notes, Places, Scope, Term, Vocabulary};
use crate::diagnostic::{Report, Span, quote};
use crate::limits;
use crate::syntax::typing;
use fracas_core::{Amount, Expression, Function};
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

const FUNCTIONS: [(&str, Function); 14] = [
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
    ("mod", Function::Modulo),
    ("mitigate", Function::Mitigate),
    ("nth", Function::Nth),
];

pub(super) struct Parser<'a> {
    pub(super) text: &'a str,
    pub(super) tokens: &'a [Token<'a>],
    pub(super) next: usize,
    pub(super) nesting: usize,
    /// Whether no stand-in has been used.
    pub(super) is_sound: bool,
    pub(super) places: &'a Places,
    pub(super) scope: Scope<'a>,
    pub(super) vocabulary: &'a Vocabulary<'a>,
    pub(super) notes: &'a mut Notes,
    pub(super) report: &'a mut Report,
}

impl<'a> Parser<'a> {
    pub(super) fn formula(mut self) -> Option<Term> {
        let term = self.expression(0)?;
        match self.peek() {
            Kind::End => self.is_sound.then_some(term),
            Kind::Word("tick" | "ticks") => {
                let hint = "a formula gives seconds; \"12 ticks\" can only stand alone, where a time is wanted";
                self.report.add_hinted(self.span(self.next), "a formula cannot count in ticks", hint);
                None
            }
            _ => self.unexpected("an operator or the end of the formula"),
        }
    }

    pub(super) fn leaf(&mut self, expression: Expression) -> Term {
        self.notes.usage.parts += 1;
        Term::leaf(expression)
    }

    /// Stands in for what has been reported, so that parsing goes on.
    pub(super) fn stand_in(&mut self) -> Term {
        self.is_sound = false;
        Term::leaf(Expression::Number(Amount::ZERO))
    }

    pub(super) fn peek(&self) -> Kind<'a> {
        self.tokens[self.next].kind
    }

    pub(super) fn span(&self, token: usize) -> Span {
        self.places.span(self.tokens[token].range.clone())
    }

    pub(super) fn eat(&mut self, text: &str) -> bool {
        let is_next = matches!(self.peek(), Kind::Sign(next) | Kind::Word(next) if next == text);
        self.next += usize::from(is_next);
        is_next
    }

    pub(super) fn expect(&mut self, sign: &str) -> Option<()> {
        if self.eat(sign) { Some(()) } else { self.unexpected(&quote(sign)) }
    }

    pub(super) fn unexpected<T>(&mut self, wanted: &str) -> Option<T> {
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
        self.notes.usage.parts += 1;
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
            Kind::Number(number) => Some(self.leaf(Expression::Number(number))),
            Kind::Sign("(") => self.nested(0).and_then(|inner| self.expect(")").map(|()| inner)),
            Kind::Sign("-") => self.nested(SIGN).and_then(|inner| self.combine(Function::Negate, vec![inner], token)),
            Kind::Word("not") => self.nested(NOT).and_then(|inner| self.combine(Function::Not, vec![inner], token)),
            Kind::Word(word) if self.eat("(") => self.call(word, token),
            Kind::Word(_) if self.peek() == Kind::Sign(".") => self.property(),
            Kind::Word(word) => Some(self.value(word, token)),
            _ => self.nested(SIGN),
        }
    }

    /// From just after the opening bracket.
    fn call(&mut self, name: &str, token: usize) -> Option<Term> {
        if QUESTIONS.contains(&name) {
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
            let known = FUNCTIONS.into_iter().map(|(name, _)| name).chain(QUESTIONS);
            self.report.add_unknown(self.span(token), "function", name, known);
            return Some(self.stand_in());
        };
        let (wanted, given) = (function.arity(), arguments.len());
        if given == wanted || function == Function::Nth && given > wanted {
            return self.combine(function, arguments, token);
        }
        if given < wanted || !self.report_decimal_comma(token..self.next) {
            let plural = if wanted == 1 { "" } else { "s" };
            let bound = if function == Function::Nth { "at least " } else { "" };
            self.report.add(self.span(token), format!("{name} takes {bound}{wanted} argument{plural}, not {given}"));
        }
        Some(self.stand_in())
    }
}
