use earwitness_fairness::sweep::{Axis, Row, Seeds, Shard, Sweep};
use earwitness_scenario::Overrides;

use crate::path_of;

fn kern(axes: &[&str], seeds: Option<&str>) -> Sweep {
    let axes = axes.iter().map(|axis| axis.parse().unwrap()).collect();
    let seeds = seeds.map(|seeds| seeds.parse().unwrap());
    Sweep::new(&path_of("kern-tavi"), Overrides::default(), axes, seeds).unwrap()
}

fn all(sweep: &Sweep) -> Vec<Row> {
    sweep.run(Shard::default(), || {})
}

#[test]
fn a_sweep_finds_the_loudness_at_which_kern_hears_the_mats() {
    let sweep = kern(&["materials.mat.loudness=0.62..0.68:0.01"], None);
    let rows = all(&sweep);
    let flips = sweep.flips(&rows);
    let heard = flips.iter().find(|flip| flip.expectation.expected.starts_with("no `heard`"));
    // The nearest step is 5.55 m away, so 0.6 x loudness must come to 0.2 + 5.55 / 30: 0.642.
    assert_eq!(heard.map(|flip| [flip.holds_at, flip.fails_at]), Some(["0.64", "0.65"]));
}

#[test]
fn a_sweep_finds_where_a_ramp_is_too_steep_for_a_promised_route() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fairness/hall.toml");
    let overrides = crate::overrides(&[
        "level.shapes.stairs.width=0.1",
        "fair=[{ that = 'quiet_route', actor = 'thief', to = [12.5, 3, 1.5] }]",
    ]);
    let axis = "level.shapes.ramp.from.0=4.4..5.6:0.4".parse().unwrap();
    let sweep = Sweep::new(path.as_ref(), overrides, vec![axis], None).unwrap();
    let rows = all(&sweep);
    // It rises 3 m to x = 8, so it is at 45 degrees from x = 5.
    let flips: Vec<_> = sweep.flips(&rows).iter().map(|it| [it.holds_at, it.fails_at]).collect();
    assert_eq!(flips, [["4.8", "5.2"]]);
}

#[test]
fn shards_together_give_the_rows_of_the_whole() {
    let sweep = kern(&["materials.mat.loudness=0.3,1", "duration=6.5,7"], Some("2"));
    let shard = |k| sweep.run(format!("{k}/3").parse().unwrap(), || {});
    let mut rows: Vec<_> = (1..=3).flat_map(shard).collect();
    rows.sort_by_key(|row| row.run);
    assert_eq!((rows.len(), &rows), (8, &all(&sweep)));
    assert_eq!(sweep.values(5).collect::<Vec<_>>(), ["1", "6.5", "1"]);
    let flips = sweep.flips(&rows);
    assert!(flips.iter().all(|flip| (flip.fails_at, flip.count, flip.out_of) == ("1", 4, 4)));
}

#[test]
fn a_value_that_makes_no_scenario_is_a_row_of_its_own() {
    let rows = all(&kern(&["materials.mat.loudness=-1,0.3"], None));
    assert!(rows[0].result.as_ref().unwrap_err().message.contains("materials.mat.loudness"));
    assert_eq!(rows[1].result.as_ref().unwrap().failed, []);
}

#[test]
fn ranges_are_exact_and_lists_may_hold_points() {
    let values = |text: &str| format!("key={text}").parse::<Axis>().unwrap().values.join(" ");
    assert_eq!(values("-0.1..0.25:0.1"), "-0.10 0.00 0.10 0.20");
    assert_eq!(values("3..1"), "3 2 1");
    assert_eq!(values("[1,2], 'a,b', keen, ../x.toml"), "[1,2] 'a,b' keen ../x.toml");
}

#[test]
fn bad_axes_and_too_many_runs_are_refused() {
    let error = |text: &str| text.parse::<Axis>().unwrap_err().to_string();
    assert!(error("key").contains("KEY=FROM..TO:STEP"));
    assert!(error("key=0..1:0").contains("cannot be 0"));
    assert!(error("key=0.1..1").contains("needs a step"));
    assert!(error("key=0..x").contains("not a plain number"));
    assert!(error("key=0..99999999999999").contains("limit of 1000000"));
    assert!("0".parse::<Seeds>().is_err() && "0/2".parse::<Shard>().is_err());
    let axes = ["a=0..1000", "b=0..1000"].map(|axis| axis.parse().unwrap()).to_vec();
    let refusal = Sweep::new(&path_of("first"), Overrides::default(), axes, None).unwrap_err();
    assert!(refusal.to_string().contains("limit of 1000000"));
}

#[test]
fn separators_within_names_and_quotes_separate_nothing() {
    for name in [r#""a=b""#, "'1..2:3,4'", r#""a\"=,b""#, "o'brien", "a[1"] {
        let key = format!("game.{name}");
        let values = [r#""x\",=y""#, "o'clock", r"'z\'", "{ a = '}', b = 1 }", "1"];
        let sweep = kern(&[&format!("{key}={}", values.join(","))], None);
        assert_eq!(sweep.axes()[0].key, key);
        assert_eq!(sweep.axes()[0].values, values);
        assert!(all(&sweep).iter().all(|row| row.result.is_ok()), "{name}");
    }
}

#[test]
fn one_key_quoted_in_two_ways_is_varied_twice() {
    let axes = ["game.'a=b'=1", r#"game."a=b"=2"#].map(|axis| axis.parse().unwrap()).to_vec();
    let refusal = Sweep::new(&path_of("first"), Overrides::default(), axes, None).unwrap_err();
    assert!(refusal.to_string().contains("varied twice"), "{refusal}");
}
