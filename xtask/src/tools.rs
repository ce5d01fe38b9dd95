//! Finds or installs the tools. What it installs goes in a per-user cache, which clones share.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

const WASM: &str = "wasm32-unknown-unknown";
const TRUNK: &str = "0.22.1";
const BINARYEN: &str = "binaryen=121";

/// Adds Rust's wasm target, and puts Trunk and what it calls on the shell's PATH.
pub fn wasm(sh: &Shell) -> Result<()> {
    if !has_wasm_target(sh)? {
        cmd!(sh, "rustup target add {WASM}").run()?;
    }
    // Without it, Trunk downloads its own.
    conda_program(sh, "wasm-opt", &[BINARYEN])?;
    if find(sh, "trunk").is_none() {
        cargo_install(sh, "trunk", "trunk", TRUNK)?;
    }
    let wanted = locked_version(sh, "wasm-bindgen")?;
    let installed = cmd!(sh, "wasm-bindgen --version").quiet().read();
    if !installed.is_ok_and(|version| version.ends_with(&wanted)) {
        cargo_install(sh, "wasm-bindgen-cli", "wasm-bindgen", &wanted)?;
    }
    Ok(())
}

/// A minimal install of Rust has neither.
pub fn linters(sh: &Shell) -> Result<()> {
    let has = |linter: &str| cmd!(sh, "cargo {linter} --version").ignore_stderr().read().is_ok();
    if !(has("clippy") && has("fmt")) {
        cmd!(sh, "rustup component add clippy rustfmt").run()?;
    }
    Ok(())
}

/// Installs the npm packages, unless they match the lock file already.
pub fn node_packages(sh: &Shell) -> Result<()> {
    const INSTALLED: &str = "node_modules/.installed-lock.json";
    let lock = sh.read_file("package-lock.json")?;
    if !sh.read_file(INSTALLED).is_ok_and(|installed| installed == lock) {
        let npm = npm()?;
        cmd!(sh, "{npm} ci --no-audit --no-fund").run()?;
        sh.write_file(INSTALLED, lock)?;
    }
    Ok(())
}

/// Sets `CHROMIUM` to the system's browser, or leaves it unset and installs Playwright's own.
pub fn browser(sh: &Shell) -> Result<()> {
    node_packages(sh)?;
    if sh.var_os("CHROMIUM").is_some() {
        return Ok(());
    }
    if find(sh, "chromium").is_none() && is_root_on_debian(sh) {
        cmd!(sh, "apt-get update").run()?;
        cmd!(sh, "apt-get install --yes chromium")
            .env("DEBIAN_FRONTEND", "noninteractive")
            .run()?;
    }
    if let Some(chromium) = find(sh, "chromium") {
        sh.set_var("CHROMIUM", chromium);
    } else {
        let npm = npm()?;
        cmd!(sh, "{npm} exec -- playwright install --with-deps chromium").run()?;
    }
    Ok(())
}

/// For a check whose tool only conda-forge can install everywhere. Says whether `program` is at hand.
pub fn extra(sh: &Shell, program: &str, packages: &[&str]) -> Result<bool> {
    conda_program(sh, program, packages)?;
    let is_found = find(sh, program).is_some();
    if !is_found {
        eprintln!("Skipping the check that needs {program}: install it, or micromamba.");
    }
    Ok(is_found)
}

/// The full path, because on Windows npm is a `.cmd` that a bare name does not find.
pub fn npm() -> Result<PathBuf> {
    which::which("npm").context("npm was not found: install Node 26 or later")
}

fn has_wasm_target(sh: &Shell) -> Result<bool> {
    let libraries = cmd!(sh, "rustc --print target-libdir --target {WASM}").read()?;
    Ok(sh.path_exists(libraries))
}

/// Puts a missing program on the shell's PATH, if there is a micromamba to install it.
fn conda_program(sh: &Shell, program: &str, packages: &[&str]) -> Result<()> {
    if find(sh, program).is_some() || find(sh, "micromamba").is_none() {
        return Ok(());
    }
    let prefix = cache()?.join(program);
    let complete = prefix.join(".complete");
    if !complete.exists() {
        cmd!(sh, "micromamba create --yes --prefix {prefix} --override-channels -c conda-forge {packages...}").run()?;
        sh.write_file(complete, "")?;
    }
    put_on_path(sh, prefix.join("bin"))
}

fn cargo_install(sh: &Shell, package: &str, program: &str, version: &str) -> Result<()> {
    let root = cache()?.join(format!("{program}-{version}"));
    let programs = root.join("bin");
    if !programs.join(program).with_extension(env::consts::EXE_EXTENSION).exists() {
        // A debug build installs in a third of the time and is fast enough.
        cmd!(
            sh,
            "cargo install --locked --debug {package}@{version} --bin {program} --root {root}"
        )
        .run()?;
    }
    put_on_path(sh, programs)
}

fn locked_version(sh: &Shell, package: &str) -> Result<String> {
    let id = cmd!(sh, "cargo pkgid {package}").read()?;
    let (_, version) = id.rsplit_once('@').context("a package id ends in its version")?;
    Ok(version.to_owned())
}

fn is_root_on_debian(sh: &Shell) -> bool {
    let is_debian = |release: String| release.lines().any(|line| line == "ID=debian");
    sh.read_file("/etc/os-release").is_ok_and(is_debian)
        && cmd!(sh, "id -u").read().is_ok_and(|user| user == "0")
}

fn cache() -> Result<PathBuf> {
    Ok(dirs::cache_dir().context("this user has no cache folder")?.join("searchlight"))
}

fn find(sh: &Shell, program: &str) -> Option<PathBuf> {
    which::which_in(program, sh.var_os("PATH"), sh.current_dir()).ok()
}

fn put_on_path(sh: &Shell, folder: PathBuf) -> Result<()> {
    let path = sh.var_os("PATH").unwrap_or_default();
    sh.set_var("PATH", env::join_paths([folder].into_iter().chain(env::split_paths(&path)))?);
    Ok(())
}
