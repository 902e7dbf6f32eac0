//! QUIC, on Quinn's state machine: datagrams, and one stream of messages that each follow their length.

mod config;
mod congestion;
mod link;
mod port;
mod trust;

pub(crate) use config::server_config;
pub(crate) use link::QuicLink;
pub(crate) use port::{Arrival, Inbox, Port};
