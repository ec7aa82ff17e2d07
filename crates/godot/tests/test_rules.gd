extends "case.gd"
## Tuning files, resources, and what is said of mistakes.


func sees_at(world, npc, burglar, metres):
	world.step()
	return not npc.would_see(burglar, Vector3(0, 0, -metres)).is_empty()


func test_a_profile_shows_its_base_and_keeps_only_its_changes():
	var profile = EarwitnessProfile.new()
	profile.profile_name = "sniper"
	expect([profile.get("sight/range"), profile.get("hunter/attack/kind")], [18.0, "strike"])
	profile.based_on = "soldier"
	expect(profile.property_get_revert("sight/range"), 35.0)
	profile.set("sight/range", 18)
	profile.set("sight/fov", profile.get("sight/fov"))
	profile.set("hearing/reaction", 1.0)
	profile.set("hearing/enabled", false)
	profile.set("hunter/turn_rate", null)
	profile.set("assists", 3)
	profile.extra_toml = "when.alert.speed = 2"
	ResourceSaver.save(profile, "user://sniper.tres")
	var loaded = ResourceLoader.load("user://sniper.tres", "", ResourceLoader.CACHE_MODE_IGNORE)
	var wanted = [
		'[profiles."sniper"]',
		'base = "soldier"',
		'assists = ["longer_lock", "wider_counter"]',
		"hearing = false",
		"sight.range = 18.0",
		'hunter.turn_rate = "none"',
		"when.alert.speed = 2",
	]
	expect(Array(loaded.to_toml().split("\n")), wanted)
	loaded.duplicate().set("sight/range", 5)
	expect(loaded.get("sight/range"), 18.0)


func test_every_property_of_a_resource_is_a_key_that_a_world_takes():
	var world = world_3d()
	for resource in [EarwitnessProfile.new(), EarwitnessSound.new()]:
		resource.based_on = "from_the_file"
		var count = 0
		for round in 3:
			for property in resource.get_property_list():
				if (
					property.usage & PROPERTY_USAGE_STORAGE == 0
					and property.usage & PROPERTY_USAGE_EDITOR
				):
					var value = (
						true if property.name.ends_with("/enabled") else resource.get(property.name)
					)
					resource.set(property.name, value)
					count += 1
		expect(count > 30)
		resource.based_on = ""
		if resource is EarwitnessProfile:
			resource.set("sight/pan/enabled", false)
			world.profiles.append(resource)
		else:
			world.sounds.append(resource)
	world.step()
	expect(world.get_tick(), 1)


func test_a_resource_builds_on_the_file_and_an_edit_takes_effect_in_play():
	write("user://eyes.toml", "profiles.owl = { base = 'guard', sight.range = 40 }")
	var world = world_3d(
		{tuning_file = write("user://game.toml", "edition = 2\ninclude = ['eyes.toml']")}
	)
	var profile = EarwitnessProfile.new()
	profile.based_on = "owl"
	var npc = guard(Vector3.ZERO, {profile = profile})
	var burglar = thief(Vector3(0, 0, 60))
	expect(sees_at(world, npc, burglar, 30))
	profile.set("sight/range", 10)
	expect(sees_at(world, npc, burglar, 30), false)
	npc.profile = null
	npc.profile_name = "owl"
	expect(sees_at(world, npc, burglar, 30))
	write("user://eyes.toml", "profiles.owl = { base = 'guard', sight.range = 20 }")
	expect(world.rebuild())
	expect(sees_at(world, npc, burglar, 30), false)


func test_a_mistake_in_a_file_is_logged_once_with_its_line_and_can_be_mended():
	var world = world_3d(
		{tuning_file = write("user://bad.toml", "edition = 2\nsounds.bell.rang = 3")}
	)
	steps(world, 3)
	expect_logged(["bad.toml:2"])
	world.tuning_file = ""
	steps(world, 3)
	expect(world.get_tick(), 3)


func test_problems_name_the_node_and_the_cause():
	var world = world_3d()
	expect("open plain" in world.get_problems()[0])
	yard()
	expect(world.get_problems(), PackedStringArray())
	guard(Vector3.ZERO, {profile_name = "gaurd", actor_name = "bob"})
	thief(Vector3.ZERO, {stance = "crouch", actor_name = "bob"})
	add(add(self, CharacterBody3D.new()), EarwitnessNpc3D.new(), {name = "Walker"})
	add(self, EarwitnessDoor3D.new(), {name = "Gate"})
	var wanted = [
		"Guard: There is no profile `gaurd`; did you mean `guard`?",
		"Thief: There is no stance `crouch`; did you mean `crouching`?",
		"Thief: Another actor has its name, so it is called `bob 2`.",
		"Gate: The level has no door `Gate`.",
		"Walker: It would walk away from its body. Set `movement` to Moves Parent or Moved By Game.",
		"Gate: It has no shape. Give it a mesh or a static body as a child.",
	]
	expect(Array(world.get_problems()), wanted)
	get_child(1).set_meta("earwitness_material", "wal")
	expect("unknown material `wal`; did you mean `wall`?" in world.get_problems()[0])


func test_a_bad_node_or_command_is_logged_and_the_rest_go_on():
	var world = world_3d()
	var npc = guard(Vector3.ZERO, {profile_name = "gaurd"})
	var burglar = thief(Vector3(2e7, 0, 0))
	world.give("set_dor", {})
	world.give("alarm", {secnds = 3})
	world.give("teleport", {actor = npc, to = Vector2.ZERO})
	steps(world, 3)
	expect_logged(
		[
			"Thief: (2",
			"did you mean `set_door`?",
			"did you mean `seconds`?",
			"`to` cannot be a Vector2",
			"Guard is left out of the world: unknown_profile. The world has blind_hunter,"
		]
	)
	npc.profile_name = "guard"
	burglar.position.x = 0
	world.step()
	expect(world.get_actors().size(), 2)
