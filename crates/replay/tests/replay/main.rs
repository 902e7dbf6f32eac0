//! Replays, as a game writes and reads them. Generated battles are replayed in the properties of the `fracas` crate.

mod choosing;
mod comparing;
mod damage;
mod files;
mod forge;
mod own_code;
mod playing;
mod recording;
mod samples;
mod scene;
