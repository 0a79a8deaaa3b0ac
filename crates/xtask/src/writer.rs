//! The one writer of answer files and guess records. A change leaves the rest of a file as it was.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use puzzle_io::ledger::{
    Guess, Ledger, MAX_BYTES, Recorded, Run, VERSION, answers_path, guesses_path, has_short_run,
    read_text,
};
use puzzle_io::write;
use puzzle_io::{Error, Part, note, printable};
use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, Table, Value, value};

/// An input's ledger, which no other chore can change until this is dropped.
pub(crate) struct Writer {
    pub(crate) ledger: Ledger,
    input: PathBuf,
    _lock: File,
}

impl Writer {
    pub(crate) fn open(input: &Path) -> Result<Self, Error> {
        let _lock = lock(".aoc-lock")?;
        Ok(Self { ledger: Ledger::open(input)?, input: input.to_owned(), _lock })
    }

    /// Records `answer` for `part` of `run`, in place of any other.
    pub(crate) fn record(&mut self, run: &Run, part: Part, answer: &str) -> Result<(), Error> {
        let name = self.input.file_name().unwrap_or_default().display();
        let comment = format!("The answers to {name}, which `just verify` and `cargo test` check.");
        let mut file = Stored::open(answers_path(&self.input), &comment)?;
        let runs = &self.ledger.runs;
        let mut places = runs.iter().positions(|old| run.is(&old.flags)).collect_vec();
        if places.is_empty() {
            // A new day's file has a run with nothing in it, which is there to be filled.
            let place = runs.iter().position(Recorded::is_blank).unwrap_or_else(|| {
                file.push("run", Table::new());
                runs.len()
            });
            file.run(place)["flags"] = value(Array::from_iter(&run.flags));
            places.push(place);
        }
        // An equal answer stays as the player wrote it, whether as `22` or as `'22'`.
        places.retain(|&at| {
            runs.get(at).and_then(|old| old.answers[part].as_deref()) != Some(answer)
        });
        for place in places {
            let slot = &mut file.run(place)[part.key()];
            let mut new = Value::from(answer);
            if let Some(old) = slot.as_value() {
                *new.decor_mut() = old.decor().clone();
            }
            *slot = new.into();
        }
        file.save()?;
        self.ledger = Ledger::open(&self.input)?;
        Ok(())
    }

    /// The place of one more guess. It is an error if the record could not be written back whole.
    pub(crate) fn next_guess(&self) -> Result<NextGuess, Error> {
        let comment = "The answers that `just submit` has posted, and the site's verdicts.";
        Stored::open(guesses_path(&self.input), comment).map(NextGuess)
    }
}

/// The place at the end of a guess record.
pub(crate) struct NextGuess(Stored);

impl NextGuess {
    /// Stores `guess` there, in place of any that was set before.
    pub(crate) fn set(&self, guess: &Guess) -> Result<(), Error> {
        let mut table = Table::new();
        table["part"] = value(guess.part as i64);
        table["answer"] = value(&guess.answer);
        table["verdict"] = value(guess.verdict.name());
        if let Some(time) = guess.wait_until {
            table["wait_until"] = value(i64::try_from(time)?);
        }
        let mut file = self.0.clone();
        file.push("guess", table);
        file.save()
    }

    /// Takes back the guess that was set.
    pub(crate) fn clear(&self) -> Result<(), Error> {
        self.0.save()
    }
}

/// A TOML file, open for a change that leaves its comments and layout alone.
#[derive(Clone)]
struct Stored {
    path: PathBuf,
    document: DocumentMut,
}

impl Stored {
    /// One that does not exist starts with `comment`. One with bytes that are not UTF-8 is an
    /// error, since writing it back would lose them.
    fn open(path: PathBuf, comment: &str) -> Result<Self, Error> {
        let new = || format!("# {}\nversion = {VERSION}\n", printable(comment));
        Ok(Self { document: read_text(&path)?.unwrap_or_else(new).parse()?, path })
    }

    /// The table of the run at `place` among the ledger's.
    fn run(&mut self, place: usize) -> &mut Item {
        match place.checked_sub(usize::from(has_short_run(&self.document))) {
            Some(place) => &mut self.document["run"][place],
            None => self.document.as_item_mut(),
        }
    }

    /// Adds `table` to the list `key`, in whichever of TOML's two forms the list is written.
    fn push(&mut self, key: &str, table: Table) {
        let list = &mut self.document[key];
        if let Some(inline) = list.as_array_mut() {
            inline.push(table.into_inline_table());
        } else if let Some(tables) = list.as_array_of_tables_mut() {
            tables.push(table);
        } else {
            *list = ArrayOfTables::from_iter([table]).into();
        }
    }

    fn save(&self) -> Result<(), Error> {
        let text = self.document.to_string();
        if text.len() > MAX_BYTES {
            let name = self.path.display();
            return Err(Error::new(format!(
                "{name} would grow too large to be read, so it was kept"
            )));
        }
        write::replace(&self.path, text.as_bytes())
    }
}

/// The file `name`, which every other chore must wait for until it is dropped.
pub(crate) fn lock(name: &str) -> Result<File, Error> {
    let take = || -> io::Result<File> {
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(name)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                note("waiting for another chore to finish");
                file.lock()?;
            }
            taken => taken?,
        }
        Ok(file)
    };
    take().map_err(|cause| write::unwritable(name.as_ref(), &cause))
}
