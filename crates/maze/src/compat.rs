//! Names that stay only because they were released.

/// Whether `line` has a piece of wall. The command uses the shared rule for titles instead.
#[doc(hidden)]
pub fn could_be_drawing(line: &str) -> bool {
    line.starts_with(['+', '|'])
        || line.ends_with('|')
        || line.contains("+-")
        || line.contains("-+")
}
