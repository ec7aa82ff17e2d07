//! Checks an XML file's shape before it is parsed. The parser recurses on depth, compares
//! attributes in pairs, expands entities and reserves room for every `<` and `=`.

use crate::files::Text;
use crate::{Cause, ImportError, limits};

pub(super) fn parse(text: &Text) -> Result<roxmltree::Document<'_>, ImportError> {
    check(&text.body).map_err(|(offset, cause)| text.error_at(offset, cause))?;
    // Old versions of Tiled write a DOCTYPE.
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    roxmltree::Document::parse_with_options(&text.body, options).map_err(|fault| {
        use roxmltree::Error::{UnclosedRootNode, UnexpectedEndOfStream};
        match fault {
            UnclosedRootNode | UnexpectedEndOfStream => {
                let cause = Cause::Malformed("bad XML: the file is cut short".to_owned());
                text.error_at(Some(text.body.trim_end().len()), cause)
            }
            _ => text.error_on_line(fault.pos().row, Cause::Malformed(format!("bad XML: {fault}"))),
        }
    })
}

fn check(body: &str) -> Result<(), (Option<usize>, Cause)> {
    let count = |pattern, limit, what| {
        limits::check(body.matches(pattern).count() as u64, limit, what).map_err(|why| (None, why))
    };
    count("<", limits::TILED_ELEMENTS, "XML tags")?;
    count("=", limits::TILED_ELEMENTS * 4, "XML attributes")?;
    count("xmlns", limits::ATTRIBUTES, "XML namespaces")?;
    let mut depth = 0_u64;
    let mut rest = body;
    while let Some(start) = rest.find('<') {
        rest = &rest[start..];
        let offset = Some(body.len() - rest.len());
        let here = |cause| (offset, cause);
        let skipped = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")]
            .into_iter()
            .find_map(|(open, close)| Some((rest.strip_prefix(open)?, close)));
        if let Some((inside, close)) = skipped {
            rest = inside.split_once(close).map_or("", |(_, after)| after);
            continue;
        }
        let (tag, attributes) = tag(rest);
        limits::check(attributes, limits::ATTRIBUTES, "attributes on an element").map_err(here)?;
        // Markup inside a tag's quotes could hide elements from this count.
        if tag[1..].contains('<') {
            let fault = "bad XML: a tag is not closed, or the DOCTYPE has declarations of its own";
            return Err(here(Cause::Malformed(fault.to_owned())));
        } else if tag.starts_with("</") {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with("<!") && !tag.ends_with("/>") {
            depth += 1;
            limits::check(depth, limits::NESTING, "levels of nesting").map_err(here)?;
        }
        rest = &rest[tag.len()..];
    }
    Ok(())
}

/// The tag that `text` starts with, and how many quoted values it has.
fn tag(text: &str) -> (&str, u64) {
    let mut quote = None;
    let mut values = 0;
    for (index, byte) in text.bytes().enumerate() {
        match (quote, byte) {
            (None, b'>') => return (&text[..=index], values),
            (None, b'"' | b'\'') => {
                quote = Some(byte);
                values += 1;
            }
            (Some(open), _) if open == byte => quote = None,
            _ => {}
        }
    }
    (text, values)
}
