//! Compiles and links the shell for the device.

use super::image::Image;
use super::{order, read};
use crate::toolchain::{self, run};
use anyhow::{Context, Result};
use object::read::archive::ArchiveFile;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};

const TARGET: &str = "thumbv7em-none-eabihf";
/// Rust's own crates go by how a target's name begins.
const OUR_TARGET: &str = "thumbv7em-none-eabihf-playdate";

const FLAGS: &[&str] = &[
    // A panic shows its file and line and nothing else, so nothing else is compiled in.
    "-Zlocation-detail=file,line",
    "-Zfmt-debug=none",
    "--remap-path-scope=macro",
    // A function that starts on a cache line takes as many lines wherever it is linked.
    "-Zmin-function-alignment=32",
    // Reading a table misses the cache, which costs more than a chain of comparisons.
    "-Cjump-tables=no",
    // This order of blocks keeps the likely ones on fewer cache lines.
    "-Cllvm-args=-enable-ext-tsp-block-placement",
    "-Cllvm-args=-ext-tsp-apply-without-profile",
];
/// How the symbol of Rust's panic handler ends. It begins with a hash of the compiler.
const RUST_HANDLER: &str = "rust_begin_unwind";
/// The handler that takes the place of crankstart's, from `crankwork-playdate`.
const OUR_HANDLER: &str = "crankwork_panic";

/// A base with bits set in both halves, so that a half-word address cannot pass unnoticed.
const SECOND_BASE: u32 = 0x6012_3400;

/// Builds the shell as a static library.
pub fn compile(shell: &Path) -> Result<PathBuf> {
    let mut cargo = toolchain::cargo("rustc", shell);
    cargo.args(["--release", "--crate-type", "staticlib", "-Zjson-target-spec", "--target"]);
    cargo.arg(describe_target(&toolchain::build_folder(shell))?);
    toolchain::rebuild_std(&mut cargo, "core,alloc", FLAGS)?;
    crate::wrapper::install(&mut cargo, &toolchain::rust_source()?)?;
    toolchain::product(&toolchain::build(&mut cargo)?, "a")
}

/// Writes Rust's own description of the target into `folder`, with what no flag can change.
fn describe_target(folder: &Path) -> Result<PathBuf> {
    let flags = ["-Zunstable-options", "--print", "target-spec-json", "--target", TARGET];
    let mut target: Value = serde_json::from_str(&toolchain::ask_rustc(&flags)?)?;
    // The loader can adjust an address only where it is a whole word.
    target["relocation-model"] = "static".into();
    target["features"] =
        format!("{},+no-movt", target["features"].as_str().unwrap_or_default()).into();
    // Nothing on the device reads a frame pointer, and the inner loops need its register.
    target["frame-pointer"] = "may-omit".into();
    let (path, text) = (folder.join(OUR_TARGET).with_extension("json"), target.to_string());
    if fs::read_to_string(&path).ok().as_ref() != Some(&text) {
        fs::create_dir_all(folder)?;
        fs::write(&path, text)?;
    }
    Ok(path)
}

/// Links `library` into `elf`, and proves by a second link elsewhere that the loader can move it.
/// `order` is the part of a linker script that places some functions first.
pub fn link(library: &Path, order: &str, elf: &Path) -> Result<Image> {
    let archive = read(library)?;
    let redirection = redirect_panics(&archive);
    order::check(order, &archive)?;
    let script = library.with_extension("ld");
    fs::write(&script, include_str!("link.ld").replace("/* ORDER */", order))?;
    let link_at = |base: u32, output: &Path| {
        let mut linker = toolchain::linker()?;
        linker.args(["--gc-sections", "--emit-relocs", &format!("--defsym=__link_base={base}")]);
        linker.args(&redirection);
        run(linker.arg("-T").arg(&script).arg(library).arg("-o").arg(output))?;
        Image::from_elf(&read(output)?).context("the Playdate could not run this binary")
    };
    let image = link_at(0, elf)?;
    image.check_against(&link_at(SECOND_BASE, &library.with_extension("moved.elf"))?)?;
    Ok(image)
}

