extends "case.gd"
## What a released add-on had. Users' scripts call it, and their scenes store its properties, but
## only those that differ from their defaults.


static func members():
	var found = []
	for kind in ClassDB.get_class_list():
		if not kind.begins_with("Earwitness"):
			continue
		found.append("%s extends %s" % [kind, ClassDB.get_parent_class(kind)])
		for property in ClassDB.class_get_property_list(kind, true):
			if property.usage & PROPERTY_USAGE_STORAGE:
				var default = ClassDB.class_get_property_default_value(kind, property.name)
				var words = [kind, property.name, type_string(property.type), var_to_str(default)]
				found.append("%s.%s: %s = %s" % words)
		var calls = ClassDB.class_get_method_list(kind, true)
		for it in calls + ClassDB.class_get_signal_list(kind, true):
			var start = "%s.%s" % [kind, it.name]
			found.append("%s -> %s" % [start, type_string(it.return.type)])
			for index in it.args.size():
				found.append("%s(%d: %s)" % [start, index, type_string(it.args[index].type)])
	return found


func test_no_released_member_or_default_is_gone():
	var found = members()
	var released = Array(FileAccess.get_file_as_string("released.txt").split("\n", false))
	expect(released.size() > 100)
	expect(released.filter(func(line): return line not in found), [])
