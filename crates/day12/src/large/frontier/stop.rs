//! The reasons for which a count is given up.

/// Why the count was given up. In the full error, each message follows the words "counting cave by
/// cave".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Stop {
    #[error("found no order that keeps the frontier within 28 small caves and 223 big ones")]
    TooWide,
    #[error("filled the tables that fit within the limit of 2 GiB")]
    Full,
    #[error("was on course to outgrow the tables that fit within the limit of 2 GiB")]
    WillFill,
    #[error("was taking longer than the other method would")]
    TooSlow,
}
