//! Pages of seeded random worlds, which have floors, doors, lamps, removals and bad commands.

use earwitness::Replay;
use earwitness_laws::Episode;
use earwitness_viewer::Page;

#[test]
fn looking_at_a_run_never_makes_it_differ_from_its_recording() {
    for seed in 0..6 {
        let mut episode = Episode::new(seed);
        episode.play(80);
        let replay = Replay::open(episode.replay()).unwrap();
        let mut page = Page::of(&replay);
        page.set_window(30..=50);
        let page = page.render();
        assert_eq!(page.detailed, Some(30..=50));
        assert!(!page.html.contains("\"isFault\":true"), "seed {seed}");
    }
}
