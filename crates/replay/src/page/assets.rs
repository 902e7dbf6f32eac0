//! Puts the files of `viewer/src` together.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Map, json};

macro_rules! modules {
    ($($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../viewer/src/", $name, ".js")))),*]
    };
}

const MODULES: &[(&str, &str)] = modules![
    "arena" "block" "bodies" "bytes" "camera" "controls" "dom" "ground" "inspector" "live" "log" "main" "marks"
    "palette" "playhead" "roster" "scene" "sprites" "timeline" "track" "words"
];
const MARKUP: &str = include_str!("../../viewer/src/index.html");
const STYLE: &str = concat!(include_str!("../../viewer/src/page.css"), include_str!("../../viewer/src/panels.css"));

pub fn assemble(data: &str) -> String {
    let head = format!("<style>\n{STYLE}</style>\n{}", import_map("viewer", MODULES));
    MARKUP.replace("<!-- style and modules -->", &head).replace("<!-- data -->", data)
}

/// The element that lets a page import `FOLDER/NAME.js` for each name and source.
///
/// The modules stay modules: each is given as a `data:` address, and so no bundler is needed.
pub fn import_map(folder: &str, modules: &[(&str, &str)]) -> String {
    let imports = modules.iter().map(|(name, source)| {
        let source = format!("{}\n//# sourceURL={name}.js", source.replace("from \"./", &format!("from \"{folder}/")));
        (format!("{folder}/{name}.js"), format!("data:text/javascript;base64,{}", STANDARD.encode(source)).into())
    });
    format!("<script type=\"importmap\">{}</script>", json!({ "imports": imports.collect::<Map<_, _>>() }))
}
