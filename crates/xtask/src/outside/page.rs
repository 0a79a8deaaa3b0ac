//! Reading a puzzle's web page: its code blocks, its highlighted answers and the accepted answers.

use std::mem;
use std::path::PathBuf;

use puzzle_io::answer::normal_form;
use puzzle_io::ledger::read_text;
use puzzle_io::{ByPart, Error, Part, note};

use crate::outside::html::{self, Piece};
use crate::workspace::layout::inputs_folder;

/// The words before an answer that the site has accepted.
const ACCEPTED: &str = "Your puzzle answer was";

#[derive(Debug, Default)]
pub(crate) struct Page {
    pub(crate) html: String,
    pub(crate) blocks: Vec<Block>,
    /// The index in `blocks` of the first block after the words "for example".
    pub(crate) announced: Option<usize>,
    /// The last part that the page shows.
    pub(crate) last_part: Option<Part>,
    /// The last highlighted code in each part, which is usually the example's answer.
    pub(crate) highlighted: ByPart<Option<String>>,
    pub(crate) accepted: ByPart<Option<String>>,
    /// Why the page cannot be relied on, if it cannot.
    pub(crate) flaw: Option<&'static str>,
}

/// A code block: the text of a `<pre>` element. It ends with exactly one newline.
#[derive(Debug)]
pub(crate) struct Block {
    /// The block's number on the page, counted from 1.
    pub(crate) number: usize,
    pub(crate) text: String,
    /// The part whose text contains the block.
    pub(crate) part: Part,
}

impl Page {
    /// Where the web page of `puzzle` is saved. Git ignores this file, like the input.
    pub(crate) fn path(puzzle: &str) -> PathBuf {
        inputs_folder(puzzle).join("input.page.html")
    }

    /// Reads the saved web page of `puzzle`. If the page is unreadable or has a flaw, this prints a
    /// note and returns `None`.
    pub(crate) fn kept(puzzle: &str) -> Option<Self> {
        let path = Self::path(puzzle);
        let page = read_text(&path).map(|html| html.as_deref().map(Self::read));
        let flaw = match page {
            Ok(Some(Self { flaw: Some(flaw), .. })) => flaw,
            Ok(page) => return page,
            Err(_) => "cannot be read",
        };
        note(format_args!("{} {flaw}. To download it again: just start {puzzle}", path.display()));
        None
    }

    pub(crate) fn read(html: &str) -> Self {
        let mut reader = Reader::default();
        for piece in html::pieces(html) {
            match piece {
                Piece::Open(name, labels) => reader.open(&name, &labels),
                Piece::Close(name) => reader.close(&name),
                Piece::Text(text) => reader.text(&text),
            }
        }
        let is_cut_short = reader.is_in_content || reader.is_in_article || reader.code.is_some();
        let flaw = if html::is_logged_out(html) {
            Some("says that you are not logged in (has your cookie expired?)")
        } else if is_cut_short {
            Some("is incomplete")
        } else if reader.page.last_part.is_none() || reader.is_strange {
            Some("is laid out in an unknown way")
        } else {
            None
        };
        Self { html: html.to_owned(), flaw, ..reader.page }
    }

    /// Returns the page, or an error if it has a flaw.
    pub(crate) fn unless_flawed(self) -> Result<Self, Error> {
        self.flaw.map_or(Ok(self), |flaw| Err(Error::new(format!("the puzzle's web page {flaw}"))))
    }
}

/// The state of the parser: the page so far, and the elements that are currently open.
#[derive(Default)]
struct Reader {
    page: Page,
    is_in_content: bool,
    is_in_article: bool,
    is_strange: bool,
    /// The text so far of the open `<pre>` element. `code` is the same for `<code>`.
    block: Option<String>,
    code: Option<String>,
    /// The text so far of the open `<em>` element. It becomes `None` if any of that text is not
    /// code.
    emphasis: Option<String>,
    /// The text so far of the current paragraph, without its code.
    paragraph: String,
}

impl Reader {
    fn open(&mut self, name: &str, labels: &[String]) {
        match name {
            "html" | "body" | "main" => self.is_in_content = true,
            "article" if labels.iter().any(|label| label == "day-desc") => {
                self.is_strange |= self.page.last_part == Some(Part::Two);
                self.page.last_part = Some(self.page.last_part.map_or(Part::One, |_| Part::Two));
                self.is_in_article = true;
            }
            "h2" if self.is_in_article => {
                let says_two = labels.iter().any(|label| label == "part2");
                self.is_strange |= says_two != (self.page.last_part == Some(Part::Two));
            }
            "p" => self.end_paragraph(),
            "pre" => {
                self.end_paragraph();
                self.block = Some(String::new());
            }
            "code" => self.code = Some(String::new()),
            "em" => self.emphasis = Some(String::new()),
            _ => {}
        }
    }

