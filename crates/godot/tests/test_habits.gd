extends "case.gd"
## What Godot games commonly do with their nodes.


func scripted(node):
	var script = GDScript.new()
	script.source_code = "extends %s\nvar calls = 0\n" % node.get_class()
	for method in ["_enter_tree()", "_exit_tree()", "_ready()", "_physics_process(_delta)"]:
		script.source_code += "func %s: calls += 1\n" % method
	script.reload()
	node.set_script(script)
	return node


func test_a_script_on_a_node_may_have_callbacks_of_its_own():
	var world = add(self, scripted(EarwitnessWorld3D.new()))
	var npc = add(self, scripted(EarwitnessNpc3D.new()))
	var door = add(self, scripted(EarwitnessDoor3D.new()), {open = true})
	add(self, scripted(EarwitnessNoiseMaker3D.new()), {autoplay = true})
	await frames(30)
	expect([npc.has_belief(), door.visible, world.calls > 30], [true, false, true])
	npc.free()
	await frames(2)
	expect(world.get_actors(), [])


func test_a_duplicate_of_a_world_steps_once_a_frame():
	var scene = add(self, Node3D.new())
	add(scene, EarwitnessWorld3D.new(), {name = "World"})
	await frames(2)
	var copy = add(self, scene.duplicate()).get_node("World")
	await frames(10)
	expect(copy.get_tick(), 10)


func test_a_scene_loads_on_a_thread():
	var npc = EarwitnessNpc3D.new()
	npc.profile = EarwitnessProfile.new()
	npc.profile.set("sight/range", 7)
	var packed = PackedScene.new()
	packed.pack(npc)
	npc.free()
	ResourceSaver.save(packed, "user://threaded.tscn")
	var thread = Thread.new()
	thread.start(func(): return load("user://threaded.tscn").instantiate())
	npc = add(self, thread.wait_to_finish())
	world_3d().step()
	expect([npc.is_in_world(), npc.profile.get("sight/range")], [true, 7.0])


func test_a_removed_actor_stays_out_through_rollback_and_new_rules():
	var world = world_3d()
	var npc = guard(Vector3.ZERO)
	world.step()
	var before = world.take_snapshot()
	world.give("remove", {actor = npc})
	world.step()
	var after = world.take_snapshot()
	add(self, EarwitnessLamp3D.new())
	var late = thief(Vector3.ONE)
	for row in [[after, false], [before, true], [after, false]]:
		world.restore(row[0])
		world.step()
		expect([npc.is_in_world(), late.is_in_world()], [row[1], true])


func test_a_bad_fixture_keeps_no_other_out():
	rectangle(self, Vector2.ZERO, Vector2(32, 32))
	var world = world_2d()
	world.step()
	var patrol = add(self, EarwitnessPatrol2D.new())
	add(self, EarwitnessLamp2D.new(), {position = Vector2(64, 0)})
	steps(world, 2)
	expect_logged(["leaves out something new"])
	add(self, EarwitnessDoor2D.new(), {position = Vector2(200, 8)})
	expect([world.get_level().lamps.size(), world.get_level().doors.size()], [1, 1])
	add(patrol, Marker2D.new(), {position = Vector2(100, 0)})
	expect(world.rebuild())


func test_a_fixture_that_takes_a_freed_ones_name_is_read_afresh():
	var world = world_3d({ambient_light = 0.0})
	for radius in [1, 10]:
		var lamp = add(self, EarwitnessLamp3D.new(), {name = "Flare", radius = radius})
		world.step()
		expect(world.get_spot(Vector3(5, 0, 0)).light > 0, radius > 5)
		lamp.free()
		world.step()


func test_a_mirrored_sprite_turns_as_any_other():
	var world = world_2d()
	var npc = add(self, EarwitnessNpc2D.new(), {scale = Vector2(-1, 1)})
	world.step()
	npc.trigger(Vector2(0, 320))
	steps(world, 90)
	expect_near(npc.get_facing(), Vector2.DOWN)
	expect_near(npc.global_transform.x, Vector2.DOWN)
	expect(npc.global_transform.determinant(), -1.0)


func test_a_guard_may_be_scaled_to_nothing_for_a_while():
	var world = world_3d()
	var npc = guard(Vector3.ZERO)
	npc.trigger(Vector3(20, 0, 0))
	world.step()
	npc.scale = Vector3.ZERO
	steps(world, 30)
	npc.scale = Vector3.ONE
	steps(world, 90)
	expect_near(-npc.basis.z, Vector3.RIGHT)


func test_platforms_and_plain_players_are_no_walls():
	var platform = add(self, AnimatableBody3D.new())
	add(platform, CollisionShape3D.new(), {shape = BoxShape3D.new()})
	var player = add(self, Node3D.new())
	add(player, MeshInstance3D.new(), {mesh = BoxMesh.new()})
	add(player, EarwitnessActor3D.new(), {position = Vector3.DOWN})
	expect(world_3d().get_level().bounds, null)


func test_a_fight_logs_no_errors():
	var world = world_3d()
	var npcs = [guard(Vector3.ZERO), guard(Vector3(0, 0, 50))]
	var shooter = add(self, CharacterBody3D.new(), {position = Vector3(0, 0, 90)})
	var actor = add(add(shooter, Node3D.new()), EarwitnessActor3D.new())
	var bullet = add(
		self, EarwitnessNoiseMaker3D.new(), {actor = shooter, position = Vector3.RIGHT}
	)
	var noises = watch(actor.made_noise)
	world.step()
	bullet.play()
	npcs[0].take_damage(bullet)
	npcs[1].take_damage(shooter)
	npcs[1].free()
	world.step()
	expect(
		[npcs[0].get_alert(), npcs[0].get_belief(), noises.size()], [&"danger", Vector3.RIGHT, 1]
	)
	shooter.free()
	expect(bullet.actor, null)


func test_a_question_before_the_level_is_made_does_not_lose_it():
	var world = world_2d()
	world.subscribe(["state"])
	expect(world.get_spot(Vector2.ZERO).cell, null)
	rectangle(self, Vector2.ZERO, Vector2(32, 32))
	add(self, EarwitnessDoor2D.new(), {position = Vector2(40, 8)})
	var all = watch(world.event_occurred)
	add(self, EarwitnessActor2D.new(), {position = Vector2(90, 0)})
	world.step()
	expect(
		[world.get_spot(Vector2.ONE).surface, world.get_level().doors.size(), all], [&"wall", 1, []]
	)
