//! `include_dir!` notices edited files but not added or removed ones.

fn main() {
    println!("cargo::rerun-if-changed=levels");
    if std::env::var_os("CARGO_FEATURE_APP").is_some() {
        for folder in ["sprites", "music", "ambience", "sounds"] {
            println!("cargo::rerun-if-changed=assets/{folder}");
        }
    }
}
