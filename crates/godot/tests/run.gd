extends SceneTree
## Runs each `test_` method of each `test_*.gd`, or those whose names hold the first argument.


func _initialize():
	var errors = preload("log.gd").new()
	OS.add_logger(errors)
	await process_frame
	var only = "".join(OS.get_cmdline_user_args())
	var counts = {true: 0, false: 0}
	for file in DirAccess.get_files_at("res://"):
		if not file.match("test_*.gd"):
			continue
		var script = load("res://" + file)
		if not script.can_instantiate():
			counts[false] += 1
			continue
		for method in script.get_script_method_list():
			if method.name.begins_with("test_") and (only.is_empty() or only in file + method.name):
				var has_passed = await run(script, method.name, errors)
				print("ok " if has_passed else "FAILED ", file, " ", method.name)
				counts[has_passed] += 1
	print("%d passed, %d failed" % [counts[true], counts[false]])
	quit(0 if counts[true] > 0 and counts[false] == 0 else 1)


## A test fails if anything is logged that it did not expect: a failed check, or a script's error.
func run(script, method, errors):
	var test = script.new()
	test.errors = errors
	root.add_child(test)
	await test.call(method)
	test.free()
	paused = false
	Engine.time_scale = 1.0
	Engine.physics_ticks_per_second = 60
	await process_frame
	return errors.take().is_empty()
