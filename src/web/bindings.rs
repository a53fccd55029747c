//! The functions that the worker's JavaScript calls.

use std::sync::Arc;

use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::live_tree;
use super::protocol::Update;
use super::tab::Tab;
use crate::script::MAX_FILE_BYTES;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postUpdate)]
    fn post_update(json: &str);
}

fn send(update: Update) {
    post_update(&serde_json::to_string(&update).expect("an update has only strings as keys"));
}

#[wasm_bindgen]
struct WorkerTab(Tab);

#[wasm_bindgen]
impl WorkerTab {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32, games: Vec<String>) -> Self {
        Self(Tab::new(seed.into(), games, Arc::new(send)))
    }

    pub fn add_file(&self, name: &str, bytes: Vec<u8>) {
        self.0.add_file(name, bytes);
    }

    pub fn learn_of_games(&self, games: Vec<String>) {
        self.0.learn_of_games(games);
    }

    pub fn start(&mut self, opening: &str) -> Result<(), JsError> {
        self.0.start(serde_json::from_str(opening)?);
        Ok(())
    }

    pub fn open_file(&mut self, name: &str, bytes: Vec<u8>, command: Option<String>) {
        self.0.open_file(name, bytes, command.as_deref());
    }

    pub fn act(&mut self, action: &str) -> Result<(), JsError> {
        self.0.act(serde_json::from_str(action)?);
        Ok(())
    }

    pub fn complete(&self, line: &str) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.complete(line))?)
    }
}

/// One byte more than the limit is enough to know that it is passed.
#[wasm_bindgen]
pub fn max_bytes_read() -> usize {
    MAX_FILE_BYTES + 1
}

#[wasm_bindgen]
pub fn search_tree(request: &str) -> Result<String, JsError> {
    let tell_progress = |words| send(Update::Progress(words));
    let tree = live_tree::search(&serde_json::from_str(request)?, tell_progress);
    Ok(serde_json::to_string(&tree)?)
}

#[wasm_bindgen]
pub fn button_to_node(game: &str, path: Vec<String>) -> Result<String, JsError> {
    Ok(serde_json::to_string(&live_tree::button_to(game, &path))?)
}
