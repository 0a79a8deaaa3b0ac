//! The text of the site's pages, as a browser would show it.

use html5gum::{Token, Tokenizer};
use itertools::Itertools;

/// The name and text of each whole element that has one of `names`. One ends where another starts.
pub(super) fn elements(html: &str, names: &[&'static str]) -> Vec<(&'static str, String)> {
    let named = |tag: &[u8]| names.iter().copied().find(|name| name.as_bytes() == tag);
    let (mut elements, mut open) = (Vec::new(), None);
    for token in Tokenizer::new(html).flatten() {
        match token {
            Token::StartTag(tag) if let Some(name) = named(&tag.name) => {
                elements.extend(open.replace((name, String::new())));
            }
            Token::EndTag(tag) if named(&tag.name).is_some() => elements.extend(open.take()),
            Token::String(more) if let Some((_, text)) = &mut open => {
                *text += &String::from_utf8_lossy(&more);
            }
            _ => {}
        }
    }
    elements
}

/// The words in the page's `<article>`, on one line.
pub(super) fn article(page: &str) -> Option<String> {
    elements(page, &["article"]).first().map(|(_, text)| on_one_line(text))
}

/// Those words or, if there is no `<article>`, all the words of the page.
pub(super) fn gist(page: &str) -> String {
    article(page).or_else(|| article(&format!("<article>{page}</article>"))).unwrap_or_default()
}

/// `text` with single spaces between its words, and plain apostrophes.
pub(super) fn on_one_line(text: &str) -> String {
    text.split_whitespace().join(" ").replace('’', "'")
}
