//! The tests from outside the crate. They are one program, since each takes long to link.

mod answers;
mod cli;
mod families;
mod progress;
mod saved_forms;
