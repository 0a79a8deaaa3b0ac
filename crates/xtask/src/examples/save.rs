//! Saving the answers that the puzzle text has confirmed.

use puzzle_io::Error;

use super::judge::{Finding, Judged};
use crate::outside::writer::Writer;

/// Saves each confirmed answer as the expected answer. An error is printed instead of returned.
pub(crate) fn confirmed(judged: &[Judged]) {
    let save = |judged: &Judged| -> Result<(), Error> {
        if let (Finding::Confirmed, Some(answer)) = (&judged.finding, judged.attempt.answer()) {
            let mut writer = Writer::open(&judged.trial.input)?;
            // The same example may have just been confirmed with other flags.
            if !writer.ledger.records(judged.part()) {
                writer.record(&judged.trial.run, judged.part(), answer)?;
            }
        }
        Ok(())
    };
    judged.iter().filter_map(|it| save(it).err()).for_each(|fault| fault.print());
}
