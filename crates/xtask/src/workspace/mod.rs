//! Names, paths and dates.

pub(crate) mod calendar;
pub(crate) mod day;
pub(crate) mod layout;
pub(crate) mod naming;
