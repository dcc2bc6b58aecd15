//! Which declarations of a file's style sheets hold for an element, on a light screen.

use roxmltree::{Document, Node};
use simplecss::{AttributeOperator, PseudoClass, Selector};

use super::css::{self, Declaration, Statement};
use super::marks::Refusal;
use crate::words::{Phrase, phrase};

/// Each is tried on every element.
const MOST_TRIES: usize = 200_000_000;
const DEEPEST: usize = 8;
/// States that a picture on paper is never in.
const NEVER: [&str; 8] = [":hover", ":focus", ":active", ":target", ":visited", ":checked", ":before", ":after"];
/// What changes nothing that is drawn, so it does not matter where it holds.
const UNSEEN: [&str; 5] = ["cursor", "pointer-events", "transition", "animation", "user-select"];

pub struct Sheet<'a> {
    /// From the weakest to the strongest.
    rules: Vec<(Selector<'a>, Vec<Declaration>)>,
    /// The declarations of each `@font-face`.
    pub fonts: Vec<Vec<Declaration>>,
}

impl<'a> Sheet<'a> {
    pub fn new(document: &'a Document) -> Result<Self, Refusal> {
        let mut sheet = Self { rules: Vec::new(), fonts: Vec::new() };
        for style in document.descendants().filter(|node| node.has_tag_name("style")) {
            for text in style.children().filter(Node::is_text).filter_map(|node| node.text()) {
                let added = holds(style.attribute("media").unwrap_or("all"))
                    .and_then(|holds| if holds { sheet.add(text, 0) } else { Ok(()) });
                added.map_err(|what| Refusal::new(what, style))?;
            }
        }
        if sheet.rules.len().saturating_mul(document.descendants().count()) > MOST_TRIES {
            return Err(Refusal::new(phrase!("picture-too_many_rules"), document.root_element()));
        }
        sheet.rules.sort_by_key(|(selector, _)| selector.specificity());
        Ok(sheet)
    }

    fn add(&mut self, text: &'a str, depth: usize) -> Result<(), Phrase> {
        for Statement { head, block } in css::statements(text) {
            let (word, rest) = head.split_at(head.find([' ', '(', '\n']).unwrap_or(head.len()));
            match (word, block) {
                // Font services are named this way, and a font that is lacking is told of where it is used.
                ("@import", _) if !rest.contains("font") => {
                    return Err(phrase!("picture-outside_style_sheet", address = Phrase::quoted(rest.trim())));
                }
                (_, None) => {}
                ("@font-face", Some(block)) => self.fonts.push(css::declarations(block)),
                ("@media" | "@supports" | "@layer", _) if depth == DEEPEST => {
                    return Err(phrase!("picture-deep_styles"));
                }
                ("@media", Some(block)) if holds(rest)? => self.add(block, depth + 1)?,
                ("@supports" | "@layer", Some(block)) if !rest.trim().starts_with("not") => {
                    self.add(block, depth + 1)?
                }
                _ if word.starts_with('@') => {}
                (_, Some(block)) => self.add_rule(head, block)?,
            }
        }
        Ok(())
    }

    fn add_rule(&mut self, selectors: &'a str, block: &str) -> Result<(), Phrase> {
        if css::statements(block).iter().any(|statement| statement.block.is_some()) {
            return Err(phrase!("picture-nested_rules", selectors = Phrase::quoted(selectors)));
        }
        let declarations = css::declarations(block);
        if declarations.iter().all(|declaration| UNSEEN.iter().any(|name| declaration.name.starts_with(name))) {
            return Ok(());
        }
        for text in css::arguments(selectors).into_iter().filter(|text| !NEVER.iter().any(|state| text.contains(state)))
        {
            // The parser lacks `:root`, so `:link` stands for it: the two are as strong.
            let selector = Selector::parse(if matches!(text, ":root" | "svg:root") { ":link" } else { text });
            let selector = selector.ok_or_else(|| phrase!("picture-selector", selector = Phrase::quoted(text)))?;
            self.rules.push((selector, declarations.clone()));
        }
        Ok(())
    }

    /// With those of its attribute `style`, from the weakest to the strongest.
    pub fn declarations(&self, node: Node) -> Vec<Declaration> {
        let matching = self.rules.iter().filter(|(selector, _)| selector.matches(&Element(node)));
        let mut all: Vec<_> = matching.flat_map(|(_, declarations)| declarations.iter().cloned()).collect();
        all.extend(css::declarations(node.attribute("style").unwrap_or_default()));
        all.sort_by_key(|declaration| declaration.is_important);
        all
    }
}

/// Whether a media query is met.
fn holds(query: &str) -> Result<bool, Phrase> {
    let one = |query: &str| {
        let query = query.to_lowercase().replace(' ', "");
        match query.trim_start_matches("only").trim_start_matches("screenand") {
            "" | "all" | "screen" | "(prefers-color-scheme:light)" => Ok(true),
            "print" | "(prefers-color-scheme:dark)" | "(forced-colors:active)" => Ok(false),
            other if other.contains("motion") || other.contains("hover") => Ok(false),
            _ => Err(phrase!("picture-media_query", query = Phrase::quoted(&query))),
        }
    };
    css::arguments(query).into_iter().try_fold(false, |any, query| Ok(any || one(query)?))
}

struct Element<'a, 'b>(Node<'a, 'b>);

impl simplecss::Element for Element<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        self.0.parent_element().map(Self)
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.0.prev_sibling_element().map(Self)
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        self.0.attribute(name).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        match class {
            PseudoClass::FirstChild => self.0.prev_sibling_element().is_none(),
            PseudoClass::Link => self.0.parent_element().is_none(),
            _ => false,
        }
    }
}
