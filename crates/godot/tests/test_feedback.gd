extends "case.gd"
## Meters, previews, cues, explanations and drawing.


func test_the_meter_is_full_where_a_step_is_heard():
	var world = world_3d()
	var npc = guard(Vector3.ZERO)
	var burglar = thief(Vector3(0, 0, 12))
	expect(burglar.get_noise_meter(), {})
	world.step()
	var far = burglar.get_noise_meter(1.5)
	expect([far.is_heard, far.listener], [false, npc])
	expect_near(far.fill, 0.75)
	burglar.teleport(Vector3(0, 0, 7))
	world.step()
	expect(burglar.get_noise_meter(1.5).fill, 1.0)


func test_a_preview_says_who_would_hear_a_lure():
	var world = world_3d()
	var npc = guard(Vector3.ZERO)
	var burglar = thief(Vector3(0, 0, 40), {charges = 1})
	world.step()
	var before = world.get_hash()
	var hearers = func(z):
		var lure = {sound = "collision", owner = burglar, origin = Vector3(0, 0, z), cost = 1}
		return world.preview(burglar, "emit", lure).hearers.map(func(heard): return heard.listener)
	expect([hearers.call(9), hearers.call(35), world.get_hash()], [[npc], [], before])


func test_cues_and_an_explanation_tell_of_a_noise():
	var world = world_3d({haptic_scale = 0.0})
	var npc = guard(Vector3.ZERO, {explained = true})
	var burglar = thief(Vector3(0, 0, 6))
	var cues = watch(world.cue_raised)
	burglar.make_noise("collision")
	steps(world, 30)
	var cue = cues[0][0]
	expect(
		[cue.event, cue.actor, cue.caption.key, cue.haptic.strength],
		[&"noise", burglar, "sound.collision", 0.0]
	)
	expect(cues.any(func(call): return call[0].caption.key == "state.noticed"))
	expect("Heard Thief's collision" in npc.get_explanation())


func test_the_drawing_comes_and_goes_with_its_checkbox():
	var world = world_2d({auto_step = true, debug_draw = true})
	add(self, EarwitnessNpc2D.new())
	await frames(3)
	var drawn = world.get_child(-1, true).mesh.get_aabb()
	# A guard sees 18 m, along +x.
	expect_near(drawn.end.x, 18.0 * 32, 2.0)
	expect(
		world.get_shapes().any(func(shape): return shape.role == &"cone" and shape.form == &"fan")
	)
	world.debug_draw = false
	await frames(3)
	expect(world.get_child(-1, true) is MeshInstance2D, false)
