//! What uses what in a module, from the linker's relocations. `scripts/uses.ts` reads it.
//!
//! The things are numbered: first the functions, then a pointer to each, then the linker's symbols.

use std::ops::Range;

use wasmparser::{
    DataKind, DefinedDataSymbol, ExternalKind, KnownCustom, Linking, Operator, Parser, Payload, RelocationEntry,
    RelocationType, SymbolInfo, TypeRef,
};

use crate::Outcome;

#[derive(Default)]
struct Module<'a> {
    imported: usize,
    exports: Vec<usize>,
    /// Within the code section, as a relocation counts.
    bodies: Vec<Range<usize>>,
    /// Within the data section, and where each starts in memory.
    segments: Vec<(Range<usize>, usize)>,
    symbols: Vec<SymbolInfo<'a>>,
    in_code: Vec<RelocationEntry>,
    in_data: Vec<RelocationEntry>,
}

fn read(bytes: &[u8]) -> Outcome<Module<'_>> {
    let (mut module, mut code) = (Module::default(), 0);
    for payload in Parser::new(0).parse_all(bytes) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    module.imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    module.exports.extend((export.kind == ExternalKind::Func).then_some(export.index as usize));
                }
            }
            Payload::CodeSectionStart { range, .. } => code = range.start,
            Payload::CodeSectionEntry(body) => module.bodies.push(body.range().start - code..body.range().end - code),
            Payload::DataSection(segments) => {
                let first = segments.range().start;
                for segment in segments {
                    let segment = segment?;
                    let DataKind::Active { offset_expr, .. } = segment.kind else { Err("a passive segment")? };
                    let Operator::I32Const { value } = offset_expr.get_operators_reader().read()? else {
                        Err("a segment that moves")?
                    };
                    let end = segment.range.end - first;
                    module.segments.push((end - segment.data.len()..end, usize::try_from(value)?));
                }
            }
            Payload::CustomSection(section) => match section.as_known() {
                KnownCustom::Linking(linking) => {
                    for part in linking {
                        if let Linking::SymbolTable(symbols) = part? {
                            module.symbols = symbols.into_iter().collect::<Result<_, _>>()?;
                        }
                    }
                }
                KnownCustom::Reloc(relocations) => {
                    let entries = relocations.entries().into_iter().collect::<Result<_, _>>()?;
                    match section.name() {
                        "reloc.CODE" => module.in_code = entries,
                        "reloc.DATA" => module.in_data = entries,
                        _ => {}
                    }
                }
                _ => {}
            },
            _ => {}
        }
    }
    if module.in_code.is_empty() {
        Err("the module was linked without --emit-relocs")?;
    }
    module.in_code.sort_by_key(|entry| entry.offset);
    module.in_data.sort_by_key(|entry| entry.offset);
    Ok(module)
}

impl Module<'_> {
    fn functions(&self) -> usize {
        self.imported + self.bodies.len()
    }

    fn thing(&self, entry: &RelocationEntry) -> Option<usize> {
        use RelocationType::{FunctionIndexLeb, TypeIndexLeb};
        // Only the index of a type is not that of a symbol.
        let symbol = self.symbols.get(entry.index as usize).filter(|_| entry.ty != TypeIndexLeb)?;
        match *symbol {
            SymbolInfo::Func { index, .. } if entry.ty == FunctionIndexLeb => Some(index as usize),
            SymbolInfo::Func { index, .. } => Some(self.functions() + index as usize),
            SymbolInfo::Data { .. } => Some(2 * self.functions() + entry.index as usize),
            _ => None,
        }
    }

    fn things_in(&self, entries: &[RelocationEntry], span: &Range<usize>) -> Vec<usize> {
        let from = |offset| entries.partition_point(|entry| (entry.offset as usize) < offset);
        entries[from(span.start)..from(span.end)].iter().filter_map(|entry| self.thing(entry)).collect()
    }

    /// Within the data section and in memory. A static that starts as zeros is in no segment.
    fn place(&self, symbol: &SymbolInfo) -> Option<(Range<usize>, usize)> {
        let SymbolInfo::Data { symbol: Some(DefinedDataSymbol { index, offset, size }), .. } = *symbol else {
            return None;
        };
        let (segment, address) = self.segments.get(index as usize)?;
        let start = segment.start + offset as usize;
        Some((start..start + size as usize, address + offset as usize))
    }
}

pub fn as_json(bytes: &[u8]) -> Outcome<String> {
    let module = read(bytes)?;
    let mut uses = vec![Vec::new(); module.imported];
    uses.extend(module.bodies.iter().map(|body| module.things_in(&module.in_code, body)));
    uses.extend((0..module.functions()).map(|function| vec![function]));
    let mut spans = Vec::new();
    for symbol in &module.symbols {
        let (span, address) = module.place(symbol).unwrap_or_default();
        uses.push(module.things_in(&module.in_data, &span));
        spans.push([address, address + span.len()]);
    }
    let (functions, exports) = (module.functions(), module.exports);
    Ok(format!(r#"{{"functions": {functions}, "exports": {exports:?}, "uses": {uses:?}, "spans": {spans:?}}}"#))
}
