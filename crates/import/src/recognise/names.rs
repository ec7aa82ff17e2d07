//! What the name of a layer, class, value or property suggests about blocking.

use unicode_normalization::UnicodeNormalization;

/// Names for what blocks, that say nothing of how it looks.
const COLLISION_WORDS: [&str; 5] = ["collision", "collide", "collider", "collidable", "solid"];
const OTHER_WALL_WORDS: [&str; 2] = ["wall", "obstacle"];

/// The longest name that is searched for words. Names are short, and a file may repeat a long one.
const NAME_CHARACTERS: usize = 64;

/// What a name says that a thing is, when it is not a wall name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Meaning {
    /// No game has it block.
    Passable,
    /// It hides nothing, but some games keep people out of it.
    Hazard,
    /// Most games have it block.
    Barrier,
    /// What walls are made of, and floors too.
    Substance,
    Scenery,
}

const MEANINGS: [(Meaning, &str); 5] = [
    (
        Meaning::Passable,
        "air checkpoint climb climbable coin collectable collectible empty gem ladder \
         nocollide nocollision none nonsolid passable pickup powerup rope sensor spawn trigger \
         vine walkable",
    ),
    (
        Meaning::Hazard,
        "acid fire hazard hole lake lava liquid ocean pit pond pool river sea spike stair swamp \
         water waterfall",
    ),
    (
        Meaning::Barrier,
        "barrier block blocked blocker blocking border bound boundary boundaries building cliff \
         fence house impassable platform rock tree",
    ),
    (Meaning::Substance, "brick concrete dirt earth ground metal soil steel stone terrain wood"),
    (
        Meaning::Scenery,
        "above art back backdrop background bg cloud deco decor decoration detail floor light \
         overhead overlay parallax path road roof shadow sky",
    ),
];

/// Words that say which part of a thing is meant, not what it is.
const QUALIFIERS: &str = "a area b bottom c deep end is layer left mid middle object right shallow \
                          start surface tile top zone";

fn is_listed(word: &str, list: &str) -> bool {
    let singular = word.strip_suffix('s');
    list.split(' ').any(|listed| listed == word || Some(listed) == singular)
}

/// The letters of a name, less `is`, `layer` and a plural: `isSolid` gives `solid`.
pub(super) fn stem(name: &str) -> String {
    let letters = name.chars().filter(|character| character.is_alphabetic()).take(24);
    // Japanese and Chinese keyboards give Latin letters at full width.
    let letters = letters.nfkc().collect::<String>().to_ascii_lowercase();
    let word = letters.strip_prefix("is").unwrap_or(&letters);
    let word = word.strip_suffix("layer").unwrap_or(word);
    word.strip_suffix('s').unwrap_or(word).to_owned()
}

fn wall_words() -> impl Iterator<Item = &'static str> {
    COLLISION_WORDS.into_iter().chain(OTHER_WALL_WORDS)
}

/// Whether this is a wall word in any form: `Walls`, `collision_layer 2`, `isSolid`.
pub(crate) fn is_wall_name(name: &str) -> bool {
    let stem = stem(name);
    wall_words().any(|word| word == stem)
}

/// Whether this is a wall name that no layer of art would have.
pub(super) fn is_collision_name(name: &str) -> bool {
    COLLISION_WORDS.contains(&&*stem(name))
}

/// Whether this is one slip of the keyboard from a wall name. Too many words are one from `wall`.
pub(super) fn is_misspelt_wall_name(name: &str) -> bool {
    let stem = stem(name);
    let is_near = |word: &str| word != "wall" && strsim::osa_distance(word, &stem) == 1;
    stem.len() >= 5 && !is_wall_name(name) && wall_words().any(is_near)
}

/// Whether a designer might expect this to be wall: `Wall tops`, `Outer walls`.
pub(super) fn hints_at_walls(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    wall_words().any(|word| name.contains(word))
}

/// Whether this may be a collision layer's name: `Collision boxes`, `collisionMap`.
fn hints_at_collisions(name: &str) -> bool {
    words(name).iter().any(|word| is_collision_name(word))
}

/// Whether a layer of this name often does the job of a collision layer: `Blocked`, `Meta`.
pub(super) fn may_stand_for_collisions(name: &str) -> bool {
    let is_listed =
        |word: &String| is_listed(word, "blocked blocker blocking impassable meta physics");
    hints_at_collisions(name) || words(name).iter().any(is_listed)
}

/// Goes by the last word: a `water_tower` is no water, and `deepWater` is. What blocks only one way
/// has no meaning, so that it is asked about.
pub(super) fn meaning(name: &str) -> Option<Meaning> {
    let words = words(name);
    if words.concat().contains("oneway") {
        return None;
    } else if let Some(at) = words.iter().position(|word| is_wall_name(word)) {
        let is_negated = words[..at].last().is_some_and(|word| is_listed(word, "no non not"));
        return Some(if is_negated { Meaning::Passable } else { Meaning::Barrier });
    }
    let last = words.iter().rfind(|word| !is_listed(word, QUALIFIERS))?;
    MEANINGS.into_iter().find(|(_, list)| is_listed(last, list)).map(|(meaning, _)| meaning)
}

/// The same for a property. Its whole name counts, since `drops_coin` is not a coin.
pub(super) fn property_meaning(name: &str) -> Option<Meaning> {
    meaning(&stem(name))
}

/// The words of `snake_case`, `camelCase` or plain text, in lower case.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut follows_lower_case = false;
    for character in name.chars().take(NAME_CHARACTERS).nfkc() {
        if follows_lower_case && character.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if character.is_alphabetic() { character.to_ascii_lowercase() } else { ' ' });
        follows_lower_case = character.is_lowercase();
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}
