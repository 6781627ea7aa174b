use std::env;

fn main() {
    // Windows gives 1 MB, which Slint advises is too little.
    if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|it| it == "msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:8388608");
    }
    // `include_dir!` notices edited files but not added or removed ones.
    println!("cargo::rerun-if-changed=levels");
    if env::var_os("CARGO_FEATURE_APP").is_some() {
        for folder in ["sprites", "music", "ambience", "sounds", "languages"] {
            println!("cargo::rerun-if-changed=assets/{folder}");
        }
    }
}
