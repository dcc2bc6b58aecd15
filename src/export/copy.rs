//! Copies objects out of a PDF that printpdf has made.

use std::collections::BTreeMap;

use lopdf::{Dictionary, Document, Object, ObjectId};
use pdf_writer::{Dict, Filter, Name, Null, Obj, Ref, Str};

use super::file::{File, deflate};

/// Copies `root` and all that it refers to, and returns its new ID.
pub fn copy(mut source: Document, root: Dictionary, file: &mut File) -> lopdf::Result<Ref> {
    let root = source.add_object(root);
    source.trailer = Dictionary::from_iter([("Root", root.into())]);
    source.prune_objects();
    let ids: BTreeMap<ObjectId, Ref> = source.objects.keys().map(|&id| (id, file.new_id())).collect();
    for (id, object) in &source.objects {
        let Object::Stream(stream) = object else {
            write(object, file.pdf.indirect(ids[id]), &ids);
            continue;
        };
        if stream.dict.get(b"Subtype").and_then(Object::as_name).is_ok_and(|name| name == b"OpenType") {
            file.need_version(6);
        }
        let mut entries = stream.dict.clone();
        entries.remove(b"Length");
        entries.remove(b"Filter");
        let bytes = deflate(&stream.get_plain_content()?);
        write_entries(&entries, file.pdf.stream(ids[id], &bytes).filter(Filter::FlateDecode), &ids);
    }
    Ok(ids[&root])
}

fn write_entries(entries: &Dictionary, into: &mut Dict, ids: &BTreeMap<ObjectId, Ref>) {
    for (key, value) in entries {
        write(value, into.insert(Name(key)), ids);
    }
}

fn write(object: &Object, into: Obj, ids: &BTreeMap<ObjectId, Ref>) {
    match object {
        Object::Boolean(value) => into.primitive(*value),
        Object::Integer(value) => into.primitive(*value as i32),
        Object::Real(value) => into.primitive(*value),
        Object::Name(name) => into.primitive(Name(name)),
        Object::String(text, _) => into.primitive(Str(text)),
        Object::Array(items) => {
            let mut array = into.array();
            for item in items {
                write(item, array.push(), ids);
            }
        }
        Object::Dictionary(entries) => write_entries(entries, &mut into.dict(), ids),
        Object::Reference(id) if ids.contains_key(id) => into.primitive(ids[id]),
        // A stream is never inside another object.
        Object::Reference(_) | Object::Stream(_) | Object::Null => into.primitive(Null),
    }
}
