//! How results, hints and tables are worded. Nothing here changes a file or starts a process.

pub(crate) mod blocks;
pub(crate) mod columns;
pub(crate) mod hints;
pub(crate) mod marks;
#[cfg(feature = "site")]
pub(crate) mod prose;
pub(crate) mod rows;
pub(crate) mod show;
