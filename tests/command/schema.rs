//! The schema that editors point to is the one that the program gives.

use crate::sandbox::{Sandbox, project};

#[test]
fn the_stored_schema_is_the_programs() {
    let (path, schema) = (project("docs/spec.schema.json"), Sandbox::new().ok("schema"));
    if std::env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
        std::fs::write(&path, &schema).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == schema, "run this test with INSTA_UPDATE=always to rewrite it");
}
