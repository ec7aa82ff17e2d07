extends "case.gd"
## Every command, and the methods and signals that no other test has a scene for.

const AT = Vector3(1, 0, 1)
const COMMANDS = {
	spawn = {actor = "rat", at = AT, profile = "dog", keys = ["brass"]},
	pose = {actor = "rat", at = AT, speed = 2},
	emit = {sound = "voice", origin = AT},
	damage = {target = "rat"},
	trigger = {actor = "rat", point = AT},
	teleport = {actor = "rat", to = AT},
	set_stance = {actor = "rat", stance = "prone"},
	set_equipment = {actor = "rat", equipment = ["armour"]},
	set_faction = {actor = "rat", faction = "vermin"},
	set_squad = {actor = "rat", squad = "nest"},
	set_profile = {actor = "rat", profile = "guard"},
	set_senses = {actor = "rat", on = true},
	set_patrol = {actor = "rat"},
	set_charges = {actor = "rat", charges = 2},
	stop_noise = {noise = 1},
	stop_sound = {sound = "voice"},
	set_alert = {actor = "rat", alert = "danger"},
	forget = {actor = "rat", piece = 0},
	forget_all = {actor = "rat"},
	searched = {actor = "rat"},
	out_of_place = {object = "vase", at = AT},
	in_place = {object = "vase"},
	set_door = {door = "gate", open = true},
	set_lamp = {lamp = "torch", on = true},
	set_cell = {cell = Vector2i(1, 1), material = "wall"},
	set_footsteps = {actor = "rat", stride = 0.2},
	set_lock = {door = "gate", locked = true},
	set_keys = {actor = "rat", keys = []},
	use_door = {actor = "rat", door = "gate", open = true},
	hide = {actor = "rat"},
	alarm = {seconds = 5},
	out_of_place_as = {object = 7, at = AT, alert = "alert"},
	move_lamp = {lamp = "torch", to = AT},
	carry = {object = 7, carrier = "rat"},
	set_disguise = {actor = "rat", disguise = "npc"},
	set_broken = {piece = "pane", broken = true},
	remove = {actor = "rat"},
}


func test_every_command_is_in_the_replay():
	var world = world_3d({record_replay = true})
	# This level has no doors or lamps, and the world's word on that is not under test.
	world.subscribe(Array(world.get_event_names()).filter(func(kind): return kind != "rejected"))
	for command in world.get_command_names():
		world.give(command, COMMANDS[command])
	world.step()
	expect(COMMANDS.size(), world.get_command_names().size())
	var file = world.get_replay_file()
	world.free()
	expect('"command": "set_broken"' in earwitness(["replay", file, "--json"]))


func test_every_method_and_signal_is_used_by_a_test():
	var files = Array(DirAccess.get_files_at("res://")).filter(
		func(file): return file.match("test_*.gd")
	)
	var code = "".join(files.map(func(file): return FileAccess.get_file_as_string("res://" + file)))
	for kind in Array(ClassDB.get_class_list()).filter(func(it): return it.match("Earwitness*D")):
		var properties = ClassDB.class_get_property_list(kind, true).map(func(it): return it.name)
		for member in (
			ClassDB.class_get_method_list(kind, true) + ClassDB.class_get_signal_list(kind, true)
		):
			if member.name.trim_prefix("get_").trim_prefix("set_") not in properties:
				expect(
					(
						RegEx.create_from_string("\\.%s\\b" % member.name).search(code) != null
						or member.name
					)
				)


func test_a_guard_spots_strikes_and_loses_a_thief():
	var tuning = "edition = 2\nplaces.exit.at = [3, 1]\ngame.lives = 3"
	var world = world_3d({tuning_file = write("user://exit.toml", tuning)})
	var npc = guard(Vector3.ZERO, {profile_name = "soldier"})
	var burglar = thief(Vector3(0, 0, -9))
	var told = (
		[npc.glimpsed, npc.alert_changed, npc.attacked, npc.hit, burglar.was_hit, npc.lost_sight]
		. map(watch)
	)
	while told[2].is_empty() and world.get_tick() < 600:
		world.step()
	expect(
		[npc.get_target(), npc.get_awareness_of(burglar), npc.get_alert()],
		[burglar, 1.0, told[1][-1][0]]
	)
	expect([npc.would_hit(burglar.position), npc.would_hit(Vector3(9, 0, 0))], [true, false])
	steps(world, 20)
	burglar.teleport(Vector3(0, 0, 90))
	steps(world, 20)
	expect(
		[0, 3, 4, 5].map(func(index): return told[index][0][0]), [burglar, burglar, npc, burglar]
	)
	expect([world.get_actor(npc).profile, world.get_mind("Guard").target], [&"soldier", null])
	expect([world.get_relation("npc", "player"), world.get_tick_rate()], [&"hostile", 60])
	expect([world.get_place("exit"), world.get_game_settings()], [Vector3(3, 0, 1), "lives = 3\n"])


