//! The messages and worked examples are embedded by folder, so a new file there must cause a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=messages");
    println!("cargo::rerun-if-changed=fixtures/techniques");
}
