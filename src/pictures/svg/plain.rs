//! An SVG written again with no style sheet, and with marks on what cannot be drawn.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use roxmltree::{Document, NS_XML_URI, Node};

use super::cascade::Sheet;
use super::css::{self, Declaration};
use super::marks::{Marks, Refusal};
use super::values::{self, COLOURED, Scope};
use crate::problem::Problem;
use crate::words::{Phrase, phrase};

const SVG: &str = "http://www.w3.org/2000/svg";
const XLINK: &str = "http://www.w3.org/1999/xlink";
const UNDRAWN: [&str; 5] = ["style", "metadata", "title", "desc", "script"];
const GRAPHICS: [&str; 16] = [
    "svg", "g", "a", "switch", "use", "image", "text", "tspan", "textPath", "path", "rect", "circle", "ellipse",
    "line", "polyline", "polygon",
];
/// The renderer takes these only from `style`, where their order counts.
const STYLES: [&str; 15] = [
    "font",
    "font-family",
    "font-size",
    "font-style",
    "font-weight",
    "font-stretch",
    "font-variant",
    "font-kerning",
    "marker",
    "marker-start",
    "marker-mid",
    "marker-end",
    "mix-blend-mode",
    "isolation",
    "image-rendering",
];
/// Attributes that may refer to another element.
const REFERRING: [&str; 6] = ["clip-path", "mask", "filter", "marker-start", "marker-mid", "marker-end"];
/// What decides whether an element is drawn.
const CONDITIONS: [&str; 6] = ["id", "display", "visibility", "opacity", "requiredExtensions", "systemLanguage"];

pub fn write(document: &Document, sheet: &Sheet, marks: &mut Marks) -> Result<String, Problem> {
    let mut ids = HashMap::new();
    for node in document.descendants() {
        if let Some(id) = node.attribute("id") {
            ids.entry(id).or_insert(node);
        }
    }
    let mut writer = Writer { sheet, marks, ids, out: String::new() };
    writer.element(document.root_element(), &Rc::default())?;
    Ok(writer.out)
}

struct Writer<'a, 'input, 'source> {
    sheet: &'a Sheet<'a>,
    marks: &'a mut Marks<'source>,
    ids: HashMap<&'a str, Node<'a, 'input>>,
    out: String,
}

/// An element as it will be written.
#[derive(Default)]
struct Plain {
    attributes: BTreeMap<String, String>,
    style: String,
    /// What it has that cannot be drawn, other than a colour.
    obstacle: Option<Phrase>,
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn words(node: Node) -> String {
    node.descendants().filter(Node::is_text).filter_map(|node| node.text()).flat_map(str::split_whitespace).collect()
}

fn link<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    node.attribute("href").or(node.attribute((XLINK, "href"))).map(str::trim)
}

fn scope_within(outer: &Rc<Scope>, declarations: &[Declaration]) -> Rc<Scope> {
    let mut scope = outer.clone();
    for Declaration { name, value, .. } in declarations {
        if name == "color-scheme" {
            Rc::make_mut(&mut scope).is_dark = value.contains("dark") && !value.contains("light");
        } else if name.starts_with("--") && outer.variables.get(name) != Some(value) {
            Rc::make_mut(&mut scope).variables.insert(name.clone(), value.clone());
        }
    }
    scope
}

/// Whether the next child of its `switch` shows the same, as draw.io's labels do.
fn has_stand_in(foreign: Node) -> bool {
    let is_same = |next: Node| next.has_tag_name("image") || words(next) == words(foreign);
    foreign.parent().is_some_and(|parent| parent.has_tag_name("switch"))
        && foreign.next_sibling_element().is_some_and(is_same)
}

