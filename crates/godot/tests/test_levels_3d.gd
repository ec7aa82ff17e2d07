extends "case.gd"
## Levels from static bodies, meshes, CSG shapes and grid maps.


func top_at(world, x, z = 0.0):
	var ground = world.get_spot(Vector3(x, 20, z)).ground_below
	return -1.0 if ground == null else snappedf(ground.y, 0.1)


func cube(size = Vector3.ONE):
	var mesh = BoxMesh.new()
	mesh.size = size
	return mesh


func test_a_guard_hears_round_a_corner_of_static_bodies_and_walks_round_it():
	yard()
	var world = world_3d()
	var npc = guard(Vector3(-3, 0, -1))
	var heard = watch(npc.heard)
	thief(Vector3(3, 0, -1)).make_noise("collision")
	while npc.position.x < 0 and world.get_tick() < 600:
		world.step()
	expect(heard[0][0], &"collision")
	expect(npc.position.x >= 0 and npc.position.z > 2)
	expect_near(-npc.basis.z, npc.get_facing())
	var way = world.get_sound_route(Vector3(-3, 0, -1), Vector3(3, 0, -1))
	expect_near(way.distance, 0.4 + 2 * Vector2(2.8, 3).length(), 0.5)


func test_each_kind_of_collision_shape():
	var shapes = [BoxShape3D, SphereShape3D, CapsuleShape3D, CylinderShape3D].map(
		func(kind): return kind.new()
	)
	shapes.append_array(
		[
			cube(Vector3(1, 3, 1)).create_convex_shape(),
			cube(Vector3(1, 4, 1)).create_trimesh_shape()
		]
	)
	var hill = HeightMapShape3D.new()
	hill.map_data = [1, 2, 1, 2]
	shapes.append(hill)
	var body = add(self, StaticBody3D.new(), {position = Vector3.UP})
	for index in shapes.size():
		add(
			body,
			CollisionShape3D.new(),
			{shape = shapes[index], position = Vector3(3 * index, 0, 0)}
		)
	add(
		body,
		CollisionShape3D.new(),
		{shape = shapes[0], position = Vector3(21, 0, 0), disabled = true}
	)
	var world = world_3d()
	var tops = range(8).map(func(index): return top_at(world, 3 * index + 0.01, 0.01))
	expect(var_to_str(tops), var_to_str([1.5, 1.5, 2.0, 2.0, 2.5, 3.0, 2.5, -1.0]))


func test_a_mesh_counts_unless_it_has_a_collider_is_hidden_or_moves():
	add(self, MeshInstance3D.new(), {mesh = cube(), scale = Vector3(1, 4, 1)})
	add(
		box(self, Vector3(3, 0, 0), Vector3.ONE),
		MeshInstance3D.new(),
		{mesh = cube(Vector3(1, 6, 1))}
	)
	add(
		add(self, Node3D.new(), {visible = false}),
		MeshInstance3D.new(),
		{mesh = cube(), position = Vector3(6, 0, 0)}
	)
	add(
		add(self, RigidBody3D.new()),
		MeshInstance3D.new(),
		{mesh = cube(), position = Vector3(9, 0, 0)}
	)
	add(guard(Vector3(12, 0, 0)), MeshInstance3D.new(), {mesh = cube()})
	var wanted = [
		[2.0, 0.5, -1.0, -1.0, -1.0], [-1.0, 0.5, -1.0, -1.0, -1.0], [2.0, 3.0, -1.0, -1.0, -1.0]
	]
	for geometry in 3:
		var world = world_3d({geometry = geometry})
		expect(range(0, 15, 3).map(func(x): return top_at(world, x)), wanted[geometry])
		world.free()


func test_a_csg_wall_has_its_window_from_the_frame_that_it_is_made_in():
	var wall = add(self, CSGBox3D.new(), {size = Vector3(0.2, 4, 6)})
	add(wall, CSGBox3D.new(), {operation = CSGShape3D.OPERATION_SUBTRACTION})
	var world = world_3d()
	expect(world.get_line(Vector3(-2, 0, 0), Vector3(2, 0, 0)).sight, 1.0)
	expect(world.get_line(Vector3(-2, 0, 2), Vector3(2, 0, 2)).sight, null)


