//! A client's way to a server.

mod dial;
mod dialer;
mod error;
mod online;

pub use dial::Dial;
pub use error::DialError;
pub use online::Online;
