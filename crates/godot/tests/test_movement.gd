extends "case.gd"
## The three ways to move a guard.

const MOVES_PARENT = EarwitnessNpc3D.MOVES_PARENT
const MOVED_BY_GAME = EarwitnessNpc3D.MOVED_BY_GAME


func test_it_moves_its_parent_and_keeps_its_offset():
	yard()
	var world = world_3d()
	var body = add(self, Node3D.new(), {position = Vector3(3, 1, 0), scale = Vector3(2, 2, 2)})
	add(body, MeshInstance3D.new(), {mesh = BoxMesh.new()})
	var npc = add(
		body, EarwitnessNpc3D.new(), {position = Vector3(0, -0.5, 0), movement = MOVES_PARENT}
	)
	npc.trigger(Vector3(7, 0, 0))
	until_searching(world, npc)
	expect(body.position.x > 5)
	expect_near(body.position, npc.get_details().position + Vector3.UP)
	expect_near(npc.position, Vector3(0, -0.5, 0))
	expect_near(-body.basis.z, 2 * npc.get_facing())


func test_the_games_own_body_and_navigation_take_it_through_a_door():
	var region = add(self, NavigationRegion3D.new(), {navigation_mesh = NavigationMesh.new()})
	box(region, Vector3(0, -0.5, 0), Vector3(16, 1, 12))
	for side in [[-2, 8], [5, 2]]:
		box(region, Vector3(0, 5, side[0]), Vector3(0.4, 10, side[1]))
	region.navigation_mesh.geometry_parsed_geometry_type = (
		NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
	)
	region.bake_navigation_mesh(false)
	var door = add(self, EarwitnessDoor3D.new())
	box(door, Vector3(0, 5, 3), Vector3(0.2, 10, 2))
	world_3d({auto_step = true})

	var body = add(self, CharacterBody3D.new(), {position = Vector3(-4, 0, -2)})
	add(body, CollisionShape3D.new(), {shape = SphereShape3D.new(), position = Vector3(0, 1, 0)})
	var agent = add(
		body,
		NavigationAgent3D.new(),
		{path_height_offset = 0.5, path_desired_distance = 0.3, target_desired_distance = 0.1}
	)
	var npc = add(body, EarwitnessNpc3D.new(), {movement = MOVED_BY_GAME})
	var moves = watch(door.moved)
	npc.trigger(Vector3(4, 0, -2))
	await frames(10)
	expect_near(
		npc.get_desired_facing(), Vector3.FORWARD.rotated(Vector3.UP, -deg_to_rad(270.0 / 60))
	)
	await frames(110)
	expect([npc.get_state(), body.position], [&"investigating", Vector3(-4, 0, -2)])
	for frame in 900:
		await get_tree().physics_frame
		if npc.get_state() != &"investigating":
			break
		agent.target_position = npc.get_destination()
		var way = (agent.get_next_path_position() - body.position) * Vector3(1, 0, 1)
		body.velocity = (
			way.normalized() * npc.get_desired_speed() if npc.has_destination() else Vector3.ZERO
		)
		body.move_and_slide()
	expect(moves, [[true, npc]])
	expect([npc.get_state(), npc.get_details().profile], [&"searching", &"guard"])
	expect_near(body.position, Vector3(4, 0, -2), 1.6)


func test_a_teleport_moves_the_body_and_makes_no_footsteps():
	var world = world_3d()
	var body = add(self, CharacterBody3D.new())
	var burglar = add(body, EarwitnessActor3D.new(), {position = Vector3.DOWN})
	var noises = watch(burglar.made_noise)
	world.step()
	burglar.teleport(Vector3(9, 0, 0))
	world.step()
	expect([noises, body.position], [[], Vector3(9, 1, 0)])
	body.position.x += 1
	world.step()
	expect(noises.size(), 1)


func test_a_camera_turns_its_node():
	var world = world_3d()
	var camera = guard(Vector3(0, 3, 0), {profile_name = "camera"})
	steps(world, 150)
	expect(absf(camera.rotation.y) > 0.2)
	expect_near(-camera.basis.z, camera.get_facing())
	expect(camera.position, Vector3(0, 3, 0))
