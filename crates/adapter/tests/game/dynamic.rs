//! Commands and views by name.

use earwitness_adapter::dynamic::{Argument, Field, Vocabulary, command, views};

use super::*;

fn text(text: &str) -> Argument {
    Argument::Text(text.to_owned())
}

fn make(name: &str, given: &[(&str, Argument)]) -> Result<Command, String> {
    let game = game();
    let given: Vec<_> =
        given.iter().map(|(key, value)| ((*key).to_owned(), value.clone())).collect();
    command(name, &given, &game, &mut Vocabulary::of(game.world())).map_err(|why| why.to_string())
}

#[test]
fn every_command_can_be_made_by_following_its_errors() {
    let candidates = [
        text("alert"),
        Argument::Flag(true),
        Argument::Whole(1),
        Argument::Point([1.0, 0.0, 2.0]),
        Argument::List(vec![text("a")]),
        Argument::List(vec![Argument::Whole(1), Argument::Whole(2)]),
    ];
    for &kind in CommandKind::ALL {
        let mut given = Vec::new();
        while let Err(why) = make(kind.name(), &given) {
            let key: &str = why.split('`').nth(3).unwrap().to_owned().leak();
            let fits = |value: &&Argument| {
                let tried = make(kind.name(), &[&given[..], &[(key, (*value).clone())]].concat());
                !tried.is_err_and(|why| why.contains(&format!("`{key}`")))
            };
            let value = candidates.iter().find(fits).unwrap_or_else(|| panic!("{why}"));
            given.push((key, value.clone()));
        }
        assert_eq!(make(kind.name(), &given).unwrap().kind(), kind);
    }
}

#[test]
fn a_spawn_by_name_comes_back_as_the_same_view() {
    let mut game = game();
    let mut words = Vocabulary::of(game.world());
    let names = [
        ("profile", "guard"),
        ("faction", "rats"),
        ("squad", "nest"),
        ("stance", "prone"),
        ("disguise", "npc"),
    ];
    let mut given = names.map(|(key, name)| (key.to_owned(), text(name))).to_vec();
    given.push(("actor".to_owned(), text("rat")));
    given.push(("at".to_owned(), Argument::Point([1.0, 0.0, 2.0])));
    game.queue(command("spawn", &given, &game, &mut words).unwrap());
    game.step(None);
    let view = views::actor(game.world().actor(ActorId::named("rat")).unwrap());
    for (key, name) in names {
        let Some(&Field::Name(id)) = view.get(key) else { panic!("{key}") };
        assert_eq!(words.name(id), name);
    }
    assert_eq!(view.get("position"), Some(&Field::Point(Vec3::ground(1, 2))));
    assert_eq!((words.name(12), words.id("#12")), ("#12".to_owned(), 12));
}

#[test]
fn a_mistake_names_the_command_and_the_argument() {
    let why = |name, given: &[_]| make(name, given).unwrap_err();
    assert_eq!(why("alram", &[]), "there is no command `alram`; did you mean `alarm`?");
    assert_eq!(
        why("alarm", &[("secnds", Argument::Whole(3))]),
        "the command `alarm` has no argument `secnds`; did you mean `seconds`?"
    );
    assert_eq!(
        why("remove", &[("acter", text("thief"))]),
        "the command `remove` has no argument `acter`; did you mean `actor`?"
    );
    assert_eq!(
        why("alarm", &[("seconds", Argument::Number(f64::NAN))]),
        "the command `alarm` needs `seconds` to be a finite number"
    );
}

#[test]
fn an_explanation_keeps_up_for_longer_than_it_keeps_reasons() {
    let guard = ActorId::named("guard");
    let mut game = game();
    assert_eq!(game.explanation(guard, 1.into()), None);
    game.explain(Tracing::Only(guard));
    let snapshot = game.snapshot().unwrap();
    for _ in 0..900 {
        game.extend(
            (0..10).map(|z| Emit::new(SoundId::named("voice")).at(Vec3::ground(400, z)).into()),
        );
        game.step(None);
    }
    let count = |game: &Game, seconds: i32| {
        game.explanation(guard, seconds.into()).unwrap().matches("voice").count()
    };
    assert_eq!(count(&game, 0), 10);
    assert!((4_000..9_000).contains(&count(&game, 60)));
    game.restore(&snapshot).unwrap();
    assert_eq!(count(&game, 60), 0);
}
