//! The data that the program brings along: languages, and packs of words and pictures. `build.rs` lists the
//! files. The player, which a phone must load quickly, gets each from the browser when it first needs it.

#[derive(Clone, Copy)]
pub struct File {
    /// From the top of the project.
    pub path: &'static str,
    compiled_in: Option<&'static str>,
}

const IS_FETCHED: bool = cfg!(all(feature = "site", not(feature = "books")));

macro_rules! file {
    ($path:literal, $source:literal) => {
        // What is known of a language is short, and every ID needs it.
        File {
            path: $path,
            compiled_in: match $path.as_bytes() {
                [.., b'.', b'j', b's', b'o', b'n'] => Some(include_str!($source)),
                _ if IS_FETCHED => None,
                _ => Some(include_str!($source)),
            },
        }
    };
}

pub static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/shipped.rs"));

pub fn file(path: &str) -> Option<File> {
    FILES.iter().copied().find(|file| file.path == path)
}

impl File {
    /// One that is fetched is kept for ever, so whoever reads it keeps what they have read.
    pub fn text(self) -> &'static str {
        self.compiled_in.unwrap_or_else(|| fetch(self.path).leak())
    }
}

#[cfg(feature = "site")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    /// The worker has it.
    #[wasm_bindgen(js_name = shippedText)]
    fn fetch(path: &str) -> String;
}

#[cfg(not(feature = "site"))]
fn fetch(path: &str) -> String {
    unreachable!("{path} is compiled in")
}
