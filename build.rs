//! Tells the compiler and the linker about the platform.

use std::env;

fn main() {
    // The tests and benchmarks compile C with the `cc` crate, which needs these outside a build
    // script.
    for key in ["TARGET", "HOST"] {
        println!(
            "cargo::rustc-env=QUEENS_BUILD_{key}={}",
            env::var(key).expect("cargo names the platforms")
        );
    }

    // `cfg(neon)` stands for the three conditions of that back end.
    let target = |key: &str| env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    println!("cargo::rustc-check-cfg=cfg(neon)");
    if target("ARCH") == "aarch64"
        && target("ENDIAN") == "little"
        && target("FEATURE").contains("neon")
    {
        println!("cargo::rustc-cfg=neon");
    }

    // Likewise WebAssembly's back end, and the module of the npm package.
    println!("cargo::rustc-check-cfg=cfg(simd128, javascript)");
    if target("ARCH") == "wasm32" {
        if target("FEATURE").contains("simd128") {
            println!("cargo::rustc-cfg=simd128");
        }
        if env::var_os("CARGO_FEATURE_JAVASCRIPT").is_some() {
            println!("cargo::rustc-cfg=javascript");
        }
    }

    // CMake gives the library its SONAME this way. Other builds have none, so that programs can
    // link against `target/`.
    if let Some(flag) = env::var("QUEENS_SHARED_LINK_FLAG")
        .ok()
        .filter(|flag| !flag.is_empty())
    {
        println!("cargo::rustc-link-arg-cdylib={flag}");
    }
    println!("cargo::rerun-if-env-changed=QUEENS_SHARED_LINK_FLAG");
}
