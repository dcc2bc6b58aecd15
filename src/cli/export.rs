//! `export`: a picture of each puzzle, in a folder.

use rayon::prelude::*;

use super::console::{Console, batches};
use super::output::{Content, Output, write_all};
use super::pages::Job;
use super::{Stop, args};
use crate::book::{Book, Cutter, Export, PictureFormat};
use crate::layout::{Clipping, Purpose};
use crate::words::key;

pub fn export(args: &args::Export, console: &Console) -> Result<(), Stop> {
    let look = args::Look { paper: None, language: args.language, outline: args.outline };
    let Job { spec, inputs } = Job::of(&args.of, &look, Purpose::Sheet, key!("puzzles"))?;
    let clipping = Clipping { width: args.width, is_bare: args.bare, has_previous_answer: args.previous_answer };
    let export = Export { format: args.format, clipping, dpi: args.dpi, name: &args.name, with_answers: args.answers };
    let bar = console.progress(spec.plan.puzzles.len());
    let book = Book::generate(spec, &|| bar.inc(1))?;
    drop(bar);
    let cutter = Cutter::new(&book, &export)?;

    let folder = args.dir.display().to_string();
    std::fs::create_dir_all(&args.dir).map_err(|error| Stop::unwritten(&folder, &error))?;
    let content = match args.format {
        PictureFormat::Svg => Content::Svg,
        PictureFormat::Png => Content::Png,
        PictureFormat::Pdf => Content::Pdf,
    };
    let outputs = cutter.cuttings.iter().map(|cutting| Output::within(&args.dir, &cutting.name, content, &inputs));
    let outputs = outputs.collect::<Result<Vec<_>, _>>()?;
    let bar = console.progress(outputs.len());
    for batch in batches(outputs.len()) {
        let files = cutter.cuttings[batch.clone()].par_iter().map(|cutting| cutter.bytes(cutting));
        let files = files.collect::<Result<Vec<_>, _>>()?;
        write_all(&outputs[batch].iter().zip(files.iter().map(Vec::as_slice)).collect::<Vec<_>>())?;
        bar.inc(files.len() as u64);
    }
    drop(bar);
    for note in book.design_notes() {
        console.note(&format!("Note: {note}."));
    }
    console.note(&format!("Wrote {} file{} to {folder}.", outputs.len(), if outputs.len() == 1 { "" } else { "s" }));
    Ok(())
}