/// The linker's arguments that send every call of the library's panic handler to ours.
fn redirect_panics(library: &[u8]) -> Vec<String> {
    let symbols = ArchiveFile::parse(library).and_then(|it| it.symbols()).ok().flatten();
    let names = symbols.into_iter().flatten().flatten().flat_map(|it| str::from_utf8(it.name()));
    let handlers = names.filter(|name| name.ends_with(RUST_HANDLER));
    handlers
        .flat_map(|it| [format!("--wrap={it}"), format!("--defsym=__wrap_{it}={OUR_HANDLER}")])
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use md5::{Digest, Md5};

    /// Assembles `code` as the entry point, and links it as the game is linked.
    fn build(name: &str, code: &str) -> Result<Image, String> {
        let folder = std::env::current_exe().unwrap().with_extension("link");
        let source = folder.join(name).with_extension("rs");
        fs::create_dir_all(source.parent().unwrap()).unwrap();
        let program = format!(
            r#"#![feature(no_core, rustc_attrs)] #![no_core] #![allow(internal_features)]
            #[rustc_builtin_macro] macro_rules! global_asm {{ () => {{}} }}
            global_asm!(".fpu fpv5-d16\n.global eventHandler\n.thumb_func\neventHandler:\n{code}
                .data\nvalue: .word 7\n.section .bss.kept,\"awR\",%nobits\n.space 64", options(raw));"#
        );
        fs::write(&source, program).unwrap();
        let object = source.with_extension("o");
        let mut rustc = toolchain::rustc();
        rustc.env("RUSTC_BOOTSTRAP", "1").args([
            "--crate-type=lib",
            "--emit=obj",
            "--target",
            TARGET,
        ]);
        run(rustc.arg(&source).arg("-o").arg(&object)).unwrap();
        link(&object, "", &source.with_extension("elf")).map_err(|error| format!("{error:#}"))
    }

    #[test]
    fn a_binary_is_packed_with_its_addresses_listed() {
        let packed = build("sound", "ldr r0, 1f; bx lr; 1: .word value").ok().unwrap().pack();
        let segment = [0x00, 0x48, 0x70, 0x47, 8, 0, 0, 0, 7, 0, 0, 0];
        assert_eq!(&packed[..16], b"Playdate PDX\0\0\0\0");
        assert_eq!(packed[16..32], Md5::digest(segment)[..]);
        assert_eq!(packed[32..48], [12_u32, 76, 1, 1].map(u32::to_le_bytes).concat());
        let body = miniz_oxide::inflate::decompress_to_vec_zlib(&packed[48..]).unwrap();
        assert_eq!(body, [&segment[..], &[4, 0, 0, 0]].concat());
    }

    #[test]
    fn what_the_device_cannot_run_is_refused() {
        for (name, code, cause) in [
            ("movw", "movw r0, :lower16:value", "relocation of type 47"),
            ("got", ".word value(GOT_PREL)", "global offset table"),
            ("unaligned", "nop; .word value", "not aligned"),
            ("add", "vadd.f64 d0, d1, d2", "double-precision instruction at 0x0"),
            ("widen", "nop; vcvt.f64.f32 d0, s0", "double-precision instruction at 0x2"),
            ("narrow", "vcvt.f32.f64 s0, d0", "double-precision"),
            ("select", "vselgt.f64 d0, d1, d2", "double-precision"),
        ] {
            let error = build(name, code).err().unwrap_or_else(|| panic!("{name} was accepted"));
            assert!(error.contains(cause), "{name}: {error}");
        }
    }

    #[test]
    fn single_precision_and_data_that_looks_double_are_accepted() {
        let code = "vadd.f32 s0, s1, s2; vpush {d8}; vmov d0, r0, r1; .word 0x0B02EE31";
        assert_eq!(build("single", code).err(), None);
    }

    #[test]
    fn the_second_link_finds_a_wrong_table() {
        // A missing weak symbol is 0 at any base, but the loader would add its base to it.
        let code = ".weak missing; .word missing";
        let error = build("unrecorded", code).err().unwrap();
        assert!(error.contains("relocation table is wrong"), "{error}");
    }
}