    fn text(&mut self, text: &str) {
        match (&mut self.block, &mut self.code) {
            // HTML ignores a newline directly after `<pre>`.
            (Some(block), None) if block.is_empty() => {
                *block += text.strip_prefix('\n').unwrap_or(text)
            }
            (Some(block), _) => *block += text,
            (None, None) => {
                self.paragraph += text;
                self.emphasis.take_if(|_| !text.trim().is_empty());
            }
            (None, Some(code)) => {
                *code += text;
                if let Some(emphasis) = &mut self.emphasis {
                    *emphasis += text;
                }
            }
        }
    }

    fn close(&mut self, name: &str) {
        match name {
            "article" => self.is_in_article = false,
            "p" => self.end_paragraph(),
            "pre" => self.end_block(),
            "code" => self.end_code(),
            "em" => self.end_emphasis(),
            _ if html::ends_content(name) => {
                self.is_in_content = false;
                self.is_in_article = false;
            }
            _ => {}
        }
    }

    fn end_paragraph(&mut self) {
        let words = html::on_one_line(&mem::take(&mut self.paragraph));
        if words.to_lowercase().contains("for example") {
            self.page.announced.get_or_insert(self.page.blocks.len());
        }
    }

    fn end_block(&mut self) {
        self.code = None;
        if let Some(text) = self.block.take().filter(|text| !text.trim().is_empty()) {
            let text = format!("{}\n", text.trim_end_matches('\n'));
            let part = self.page.last_part.unwrap_or(Part::One);
            self.page.blocks.push(Block { number: self.page.blocks.len() + 1, text, part });
        }
    }

    fn end_emphasis(&mut self) {
        let value = normal_form(&self.emphasis.take().unwrap_or_default());
        if let Some(part) = self.page.last_part.filter(|_| self.is_in_article && !value.is_empty())
        {
            self.page.highlighted[part] = Some(value);
        }
    }

    fn end_code(&mut self) {
        if let Some(code) = self.code.take()
            && let Some(part) =
                self.page.last_part.filter(|_| !self.is_in_article && self.block.is_none())
            && html::on_one_line(&self.paragraph) == ACCEPTED
        {
            self.is_strange |= self.page.accepted[part].replace(normal_form(&code)).is_some();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ONE: &str = "<article class='day-desc'><h2>A</h2><pre><code><em>9</em></code></pre>\
        <p><code><em>5</em></code>, <em>6</em>, <code>7</code> and <em><code>a&lt;b</code></em>.</p>\
        <p>Your puzzle answer was <code>no</code></p><em>Is <code>x</code> last?</em></article>";
    const TWO: &str = "<article class='day-desc'><h2 id='part2'>B</h2><pre>x</pre><pre>9</pre>\
        <code>1 + 2 = <em>3</em></code><em><code>10</code> steps?</em></article>";
    const WON: &str = "<p>Your puzzle answer was <code>42</code>.</p><code><em>8</em></code>";

    #[test]
    fn each_part_has_its_own_blocks_value_and_answer() {
        let page = Page::read(&format!("<html><main>{ONE}{WON}{TWO}</main></html>"));
        assert_eq!(page.flaw, None);
        assert_eq!(page.highlighted, [Some("a<b".into()), Some("3".into())]);
        assert_eq!(page.accepted, [Some("42".into()), None]);
        assert!(page.blocks.iter().map(|block| block.part as u8).eq([1, 2, 2]));
    }

    #[test]
    fn a_page_that_is_cut_anywhere_has_a_flaw() {
        let page = format!("<html><main>{ONE}{WON}{TWO}{WON}</main>");
        for end in 0..page.len() {
            assert!(Page::read(&page[..end]).flaw.is_some(), "{}", &page[..end]);
        }
        assert_eq!(Page::read(&page).flaw, None);
    }

    #[test]
    fn an_unknown_layout_is_a_flaw() {
        let pages = [&[WON][..], &[TWO], &[ONE, ONE], &[ONE, TWO, TWO], &[ONE, WON, WON]];
        for page in pages.map(<[&str]>::concat) {
            assert_eq!(Page::read(&page).flaw, Some("is laid out in an unknown way"), "{page}");
        }
    }
}
