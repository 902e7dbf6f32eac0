//! Which server a client calls, and how.

use super::dialer::Dialer;
use super::{DialError, Online};
use crate::code::JoinCode;
use crate::greeting::{Errand, Parting};
use crate::limits;
use crate::link::End;
use crate::server::Bell;
use fracas_content::{BattleFile, Loader};
use fracas_net::Session;
use std::thread;
use std::time::{Duration, Instant};

/// How to reach a server: at first over QUIC.
#[derive(Clone, Debug)]
#[must_use]
pub struct Dial {
    pub(super) code: JoinCode,
    pub(super) way: Way,
    pub(super) patience: Option<Duration>,
}

#[derive(Clone, Debug)]
pub(super) enum Way {
    Quic,
    WebSocket,
    Local(Bell),
}

impl Dial {
    /// To the server of this code.
    pub fn new(code: &JoinCode) -> Self {
        Self { code: code.clone(), way: Way::Quic, patience: None }
    }

    pub(crate) fn local(code: &JoinCode, bell: Bell) -> Self {
        Self { way: Way::Local(bell), ..Self::new(code) }
    }

    /// Over WebSocket, as where UDP is blocked. It has no TLS, so the secret goes in the clear to whoever answers.
    pub fn websocket(self, is_wanted: bool) -> Self {
        Self { way: if is_wanted { Way::WebSocket } else { Way::Quic }, ..self }
    }

    /// How long it keeps trying. At first 10 seconds for a server that has never answered, and 60 for one that has.
    pub fn patience(self, time: Duration) -> Self {
        Self { patience: Some(time), ..self }
    }

    /// Puts a session on the line. It does not wait: [`Online::update`] does the dialling.
    pub fn join<S: Session>(self, session: S) -> Online<S> {
        Online::over(Dialer::new(self, Errand::Play), session)
    }

    /// Downloads the content that the server [shares](crate::Listen::share), and waits for it. `loader` supplies the
    /// game's own code, if it has any. No file is read.
    pub fn fetch(&self, loader: &Loader) -> Result<BattleFile, DialError> {
        let (mut dialer, start) = (Dialer::new(self.clone(), Errand::Content), Instant::now());
        loop {
            let (now, mut bundle) = (Instant::now(), None);
            dialer.poll(now, |message| bundle = Some(message))?;
            if let Some(bundle) = bundle {
                return loader.load_bundle(&bundle).map_err(|errors| DialError::Content(errors.to_string()));
            } else if now > start + limits::DOWNLOAD {
                dialer.hang_up(End::Fault(Parting::TooSlow), now);
                return Err(dialer.unreachable());
            }
            dialer.flush(now);
            thread::sleep(Duration::from_millis(2));
        }
    }
}
