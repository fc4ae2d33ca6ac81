//! The README's animation and the link preview, both taken from the page as it is built.

use std::fs;

use anyhow::{Context, Result};
use walkdir::WalkDir;

use crate::build::WWW;
use crate::dist::PICTURE;
use crate::setup::{self, Browser};
use crate::shell::{Run, announce, program};

/// Where `tests/pictures/record.ts` leaves its screenshots.
const SHOTS: &str = "test-results/pictures";
const ANIMATION: &str = "docs/game.gif";

/// Plays a game in the page, and rewrites both pictures.
pub fn record() -> Result<()> {
    let magick = ["magick", "convert"].into_iter().find(|name| which::which(name).is_ok());
    let magick = magick.context("the pictures need ImageMagick: install it")?;
    setup::npm_packages()?;
    Browser::find_or_install()?.playwright(&["--config".into(), "tests/pictures".into()]).run()?;

    announce("Compressing the pictures");
    let preview = format!("{WWW}/{PICTURE}");
    program(magick, &[&format!("{SHOTS}/preview.png"), "-strip", "-quality", "76"])
        .args(["-sampling-factor", "1x1", &preview])
        .run()?;
    // With one palette and no dithering, a frame need hold only what has moved.
    program(magick, &[])
        .args(timed_frames()?)
        .args(["+dither", "+remap", "-layers", "Optimize", "-loop", "0", ANIMATION])
        .run()?;
    for file in [ANIMATION, &preview] {
        println!("{:>9}  {file}", fs::metadata(file)?.len());
    }
    Ok(())
}

/// The frames in order, each after its delay. A frame is named `PLACE-MILLIS.png`.
fn timed_frames() -> Result<Vec<String>> {
    let mut arguments = Vec::new();
    for frame in WalkDir::new(format!("{SHOTS}/frames")).min_depth(1).sort_by_file_name() {
        let path = frame?.path().display().to_string();
        let millis = path.trim_end_matches(".png").rsplit('-').next().unwrap_or_default();
        arguments.extend(["-delay".into(), format!("{millis}x1000"), path.clone()]);
    }
    Ok(arguments)
}
