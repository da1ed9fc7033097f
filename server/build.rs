//! Builds the browser game into the program, if `KINGFALL_WEB` names its folder.

#[path = "src/folder.rs"]
mod folder;

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=KINGFALL_WEB");
    let mut list = String::new();
    if let Some(web) = env::var_os("KINGFALL_WEB").map(PathBuf::from) {
        println!("cargo::rerun-if-changed={}", web.display());
        for (name, path) in folder::files(&web)? {
            list += &format!("({name:?}, include_bytes!({path:?})),");
        }
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("web.rs"), format!("&[{list}]"))
}
