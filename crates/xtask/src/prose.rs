//! A page's parts as text for a terminal.

use clap::builder::styling::{AnsiColor, Style};
use html2text::render::RichAnnotation;
use html5gum::{DefaultEmitter, Token, Tokenizer};
use itertools::Itertools;
use puzzle_io::{Error, printable};

/// A width that no line of a code block reaches.
const UNWRAPPED: usize = 1 << 20;
const HIGHLIGHT: Style = AnsiColor::Yellow.on_default().bold();

/// The articles of `page`, with their prose wrapped to `width` and their highlights in colour.
pub(crate) fn render(page: &str, width: usize) -> Result<String, Error> {
    let render = |Stretch { html, is_code }: Stretch| {
        let width = if is_code { UNWRAPPED } else { width };
        html2text::config::rich().allow_width_overflow().coloured(html.as_bytes(), width, styled)
    };
    let texts: Vec<String> = stretches(page).into_iter().map(render).try_collect()?;
    Ok(texts.iter().filter(|text| !text.trim().is_empty()).join("\n"))
}

fn styled(annotations: &[RichAnnotation], text: &str) -> String {
    let is_highlight = annotations.contains(&RichAnnotation::Emphasis);
    let style = if is_highlight { HIGHLIGHT } else { Style::new() };
    format!("{style}{}{style:#}", printable(text))
}

/// A code block of an article, or the prose between two.
struct Stretch<'a> {
    html: &'a str,
    is_code: bool,
}

fn stretches(page: &str) -> Vec<Stretch<'_>> {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    let mut stretches = Vec::new();
    // Where the stretch that is being read began, while an article is open.
    let mut start = None;
    for token in Tokenizer::new_with_emitter(page, emitter).flatten() {
        let (end, is_code, goes_on) = match token {
            Token::StartTag(tag) if *tag.name == b"article" => (tag.span.start, false, true),
            Token::StartTag(tag) if *tag.name == b"pre" => (tag.span.start, false, start.is_some()),
            Token::EndTag(tag) if *tag.name == b"pre" => (tag.span.end, true, start.is_some()),
            Token::EndTag(tag) if *tag.name == b"article" => (tag.span.end, false, false),
            _ => continue,
        };
        let html = start.and_then(|start| page.get(start..end));
        stretches.extend(html.map(|html| Stretch { html, is_code }));
        start = goes_on.then_some(end);
    }
    stretches
        .extend(start.and_then(|it| page.get(it..)).map(|html| Stretch { html, is_code: false }));
    stretches
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prose_is_wrapped_and_a_code_block_is_not() {
        let block = format!("  a   b\n\n{}\n", "#. ".repeat(30).trim_end());
        let page = format!(
            "<p>menu</p><pre>logo</pre><article><p>one two é three</p><pre><code>{block}</code></pre>\
             <ul><li>four five six</li></ul></article><p>share</p><article>seven</article>"
        );
        let text = format!("one two é\nthree\n\n{block}\n* four five\n  six\n\nseven\n");
        assert_eq!(render(&page, 12).unwrap(), text);
    }

    #[test]
    fn only_highlights_reach_the_terminal_as_controls() {
        let nasty = "\x1b[2J&#27;]0;x&#7;\u{9b}\u{202e}\r";
        let page = format!("<article>{nasty}<code><em>64</em></code><pre>{nasty}<em>#</em></pre>");
        let mut text = render(&page, 80).unwrap();
        for highlight in ["64", "#"] {
            let coloured = format!("{HIGHLIGHT}{highlight}{HIGHLIGHT:#}");
            assert!(text.contains(&coloured), "{text:?}");
            text = text.replace(&coloured, "");
        }
        assert!(text.split('\n').all(|line| printable(line) == line), "{text:?}");
    }
}
