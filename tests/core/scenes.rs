//! `App::SCENES` is complete, so the rig notices a scene that no script reaches.

use kingfall::{App, Game};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use syn::visit::{self, Visit};

/// Every string in a method called `scene`.
#[derive(Default)]
struct Scenes {
    is_inside: bool,
    names: BTreeSet<String>,
}

impl Visit<'_> for Scenes {
    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        self.is_inside = method.sig.ident == "scene";
        visit::visit_block(self, &method.block);
        self.is_inside = false;
    }

    fn visit_lit_str(&mut self, text: &syn::LitStr) {
        self.names.extend(self.is_inside.then(|| text.value()));
    }
}

impl Scenes {
    fn read(&mut self, folder: &Path) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                self.read(&path);
            } else {
                self.visit_file(&syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap());
            }
        }
    }
}

#[test]
fn the_game_lists_every_scene_that_a_screen_names() {
    let mut named = Scenes::default();
    named.read(Path::new("src"));
    let listed = Game::SCENES.iter().map(|name| name.to_string()).collect();
    let differences = Vec::from_iter(named.names.symmetric_difference(&listed));
    assert!(differences.is_empty(), "SCENES in src/game/app.rs is wrong about {differences:?}");
}
