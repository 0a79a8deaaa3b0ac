//! The chores that stay offline. The others are in `site/`.

pub(crate) mod bench;
mod confirm;
pub(crate) mod init;
pub(crate) mod new;
pub(crate) mod record;
mod rows;
pub(crate) mod run;
pub(crate) mod table;
pub(crate) mod test;
pub(crate) mod verify;
pub(crate) mod watch;
