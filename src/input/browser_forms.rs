//! Unicode's normal forms from the browser, which spares the player their tables.

use std::vec::IntoIter;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["String", "prototype", "normalize"], js_name = call)]
    fn normalize(text: &str, form: &str) -> String;
}

fn in_form(text: String, form: &str) -> IntoIter<char> {
    Vec::from_iter(if text.is_ascii() { text } else { normalize(&text, form) }.chars()).into_iter()
}

/// As the crate `unicode_normalization` has it. `Source` only keeps the three sources of text apart.
pub trait UnicodeNormalization<Source>: Sized {
    fn into_text(self) -> String;

    fn nfc(self) -> IntoIter<char> {
        in_form(self.into_text(), "NFC")
    }

    fn nfd(self) -> IntoIter<char> {
        in_form(self.into_text(), "NFD")
    }

    fn nfkc(self) -> IntoIter<char> {
        in_form(self.into_text(), "NFKC")
    }

    fn nfkd(self) -> IntoIter<char> {
        in_form(self.into_text(), "NFKD")
    }
}

impl UnicodeNormalization<String> for &str {
    fn into_text(self) -> String {
        self.into()
    }
}

impl UnicodeNormalization<char> for char {
    fn into_text(self) -> String {
        self.into()
    }
}

impl<Chars: Iterator<Item = char>> UnicodeNormalization<IntoIter<char>> for Chars {
    fn into_text(self) -> String {
        self.collect()
    }
}
