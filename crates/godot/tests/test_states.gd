extends "case.gd"
## Rollback, saved games, replays and clients.

var world
var npc
var burglar
var door


func set_up(properties = {}):
	var scene = add(self, Node3D.new())
	box(scene, Vector3(0, -0.5, 0), Vector3(16, 1, 12))
	door = add(scene, EarwitnessDoor3D.new(), {name = "Door"})
	box(door, Vector3(0, 1, -4), Vector3(2, 2, 0.2))
	world = add(scene, EarwitnessWorld3D.new(), {auto_step = false}.merged(properties))
	npc = add(scene, EarwitnessNpc3D.new(), {name = "Guard", position = Vector3(-5, 0, 0)})
	burglar = add(scene, EarwitnessActor3D.new(), {name = "Thief", charges = 2})
	return scene


## One tick of a game whose inputs follow from the tick and from `daring`.
func play(daring = false):
	var tick = world.get_tick()
	burglar.position = Vector3(4, 0, 3 * sin(tick / 40.0))
	burglar.rotation.y = tick / 50.0
	if tick == 70:
		burglar.stance = "crouching"
		burglar.light_override = 0.5
		burglar.throw_distraction("collision", Vector3(-5, 0, 5))
	if tick == 80 and daring:
		door.open = true
	world.step()
	return world.get_hash()


func hashes(count, daring = false):
	return range(count).map(func(_tick): return play(daring))


func test_ticks_that_are_run_again_have_the_same_hashes():
	set_up()
	hashes(60)
	var snapshot = world.take_snapshot()
	var first = hashes(120)
	expect([burglar.charges, npc.position != Vector3(-5, 0, 0)], [1, true])
	for daring in [true, false]:
		burglar.light_override = -1
		expect(world.restore(snapshot))
		expect([burglar.charges, burglar.stance, door.open], [2, &"standing", false])
		expect(world.get_difference(snapshot), "")
		expect(hashes(120, daring) == first, not daring)
	expect("tick" in world.get_difference(snapshot))
	world.fill_snapshot(snapshot)
	expect(snapshot.get_tick(), 180)


func test_a_game_that_rolls_back_leaves_one_replay_of_what_stood():
	var scene = set_up({record_replay = true})
	var snapshot = EarwitnessSnapshot.new()
	for turn in 20:
		world.fill_snapshot(snapshot)
		hashes(12, true)
		world.restore(snapshot)
		hashes(10)
	var file = world.get_replay_file()
	var checksum = world.get_checksum()
	scene.free()
	var report = earwitness(["replay", file, "--json"])
	expect(
		[
			checksum in report,
			'"actor": "Guard"' in report,
			'"door"' in report.replace('"door": null', "")
		],
		[true, true, false]
	)


func test_a_new_profile_starts_a_new_replay_and_minds_carry_on():
	var scene = set_up({record_replay = true, replay_path = "user://replays/late.replay"})
	hashes(150)
	var files = [world.get_replay_file()]
	var snapshot = world.take_snapshot()
	var late = add(
		scene,
		EarwitnessNpc3D.new(),
		{profile = EarwitnessProfile.new(), position = Vector3(7, 0, 5)}
	)
	hashes(5)
	files.append(world.get_replay_file())
	expect([late.is_in_world(), npc.has_belief(), files[0] != files[1]], [true, true, true])
	world.record_replay = false
	expect(world.restore(snapshot))
	expect(world.get_tick(), 150)
	for file in files:
		earwitness(["replay", file, "--quiet"])


func test_a_replay_that_cannot_be_written_does_not_stop_the_game():
	write("user://not_a_folder", "")
	set_up({record_replay = true, replay_path = "user://not_a_folder/a.replay"})
	hashes(5)
	expect(world.get_tick(), 5)
	expect_logged(["the replay cannot be written"])


func test_a_saved_game_loads_into_a_fresh_scene():
	var scene = set_up()
	hashes(150, true)
	var saved = world.save_game()
	var at = npc.position
	var rest = hashes(60)
	scene.free()

	scene = set_up()
	var dead = add(scene, EarwitnessNpc3D.new(), {name = "Dead"})
	expect(world.load_game(saved.slice(1)), false)
	expect_logged(["cannot be loaded"])
	expect(world.load_game(saved))
	expect_near(npc.position, at)
	expect([door.open, burglar.stance, burglar.charges], [true, &"crouching", 1])
	burglar.light_override = 0.5
	expect(hashes(60), rest)
	expect(dead.is_in_world(), false)


func test_a_client_has_the_servers_signals_and_beliefs():
	set_up()
	var client = {world = world, npc = npc, door = door}
	set_up()
	var states = [watch(npc.state_changed), watch(client.npc.state_changed)]
	hashes(2)
	expect(client.world.apply_broadcast(world.get_broadcast()), ERR_SKIP)
	expect(client.world.apply_broadcast(world.get_briefing()), OK)
	for tick in 150:
		play(true)
		expect(client.world.apply_broadcast(world.get_broadcast()), OK)
	expect(client.world.apply_broadcast(world.get_broadcast()), ERR_ALREADY_EXISTS)
	expect(client.world.apply_broadcast([1, 2, 3]), ERR_INVALID_DATA)
	expect([states[1].size() > 1, states[1], client.door.open], [true, states[0], true])
	expect([client.npc.get_state(), client.npc.get_belief()], [npc.get_state(), npc.get_belief()])


func test_threads_and_a_subscription_change_nothing():
	var scene = set_up()
	var wanted = hashes(100)
	scene.free()
	set_up({threads = 3})
	world.subscribe(["state"])
	var all = watch(world.event_occurred)
	expect(hashes(100), wanted)
	expect(not all.is_empty() and all.all(func(call): return call[0].event == &"state"))
