//! What a browser needs to install the page and to keep it for use offline.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use serde_json::json;

use crate::{Outcome, Words, listed};

const SERVICE_WORKER: &str = "service-worker.js";
/// These are large or not needed by all, so each is kept only once it has been used.
const ON_DEMAND: [&str; 8] = [
    "app/screens/learn/",
    "app/screens/photo/",
    "fonts/",
    "icons/",
    "languages/",
    "lessons.wasm",
    "photo.wasm",
    "worksheet.wasm",
];

pub fn manifest(words: &Words) -> String {
    let icon = |side: u32| json!({ "src": format!("icons/{side}.png"), "sizes": format!("{side}x{side}"), "type": "image/png", "purpose": "any maskable" });
    json!({
        "name": words["title"],
        "short_name": "whydoku",
        "description": words["description"],
        "start_url": ".",
        "display": "standalone",
        "background_color": "#f5f6f8",
        "theme_color": "#17508c",
        "icons": [icon(192), icon(512)],
    })
    .to_string()
}

/// Puts the site's files and a digest of them into the service worker. A browser takes any change in
/// that script as a new version.
pub fn write_list(site: &Path) -> Outcome<()> {
    let (mut names, mut digest) = (files(site, "")?, DefaultHasher::new());
    names.retain(|name| name != SERVICE_WORKER);
    for name in &names {
        (name, fs::read(site.join(name))?).hash(&mut digest);
    }
    let (on_demand, core): (Vec<_>, Vec<_>) =
        names.iter().partition(|name| ON_DEMAND.iter().any(|start| name.starts_with(start)));
    let build = json!({ "version": format!("{:x}", digest.finish()), "core": core, "onDemand": on_demand });
    let script = format!("const BUILD = {build};\n{}", include_str!("service-worker.js"));
    Ok(fs::write(site.join(SERVICE_WORKER), script)?)
}

fn files(folder: &Path, prefix: &str) -> Outcome<Vec<String>> {
    let mut names = vec![];
    for path in listed(folder)? {
        let name = format!("{prefix}{}", path.file_name().unwrap_or_default().to_string_lossy());
        if path.is_dir() {
            names.extend(files(&path, &format!("{name}/"))?);
        } else if !name.starts_with('.') {
            names.push(name);
        }
    }
    Ok(names)
}
