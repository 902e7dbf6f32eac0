//! Why a client gets nowhere.

use crate::greeting::Parting;
use crate::link::End;
use fracas_net::Refusal;
use std::{error::Error, fmt};

/// Why a client is not in a match, and has given up.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DialError {
    /// No line could be had in time.
    #[non_exhaustive]
    Unreachable {
        /// `HOST:PORT`.
        address: String,
        /// What came of the last try.
        cause: String,
    },
    /// A server answers at the address, but its fingerprint is not the code's.
    OtherServer,
    /// The server has the code's fingerprint, but another secret.
    WrongSecret,
    /// The server does not hand out its content.
    NotShared,
    /// The content that the server has handed out does not load, as this says.
    Content(String),
    /// The authority does not let the client in, or has put it out.
    Refused(Refusal),
}

impl DialError {
    /// The ends after which another try is of no use.
    pub(super) fn of(end: &End) -> Option<Self> {
        match end {
            End::Told(Parting::OtherServer) | End::Fault(Parting::OtherServer) => Some(Self::OtherServer),
            End::Told(Parting::WrongSecret) => Some(Self::WrongSecret),
            End::Told(Parting::NotShared) => Some(Self::NotShared),
            _ => None,
        }
    }
}

impl fmt::Display for DialError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreachable { address, cause } => write!(f, "cannot reach {address}: {cause}"),
            Self::OtherServer => f.write_str(
                "the server's fingerprint is not the join code's: it is another server, or it has been restarted",
            ),
            Self::WrongSecret => f.write_str(Parting::WrongSecret.words()),
            Self::NotShared => f.write_str(Parting::NotShared.words()),
            Self::Content(why) => write!(f, "the server's content does not load\n\n{why}"),
            Self::Refused(refusal) => refusal.fmt(f),
        }
    }
}

impl Error for DialError {}