func test_a_grid_map_with_turned_items_and_materials():
	var library = MeshLibrary.new()
	var panel = BoxShape3D.new()
	panel.size = Vector3(2, 2, 0.2)
	for item in 3:
		library.create_item(item)
		library.set_item_name(item, ["gravel", "slab", "panel"][item])
		library.set_item_mesh(item, cube(Vector3(2, 2, 2)))
	library.set_item_shapes(2, [panel, Transform3D(Basis(), Vector3(0, 0, -0.9))])
	var map = add(self, GridMap.new(), {mesh_library = library, position = Vector3(10, 0, 0)})
	map.set_meta("earwitness_materials", {slab = "carpet"})
	map.set_cell_item(Vector3i(0, -1, 0), 0)
	map.set_cell_item(Vector3i(1, -1, 0), 1)
	map.set_cell_item(
		Vector3i(1, 0, 0), 2, map.get_orthogonal_index_from_basis(Basis(Vector3.UP, PI / 2))
	)
	var world = world_3d()
	world.materials.assign(
		[material({material_name = "gravel"}), material({material_name = "carpet"})]
	)
	expect(
		[11, 13].map(func(x): return world.get_spot(Vector3(x, 0, 1)).surface),
		[&"gravel", &"carpet"]
	)
	expect_near(world.get_line(Vector3(11, 1, 1), Vector3(13, 1, 1)).sight_stop.x, 12.0)


func test_doors_pieces_and_links_change_the_way():
	yard()
	var door = add(self, EarwitnessDoor3D.new(), {locked = true, key = "brass"})
	var leaf = box(door, Vector3(0, 5, 3), Vector3(0.2, 10, 2))
	var pane = add(self, EarwitnessPiece3D.new())
	box(pane, Vector3(0, 5, 5), Vector3(0.2, 10, 2))
	var world = world_3d()
	var burglar = thief(Vector3(1, 0, 3))
	var is_open = func():
		world.step()
		return world.get_route(Vector3(-3, 0, 0), Vector3(3, 0, 0)).reaches_goal
	burglar.use_door(door, true)
	expect([is_open.call(), door.open], [false, false])
	burglar.keys = ["brass"]
	burglar.use_door(door, true)
	expect([is_open.call(), door.open, door.visible], [true, true, false])
	await frames(2)
	expect(leaf.can_process(), false)
	door.open = false
	expect(is_open.call(), false)
	pane.free()
	expect([is_open.call(), world.get_level().pieces[0].is_broken], [true, true])

	box(self, Vector3(6, 2.5, 0), Vector3(3, 1, 3))
	expect(world.rebuild())
	expect(world.get_route(Vector3(3, 0, 0), Vector3(6, 3, 0)).reaches_goal, false)
	add(self, EarwitnessLink3D.new(), {position = Vector3(4, 0, 0), end = Vector3(1.2, 3, 0)})
	expect(world.get_route(Vector3(3, 0, 0), Vector3(6, 3, 0)).reaches_goal)


func test_a_bake_is_saved_with_its_scene_and_used_until_the_level_changes():
	var scene = add(self, Node3D.new())
	var ground = box(scene, Vector3(0, -0.5, 0), Vector3(16, 1, 12))
	var world = add(scene, EarwitnessWorld3D.new(), {name = "World", auto_step = false})
	expect(world.bake_level())
	var checksum = world.get_setup_checksum()
	for node in [ground, ground.get_child(0), world]:
		node.owner = scene
	var packed = PackedScene.new()
	packed.pack(scene)
	ResourceSaver.save(packed, "user://baked.tscn")
	scene.free()

	packed = ResourceLoader.load("user://baked.tscn", "", ResourceLoader.CACHE_MODE_IGNORE)
	scene = add(self, packed.instantiate())
	world = scene.get_node("World")
	expect([world.bake.data.size() > 0, world.get_setup_checksum()], [true, checksum])
	expect(world.get_problems(), PackedStringArray())
	scene.get_child(0).position.y -= 1
	expect("Press Bake Level" in world.get_problems()[0])
	world.restart()
	expect(top_at(world, 0), -1.0)
	expect_logged(["does not fit"])


func test_a_lamp_lights_what_is_near_and_follows_its_node_or_its_carrier():
	yard()
	var world = world_3d({ambient_light = 0.0})
	var lamp = add(self, EarwitnessLamp3D.new(), {position = Vector3(-4, 2, 0), radius = 4})
	var bulb = add(lamp, OmniLight3D.new())
	var light_at = func(x):
		world.step()
		return world.get_spot(Vector3(x, 0, 0)).light
	expect([light_at.call(-4) > 0.4, light_at.call(4)], [true, 0.0])
	lamp.position.x = 4
	expect([light_at.call(-4), light_at.call(4) > 0.4], [0.0, true])
	lamp.carrier = thief(Vector3(-4, 0, 0))
	world.step()
	expect([light_at.call(-4) > 0.4, lamp.carrier.get_details().loads.size()], [true, 1])
	world.give("set_lamp", {lamp = lamp, on = false})
	expect([light_at.call(-4), lamp.lit, bulb.visible], [0.0, false, false])
