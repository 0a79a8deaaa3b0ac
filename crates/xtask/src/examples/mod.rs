//! A puzzle's examples: their files, the parts that each gets, and the page's values for them.

mod files;
mod page_value;
mod trials;

pub(crate) use files::{all, any_records, check_none_is_the_input, holds};
pub(crate) use trials::{Asked, Case, Examples};
