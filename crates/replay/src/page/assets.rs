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

/// The modules stay modules: an import map gives each as a `data:` address, and so no bundler is needed.
pub fn assemble(data: &str) -> String {
    let imports = MODULES.iter().map(|(name, source)| {
        let source = format!("{}\n//# sourceURL={name}.js", source.replace("from \"./", "from \"viewer/"));
        (format!("viewer/{name}.js"), format!("data:text/javascript;base64,{}", STANDARD.encode(source)).into())
    });
    let map = json!({ "imports": imports.collect::<Map<_, _>>() });
    let head = format!("<style>\n{STYLE}</style>\n<script type=\"importmap\">{map}</script>");
    MARKUP.replace("<!-- style and modules -->", &head).replace("<!-- data -->", data)
}
