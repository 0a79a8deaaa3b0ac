//! Each subcommand, run as a player runs it, in a small workspace with a mock server for the site.

mod answers;
mod bench;
mod current;
mod endings;
mod expect;
mod fetch;
mod guards;
mod guide;
mod init;
mod launches;
mod ledger;
mod marks;
// Elsewhere, the system's trust store cannot be changed for one process.
#[cfg(target_os = "linux")]
mod network;
mod new;
mod pages;
mod player;
mod read;
mod run;
mod snapshots;
mod stand_in;
mod start;
mod submit;
mod table;
mod terminal;
mod words;
mod year;
