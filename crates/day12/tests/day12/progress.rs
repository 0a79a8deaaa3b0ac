//! The progress that a count reports.

use std::sync::Mutex;

use day12::generate;
use itertools::Itertools;
use puzzle_io::{Parts, Progress};

/// Every progress report made while counting `text`, as the work done and the total work.
fn reports(text: &str) -> Vec<(u64, u64)> {
    let heard = Mutex::new(Vec::new());
    let report = |done, total| heard.lock().unwrap().push((done, total));
    day12::count(&day12::parse(text).unwrap(), Parts::Both, &report);
    heard.into_inner().unwrap()
}

#[test]
fn a_sweep_works_up_to_a_known_total() {
    let text = generate::dense(12, 3, 1).lines().skip(40).join("\n");
    let (done, total) = reports(&text).pop().unwrap();
    assert!(done == total && total != Progress::ROUGH);
}

#[test]
fn a_count_cave_by_cave_promises_no_time() {
    let reports = reports(&generate::grid(6, 6, 1));
    assert!(reports.len() > 36 && reports.iter().all(|&(_, total)| total == Progress::ROUGH));
}