impl Writer<'_, '_, '_> {
    fn element(&mut self, node: Node, outer: &Rc<Scope>) -> Result<(), Problem> {
        let tag = node.tag_name().name();
        let is_left_out = match tag {
            "foreignObject" => has_stand_in(node),
            "flowRoot" => words(node).is_empty(),
            _ => UNDRAWN.contains(&tag),
        };
        if is_left_out || node.tag_name().namespace().is_some_and(|space| space != SVG) {
            return Ok(());
        }
        let declarations = self.sheet.declarations(node);
        let scope = scope_within(outer, &declarations);
        let mut plain = self.plain(node, &declarations, &scope);
        let obstacle = plain.obstacle.take().filter(|_| GRAPHICS.contains(&tag));
        if let Some(what) = self.obstacle(node, &plain, &scope).or(obstacle) {
            return self.mark(node, plain, Refusal::new(what, node));
        }
        self.open(if node.parent_element().is_none() { format!("{tag} xmlns=\"{SVG}\"") } else { tag.into() }, &plain);
        for child in node.children() {
            if child.is_element() {
                self.element(child, &scope)?;
            } else if child.is_text() {
                self.out += &escaped(child.text().unwrap_or_default());
            }
        }
        self.out += &format!("</{tag}>");
        Ok(())
    }

    fn open(&mut self, start: String, plain: &Plain) {
        self.out += &format!("<{start} style=\"{}\"", escaped(&plain.style));
        for (name, value) in &plain.attributes {
            self.out += &format!(" {name}=\"{}\"", escaped(value));
        }
        self.out.push('>');
    }

    /// Writes a mark in the element's place.
    fn mark(&mut self, node: Node, mut plain: Plain, refusal: Refusal) -> Result<(), Problem> {
        // In a clip, colours are lost.
        if node.parent_element().is_none() || node.ancestors().any(|outer| outer.has_tag_name("clipPath")) {
            return Err(self.marks.problem(&refusal));
        }
        plain.attributes.retain(|name, _| CONDITIONS.contains(&name.as_str()));
        plain.style = format!("fill:{};fill-opacity:1", self.marks.colour(refusal));
        if matches!(node.tag_name().name(), "tspan" | "textPath") {
            self.open("tspan".into(), &plain);
            self.out += "x</tspan>";
        } else {
            self.open("rect width=\"1\" height=\"1\"".into(), &plain);
            self.out += "</rect>";
        }
        Ok(())
    }

    fn obstacle(&self, node: Node, plain: &Plain, scope: &Scope) -> Option<Phrase> {
        let value = |name: &str| plain.attributes.get(name).map(String::as_str);
        let has_own_box = value("transform-box").is_some_and(|kind| kind != "view-box");
        match node.tag_name().name() {
            "foreignObject" => Some(phrase!("picture-foreign_object")),
            "flowRoot" => Some(phrase!("picture-flowed_text")),
            "use" => match link(node)?.strip_prefix('#') {
                None => Some(phrase!("picture-outside_use", address = Phrase::quoted(link(node)?))),
                Some(id) => {
                    self.changes_variables(*self.ids.get(id)?, scope).then(|| phrase!("picture-use_with_variable"))
                }
            },
            _ if has_own_box && value("transform").is_some() => Some(phrase!("picture-transform_box")),
            _ => None,
        }
    }

    /// Whether a copy in this scope would differ from the element where it stands.
    fn changes_variables(&self, original: Node, scope: &Scope) -> bool {
        if *scope == Scope::default() {
            return false;
        }
        let outer: Vec<_> = original.ancestors().skip(1).filter(Node::is_element).collect();
        let own =
            outer.iter().rev().fold(Rc::default(), |scope, &node| scope_within(&scope, &self.sheet.declarations(node)));
        let differs = |value: &str| value.contains('(') && own.substitute(value) != scope.substitute(value);
        *own != *scope
            && original.descendants().filter(Node::is_element).any(|node| {
                node.attributes().any(|attribute| differs(attribute.value()))
                    || self.sheet.declarations(node).iter().any(|declaration| differs(&declaration.value))
            })
    }

    fn plain(&mut self, node: Node, declarations: &[Declaration], scope: &Scope) -> Plain {
        let mut plain = Plain::default();
        let mut properties: Vec<(&str, &str)> = Vec::new();
        for attribute in node.attributes() {
            let (name, value) = (attribute.name(), attribute.value());
            match attribute.namespace() {
                Some(NS_XML_URI) => _ = plain.attributes.insert(format!("xml:{name}"), value.into()),
                // Browsers pay no heed to the features that are required.
                _ if ["style", "class", "href", "requiredFeatures"].contains(&name) => {}
                None if COLOURED.contains(&name)
                    || REFERRING.contains(&name)
                    || value.contains("var(")
                    || value.contains("calc(") =>
                {
                    properties.push((name, value));
                }
                None => _ = plain.attributes.insert(name.into(), value.into()),
                Some(_) => {}
            }
        }
        plain.attributes.extend(link(node).map(|link| ("href".into(), link.into())));
        for Declaration { name, value, .. } in declarations {
            // The size of the whole is its window's business.
            let is_window = node.has_tag_name("svg") && ["width", "height", "x", "y"].contains(&name.as_str());
            let is_property = name.starts_with(|c: char| c.is_ascii_lowercase())
                && name.chars().all(|c| c.is_ascii_lowercase() || c == '-')
                && !["id", "href", "style", "xmlns"].contains(&name.as_str());
            if is_property && !is_window {
                let is_ground = name == "background" && node.parent_element().is_none();
                properties.push((if is_ground { "background-color" } else { name }, value));
            }
        }
        properties.retain(|(_, value)| !values::is_void(value));
        for (at, &(name, value)) in properties.iter().enumerate() {
            if !properties[at + 1..].iter().any(|&(later, _)| later == name) {
                self.set(&mut plain, node, name, scope.substitute(value));
            }
        }
        if plain.attributes.get("vector-effect").is_some_and(|effect| effect == "non-scaling-stroke") {
            self.fix_stroke(&mut plain, node);
        }
        plain
    }

    fn set(&mut self, plain: &mut Plain, node: Node, name: &str, value: Result<String, Phrase>) {
        let address = value.as_ref().ok().and_then(|value| css::address(value));
        let value = match address {
            Some(address) if COLOURED.contains(&name) || REFERRING.contains(&name) => {
                self.reference(&address).and(value)
            }
            _ if COLOURED.contains(&name) => value.and_then(|value| values::colour(name, &value)),
            _ => value.and_then(|value| values::other(name, value)),
        };
        match value {
            Ok(value) if STYLES.contains(&name) => plain.style += &format!("{name}:{value};"),
            Ok(value) => _ = plain.attributes.insert(name.into(), value),
            Err(what) if COLOURED.contains(&name) => {
                plain.attributes.insert(name.into(), self.marks.colour(Refusal::new(what, node)));
            }
            Err(what) => plain.obstacle = Some(what),
        }
    }

    /// Whether what a `url()` names can be drawn.
    fn reference(&self, address: &str) -> Result<(), Phrase> {
        let Some(id) = address.strip_prefix('#') else {
            return Err(phrase!("picture-outside_part", address = Phrase::quoted(address)));
        };
        match self.ids.get(id).map(|node| node.tag_name().name().to_lowercase()).as_deref() {
            Some("meshgradient" | "mesh") => Err(phrase!("picture-mesh_gradient")),
            Some(tag @ ("hatch" | "solidcolor")) => Err(phrase!("picture-element", tag = tag)),
            _ => Ok(()),
        }
    }

    fn fix_stroke(&mut self, plain: &mut Plain, node: Node) {
        let mut set = |name: &str, value: String| _ = plain.attributes.insert(name.into(), value);
        if let Some(fixed) = self.marks.fixed_stroke(node) {
            let dashes: Vec<_> = fixed.dashes.iter().map(f32::to_string).collect();
            set("stroke-width", fixed.width.to_string());
            set("stroke-dasharray", if dashes.is_empty() { "none".into() } else { dashes.join(" ") });
            set("stroke-dashoffset", fixed.offset.to_string());
        } else if !matches!(node.tag_name().name(), "g" | "svg" | "a" | "symbol" | "switch") {
            set("stroke-miterlimit", self.marks.mitre(node));
        }
    }
}
