//! The project's chores, run as `cargo xtask <task>`: building the page and running every check.

mod bench;
mod build;
mod check;
mod crates;
mod dist;
mod licences;
mod other_browsers;
mod pictures;
mod python;
mod setup;
mod shell;
mod stamp;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;

/// Builds the page and runs the checks, first installing any tool that is missing.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Rebuild www/bundle, the licence notice and the service worker, and print the page's gzipped size
    Build,
    /// Write dist/: a folder for any static host, the whole game as one file, and the npm package
    Dist {
        /// The address that the site will have, which its link preview needs
        #[arg(long)]
        url: Option<dist::SiteUrl>,
    },
    /// Record the README's animation and the link preview from the page (needs ImageMagick)
    Pictures,
    /// Package the crates, install qttt from the packages, and run their doc tests (needs Rust 1.90)
    Crates,
    /// Build the Python wheel in dist/python, and install the package in each way
    Wheel,
    /// Run every check: bundle stamp, formatting, lints, types, and the Rust, Python, model and browser tests
    Test,
    /// Measure instructions, memory, the Python environment, wasm against native, and stalls of the page (needs Valgrind)
    Bench,
    /// Run the long form of the random-input and memory tests
    Soak,
    /// Run only the tests of the page's model, which need no browser
    #[command(disable_help_flag = true)]
    Model {
        /// Passed on to `playwright test`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        playwright_args: Vec<OsString>,
    },
    /// Run only the lints and tests of the Python code
    #[command(disable_help_flag = true)]
    Python {
        /// Passed on to `pytest`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        pytest_args: Vec<OsString>,
    },
    /// Run only the browser tests, against the bundle as it is
    #[command(disable_help_flag = true)]
    Browser {
        /// Passed on to `playwright test`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        playwright_args: Vec<OsString>,
    },
    /// Run the main flows in Firefox and WebKit (needs Debian's packages of both)
    #[command(disable_help_flag = true)]
    OtherBrowsers {
        /// Passed on to `playwright test`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        playwright_args: Vec<OsString>,
    },
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    // Every relative path in this crate starts at the workspace's root. It is looked up at run
    // time, because Cargo doesn't rebuild a checkout that was moved or copied.
    let package = std::env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
    std::env::set_current_dir(Path::new(&package).join("../.."))
        .context("cannot enter the workspace")?;

    match task {
        Task::Build => build::page(),
        Task::Dist { url } => dist::release(url.as_ref()),
        Task::Pictures => pictures::record(),
        Task::Crates => crates::package_and_install(),
        Task::Wheel => python::wheel(),
        Task::Test => check::everything(),
        Task::Bench => bench::everything(),
        Task::Soak => check::soak(),
        Task::Model { playwright_args } => check::model(&playwright_args),
        Task::Python { pytest_args } => python::check(&pytest_args),
        Task::Browser { playwright_args } => check::in_browser(&playwright_args),
        Task::OtherBrowsers { playwright_args } => other_browsers::test(&playwright_args),
    }
}
