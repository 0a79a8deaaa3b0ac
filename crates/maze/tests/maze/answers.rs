//! The binary against the answers recorded beside its inputs.

use std::fs;

use crate::{ANSWERS, EXAMPLE, LETTERS, run};

#[test]
fn every_input_gives_its_recorded_answers() {
    let binary = env!("CARGO_BIN_EXE_maze");
    puzzle_io::recorded::assert_answers(binary, "../../inputs/maze");
}

#[test]
fn an_answer_that_differs_from_the_recorded_one_gets_a_note() {
    let folder = tempfile::tempdir().unwrap();
    let drawing = folder.path().join("m.txt");
    let file = folder.path().join("m.answers.toml");
    fs::write(&drawing, EXAMPLE).unwrap();
    let notes = |steps: usize| {
        let answers = format!("part1 = '{LETTERS}'\npart2 = '{steps}'\n");
        fs::write(&file, format!("version = 1\n[[run]]\nflags = []\n{answers}")).unwrap();
        run(&[drawing.to_str().unwrap()]).prints(ANSWERS).err.clone()
    };
    assert_eq!(notes(18), "");
    assert_eq!(notes(17), "note: part 2 gave `18`, but the expected answer is `17`\n");
}
