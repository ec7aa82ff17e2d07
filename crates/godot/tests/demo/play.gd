extends SceneTree
## Plays the demo by its keys: first carelessly, and then well. It prints each run's replay and
## checksum. Given a folder, it saves pictures there.

var game
var captions = {}
var is_good = true


func _initialize():
	RenderingServer.render_loop_enabled = false
	await begin()
	await press("use", [Vector2(5, 13.2)])
	Input.action_press("run")
	await walk([Vector2(5, 9.5), Vector2(12, 9.5)])
	check(game.hud.meter.value > 0.9, "the meter does not show a run")
	Input.action_release("run")
	await wait(func(): return game.get_node("Watchman").get_state() == &"locked")
	await picture("caught")
	await wait(func(): return not game.verdict.is_empty())
	finish("Caught!")

	await begin()
	await press("crouch")
	await press("use", [Vector2(5, 13.2)])
	await walk([Vector2(5, 11), Vector2(2.2, 8), Vector2(2.2, 1), Vector2(8.5, 0.8)])
	var watchman = game.get_node("Watchman")
	await wait(func(): return watchman.position.z < 2)
	await wait(func(): return watchman.position.z > 5)
	await picture("sneak")
	await press("use", [Vector2(9.5, 2), Vector2(13, 2)])
	await press("use", [Vector2(15, 2)])
	await press("throw", [Vector2(15, 2.6)])
	await walk([Vector2(15.6, 0.7)])
	var sentry = game.get_node("Sentry")
	await wait(func(): return sentry.position.z > 8)
	await picture("lure")
	await walk([Vector2(15.6, 5.2), Vector2(17.4, 5.2), Vector2(21.2, 2)])
	await picture("won")
	check("[glass smashes]" in captions and game.player.actor.charges == 2, "no bottle was thrown")
	finish("The idol is yours.")
	quit(0 if is_good else 1)


func begin():
	change_scene_to_file("res://main.tscn")
	await scene_changed
	game = current_scene
	await physics_frame


func finish(verdict):
	check(
		game.verdict == verdict, "the verdict is `%s`, at %s" % [game.verdict, game.player.position]
	)
	print("played ", game.world.get_checksum(), " ", game.world.get_replay_file())
	game.world.record_replay = false


func check(is_so, problem):
	if not is_so:
		is_good = false
		push_error(problem)


func wait(is_time):
	for frame in 2400:
		if is_time.call() or not game.verdict.is_empty():
			return
		await physics_frame
		captions.merge(game.hud.captions)
	check(false, "it waited in vain, at %s" % game.player.position)


func walk(points):
	for point in points:
		await wait(steer.bind(point))
	steer(Vector2(game.player.position.x, game.player.position.z))


## Holds the keys towards a point, and says whether the player is there.
func steer(point):
	var way = point - Vector2(game.player.position.x, game.player.position.z)
	var stick = way.normalized() if way.length() > 0.1 else Vector2.ZERO
	var strengths = {left = -stick.x, right = stick.x, up = -stick.y, down = stick.y}
	for action in strengths:
		Input.action_release(action)
		if strengths[action] > 0:
			Input.action_press(action, strengths[action])
	return stick == Vector2.ZERO


func press(action, after_walking_to = []):
	await walk(after_walking_to)
	await process_frame
	Input.action_press(action)
	await physics_frame
	await process_frame
	Input.action_release(action)


func picture(title):
	for folder in OS.get_cmdline_user_args():
		RenderingServer.force_draw()
		root.get_texture().get_image().save_png(folder.path_join(title + ".png"))
