//! HTML, read as a browser would show it.

use html5gum::{DefaultEmitter, Token, Tokenizer};
use itertools::Itertools;

/// The elements whose text is not shown.
const UNSEEN: [&str; 5] = ["script", "style", "title", "noscript", "template"];
/// The elements that start a new line, and therefore separate words.
const BLOCKS: [&str; 9] = ["p", "div", "li", "pre", "h1", "h2", "td", "main", "article"];

/// A tag, or the text between two tags.
pub(crate) enum Piece {
    /// A start tag: the element's name, and a list of its classes and its id.
    Open(String, Vec<String>),
    Close(String),
    Text(String),
}

/// Splits `html` into tags and text, without the text that a browser hides. `<br>` becomes a
/// newline.
pub(crate) fn pieces(html: &str) -> impl Iterator<Item = Piece> {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let mut emitter = DefaultEmitter::default();
    // Inside a script, text that looks like a tag must not be read as a tag.
    emitter.naively_switch_states(true);
    let mut is_unseen = false;
    Tokenizer::new_with_emitter(html, emitter).flatten().filter_map(move |token| match token {
        Token::StartTag(tag) if *tag.name == b"br" => Some(Piece::Text("\n".into())),
        Token::StartTag(tag) => {
            let name = text(&tag.name);
            is_unseen |= UNSEEN.contains(&&*name);
            let value = |key: &str| Some(text(tag.attributes.get(key.as_bytes())?));
            let labels = ["class", "id"].into_iter().filter_map(value).join(" ");
            Some(Piece::Open(name, labels.split_whitespace().map(str::to_owned).collect()))
        }
        Token::EndTag(tag) => {
            let name = text(&tag.name);
            is_unseen &= !UNSEEN.contains(&&*name);
            Some(Piece::Close(name))
        }
        Token::String(more) if !is_unseen => Some(Piece::Text(text(&more))),
        _ => None,
    })
}

/// Whether the end of the element `name` is the end of the page's content.
pub(crate) fn ends_content(name: &str) -> bool {
    ["main", "body", "html"].contains(&name)
}

/// The words of `pieces`, on one line.
pub(crate) fn words(pieces: impl Iterator<Item = Piece>) -> String {
    let text = pieces.filter_map(|piece| match piece {
        Piece::Text(text) => Some(text),
        Piece::Open(name, _) | Piece::Close(name) => BLOCKS.contains(&&*name).then(|| " ".into()),
    });
    on_one_line(&text.collect::<String>())
}

/// `text` with single spaces between its words, and plain apostrophes.
pub(crate) fn on_one_line(text: &str) -> String {
    text.split_whitespace().join(" ").replace('’', "'")
}

/// Whether the page offers to log in.
pub(crate) fn is_logged_out(page: &str) -> bool {
    words(pieces(page)).contains("[Log In]")
}

/// The text of the page's first `<article>`, even if its end tag is missing.
pub(crate) fn article(page: &str) -> Option<String> {
    let mut pieces = pieces(page);
    pieces.find(|piece| matches!(piece, Piece::Open(name, _) if name == "article"))?;
    let is_end = |name: &str| name == "article" || ends_content(name);
    Some(words(pieces.take_while(|piece| !matches!(piece, Piece::Close(name) if is_end(name)))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_article_has_the_words_that_a_browser_shows() {
        for page in [
            "<article>a b</article>c",
            "<ARTICLE><p>a<br>b",
            "<main><article><p>a</p><p>b</main>c",
            "<script>'<article>x</article>'</script><article>a<style>p{}</style> b</article>",
            "<!-- <article>x --><article>a <script>if (1<b) '</article>'</script>b</article>",
        ] {
            assert_eq!(article(page).as_deref(), Some("a b"), "{page}");
        }
        assert!(
            is_logged_out("<a>[Log&#32;In]</a>") && !is_logged_out("<script>[Log In]</script>")
        );
    }
}
