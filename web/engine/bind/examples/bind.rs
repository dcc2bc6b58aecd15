//! `bind FOLDER MODULE...` writes each module with its JavaScript and its types into the folder.
//!
//! It stands in for the `wasm-bindgen` program, which would have to be installed in exactly the
//! version of the lock file.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

/// printpdf exports functions of its own, which would keep its parser and its renderer in the module.
fn drop_foreign_exports(module: &mut walrus::Module) {
    let foreign = module.exports.iter().filter(|export| export.name.starts_with("Pdf_"));
    let ids: Vec<_> = foreign.map(walrus::Export::id).collect();
    for id in ids {
        module.exports.delete(id);
    }
    walrus::passes::gc::run(module);
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let folder = arguments.next().ok_or("usage: bind FOLDER MODULE...")?;
    for module in arguments {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(module).web(true)?.typescript(true).omit_default_module_path(true);
        let mut output = bindgen.remove_producers_section(true).generate_output()?;
        drop_foreign_exports(output.wasm_mut());
        output.emit(&folder)?;
    }
    Ok(())
}
