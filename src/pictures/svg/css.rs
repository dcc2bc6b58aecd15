//! CSS cut into its parts.

use cssparser::{ParseError, Parser, Token};

/// A declaration, or what stands before a block and what is in it.
pub struct Statement<'a> {
    pub head: &'a str,
    pub block: Option<&'a str>,
}

#[derive(Clone)]
pub struct Declaration {
    pub name: String,
    pub value: String,
    pub is_important: bool,
}

/// Of the block or the function that has just been opened.
fn inside<'a>(parser: &mut Parser<'a>) -> &'a str {
    let whole = |inner: &mut Parser<'a>| {
        let start = inner.position();
        while inner.next_including_whitespace_and_comments().is_ok() {}
        Ok::<_, ParseError<()>>(inner.slice_from(start))
    };
    parser.parse_nested_block(whole).unwrap_or_default()
}

/// Parted by `separator`, and after each block in braces.
fn split<'a>(text: &'a str, separator: &Token) -> Vec<Statement<'a>> {
    let mut parser = Parser::new(text);
    let mut parts = Vec::new();
    parser.skip_whitespace();
    let mut start = parser.position();
    loop {
        let head = parser.slice_from(start).trim();
        let (block, is_last) = match parser.next() {
            Ok(Token::CurlyBracketBlock) => (Some(inside(&mut parser)), false),
            Ok(Token::Function(_) | Token::ParenthesisBlock | Token::SquareBracketBlock) => {
                inside(&mut parser);
                continue;
            }
            Ok(token) if token != separator => continue,
            token => (None, token.is_err()),
        };
        parts.push(Statement { head, block });
        if is_last {
            return parts;
        }
        parser.skip_whitespace();
        start = parser.position();
    }
}

pub fn statements(text: &str) -> Vec<Statement<'_>> {
    split(text, &Token::Semicolon)
}

/// Of a function, or the selectors of a rule.
pub fn arguments(text: &str) -> Vec<&str> {
    split(text, &Token::Comma).into_iter().map(|part| part.head).collect()
}

pub fn declarations(text: &str) -> Vec<Declaration> {
    let declaration = |statement: Statement| {
        let (name, value) = statement.head.split_once(':')?;
        let marked = value.rsplit_once('!').filter(|(_, mark)| mark.trim().eq_ignore_ascii_case("important"));
        Some(Declaration {
            name: if name.starts_with("--") { name.trim().into() } else { name.trim().to_ascii_lowercase() },
            value: marked.map_or(value, |(value, _)| value).trim().into(),
            is_important: marked.is_some(),
        })
    };
    statements(text).into_iter().filter_map(declaration).collect()
}

/// The value with each outermost function replaced. `replace` gets its name and what is in its brackets.
pub fn replace_functions<E>(
    value: &str,
    mut replace: impl FnMut(&str, &str) -> Result<String, E>,
) -> Result<String, E> {
    let mut parser = Parser::new(value);
    let mut out = String::new();
    loop {
        let start = parser.position();
        match parser.next_including_whitespace_and_comments().cloned() {
            Ok(Token::Function(name)) => out += &replace(&name.to_ascii_lowercase(), inside(&mut parser))?,
            Ok(Token::Comment(_)) => {}
            Ok(Token::ParenthesisBlock | Token::SquareBracketBlock | Token::CurlyBracketBlock) => {
                inside(&mut parser);
                out += parser.slice_from(start);
            }
            Ok(_) => out += parser.slice_from(start),
            Err(_) => return Ok(out.trim().into()),
        }
    }
}

/// What the first `url()` holds.
pub fn address(value: &str) -> Option<String> {
    let mut parser = Parser::new(value);
    while !parser.is_exhausted() {
        if let Ok(address) = parser.expect_url() {
            return Some(address.to_string());
        }
    }
    None
}
