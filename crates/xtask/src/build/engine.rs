//! Compiles `qttt-wasm` into what the scripts import: bindings, their types and the packed modules.

use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

use crate::shell::{Run, announce, cargo, program, read, read_bytes, write};

/// The crate that the page runs.
pub const PACKAGE: &str = "qttt-wasm";
/// The target it is compiled for.
pub const TARGET: &str = "wasm32-unknown-unknown";

/// The crate, built with one of its features.
pub struct Module {
    /// The stem of its files in `www/src/generated`.
    pub name: &'static str,
    feature: &'static str,
}

/// The page has the first from the start. The second is in the library, which the page loads later.
pub const MODULES: [Module; 2] =
    [Module { name: "engine", feature: "page" }, Module { name: "library", feature: "library" }];

/// Brings the engine's files in `www/src/generated` up to date.
pub fn generate() -> Result<()> {
    announce("Compiling the engine to WebAssembly");
    MODULES.iter().try_for_each(Module::generate)
}

impl Module {
    /// The module, gzipped and then in base64, so that a script can hold it.
    pub fn packed(&self) -> String {
        self.file("wasm.txt")
    }

    fn file(&self, extension: &str) -> String {
        format!("www/src/generated/{}.{extension}", self.name)
    }

    fn generate(&self) -> Result<()> {
        let module = self.compile()?;

        // Binding and compressing take seconds, which a change to the page alone need not wait for.
        let (key, key_file) = (cache_key(&module)?, self.file("key"));
        let outputs = [self.file("js"), self.file("d.ts"), self.packed()];
        let all_present = outputs.iter().all(|file| Path::new(file).exists());
        if all_present && read(&key_file).is_ok_and(|cached| cached == key) {
            return Ok(());
        }
        write(&key_file, "")?;
        self.bind(&module)?;
        write(&key_file, &key)
    }

    fn compile(&self) -> Result<PathBuf> {
        let target_dir = env::var_os("CARGO_TARGET_DIR").map_or("target".into(), PathBuf::from);
        cargo(&["build", "--package", PACKAGE, "--profile", "wasm", "--target", TARGET])
            .args(["--no-default-features", "--features", self.feature])
            .env("CARGO_TARGET_DIR", &target_dir)
            .env("CARGO_ENCODED_RUSTFLAGS", path_remappings()?.join("\x1f"))
            .run()?;
        Ok(target_dir.join(TARGET).join("wasm/qttt_wasm.wasm"))
    }

    fn bind(&self, module: &Path) -> Result<()> {
        let mut output = Bindgen::new()
            .input_path(module)
            .out_name(self.name)
            .web(true)?
            .typescript(true)
            // The default path is found through `import.meta`, which a classic script lacks.
            .omit_default_module_path(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate_output()
            .context("cannot generate the JavaScript bindings")?;

        write(self.file("js"), output.js())?;
        write(self.file("d.ts"), output.ts().context("wasm-bindgen generated no types")?)?;
        write(self.packed(), pack(&output.wasm_mut().emit_wasm())?)
    }
}

/// Flags that keep the builder's folders out of the module, where panic messages would name them.
fn path_remappings() -> Result<Vec<String>> {
    let cargo_home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cargo")))
        .context("cannot find Cargo's home folder: set CARGO_HOME")?;
    let sysroot = program("rustc", &["--print", "sysroot"]).capture()?;

    // Each registry unpacks its crates into a folder that is named after its host.
    let registries = fs::read_dir(cargo_home.join("registry/src")).into_iter().flatten().flatten();
    let mut folders = vec![(env::current_dir()?, "."), (sysroot.trim().into(), "rust")];
    folders.extend(registries.map(|registry| (registry.path(), "deps")));
    // The last flag that matches wins, so a folder must come after any that contains it.
    folders.sort();

    let flag = |(from, to): &(PathBuf, _)| format!("--remap-path-prefix={}={to}", from.display());
    Ok(folders.iter().map(flag).collect())
}

/// A hash of the compiled module and of the recipe in this file.
fn cache_key(module: &Path) -> Result<String> {
    let bytes = read_bytes(module)?;
    let hash = Sha256::new().chain_update(bytes).chain_update(include_str!("engine.rs"));
    Ok(format!("{:x}", hash.finalize()))
}

/// Zopfli writes ordinary gzip, about 4% smaller. More iterations take longer and gain almost nothing.
fn pack(module: &[u8]) -> Result<String> {
    let options = zopfli::Options { iteration_count: NonZeroU64::MIN, ..Default::default() };
    let mut gzipped = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, module, &mut gzipped)?;
    Ok(BASE64_STANDARD.encode(gzipped))
}
