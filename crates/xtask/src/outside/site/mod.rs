//! Communicating with adventofcode.com.

pub(crate) mod client;
pub(crate) mod countdown;
pub(crate) mod download;
pub(crate) mod reply;
pub(crate) mod settings;
