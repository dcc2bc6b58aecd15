//! The data that the program brings along: languages, and packs of words and pictures. `build.rs` lists the
//! files. The site gets each from the browser when it first needs it, and its fonts too.
//!
//! A file that cannot be fetched throws through the engine, whose worker is then replaced.

use std::sync::{Mutex, PoisonError};

#[derive(Clone, Copy)]
pub struct File {
    /// From the top of the project.
    pub path: &'static str,
    compiled_in: Option<&'static str>,
}

pub const IS_FETCHED: bool = cfg!(all(feature = "site", target_family = "wasm"));

const fn is_compiled_in(path: &str) -> bool {
    match path.as_bytes() {
        // What is known of a language is short, and every ID needs it.
        [.., b'.', b'j', b's', b'o', b'n'] => true,
        // The studio's page cannot wait for a file, and English is the default of much that it calls.
        path if matches!(path.first_chunk(), Some(b"languages/en/")) => cfg!(feature = "books") || !IS_FETCHED,
        _ => !IS_FETCHED,
    }
}

macro_rules! file {
    ($path:literal, $source:literal) => {
        File { path: $path, compiled_in: if is_compiled_in($path) { Some(include_str!($source)) } else { None } }
    };
}

pub static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/shipped.rs"));

pub fn file(path: &str) -> Option<File> {
    FILES.iter().copied().find(|file| file.path == path)
}

impl File {
    pub fn text(self) -> &'static str {
        static FETCHED: Mutex<Vec<(&str, &str)>> = Mutex::new(Vec::new());
        if let Some(text) = self.compiled_in {
            return text;
        }
        let fetched = || FETCHED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&(_, text)) = fetched().iter().find(|&&(path, _)| path == self.path) {
            return text;
        }
        let text = str::from_utf8(fetch(self.path).leak()).expect("it is UTF-8");
        fetched().push((self.path, text));
        text
    }
}

#[cfg(feature = "site")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    /// web/src/common/shipped.ts provides it.
    #[wasm_bindgen(js_name = shippedFile)]
    pub fn fetch(path: &str) -> Vec<u8>;
}

#[cfg(not(feature = "site"))]
pub fn fetch(path: &str) -> Vec<u8> {
    unreachable!("{path} is compiled in")
}