func test_a_mind_can_be_told_what_to_think():
	var world = world_3d()
	var profile = EarwitnessProfile.new()
	profile.set("hunter/enabled", false)
	var npc = guard(Vector3.ZERO, {profile = profile})
	for forget in [npc.forget_all, npc.report_searched]:
		npc.trigger(AT, "disturbed")
		world.step()
		expect(npc.get_belief(), AT)
		forget.call()
		world.step()
		expect(npc.has_belief(), false)
	npc.set_alert("danger")
	world.step()
	expect(npc.get_alert(), &"danger")


func test_a_disguise_a_body_and_a_hiding_place():
	box(self, Vector3(0, -0.5, 0), Vector3(12, 1, 24))
	var world = world_3d()
	var npc = guard(Vector3.ZERO)
	var burglar = thief(Vector3(0, 0, -9), {disguise = "npc"})
	var mate = guard(Vector3(0, 0, -4))
	var locker = add(self, EarwitnessHidingPlace3D.new(), {position = Vector3(0, 0, 4)})
	var told = [npc.discovered, npc.unmasked, npc.decided, burglar.was_found].map(watch)
	world.step()
	expect(
		[9, 1].map(func(z): return npc.judge_disguise(burglar, Vector3(0, 0, -z))),
		[&"fooled", &"close"]
	)
	mate.has_senses = false
	burglar.teleport(Vector3(0, 0, -1))
	steps(world, 15)
	expect([told[0][0][0], told[1][0][0]], [&"takedown", burglar])
	burglar.teleport(locker.position)
	burglar.hide_in(locker)
	npc.trigger(locker.position, "danger")
	steps(world, 1800)
	expect(
		[told[2].any(func(call): return call[0] == &"check_hiding_place"), told[3]],
		[true, [[npc, null]]]
	)


func test_a_machine_masks_until_it_is_stopped():
	box(self, Vector3(0, -0.5, 0), Vector3(8, 1, 8))
	box(self, Vector3(6, -0.5, 0), Vector3(4, 1, 8)).set_meta("earwitness_material", "gravel")
	var world = world_3d()
	world.materials.append(material({material_name = "gravel", loudness = 2.0}))
	var hum = EarwitnessSound.new()
	hum.sound_name = "hum"
	hum.set("masks", true)
	hum.set("lifetime", 60)
	var machine = add(self, EarwitnessNoiseMaker3D.new(), {sound = hum, autoplay = true})
	var burglar = thief(Vector3.ZERO)
	steps(world, 2)
	var window = world.get_surroundings().masking[0]
	expect([window.sound, world.get_noise_cue(window.noise).icon], [&"hum", &"masking"])
	expect(
		world.get_sound_field(window.noise).distances.any(func(it): return it != null and it < 1)
	)
	expect_near(burglar.get_surface_ahead(Vector3(7, 0, 0)).distance, 4.0, 0.2)
	machine.stop()
	world.step()
	expect(world.get_surroundings().noises, [])


func test_fixtures_tell_of_their_changes():
	var world = world_3d()
	var fixtures = [EarwitnessDoor3D, EarwitnessPiece3D, EarwitnessLamp3D].map(
		func(kind): return add(self, kind.new())
	)
	box(fixtures[0], Vector3.ZERO, Vector3.ONE)
	box(fixtures[1], Vector3.RIGHT, Vector3.ONE)
	var told = [fixtures[0].lock_changed, fixtures[1].broken_changed, fixtures[2].switched].map(
		watch
	)
	world.step()
	fixtures[0].locked = true
	fixtures[1].broken = true
	fixtures[2].lit = false
	world.step()
	expect(told, [[[true, null]], [[true, null]], [[false, null]]])
