//! Damaged files never make the loader, the lints or the rendering panic.

use fracas_content::{Loader, STARTER};

const MORE: &str = r#"
[damage_types.physical]
formula = "if(has_tag(target, 'é'), max(0.5, amount - target.armor), -1e2 * distance(source, target))"
[[commands]]
tick = 3
do = "spawn"
team = "trolls"
unit = "troll"
at = [1, 1]
stats = { attack_interval = "3 ticks" }
"#;

const PIECES: [&str; 36] = [
    "[",
    "]",
    "{",
    "}",
    "\"",
    "'",
    "\"\"\"",
    ",",
    ".",
    "=",
    ":",
    "#",
    "//",
    "\\",
    "\n",
    "\r",
    " ",
    "\0",
    "-",
    "0",
    "0,5",
    "1e99",
    "1e-9",
    "999999999999",
    "65536",
    "nan",
    "0x",
    "true",
    "null",
    "é",
    "“",
    "骑",
    "\u{feff}",
    "(",
    ")",
    "units",
];

/// A linear congruential generator, so that every run tries the same files.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % limit
    }

    fn damage(&mut self, text: &str) -> Vec<u8> {
        let mut bytes = text.as_bytes().to_vec();
        for _ in 0..=self.below(3) {
            let start = self.below(bytes.len() + 1);
            let end = (start + [0, 0, 1, 2, 8, 40][self.below(6)]).min(bytes.len());
            bytes.splice(start..end, PIECES.get(self.below(PIECES.len() + 4)).unwrap_or(&"").bytes());
        }
        bytes
    }
}

#[test]
fn no_damage_makes_the_loader_panic() {
    let toml: String =
        STARTER.lines().filter(|line| !line.starts_with('#')).chain([MORE]).collect::<Vec<_>>().join("\n");
    damage_repeatedly(&toml, 3_000);
}

#[test]
fn no_damage_to_abilities_makes_the_loader_panic() {
    damage_repeatedly(crate::verdict::GRAMMAR, 600);
}

fn damage_repeatedly(toml: &str, rounds: usize) {
    let json = format!("{:#}", crate::schema::as_json(toml));
    let (mut dice, mut loaded, mut refused) = (Dice(1), 0, 0);
    for round in 0..rounds {
        let loader = match round % 3 {
            0 => Loader::new().file("a", dice.damage(toml)),
            1 => Loader::new().file("a", dice.damage(&json)),
            _ => {
                let assignment = dice.damage("teams.'guards'.units[0]={ at = [2, 3], stats.radius = 0.2 }");
                Loader::new().file("a", toml).set(String::from_utf8_lossy(&assignment))
            }
        };
        match loader.load_file("a") {
            Ok(file) => {
                assert!(file.warnings().iter().all(|warning| warning.render().starts_with("warning: ")));
                loaded += 1;
            }
            Err(error) => {
                assert!(error.to_string().starts_with("error: "));
                refused += 1;
            }
        }
    }
    assert!(loaded > rounds / 60 && refused > rounds / 3, "{loaded} loaded and {refused} were refused");
}
