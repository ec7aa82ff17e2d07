extends "case.gd"
## Kern and Tavi, with Tavi moved by a script. The program's own run says what must happen.

const SCENARIO = "res://kern-tavi.toml"
const LAST_TICK = 325
## Each walk's first and last tick, and where it ends.
const WALKS = [
	[26, 68, Vector2(8.5, 9.5)], [75, 129, Vector2(11.4, 10.6)], [186, 214, Vector2(8.6, 8.2)]
]


func test_in_3d():
	var world = add(self, EarwitnessWorld3D.new(), {tuning_file = SCENARIO})
	var kern = add(self, EarwitnessNpc3D.new(), {actor_name = "kern"})
	var tavi = add(self, EarwitnessActor3D.new(), {actor_name = "tavi"})
	await play(world, kern, tavi, func(point): return Vector3(point.x, 0, point.y))


func test_in_2d():
	var world = add(self, EarwitnessWorld2D.new(), {tuning_file = SCENARIO, pixels_per_metre = 48})
	var kern = add(self, EarwitnessNpc2D.new(), {actor_name = "kern"})
	var tavi = add(self, EarwitnessActor2D.new(), {actor_name = "tavi"})
	await play(world, kern, tavi, func(point): return point * 48)


func play(world, kern, tavi, in_scene):
	Engine.physics_ticks_per_second = 50
	var seen = []
	world.event_occurred.connect(func(event): seen.append(summary(event)))
	var states = watch(kern.state_changed)
	var counters = watch(kern.countered)
	while world.get_tick() <= LAST_TICK:
		await get_tree().physics_frame
		var tick = world.get_tick()
		if tick > 0:
			tavi.position = in_scene.call(tavi_at(tick))
		if tick == 68:
			world.give(
				"emit", {sound = "sword", owner = tavi, origin = in_scene.call(Vector2(8.5, 8.5))}
			)
		if tick == 214:
			kern.take_damage(tavi)

	var wanted = []
	for line in earwitness(["run", ProjectSettings.globalize_path(SCENARIO), "--json"]).split(
		"\n", false
	):
		wanted.append(summary(JSON.parse_string(line)))
	wanted.pop_back()
	expect(seen, wanted)
	expect(states.size(), wanted.filter(func(line): return " state " in line).size())
	expect(counters, [[tavi, null]])
	expect([kern.profile_name, tavi.stride], [&"elemental", tavi.get_details().footsteps.stride])
	expect_near(kern.position, in_scene.call(Vector2(4, 2.5)))


func tavi_at(tick):
	var at = Vector2(5.5, 9.5)
	for walk in WALKS:
		at = at.lerp(walk[2], clampf(inverse_lerp(walk[0], walk[1], tick), 0, 1))
	return at


func summary(event):
	return "%d %s %s" % [event.tick, event.event, event.get("state", event.get("sound", ""))]
