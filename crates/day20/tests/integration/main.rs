//! The crate from outside. These are modules of one binary, since each binary takes time to link.

mod answers;
mod cli;
mod saved_forms;
