@tool
extends EditorPlugin
## Uses the add-on in the editor, on the demo's scene. Given a folder, it saves pictures there.

var is_good = true


func _enter_tree():
	await pause()
	while EditorInterface.get_resource_filesystem().is_scanning():
		await pause()
	EditorInterface.open_scene_from_path("res://main.tscn")
	await pause()
	var scene = EditorInterface.get_edited_scene_root()
	check(warnings() == "", "the demo has warnings: " + warnings())

	var watchman = scene.get_node("Watchman")
	await edit(watchman, "profile_name", &"gaurd")
	check("did you mean `guard`?" in warnings(), "a wrong profile has no warning")
	await picture("warning", watchman)
	await edit(watchman, "profile", EarwitnessProfile.new())
	check(warnings() == "", "the warning stays")
	await picture("profile", watchman.profile)

	scene.get_node("World").bake_button.call()
	await pause()
	EditorInterface.save_scene_as("res://main.tscn", false)
	check("EarwitnessBake" in FileAccess.get_file_as_string("res://main.tscn"), "no bake was saved")
	await edit(scene.get_node("Building/Table"), "position", Vector3(18, 0.45, 9))
	check("Press Bake Level" in warnings(), "an old bake has no warning")
	await picture("world", scene.get_node("World"))

	for kind in Array(ClassDB.get_class_list()).filter(has_help):
		EditorInterface.get_script_editor().goto_help("class_name:" + kind)
		await get_tree().process_frame
		await get_tree().process_frame
		var page = help_page(kind)
		check(
			page.length() > 200 and "no description" not in page, "%s lacks help: %s" % [kind, page]
		)
	await picture("help", null)
	print("the editor's checks ", "pass" if is_good else "fail")
	get_tree().quit(0 if is_good else 1)


func has_help(kind):
	return (
		kind.begins_with("Earwitness")
		and not kind.ends_with("Plugin")
		and kind != "EarwitnessTicker"
	)


func help_page(kind):
	var pages = EditorInterface.get_script_editor().find_children("*", "RichTextLabel", true, false)
	var texts = pages.map(func(label): return label.get_parsed_text())
	return "".join(texts.filter(func(text): return kind in text.get_slice("\n", 0)))


## Every tooltip of a warning sign in the scene dock.
func warnings():
	var text = ""
	for dock in get_tree().root.find_children("*", "SceneTreeEditor", true, false):
		var item = dock.find_children("*", "Tree", false, false)[0].get_root()
		while item:
			for button in item.get_button_count(0):
				var tip = item.get_button_tooltip_text(0, button)
				text += tip.replace("\n", " ") if "warning" in tip else ""
			item = item.get_next_in_tree()
	return RegEx.create_from_string(" +").sub(text, " ", true)


func edit(node, property, value):
	get_undo_redo().create_action("Set " + property)
	get_undo_redo().add_do_property(node, property, value)
	get_undo_redo().commit_action()
	await pause()


func pause():
	for frame in 15:
		await get_tree().create_timer(0.1).timeout


func check(is_so, problem):
	if not is_so:
		is_good = false
		push_error(problem)


func picture(title, inspected):
	for folder in OS.get_cmdline_user_args():
		if inspected:
			EditorInterface.inspect_object(inspected)
		await pause()
		get_viewport().get_texture().get_image().save_png(folder.path_join(title + ".png"))
