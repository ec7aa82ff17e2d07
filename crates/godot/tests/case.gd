extends Node
## What the tests build their scenes with. A test is the root of its scene.

var errors


func expect(found, wanted = true):
	if typeof(found) == TYPE_FLOAT and is_equal_approx(found, wanted):
		return
	if found != wanted:
		push_error("found %s, but wanted %s" % [var_to_str(found), var_to_str(wanted)])


func expect_near(found, wanted, slack = 0.01):
	var apart = absf(found - wanted) if found is float else found.distance_to(wanted)
	if apart > slack:
		push_error("found %s, but wanted %s" % [found, wanted])


## Takes what has been logged, which must be one line for each of these texts.
func expect_logged(texts):
	var lines = errors.take()
	expect(lines.size(), texts.size())
	for index in mini(lines.size(), texts.size()):
		expect(lines[index] if texts[index] not in lines[index] else true)


func add(parent, node, properties = {}):
	for property in properties:
		expect(property in node)
		node.set(property, properties[property])
	parent.add_child(node, true)
	return node


func box(parent, centre, size):
	var body = add(parent, StaticBody3D.new(), {position = centre})
	var shape = BoxShape3D.new()
	shape.size = size
	add(body, CollisionShape3D.new(), {shape = shape})
	return body


func rectangle(parent, centre, size):
	var body = add(parent, StaticBody2D.new(), {position = centre})
	var shape = RectangleShape2D.new()
	shape.size = size
	add(body, CollisionShape2D.new(), {shape = shape})
	return body


## Ground, and a wall along x = 0 that ends at z = 2.
func yard():
	box(self, Vector3(0, -0.5, 0), Vector3(16, 1, 12))
	box(self, Vector3(0, 5, -2), Vector3(0.4, 10, 8))


func world_3d(properties = {}):
	return add(self, EarwitnessWorld3D.new(), {auto_step = false}.merged(properties, true))


func world_2d(properties = {}):
	return add(self, EarwitnessWorld2D.new(), {auto_step = false}.merged(properties, true))


## It faces -z.
func guard(at, properties = {}):
	return add(
		self, EarwitnessNpc3D.new(), {name = "Guard", position = at}.merged(properties, true)
	)


func thief(at, properties = {}):
	return add(
		self, EarwitnessActor3D.new(), {name = "Thief", position = at}.merged(properties, true)
	)


func material(properties):
	var made = EarwitnessMaterial.new()
	for property in properties:
		made.set(property, properties[property])
	return made


func steps(world, count):
	for tick in count:
		world.step()


## Steps until a hunter has got to where it was sent.
func until_searching(world, npc):
	while npc.get_state() != &"searching" and world.get_tick() < 900:
		world.step()


func frames(count):
	for frame in count:
		await get_tree().physics_frame


## A list that fills with the arguments of each emission.
func watch(emitted):
	var calls = []
	emitted.connect(func(first = null, second = null): calls.append([first, second]))
	return calls


## The same for a world's events of one kind.
func events(world, kind):
	var found = []
	world.event_occurred.connect(
		func(event): found.append_array([event] if event.event == kind else [])
	)
	return found


func write(path, text):
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
	return path


## Runs the `earwitness` program, which must succeed, and gives what it printed.
func earwitness(arguments):
	var output = []
	expect(OS.execute(OS.get_environment("EARWITNESS"), arguments, output, true), 0)
	return output[0]
