//! The limits of a file, all well above real use. They bound the time and memory that loading takes.

/// The most bytes in a file and all that it includes.
pub const BYTES: usize = 32 << 20;
/// The most words, signs and line breaks in a file and all that it includes.
pub const TOKENS: usize = 10_000_000;
/// The most tables, such as placements, in a file and all that it includes. Each dot of a key may count as one.
pub const TABLES: usize = 500_000;
/// The most files in one battle.
pub const FILES: usize = 256;
/// The longest chain of files that include each other.
pub const INCLUDE_DEPTH: usize = 32;
/// The deepest nesting of lists and tables.
pub const NESTING: usize = 32;
/// The most characters in a name.
pub const NAME_LENGTH: usize = 100;
/// The most definitions of one sort, such as kinds of unit.
pub const DEFINITIONS: usize = 10_000;
/// The most tags of a unit.
pub const TAGS: usize = 64;
/// The most characters in a formula.
pub const FORMULA_LENGTH: usize = 4_096;
/// The most characters in all formulas together.
pub const ALL_FORMULAS_LENGTH: usize = 1 << 20;
/// The deepest nesting of brackets and signs in a formula.
pub const FORMULA_NESTING: usize = 64;
/// The most battles that one `[[expect]]` block may ask for.
pub const EXPECTED_BATTLES: u64 = 100_000_000;
/// The most errors, or warnings, that are shown. The rest are counted.
pub const DIAGNOSTICS: usize = 100;
