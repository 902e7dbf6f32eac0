//! The loop, driven as a game drives it.

mod controls;
mod frame_rates;
mod scene;
mod time;
mod view;
