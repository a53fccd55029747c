//! What a teacher takes away: the same marks from several jobs, reports, and Gradescope's file.

use serde_json::Value as Json;

use super::players::{STUDENT, UNRULY, run, words};
use crate::harness::Sandbox;

const FEW: [&str; 2] = ["--positions", "100"];

#[test]
fn jobs_change_no_mark_and_no_order() {
    // The first takes longest, since it has to be ended.
    let class = ["--each", "lingers", "quits", "orderly", "gibberish"];
    let [one, two] = ["1", "2"].map(|jobs| {
        let options = [&FEW[..], &["--json", "--jobs", jobs], &class].concat();
        run(&options, &UNRULY, "{}")
    });
    assert_eq!(one.json().len(), 4);
    assert_eq!((one.out, one.err), (two.out, two.err));
}

#[test]
fn every_student_gets_a_report_and_none_is_replaced_unasked() {
    let sandbox = Sandbox::new();
    let folder = sandbox.path("feedback");
    let class = [
        "--save",
        folder.to_str().unwrap(),
        "--each",
        "quits",
        "orderly",
    ];
    let options = [&FEW[..], &class].concat();
    run(&options, &UNRULY, "{}");
    let alone = run(&FEW, &UNRULY, "orderly");
    assert_eq!(
        sandbox.read("feedback/orderly.failures/report.txt"),
        alone.out
    );
    let report = "feedback/quits.failures/report.txt";
    assert!(sandbox.read(report).contains("starting as quits"));

    sandbox.write(report, "See me.");
    let again = run(&options[..options.len() - 1], &UNRULY, "{}");
    assert!(again.err.contains("--force"));
    assert_eq!(sandbox.read(report), "See me.");
}

#[test]
fn gradescope_gets_a_score_and_the_report_as_text() {
    let graded = |program: &str, switches: &str| {
        let options = [&FEW[..], &["--gradescope", "--points", "12.5"]].concat();
        let results: Json = serde_json::from_str(&run(&options, program, switches).out).unwrap();
        let test = &results["tests"][0];
        assert_eq!(test["score"], results["score"]);
        assert_eq!(test["max_score"], 12.5);
        assert_eq!(test["output_format"], "text");
        assert_eq!(test["status"] == "passed", test["score"] == 12.5);
        let output = words(test["output"].as_str().unwrap());
        (test["score"].as_f64().unwrap(), output)
    };
    assert_eq!(graded(&STUDENT, "").0, 12.5);
    let (shallow, report) = graded(&STUDENT, "depth=2");
    assert!((4.0..12.5).contains(&shallow) && report.contains("blunder"));
    assert!(graded(&STUDENT, "random").0 < 2.5);
    let (score, report) = graded("no-such-player", "");
    assert!(score == 0.0 && report.contains("was not found"));
}
