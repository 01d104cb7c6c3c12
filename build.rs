//! Tells the compiler what it cannot see for itself.

fn main() {
    // `vectors` is set for the processors whose vector instructions the rater uses.
    println!("cargo::rustc-check-cfg=cfg(vectors)");
    if matches!(std::env::var("CARGO_CFG_TARGET_ARCH").as_deref(), Ok("x86_64" | "aarch64")) {
        println!("cargo::rustc-cfg=vectors");
    }
    // See the feature in Cargo.toml. Off the web it does nothing, so `--all-features` gives the whole library.
    println!("cargo::rustc-check-cfg=cfg(printing_only)");
    if std::env::var("CARGO_CFG_TARGET_ARCH").as_deref() == Ok("wasm32")
        && std::env::var_os("CARGO_FEATURE_PRINTING_ONLY").is_some()
    {
        println!("cargo::rustc-cfg=printing_only");
    }
    // The messages and worked examples are embedded by folder, so a new file there must cause a rebuild.
    println!("cargo::rerun-if-changed=messages");
    println!("cargo::rerun-if-changed=fixtures/techniques");
}
