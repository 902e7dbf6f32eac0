//! The limits of a file, all well above real use. They bound the time and memory that loading takes.

/// The most bytes in a file and all that it includes.
pub const BYTES: usize = 32 << 20;
/// The most words, signs and line breaks in a file and all that it includes.
pub const TOKENS: usize = 10_000_000;
/// The most tables, such as placements, in a file and all that it includes. Each dot of a key may count as one.
pub const TABLES: usize = 500_000;
/// The most filled cells in the spreadsheets of one battle. Their text counts against [`BYTES`] on its own.
pub const CELLS: usize = 1_000_000;
/// The most bytes to which the workbooks of one battle unpack.
pub const UNPACKED_BYTES: usize = 64 << 20;
/// The most sheets that are read of one workbook.
pub const SHEETS: usize = 256;
/// The most files in one battle.
pub const FILES: usize = 256;
/// The most overrides in the content that a replay or a saved battle holds.
pub const STORED_OVERRIDES: usize = 10_000;
/// The longest chain of files that include each other.
pub const INCLUDE_DEPTH: usize = 32;
/// The deepest nesting of lists and tables.
pub const NESTING: usize = 32;
/// The most characters in a name.
pub const NAME_LENGTH: usize = 100;
/// The most definitions of one sort, such as kinds of unit.
pub const DEFINITIONS: usize = 10_000;
/// The most tags of a unit, an ability, an effect or an action.
pub const TAGS: usize = 64;
/// The most entries in a list of actions, triggers, tiers, places, selectors or names, and the most placements of a wave.
pub const LIST: usize = 256;
/// The most entries in the `waves` of all teams together. One with `every` counts once.
pub const WAVES: usize = 4_096;
/// The most items, talents, passives, abilities and traits of a unit, with those that its items and talents bring.
pub const GEAR: usize = 1_024;
/// The most counters, all of which every unit keeps.
pub const COUNTERS: usize = 256;
/// The highest `max_stacks`.
pub const STACKS: u64 = 1_000_000;
/// The most characters in a formula.
pub const FORMULA_LENGTH: usize = 4_096;
/// The most characters in all formulas together.
pub const ALL_FORMULAS_LENGTH: usize = 1 << 20;
/// The deepest nesting of brackets and signs in a formula.
pub const FORMULA_NESTING: usize = 64;
/// The most numbers, names and operations in a formula or a selector, with the named ones in it written out.
pub const PARTS: usize = 10_000;
/// The most parts in all definitions together, with named formulas, named selectors and `extends` written out.
pub const ALL_PARTS: usize = 2_000_000;
/// The parts as which an action, a trigger or an inline effect counts, beside those of its values.
pub const PARTS_OF_AN_ACTION: usize = 20;
/// The deepest nesting of selectors, through their names too.
pub const SELECTOR_NESTING: usize = 32;
/// The deepest nesting of `count()`. Each level multiplies the work by the number of units.
pub const COUNT_NESTING: usize = 2;
/// The most battles that one `[[expect]]` block may ask for.
pub const EXPECTED_BATTLES: u64 = 100_000_000;
/// The most errors, or warnings, that are shown. The rest are counted.
pub const DIAGNOSTICS: usize = 100;
