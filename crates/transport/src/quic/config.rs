//! The settings of TLS and QUIC, for both sides.

use super::congestion::FlooredCubic;
use super::trust::Pinned;
use crate::code::{Fingerprint, fingerprint_of};
use quinn_proto::crypto::rustls::{QuicClientConfig, QuicServerConfig};
use quinn_proto::{ClientConfig, ServerConfig, TransportConfig, VarInt};
use rustls::crypto::CryptoProvider;
use rustls::pki_types::PrivatePkcs8KeyDer;
use rustls::version::TLS13;
use std::{error::Error, sync::Arc, time::Duration};

/// The protocol's name in TLS, and the name in every certificate.
pub(super) const NAME: &str = "fracas";

type Failure = Box<dyn Error + Send + Sync>;

#[allow(deprecated, reason = "ring has no post-quantum key exchange, but aws-lc is a far larger C library to build")]
fn provider() -> CryptoProvider {
    rustls::crypto::ring::default_provider()
}

/// `window` is the most bytes of the stream that may arrive unread, and likewise of datagrams.
fn transport(streams: u8, window: u32) -> Arc<TransportConfig> {
    let mut config = TransportConfig::default();
    config
        .max_concurrent_bidi_streams(streams.into())
        .max_concurrent_uni_streams(0_u8.into())
        .stream_receive_window(window.into())
        .receive_window(window.into())
        .datagram_receive_buffer_size(Some(window as usize))
        .send_window(1 << 20)
        // The oldest make way, since later ones repeat what matters in them.
        .datagram_send_buffer_size(16 << 10)
        .max_idle_timeout(Some(VarInt::from_u32(30_000).into()))
        .initial_rtt(Duration::from_millis(100))
        .mtu_discovery_config(None)
        .congestion_controller_factory(Arc::new(FlooredCubic));
    Arc::new(config)
}

/// With a new certificate, whose key never leaves memory.
pub(crate) fn server_config() -> Result<(ServerConfig, Fingerprint), Failure> {
    let made = rcgen::generate_simple_self_signed([NAME.into()])?;
    let key = PrivatePkcs8KeyDer::from(made.signing_key.serialize_der());
    let mut tls = rustls::ServerConfig::builder_with_provider(provider().into())
        .with_protocol_versions(&[&TLS13])?
        .with_no_client_auth()
        .with_single_cert(vec![made.cert.der().clone()], key.into())?;
    tls.alpn_protocols = vec![NAME.into()];
    tls.send_tls13_tickets = 0;
    let mut config = ServerConfig::with_crypto(Arc::new(QuicServerConfig::try_from(tls)?));
    config.transport_config(transport(1, 32 << 10));
    Ok((config, fingerprint_of(made.cert.der())))
}

pub(super) fn client_config(fingerprint: Fingerprint) -> Result<ClientConfig, Failure> {
    let provider = provider();
    let pinned = Pinned { fingerprint, algorithms: provider.signature_verification_algorithms };
    let mut tls = rustls::ClientConfig::builder_with_provider(provider.into())
        .with_protocol_versions(&[&TLS13])?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(pinned))
        .with_no_client_auth();
    tls.alpn_protocols = vec![NAME.into()];
    let mut config = ClientConfig::new(Arc::new(QuicClientConfig::try_from(tls)?));
    config.transport_config(transport(0, 1 << 20));
    Ok(config)
}
