//! Four clients of Fracas on a simulated network.

use crate::game::{Cost, FRAME, FRAMES, PLAYERS, WARM_UP};
use crate::timing::seconds;
use fracas::net::{Authority, Conditions, Network, Session, Settings, Status};
use fracas::{Content, Input};

/// `watch` gets a client after each of its measured frames, with the seconds that the frame took.
pub fn play<S: Session>(
    content: &Content,
    line: &Conditions,
    client: impl Fn() -> S,
    input: impl Fn(usize, usize) -> Input,
    mut watch: impl FnMut(usize, &S, f64),
) -> Cost {
    let mut network = Network::new(Authority::new(content, Settings::new().seed(1), 1), 1);
    let mut players = [(); PLAYERS].map(|()| (network.connect(line.clone()), client()));
    let mut cost = Cost::default();
    for frame in 0..WARM_UP + FRAMES {
        if frame == WARM_UP {
            cost = Cost::default();
        }
        cost.share += seconds(|| network.advance(FRAME, &mut ()));
        for (player, (line, client)) in players.iter_mut().enumerate() {
            let (before, input) = (client.connection().stats(), input(frame, player));
            let time = seconds(|| {
                client.connection_mut().controls().input(input);
                network.exchange(*line, client);
            });
            let after = client.connection().stats();
            cost.time += time;
            cost.sent += (after.bytes_sent - before.bytes_sent) as f64;
            cost.received += (after.bytes_received - before.bytes_received) as f64;
            if frame >= WARM_UP {
                watch(player, client, time);
            }
        }
    }
    for (_, client) in &players {
        assert_eq!((client.connection().status(), client.connection().stats().desyncs), (&Status::Playing, 0));
    }
    cost.each()
}
