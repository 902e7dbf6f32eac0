//! Abilities, effects, triggers and actions, sentence by sentence, through the public interface. Every expected value
//! follows from a rule by arithmetic; none was copied from a run.

mod actions;
mod building;
mod casting;
mod control;
mod effects;
mod fairness;
mod formulas;
mod moves;
mod pitfalls;
mod projectiles;
mod runaway;
#[allow(dead_code)]
#[path = "../rules/scene.rs"]
mod scene;
mod selectors;
mod stage;
mod summons;
mod together;
mod triggers;
