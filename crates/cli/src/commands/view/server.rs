//! Serves the newest page, and whether it is still the newest, to this machine alone.

use crate::text::{JsonString, OrNull};
use std::error::Error;
use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::UNIX_EPOCH;
use std::{io, thread};
use tiny_http::{Header, Method, Request, Response};

#[derive(Clone, Default)]
struct Published {
    edition: u128,
    page: Arc<[u8]>,
    error: Option<String>,
}

#[derive(Clone)]
pub struct Server {
    port: u16,
    published: Arc<Mutex<Published>>,
}

impl Server {
    /// Port 0 is any that is free.
    pub fn start(port: u16) -> Result<Self, Box<dyn Error + Send + Sync>> {
        let listener = tiny_http::Server::http((Ipv4Addr::LOCALHOST, port))?;
        let port = listener.server_addr().to_ip().map_or(port, |address| address.port());
        // A page that is still open from an earlier run must not take this one's editions for its own.
        let edition = UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
        let server = Self { port, published: Arc::new(Mutex::new(Published { edition, ..Published::default() })) };
        let shared = server.clone();
        thread::spawn(move || {
            for request in listener.incoming_requests() {
                let server = shared.clone();
                // A reader that stalls or leaves holds up no other.
                thread::spawn(move || server.answer(request));
            }
        });
        Ok(server)
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port)
    }

    pub fn publish(&self, page: impl FnOnce(String) -> String) {
        let edition = self.lock().edition + 1;
        let page = page(edition.to_string()).into_bytes().into();
        *self.lock() = Published { edition, page, error: None };
    }

    /// The page stays as it is, under the message.
    pub fn show_error(&self, message: String) {
        self.lock().error = Some(message);
    }

    fn lock(&self) -> MutexGuard<'_, Published> {
        self.published.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn answer(&self, request: Request) -> io::Result<()> {
        let Published { edition, page, error } = self.lock().clone();
        let status = format!(r#"{{"edition":"{edition}","error":{}}}"#, OrNull(error.as_deref().map(JsonString)));
        let (code, sort, body) = match (request.method(), request.url().split('?').next()) {
            _ if !names_this_machine(&request) => (403, "text/plain", &b"Use 127.0.0.1 or localhost.\n"[..]),
            (Method::Get | Method::Head, Some("/")) => (200, "text/html", &page[..]),
            (Method::Get | Method::Head, Some("/status")) => (200, "application/json", status.as_bytes()),
            _ => (404, "text/plain", &b"There is only the page.\n"[..]),
        };
        let sort = format!("{sort}; charset=utf-8");
        let headers = [("Content-Type", &*sort), ("Cache-Control", "no-store"), ("X-Content-Type-Options", "nosniff")];
        let headers = headers.into_iter().flat_map(|(name, value)| Header::from_bytes(name, value)).collect();
        request.respond(Response::new(code.into(), headers, body, Some(body.len()), None))
    }
}

/// A web site whose own name has been pointed at 127.0.0.1 must not read the user's battle. Any port will do, as a
/// tunnel may change it.
fn names_this_machine(request: &Request) -> bool {
    let host = request.headers().iter().find(|header| header.field.equiv("Host")).map(|header| header.value.as_str());
    let name = host.map(|host| host.split_once(':').map_or(host, |(name, _)| name));
    name.is_some_and(|name| name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
}
