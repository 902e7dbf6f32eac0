//! Input, orders, waves, objectives, pickups and gear, sentence by sentence, through the public interface. Every
//! expected value follows from a rule by arithmetic; none was copied from a run.

mod game;
mod gear;
mod input;
mod objectives;
mod orders;
mod pickups;
#[allow(dead_code)]
#[path = "../rules/scene.rs"]
mod scene;
#[allow(dead_code, unused_imports)]
#[path = "../abilities/stage.rs"]
mod stage;
mod survival;
mod together;
mod waves;
