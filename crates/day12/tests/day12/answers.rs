//! Checks the binary against the expected answers that are saved beside its inputs.

#[test]
fn every_input_gives_its_recorded_answers() {
    let binary = env!("CARGO_BIN_EXE_day12");
    puzzle_io::recorded::assert_answers(binary, "../../inputs/day12");
}
