//! The chores that stay offline. The others are in `site/`.

pub(crate) mod bench;
pub(crate) mod new;
pub(crate) mod record;
pub(crate) mod run;
mod table;
pub(crate) mod verify;
