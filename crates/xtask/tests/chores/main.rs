//! Each chore, run as a player runs it, in a small workspace with a stand-in for the site.

mod answers;
mod bench;
mod fetch;
mod guards;
mod new;
mod player;
mod stand_in;
mod start;
mod submit;
