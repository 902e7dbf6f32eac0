//! What both targets ask of a load.

use fracas_content::{BattleFile, LoadError};
use fracas_core::Battle;

const TICKS: usize = 20;

/// Errors and warnings must render, and a battle that loads must play, the same way twice.
pub fn judge(result: Result<BattleFile, LoadError>) {
    let file = match result {
        Ok(file) => file,
        Err(error) => return assert!(error.to_string().starts_with("error: ")),
    };
    assert!(file.warnings().iter().all(|warning| warning.render().starts_with("warning: ")));
    let [first, second] = [(); 2].map(|()| {
        let mut battle = Battle::new(file.content(), 1);
        for _ in 0..TICKS {
            battle.step();
        }
        battle.checksum()
    });
    assert_eq!(first, second);
}
