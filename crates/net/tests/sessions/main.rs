//! Whole matches over the simulated network.

mod desyncs;
mod events;
mod hostile;
mod life;
mod protocol;
mod soak;
mod table;
mod thin;
mod timing;
