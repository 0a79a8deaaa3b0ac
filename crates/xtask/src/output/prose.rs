//! The puzzle text, laid out for a terminal.

use std::ops::Range;

use clap::builder::styling::{AnsiColor, Style};
use html2text::render::RichAnnotation;
use html5gum::{DefaultEmitter, Token, Tokenizer};
use itertools::Itertools;
use puzzle_io::{Error, Part, printable};

/// A width so large that no line of a code block is wrapped.
const UNWRAPPED: usize = 1 << 20;
const HIGHLIGHT: Style = AnsiColor::Yellow.on_default().bold();
/// The character that stands in for a code block during layout. It is a Unicode noncharacter.
const PLACEHOLDER: char = '\u{fdd0}';

/// Renders the puzzle text in `page`: the part `only`, or every part if that is `None`. Paragraphs
/// are wrapped to `width`, and highlights are in colour.
pub(crate) fn render(page: &str, only: Option<Part>, width: usize) -> Result<String, Error> {
    let articles = Part::BOTH.into_iter().zip(elements(page, "article"));
    let wanted = articles.filter(|(part, _)| only.is_none_or(|only| only == *part));
    let texts: Vec<String> = wanted.map(|(_, span)| article(&page[span], width)).try_collect()?;
    Ok(texts.join("\n"))
}

/// Lays out one article. html2text would also wrap the lines of a code block, so each block is
/// first replaced with a placeholder. After layout, the block is put back with the same indentation
/// as its placeholder.
fn article(html: &str, width: usize) -> Result<String, Error> {
    let blocks = elements(html, "pre");
    let mut prose = html.to_owned();
    for span in blocks.iter().rev() {
        prose.replace_range(span.clone(), &format!("<pre>{PLACEHOLDER}</pre>"));
    }
    let mut blocks = blocks.into_iter();
    let mut text = String::new();
    let prose = lay_out(&prose, width)?;
    let mut lines = prose.lines().peekable();
    while let Some(line) = lines.next() {
        if let Some((margin, _)) = line.split_once(PLACEHOLDER)
            && let Some(span) = blocks.next()
        {
            let indent = " ".repeat(console::measure_text_width(margin));
            text += margin;
            text += &lay_out(&html[span], UNWRAPPED)?.lines().join(&format!("\n{indent}"));
            // html2text leaves no gap between a block and a list that follows it.
            if margin.is_empty() && lines.peek().is_some_and(|next| !next.is_empty()) {
                text.push('\n');
            }
        } else {
            text += line;
        }
        text.push('\n');
    }
    Ok(text)
}

fn lay_out(html: &str, width: usize) -> Result<String, Error> {
    Ok(html2text::config::rich().allow_width_overflow().coloured(html.as_bytes(), width, styled)?)
}

fn styled(annotations: &[RichAnnotation], text: &str) -> String {
    let is_highlight = annotations.contains(&RichAnnotation::Emphasis);
    let style = if is_highlight { HIGHLIGHT } else { Style::new() };
    format!("{style}{}{style:#}", printable(text))
}

/// The byte range of each element called `name` in `html`. An element that is never closed ends
/// where the next such element starts, or at the end of `html`.
fn elements(html: &str, name: &str) -> Vec<Range<usize>> {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    let mut spans = Vec::new();
    let mut start = None;
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        let (end, next_start) = match token {
            Token::StartTag(tag) if *tag.name == name.as_bytes() => {
                (tag.span.start, Some(tag.span.start))
            }
            Token::EndTag(tag) if *tag.name == name.as_bytes() => (tag.span.end, None),
            _ => continue,
        };
        spans.extend(start.map(|start| start..end));
        start = next_start;
    }
    spans.extend(start.map(|start| start..html.len()));
    spans.retain(|span| html.get(span.clone()).is_some());
    spans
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
        assert_eq!(render(&page, None, 12).unwrap(), text);
        assert_eq!(render(&page, Some(Part::Two), 12).unwrap(), "seven\n");
    }

    #[test]
    fn a_list_goes_on_after_a_code_block() {
        let page = "<article><ul><li>Red<pre>r\ns</pre></li><li>Blue</li></ul>\
                    <ol><li><pre>a\nb</pre>c</li><li>d</li></ol></article>";
        let text = render(page, None, 80).unwrap();
        let lines = text.lines().filter(|line| !line.trim().is_empty()).collect_vec();
        assert_eq!(lines, ["* Red", "  r", "  s", "* Blue", "1. a", "   b", "   c", "2. d"]);
    }

    #[test]
    fn only_highlights_reach_the_terminal_as_controls() {
        let nasty = "\x1b[2J&#27;]0;x&#7;\u{9b}\u{202e}\r";
        let page = format!("<article>{nasty}<code><em>64</em></code><pre>{nasty}<em>#</em></pre>");
        let mut text = render(&page, None, 80).unwrap();
        for highlight in ["64", "#"] {
            let coloured = format!("{HIGHLIGHT}{highlight}{HIGHLIGHT:#}");
            assert!(text.contains(&coloured), "{text:?}");
            text = text.replace(&coloured, "");
        }
        assert!(text.split('\n').all(|line| printable(line) == line), "{text:?}");
    }
}
