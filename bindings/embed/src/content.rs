//! Content that has loaded.

use crate::{Error, Json, Result, json};
use fracas::{BattleFile, Obstacle};

/// What a battle file describes. It never changes, and is cheap to clone.
#[derive(Clone, Debug)]
pub struct Content(pub(crate) BattleFile);

impl Content {
    /// The arena, and the lists that the records' indices point into.
    pub fn describe(&self) -> Json {
        let content = self.0.content();
        let files = self.0.files().map(|path| path.to_string_lossy()).filter(|path| !path.starts_with('<'));
        json::object([
            ("tick_rate", content.tick_rate().into()),
            ("arena_size", json::place(content.arena_size())),
            ("obstacles", content.obstacles().iter().filter_map(obstacle).collect()),
            ("teams", content.teams().map(|team| content.team_name(team)).collect()),
            ("kinds", content.kind_names().collect()),
            ("players", content.players().map(|player| player.0).collect()),
            ("seed", format!("{:#X}", content.default_seed()).into()),
            ("fingerprint", json::bits(content.fingerprint())),
            ("files", files.collect()),
        ])
    }

    /// The seed that its file names, or 0.
    pub fn default_seed(&self) -> u64 {
        self.0.content().default_seed()
    }

    /// What is legal but surely unintended, as diagnostics.
    pub fn warnings(&self) -> Json {
        self.0.warnings().iter().map(json::diagnostic).collect()
    }

    /// All its files and overrides in one piece, for [`Loader::load_stored`](crate::Loader::load_stored).
    pub fn to_bundle(&self) -> Vec<u8> {
        self.0.to_bundle()
    }

    pub(crate) fn playable(&self) -> Result<&fracas::Content> {
        if self.0.registry().is_trusting() {
            return Err(Error::unsupported("this content was loaded only to be checked, without the game's own code"));
        }
        Ok(self.0.content())
    }
}

/// As a file has it.
fn obstacle(obstacle: &Obstacle) -> Option<Json> {
    let (shape, numbers) = match *obstacle {
        Obstacle::Box { low, high } => ("box", vec![low.x, low.y, high.x, high.y]),
        Obstacle::Circle { centre, radius } => ("circle", vec![centre.x, centre.y, radius]),
        _ => return None,
    };
    Some(json::object([(shape, numbers.into_iter().map(json::number).collect())]))
}
