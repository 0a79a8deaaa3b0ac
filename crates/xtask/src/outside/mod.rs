//! Everything outside this program: adventofcode.com, the puzzle text, cargo, git and saved files.

pub(crate) mod answer_checks;
pub(crate) mod cargo;
pub(crate) mod current;
pub(crate) mod html;
pub(crate) mod page;
pub(crate) mod scaffold;
#[cfg(feature = "site")]
pub(crate) mod site;
pub(crate) mod stars;
mod stored;
pub(crate) mod upstream;
pub(crate) mod writer;
