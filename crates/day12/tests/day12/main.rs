//! The integration tests. They are one program, because each test program is slow to link.

mod answers;
mod cli;
mod families;
mod progress;
mod saved_forms;
