//! `bind FOLDER MODULE...` writes each module with its JavaScript, its types and what uses what in it.
//!
//! It stands in for the `wasm-bindgen` program, which would have to be installed in exactly the
//! version of the lock file.

mod uses;

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use wasm_bindgen_cli_support::Bindgen;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// printpdf exports functions of its own, which would keep its parser and its renderer in the module.
fn drop_foreign_exports(module: &mut walrus::Module) {
    let foreign = module.exports.iter().filter(|export| export.name.starts_with("Pdf_"));
    let ids: Vec<_> = foreign.map(walrus::Export::id).collect();
    for id in ids {
        module.exports.delete(id);
    }
    walrus::passes::gc::run(module);
}

/// Puts each function's number in the linked module before its name. Those that were added have higher ones.
fn number_functions(module: &mut walrus::Module) {
    for function in module.funcs.iter_mut() {
        function.name = Some(format!("{} {}", function.id().index(), function.name.as_deref().unwrap_or_default()));
    }
}

fn main() -> Outcome<()> {
    let mut arguments = std::env::args_os().skip(1).map(PathBuf::from);
    let folder = arguments.next().ok_or("usage: bind FOLDER MODULE...")?;
    for module in arguments {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(&module).web(true)?.typescript(true).omit_default_module_path(true);
        let mut output = bindgen.remove_producers_section(true).generate_output()?;
        drop_foreign_exports(output.wasm_mut());
        number_functions(output.wasm_mut());
        for section in ["linking", "reloc.CODE", "reloc.DATA"] {
            output.wasm_mut().customs.remove_raw(section);
        }
        output.emit(&folder)?;
        let name = module.file_name().ok_or("a module is a file")?;
        fs::write(folder.join(name).with_extension("uses.json"), uses::as_json(&fs::read(&module)?)?)?;
    }
    Ok(())
}
