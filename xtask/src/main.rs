//! The project's commands. Each installs what it needs before it starts.

mod bundle;
#[path = "../../unpack/src/sieve.rs"]
mod sieve;
mod slim;
mod tools;

use std::path::{Path, PathBuf, absolute};

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

const USAGE: &str = "usage: cargo xtask COMMAND

  serve [OPTIONS]        build the app and serve it on 127.0.0.1:8080 (takes Trunk's options)
  build                  write dist/index.html and dist/searchlight.mjs
  test                   run the lints, the engine's tests and the browser tests
  lint                   run the lints alone
  check-data DIR         check the built app against the public data sets in DIR
  bench [DIR] [PART...]  time the built app beside its peers, on the data sets in DIR too";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let Some((command, rest)) = arguments.split_first() else {
        bail!(USAGE);
    };
    let sh = Shell::new()?;
    sh.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    match (command.as_str(), rest) {
        ("serve", options) => serve(&sh, options),
        ("build", []) => build(&sh),
        ("test", []) => test(&sh),
        ("lint", []) => lint(&sh),
        ("check-data", [data]) => check_data(&sh, absolute(data)?),
        ("bench", arguments) => bench(&sh, arguments),
        ("bundle", []) => bundle::write(&sh),
        _ => bail!(USAGE),
    }
}

fn serve(sh: &Shell, options: &[String]) -> Result<()> {
    tools::wasm(sh)?;
    // Serving adds a reload script, which must stay out of `dist`.
    sh.create_dir("target")?;
    Ok(cmd!(sh, "trunk serve --dist target/serve {options...}").run()?)
}

fn build(sh: &Shell) -> Result<()> {
    tools::wasm(sh)?;
    Ok(cmd!(sh, "trunk build").run()?)
}

fn lint(sh: &Shell) -> Result<()> {
    tools::linters(sh)?;
    tools::node_packages(sh)?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    let npm = tools::npm()?;
    cmd!(sh, "{npm} run --silent lint").run()?;
    if tools::extra(sh, "actionlint", &["actionlint"])? {
        cmd!(sh, "actionlint").run()?;
    }
    Ok(())
}

fn test(sh: &Shell) -> Result<()> {
    lint(sh)?;
    cmd!(sh, "cargo test --locked --package searchlight-engine").run()?;
    build(sh)?;
    tools::browser(sh)?;
    playwright(sh, "app")?;
    if tools::extra(sh, "geckodriver", &["firefox", "geckodriver"])? {
        playwright(sh, "firefox")?;
    }
    Ok(())
}

fn check_data(sh: &Shell, data: PathBuf) -> Result<()> {
    build(sh)?;
    tools::browser(sh)?;
    sh.set_var("SEARCHLIGHT_DATA", data);
    playwright(sh, "data")
}

fn playwright(sh: &Shell, project: &str) -> Result<()> {
    let npm = tools::npm()?;
    Ok(cmd!(sh, "{npm} exec -- playwright test --project {project}").run()?)
}

fn bench(sh: &Shell, arguments: &[String]) -> Result<()> {
    build(sh)?;
    tools::browser(sh)?;
    let parts = match arguments {
        [data, parts @ ..] if data.contains(std::path::is_separator) => {
            sh.set_var("SEARCHLIGHT_DATA", absolute(data)?);
            parts
        }
        parts => parts,
    };
    Ok(cmd!(sh, "node bench/main.mjs {parts...}").run()?)
}
