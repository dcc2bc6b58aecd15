//! A PDF that is being written, object by object.

use pdf_writer::{Filter, Pdf, Ref, Settings};

use crate::canvas::Rect;

pub struct File {
    pub pdf: Pdf,
    /// The least version of the format, after "1.", that has all that is in it.
    pub version: u8,
    next: Ref,
}

impl File {
    pub fn new() -> Self {
        Self { pdf: Pdf::with_settings(Settings { pretty: false }), version: 4, next: Ref::new(1) }
    }

    pub fn new_id(&mut self) -> Ref {
        self.next.bump()
    }

    pub fn need_version(&mut self, version: u8) {
        self.version = self.version.max(version);
    }

    pub fn add_deflated(&mut self, bytes: &[u8]) -> Ref {
        let id = self.new_id();
        self.pdf.stream(id, bytes).filter(Filter::FlateDecode);
        id
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.pdf.set_version(1, self.version);
        self.pdf.finish()
    }
}

/// With one compressor by name. The one behind flate2 depends on what else is in the build, and
/// with it the bytes.
pub fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 4)
}

/// A rectangle on a page of this height.
pub fn corners(rect: Rect, height: f64) -> pdf_writer::Rect {
    let corners = [rect.x, height - rect.bottom(), rect.right(), height - rect.y];
    let [left, bottom, right, top] = corners.map(|value| ((value * 100.0).round() / 100.0) as f32);
    pdf_writer::Rect::new(left, bottom, right, top)
}

pub fn one_line(text: &str) -> String {
    text.replace(['\n', '\t'], " ")
}
