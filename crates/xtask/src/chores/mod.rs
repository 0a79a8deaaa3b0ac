//! One module for each subcommand. No subcommand uses another.
//!
//! The subcommands that contact the site need HTTP and TLS, so they are behind the feature `site`.

#[cfg(feature = "bench")]
pub(crate) mod any_day;
pub(crate) mod bench;
pub(crate) mod docs;
pub(crate) mod expect;
#[cfg(feature = "site")]
pub(crate) mod fetch;
pub(crate) mod generate;
pub(crate) mod init;
pub(crate) mod new;
#[cfg(feature = "site")]
pub(crate) mod read;
pub(crate) mod record;
pub(crate) mod run;
#[cfg(feature = "site")]
pub(crate) mod start;
#[cfg(feature = "site")]
pub(crate) mod submit;
pub(crate) mod table;
pub(crate) mod test;
pub(crate) mod verify;
pub(crate) mod watch;
