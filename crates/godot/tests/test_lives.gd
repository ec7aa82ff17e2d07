extends "case.gd"
## Nodes that are freed, paused and reparented, and scenes that change.


func alarmed_guard(world, properties = {}):
	var npc = guard(Vector3.ZERO, properties)
	npc.trigger(Vector3(20, 0, 0))
	steps(world, 90)
	expect(npc.get_state(), &"investigating")
	return npc


func test_a_freed_actor_is_removed_and_its_last_noise_still_sounds():
	var world = world_3d()
	var npc = guard(Vector3.ZERO)
	var burglar = thief(Vector3(0, 0, 9))
	var sound = EarwitnessSound.new()
	sound.sound_name = "smash"
	world.step()
	var bottle = add(self, EarwitnessNoiseMaker3D.new(), {sound = sound, actor = burglar})
	var heard = watch(npc.heard)
	bottle.play()
	burglar.make_noise("voice")
	bottle.free()
	burglar.free()
	world.step()
	expect([heard.size(), world.get_actors()], [2, [npc]])


func test_a_handler_may_free_anything():
	var world = world_3d({auto_step = true})
	var npcs = range(3).map(func(index): return guard(Vector3(3 * index, 0, 0)))
	var burglar = thief(Vector3(3, 0, -2))
	var targets = []
	for npc in npcs:
		npc.spotted.connect(
			func(target):
				targets.append(target)
				for other in npcs + [burglar]:
					if is_instance_valid(other) and other != npc:
						other.free()
				expect(npc.get_mind().target, "Thief")
				world.queue_free()
		)
	await frames(30)
	expect([targets.size(), is_instance_valid(world)], [1, false])
	for npc in npcs.filter(is_instance_valid):
		expect([npc.get_state(), npc.is_in_world()], [&"idle", false])


func test_a_handler_may_free_the_world_outright():
	var world = world_3d({auto_step = true})
	var npc = guard(Vector3.ZERO)
	npc.heard.connect(func(_sound, _point): world.free())
	thief(Vector3(0, 0, 5)).make_noise("collision")
	await frames(3)
	expect(is_instance_valid(world), false)


func test_a_reparented_guard_keeps_its_mind_and_makes_no_run_of_it():
	var world = world_3d()
	var npc = alarmed_guard(world)
	var lift = add(self, Node3D.new(), {position = Vector3(0, 0, 30), rotation = Vector3(0, 1, 0)})
	var spawns = events(world, "spawned")
	var before = npc.global_position
	npc.reparent(lift)
	world.step()
	expect_near(npc.global_position, before, 0.1)

	var burglar = thief(Vector3(0, 0, 90))
	world.step()
	var noises = watch(burglar.made_noise)
	burglar.reparent(lift, false)
	world.reparent(lift)
	world.level_root = ^""
	world.step()
	expect([npc.get_state(), spawns.size(), noises], [&"investigating", 1, []])
	expect_near(burglar.get_details().position, burglar.global_position)


func test_nothing_happens_while_the_tree_is_paused():
	var world = world_3d()
	var npc = alarmed_guard(world)
	world.auto_step = true
	get_tree().paused = true
	var before = [world.get_hash(), npc.position]
	await frames(10)
	expect([world.get_hash(), npc.position], before)
	world.step()
	expect(npc.get_state(), &"investigating")
	get_tree().paused = false
	await frames(10)
	expect(world.get_tick() >= 100 and npc.position != before[1])


func test_a_disabled_or_absent_actor_is_out_of_the_world_until_it_is_back():
	var world = world_3d()
	var npc = alarmed_guard(world)
	npc.process_mode = Node.PROCESS_MODE_DISABLED
	steps(world, 2)
	expect(world.get_actors(), [])
	npc.process_mode = Node.PROCESS_MODE_INHERIT
	world.step()
	expect([world.get_actors(), npc.get_state()], [[npc], &"idle"])
	remove_child(npc)
	world.step()
	expect(world.get_actors(), [])
	add_child(npc)
	world.step()
	expect(world.get_actors(), [npc])


func test_a_guard_that_takes_a_freed_ones_name_starts_afresh():
	var world = world_3d()
	alarmed_guard(world).free()
	var next = guard(Vector3(-5, 0, 0))
	steps(world, 2)
	expect([next.has_belief(), next.position], [false, Vector3(-5, 0, 0)])


func test_a_player_that_outlives_a_scene_joins_the_next():
	var scene = Node3D.new()
	for node in [EarwitnessWorld3D.new(), EarwitnessNpc3D.new()]:
		add(scene, node).owner = scene
	var packed = PackedScene.new()
	packed.pack(scene)
	scene.free()
	var player = thief(Vector3(0, 0, -2))
	for visit in 3:
		get_tree().change_scene_to_packed(packed)
		await get_tree().scene_changed
		var npc = get_tree().current_scene.get_child(1)
		var spotted = watch(npc.spotted)
		# The last change is made in the middle of a tick's signals.
		if visit == 2:
			npc.spotted.connect(func(_target): get_tree().change_scene_to_packed(packed))
		await frames(20)
		expect(spotted, [[player, null]])
	get_tree().unload_current_scene()
	expect(player.is_in_world(), false)


func test_two_worlds_each_have_the_nodes_nearest_to_them():
	var members = []
	for room in 2:
		var root = add(self, Node3D.new())
		members.append([add(root, EarwitnessWorld3D.new()), add(root, EarwitnessNpc3D.new())])
	var flat = [add(self, EarwitnessWorld2D.new()), add(self, EarwitnessNpc2D.new())]
	await frames(2)
	for pair in members + [flat]:
		expect(pair[0].get_actors(), [pair[1]])
	members[0][1].reparent(members[1][0])
	await frames(2)
	expect(members.map(func(pair): return pair[0].get_actors().size()), [0, 2])


func test_a_walk_has_its_own_speed_at_any_rate_and_time_scale():
	var tuning = write("user://fifty.toml", "edition = 2\ntick_rate = 50")
	var world = world_3d({auto_step = true, tuning_file = tuning})
	var burglar = thief(Vector3.ZERO)
	for scale in [1.0, 0.25, 3.0]:
		Engine.time_scale = scale
		var speeds = []
		var note = func(_tick): speeds.append(burglar.get_details().speed)
		for frame in 70:
			await get_tree().physics_frame
			burglar.position.x += 1.5 * get_physics_process_delta_time()
			if frame == 10:
				world.stepped.connect(note)
		world.stepped.disconnect(note)
		expect_near(float(speeds.size()), 59 * scale * 50 / 60, 1.0)
		expect_near(Vector2(speeds.min(), speeds.max()), Vector2(1.5, 1.5))
