//! The rules of a battle, sentence by sentence, through the public interface. Every expected value follows from a rule
//! by arithmetic; none was copied from a run.

mod attacks;
mod commands;
mod crowds;
mod damage;
mod deaths;
mod fairness;
mod faults;
mod formulas;
mod movement;
mod quiet;
mod reactions;
mod regeneration;
mod scene;
mod shots;
mod state;
mod units;
