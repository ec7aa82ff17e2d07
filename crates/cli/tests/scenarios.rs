//! Every scenario in `scenarios/`, and every replay in `snapshots/`.

earwitness_scenario::scenario_tests!(
    "../../scenarios",
    "../../snapshots",
    earwitness_fairness::judge
);
