use std::path::Path;
use std::{env, fs, io};

use walkdir::WalkDir;

/// Copies a folder to the same path below `OUT_DIR`, with each file deflated.
fn deflate(folder: &str) -> io::Result<()> {
    // Compressing takes seconds, which a quick edit should not wait for.
    let level = if env::var("PROFILE").is_ok_and(|it| it == "release") { 9 } else { 0 };
    let out = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::remove_dir_all(Path::new(&out).join(folder)).ok();
    for entry in WalkDir::new(folder) {
        let from = entry?.into_path();
        let to = Path::new(&out).join(&from);
        if from.is_dir() {
            fs::create_dir_all(to)?;
        } else {
            fs::write(to, miniz_oxide::deflate::compress_to_vec(&fs::read(from)?, level))?;
        }
    }
    Ok(())
}

fn main() -> io::Result<()> {
    // Windows gives 1 MB, which Slint advises is too little.
    if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|it| it == "msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:8388608");
    }
    // `include_dir!` notices edited files but not added or removed ones.
    println!("cargo::rerun-if-changed=levels");
    // A browser fetches its assets.
    let is_web = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|it| it == "wasm");
    if env::var_os("CARGO_FEATURE_APP").is_some() && !is_web {
        for folder in ["sprites", "music", "ambience", "sounds", "languages"] {
            println!("cargo::rerun-if-changed=assets/{folder}");
        }
        deflate("assets/languages")?;
    }
    deflate("levels/daily")
}
