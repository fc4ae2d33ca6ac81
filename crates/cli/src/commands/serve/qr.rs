//! A QR code in the terminal.

use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use anyhow::Result;
use qrcodegen::{QrCode, QrCodeEcc};

/// The light margin that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;
/// These are from the 256-colour palette, because themes change the first 16 colours.
const BLACK_ON_WHITE: &str = "\x1b[38;5;16;48;5;231m";
const RESET: &str = "\x1b[0m";

/// Prints `text` as a code that is black on white, whatever the terminal's own colours are.
pub fn print(text: &str) -> Result<()> {
    let drawing = draw(&QrCode::encode_text(text, QrCodeEcc::Medium)?);
    // The colours are needed for scanning, so a terminal gets them even under NO_COLOR.
    let colours = if io::stdout().is_terminal() { ColorChoice::Always } else { ColorChoice::Auto };
    // A reader that has gone, after taking the address, is no reason to stop serving.
    let _ = AutoStream::new(io::stdout(), colours).write_all(drawing.as_bytes());
    Ok(())
}

/// A character is about twice as tall as it is wide, so each holds two modules.
fn draw(code: &QrCode) -> String {
    let span = -QUIET_ZONE..code.size() + QUIET_ZONE;
    let line = |y| {
        let blocks =
            span.clone().map(|x| match (code.get_module(x, y), code.get_module(x, y + 1)) {
                (true, true) => '█',
                (true, false) => '▀',
                (false, true) => '▄',
                (false, false) => ' ',
            });
        format!("{BLACK_ON_WHITE}{}{RESET}\n", String::from_iter(blocks))
    };
    span.clone().step_by(2).map(line).collect()
}
