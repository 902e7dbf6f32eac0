//! The first message of every connection, and the numbers with which one is closed.

use crate::code::JoinCode;
use bytes::Bytes;
use subtle::ConstantTimeEq;

/// What a client has come for. A greeting is this word, a space and the join code, so that a page can write one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Errand {
    Play,
    Content,
}

impl Errand {
    fn word(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Content => "content",
        }
    }

    pub(crate) fn greeting(self, code: &JoinCode) -> Bytes {
        format!("{} {code}", self.word()).into()
    }

    /// The errand of a client that has the server's own code, at whatever address.
    pub(crate) fn of(greeting: &[u8], own: &JoinCode) -> Result<Self, Parting> {
        let (word, code) =
            str::from_utf8(greeting).ok().and_then(|it| it.split_once(' ')).ok_or(Parting::NoGreeting)?;
        let code: JoinCode = code.parse().map_err(|_| Parting::NoGreeting)?;
        if code.fingerprint != own.fingerprint {
            return Err(Parting::OtherServer);
        } else if !bool::from(code.secret.ct_eq(&own.secret)) {
            return Err(Parting::WrongSecret);
        }
        [Self::Play, Self::Content].into_iter().find(|errand| errand.word() == word).ok_or(Parting::NoGreeting)
    }
}

/// Why a connection is closed: QUIC's error code, and WebSocket's close code less 4000.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Parting {
    Done = 0,
    NoGreeting = 1,
    OtherServer = 2,
    WrongSecret = 3,
    NotShared = 4,
    Busy = 5,
    TooSlow = 6,
    Misconduct = 7,
}

impl Parting {
    pub(crate) fn from_number(number: u64) -> Option<Self> {
        use Parting::*;
        let all = [Done, NoGreeting, OtherServer, WrongSecret, NotShared, Busy, TooSlow, Misconduct];
        all.into_iter().find(|parting| *parting as u64 == number)
    }

    pub(crate) fn words(self) -> &'static str {
        match self {
            Self::Done => "the connection was closed",
            Self::NoGreeting => "the first message must be \"play CODE\" or \"content CODE\"",
            Self::OtherServer => "the join code is of another server",
            Self::WrongSecret => "the join code's secret is wrong",
            Self::NotShared => "the server does not share its content",
            Self::Busy => "the server has too many connections",
            Self::TooSlow => "the client was too slow to greet or to read",
            Self::Misconduct => "a message was too large or malformed, or too much was sent",
        }
    }
}
