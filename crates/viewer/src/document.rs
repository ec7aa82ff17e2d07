//! The page as one file: markup, style, script and data.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use earwitness_text::{printable, printable_json};
use serde_json::Value;
use sha2::{Digest, Sha256};

macro_rules! web {
    ($($file:literal),* $(,)?) => { [$(include_str!(concat!("../web/", $file))),*] };
}

/// Each comes after the modules that it imports.
const MODULES: &[&str] = &web![
    "unpack.js",
    "format.js",
    "icons.js",
    "dom.js",
    "theme.js",
    "level.js",
    "mesh-level.js",
    "cards.js",
    "actor.js",
    "props.js",
    "run.js",
    "sheet.js",
    "camera.js",
    "orbit-camera.js",
    "pen.js",
    "materials.js",
    "draw-light.js",
    "storey-plan.js",
    "draw-storeys.js",
    "draw-level.js",
    "draw-ways.js",
    "draw-fixtures.js",
    "contours.js",
    "draw-noises.js",
    "draw-minds.js",
    "draw-overlays.js",
    "draw-props.js",
    "draw-actors.js",
    "labels.js",
    "orbit-shapes.js",
    "orbit-gl.js",
    "orbit.js",
    "view.js",
    "stage.js",
    "legend.js",
    "captions.js",
    "reasons.js",
    "inspector.js",
    "checks.js",
    "lanes.js",
    "timeline.js",
    "controls.js",
    "viewer.js",
    "main.js",
];
const STYLES: &[&str] =
    &web!["theme.css", "layout.css", "panels.css", "timeline.css", "narrow.css"];
const BODY: &str = include_str!("../web/body.html");

/// How a page begins, and how its title ends. They tell it from a user's own, in every release.
const OPENING: &str = "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
                       <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; \
                       script-src '";
const TITLE_END: &str = " · Earwitness</title>\n<style>";

/// Whether a text begins as a page does.
pub fn is_page(start: &str) -> bool {
    start.starts_with(OPENING) && start.contains(TITLE_END)
}

pub(crate) fn document(title: &str, data: &Value) -> String {
    // A browser reads CRLF as LF before it checks a hash, and a checkout may have either.
    let style = STYLES.concat().replace('\r', "");
    let script = MODULES.iter().map(|module| unlinked(module)).collect::<String>();
    let [script_hash, style_hash] = [&script, &style].map(|text| hash(text));
    let title = printable(title).replace('&', "&amp;").replace('<', "&lt;");
    // With no `<` at all, nothing in the data can end its element or open a comment.
    let data = printable_json(&data.to_string()).replace('<', "\\u003c");
    format!(
        "{OPENING}{script_hash}'; style-src '{style_hash}'; img-src data:; base-uri 'none'; \
         form-action 'none'\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <link rel=\"icon\" href=\"data:,\">\n<title>{title}{TITLE_END}\
         {style}</style>\n</head>\n<body>\n{BODY}\
         <script type=\"application/json\" id=\"data\">{data}</script>\n\
         <script type=\"module\">{script}</script>\n</body>\n</html>\n"
    )
}

/// A module with its imports dropped, to share a scope with the rest. A page opened from
/// a file cannot import.
fn unlinked(module: &str) -> String {
    let mut is_import = false;
    let lines = module.lines().filter(|line| {
        let is_dropped = is_import || line.starts_with("import ");
        is_import = is_dropped && !line.ends_with(';');
        !is_dropped
    });
    lines.flat_map(|line| [line.strip_prefix("export ").unwrap_or(line), "\n"]).collect()
}

fn hash(text: &str) -> String {
    format!("sha256-{}", STANDARD.encode(Sha256::digest(text)))
}
