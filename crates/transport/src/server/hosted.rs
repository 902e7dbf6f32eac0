//! A server on a thread of its own.

use super::{ListenError, Server, Stopper};
use crate::client::{Dial, Online};
use crate::code::JoinCode;
use fracas_net::{Load, Referee, Session};
use std::thread::{self, JoinHandle};
use std::{io, panic};

/// A [`Server`] in the background. Dropping it stops the server, and waits for that.
#[derive(Debug)]
#[must_use = "dropping it stops the server"]
pub struct Hosted {
    code: JoinCode,
    stopper: Stopper,
    thread: Option<JoinHandle<io::Result<Load>>>,
}

impl Hosted {
    pub(super) fn new(server: Server, mut referee: impl Referee + Send + 'static) -> Result<Self, ListenError> {
        let (code, stopper) = (server.code().clone(), server.stopper());
        let thread = thread::Builder::new().name("fracas-server".into()).spawn(move || server.run(&mut referee))?;
        Ok(Self { code, stopper, thread: Some(thread) })
    }

    /// What the other players need to join.
    pub fn code(&self) -> &JoinCode {
        &self.code
    }

    /// Joins through memory, as the hosting player does.
    pub fn join<S: Session>(&self, session: S) -> Online<S> {
        Dial::local(&self.code, self.stopper.bell.clone()).join(session)
    }

    /// False once a [`Stopper`] has stopped it, or it has failed.
    pub fn is_running(&self) -> bool {
        self.thread.as_ref().is_some_and(|thread| !thread.is_finished())
    }

    /// [Stops](Stopper::stop) the server, and gives what [`Server::run`] gives. A panic of the referee goes on here.
    pub fn stop(mut self) -> io::Result<Load> {
        self.stopper.stop();
        self.thread.take().expect("only this takes it").join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    }
}

impl Drop for Hosted {
    fn drop(&mut self) {
        self.stopper.stop();
        // A panic has been printed already.
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
