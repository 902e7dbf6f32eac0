//! The news of a match as JSON, for `serve` and `join`.

use crate::text::{Checksum, Object, OrNull};
use fracas::Player;
use fracas::net::{Departure, Notice};

pub fn json(notice: &Notice) -> Object {
    let event = |name| Object::default().with_text("event", name);
    let of = |name, player: &Option<Player>| event(name).with("player", OrNull(player.map(|player| player.0)));
    match notice {
        Notice::Began => event("began"),
        Notice::Joined { player, tick, .. } => of("joined", player).with("tick", tick),
        Notice::Left { player, tick, how, .. } => {
            let how = match how {
                Departure::Quit => "quit",
                Departure::Lost => "lost",
                _ => "dropped",
            };
            of("left", player).with("tick", tick).with_text("how", how)
        }
        Notice::Denied { player, reason, .. } => of("denied", player).with_text("reason", reason),
        Notice::Desynced { player, tick, .. } => of("desynced", player).with("tick", tick),
        Notice::Resynced { tick, .. } => event("resynced").with("tick", tick),
        Notice::Ended { tick, checksum, .. } => {
            event("ended").with("tick", tick).with_text("checksum", &Checksum(*checksum).to_string())
        }
        _ => event("other").with_text("text", &notice.to_string()),
    }
}
