//! Stored records stay readable, and keep their checksums, as fields are added.

use earwitness_core::internal::store::{Malformed, checksum, decode, encode, fields};
use earwitness_core::{Scalar, Sound, Vec3, sections, variants};

#[derive(Debug, Default, PartialEq)]
struct Today {
    at: Vec3,
    names: Vec<String>,
}
sections!(Today { 1 at, 2 names });

#[derive(Debug, Default, PartialEq)]
struct Later {
    at: Vec3,
    smell: Option<Scalar>,
    names: Vec<String>,
}
sections!(Later { 1 at, 3 smell, 2 names });

#[derive(Debug, PartialEq)]
enum Order {
    Wait,
    Keep(Today),
    Go { to: Vec3, running: bool },
}
variants!(Order { 1 Wait, 2 Keep(today), 3 Go { 1 to, 2 running } });

fn today() -> Today {
    Today { at: Vec3::ground(3, -4), names: vec!["kern".into(), "é".repeat(400)] }
}

#[test]
fn an_unused_section_leaves_old_bytes_and_checksums_as_they_were() {
    let later = Later { at: today().at, smell: None, names: today().names };
    assert_eq!(encode(&later), encode(&today()));
    assert_eq!(checksum(&later), checksum(&today()));
    assert_eq!(decode(&encode(&today())), Ok(later));
}

#[test]
fn a_used_section_counts_and_an_older_reader_refuses_it() {
    let later = Later { at: today().at, smell: Some(Scalar::ZERO), names: today().names };
    assert_ne!(checksum(&later), checksum(&today()));
    let refusal = Malformed::UnknownSection { record: "Today", tag: 3 };
    assert_eq!(decode::<Today>(&encode(&later)), Err(refusal));
}

#[test]
fn records_and_variants_read_back() {
    assert_eq!(decode(&encode(&Sound::built_in())), Ok(Sound::built_in()));
    let orders =
        vec![Order::Wait, Order::Keep(today()), Order::Go { to: Vec3::ZERO, running: true }];
    assert_eq!(decode(&encode(&orders)), Ok(orders));
}

#[test]
fn a_small_file_cannot_ask_for_a_huge_list() {
    let empty_items = vec![0; 2 * (200 << 20) / size_of::<Sound>()];
    let whole_items = &empty_items[..empty_items.len() & !1];
    assert_eq!(decode::<Vec<Sound>>(whole_items), Err(Malformed::TooLarge));
}

#[test]
fn fields_are_listed_by_path() {
    let listed = fields(&Later { names: vec!["kern".into()], ..Later::default() });
    let listed: Vec<_> = listed.iter().map(|f| format!("{} = {}", f.path, f.value)).collect();
    assert_eq!(listed, ["at = [0, 0, 0]", "smell = none", "names[0] = \"kern\""]);
}
