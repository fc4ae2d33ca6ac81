//! Splits the page into its script and the parts that load later.
//!
//! esbuild splits only into modules, which a page on disk can't load. So each piece is bundled once
//! more, as a classic script, and `www/src/platform/parts.ts` joins them in the browser.

use std::collections::BTreeSet;
use std::fs;

use anyhow::{Context, Result};
use serde_json::Value;

use super::bundle::{self, esbuild};
use super::languages::LANGUAGES;
use crate::shell::{Run, read, write};

/// Each has its code in `www/src/ui/NAME/part.ts`, and its styles in `www/styles/parts/NAME.css`.
pub const PARTS: [&str; 8] =
    ["classroom", "dialogs", "embed", "games", "live", "room", "study", "wave"];

/// A part, and those whose code it uses. `www/src/ui/Part.tsx` runs those first.
const BUILDS_ON: (&str, [&str; 2]) = ("room", ["classroom", "live"]);

/// The script with the search. It stands alone, and is the one that other pages use.
pub const LIBRARY: &str = "qttt";

const PIECES: &str = "www/src/generated/pieces";
/// What esbuild put in each piece.
pub const REPORT: &str = "www/src/generated/pieces/report.json";

/// The files of all that loads later: the library, the parts and the languages.
pub fn files() -> impl Iterator<Item = String> {
    [LIBRARY].into_iter().chain(PARTS).chain(LANGUAGES).map(file_of)
}

/// Where a part is served from.
pub fn file_of(part: &str) -> String {
    format!("bundle/{part}.js")
}

/// The page's code as modules: one for the page, one for each part, and the chunks between them.
pub struct Pieces {
    /// What esbuild reported of them.
    report: Value,
}

impl Pieces {
    /// Splits the sources as they are now.
    pub fn split() -> Result<Self> {
        // A chunk is named by its hash, so old ones would pile up. There may be none yet.
        let _ = fs::remove_dir_all(PIECES);
        bundle::with_embedded("main=www/src/main.tsx")?
            .args(PARTS.map(|part| format!("{part}=www/src/ui/{part}/part.ts")))
            .args(["--splitting", "--format=esm"])
            .args([format!("--outdir={PIECES}"), format!("--metafile={REPORT}")])
            .run()?;

        Ok(Self { report: serde_json::from_str(&read(REPORT)?)? })
    }

    /// The page's script.
    pub fn script(&self) -> Result<String> {
        // A module of its own runs before the page's, which may want a part at once.
        write(format!("{PIECES}/shared.js"), sharing(&self.chunks_of("main")?))?;
        let entry = format!("{PIECES}/page.js");
        write(&entry, "import './shared.js'; import './main.js';")?;
        esbuild(&entry).arg("--format=iife").capture()
    }

    /// A part's script, which does nothing until the page runs it.
    pub fn part(&self, name: &str) -> Result<String> {
        let (builder, bases) = BUILDS_ON;
        let mut elsewhere = self.chunks_of("main")?;
        let mut source = format!("export * from './{name}.js';");
        if name == builder {
            for base in bases {
                elsewhere.extend(self.chunks_of(base)?);
            }
        } else if bases.contains(&name) {
            let wanted = &self.chunks_of(name)? & &self.chunks_of(builder)?;
            source += &sharing(&(&wanted - &elsewhere));
        }
        let entry = format!("{PIECES}/{name}.entry.js");
        write(&entry, source)?;
        let code = esbuild(&entry)
            .arg("--format=cjs")
            .args(elsewhere.iter().map(|chunk| format!("--external:*{}", &chunk[1..])))
            .capture()?;
        Ok(wrapped(name, &esbuild(&format!("www/styles/parts/{name}.css")).capture()?, &code))
    }

    /// The chunks that the page or a part needs, as the modules import them.
    fn chunks_of(&self, name: &str) -> Result<BTreeSet<String>> {
        let imports = self.report["outputs"][format!("{PIECES}/{name}.js")]["imports"].as_array();
        let imports = imports.context("esbuild reported no imports")?.iter();
        Ok(imports.filter_map(|each| Some(each["path"].as_str()?.replace(PIECES, "."))).collect())
    }
}

/// Code that offers these chunks to the parts that run later.
fn sharing(chunks: &BTreeSet<String>) -> String {
    let (mut imports, mut table) = (String::new(), String::new());
    for (index, chunk) in chunks.iter().enumerate() {
        imports += &format!("import * as chunk{index} from {chunk:?};");
        table += &format!("{chunk:?}: chunk{index},");
    }
    format!("{imports} Object.assign(globalThis.qtttShared ??= {{}}, {{{table}}});")
}

/// Code and its styles, in the form that `www/src/platform/parts.ts` runs.
pub fn wrapped(name: &str, styles: &str, code: &str) -> String {
    let styles = Value::from(styles);
    format!(
        "(globalThis.qtttParts??={{}}).{name}={{styles:{styles},run(require,module){{{code}}}}};\n"
    )
}
