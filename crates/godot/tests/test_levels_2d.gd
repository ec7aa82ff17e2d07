extends "case.gd"
## Levels from tiles and static bodies. A tile is 32 pixels, which is a metre.

const TILES = {
	".": Vector2i(0, 0),
	"#": Vector2i(1, 0),
	":": Vector2i(2, 0),
	"=": Vector2i(3, 0),
	"[": Vector2i(4, 0)
}


## Floor, wall, gravel, glass, and a thin wall along a tile's left edge.
func tile_set():
	var tiles = TileSet.new()
	tiles.tile_size = Vector2i(32, 32)
	tiles.add_physics_layer()
	tiles.add_custom_data_layer()
	tiles.set_custom_data_layer_name(0, "earwitness_material")
	tiles.set_custom_data_layer_type(0, TYPE_STRING)
	var atlas = TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create(160, 32, false, Image.FORMAT_L8))
	atlas.texture_region_size = tiles.tile_size
	tiles.add_source(atlas)
	for letter in TILES:
		atlas.create_tile(TILES[letter])
		var tile = atlas.get_tile_data(TILES[letter], 0)
		tile.set_custom_data("earwitness_material", {":": "gravel", "=": "glass"}.get(letter, ""))
		if letter in "#=[":
			var right = -12 if letter == "[" else 16
			tile.add_collision_polygon(0)
			tile.set_collision_polygon_points(
				0, 0, [Vector2(-16, -16), Vector2(right, -16), Vector2(right, 16), Vector2(-16, 16)]
			)
	return tiles


func layer(rows, at = Vector2.ZERO):
	var made = add(self, TileMapLayer.new(), {tile_set = tile_set(), position = at})
	for row in rows.size():
		for column in rows[row].length():
			made.set_cell(Vector2i(column, row), 0, TILES[rows[row][column]])
	return made


func tiled_world(properties = {}):
	var world = world_2d(properties)
	world.materials.append(material({material_name = "gravel", loudness = 2.0}))
	world.materials.append(material({material_name = "glass", solid = true, sound_loss = 5.0}))
	return world


## The first letter of the material of each cell in a row.
func row_of(world, y, xs):
	return "".join(xs.map(func(x): return str(world.get_spot(Vector2(x, y)).cell.material)[0]))


func test_a_guard_hears_round_a_corner_of_tiles_and_walks_round_it():
	var corner = Vector2(-100, 7)
	layer(["#########", "#...#...#", "#...#...#", "#.......#", "#########"], corner)
	var world = tiled_world()
	var npc = add(self, EarwitnessNpc2D.new(), {position = corner + Vector2(48, 48), rotation = PI})
	var vase = add(self, EarwitnessNoiseMaker2D.new(), {position = corner + Vector2(240, 48)})
	var heard = events(world, "heard")
	vase.play()
	var rows = []
	world.stepped.connect(func(_tick): rows.append(npc.position.y - corner.y))
	until_searching(world, npc)
	# By the two corners of the wall's end.
	expect_near(heard[0].distance, 1 + 2 * Vector2(2.5, 1.5).length(), 0.4)
	expect(heard[0].direction is Vector2 and heard[0].direction.y > 0.4)
	expect(rows.max() > 96 and npc.position.x > corner.x + 160)
	expect_near(npc.get_facing(), Vector2.from_angle(npc.rotation))


func test_custom_data_gives_ground_and_walls_their_materials():
	layer([".:=.#."])
	var world = tiled_world()
	expect(row_of(world, 16, range(16, 192, 32)), "fggfwf")
	var through_glass = world.get_line(Vector2(48, 16), Vector2(112, 16))
	expect([through_glass.sight, through_glass.is_unobstructed], [1.0, false])
	expect(world.get_line(Vector2(112, 16), Vector2(176, 16)).blocker, &"wall")


func test_a_thin_wall_follows_its_tile_when_that_is_flipped_or_turned():
	var tiles = layer(["[[["])
	tiles.set_cell(Vector2i(1, 0), 0, TILES["["], TileSetAtlasSource.TRANSFORM_FLIP_H)
	var turned = TileSetAtlasSource.TRANSFORM_TRANSPOSE | TileSetAtlasSource.TRANSFORM_FLIP_V
	tiles.set_cell(Vector2i(2, 0), 0, TILES["["], turned)
	var world = tiled_world({cell_size = 8})
	expect(row_of(world, 4, range(4, 96, 8)), "wffffffwffff")
	expect(row_of(world, 28, range(4, 96, 8)), "wffffffwwwww")


func test_static_bodies_are_walls_and_other_bodies_are_not():
	rectangle(self, Vector2(16, 8), Vector2(32, 16))
	var circle = CircleShape2D.new()
	circle.radius = 7
	add(
		add(self, StaticBody2D.new(), {position = Vector2(56, 8)}),
		CollisionShape2D.new(),
		{shape = circle}
	)
	var triangle = PackedVector2Array([Vector2(80, 0), Vector2(96, 0), Vector2(80, 16)])
	add(add(self, StaticBody2D.new()), CollisionPolygon2D.new(), {polygon = triangle})
	add(
		add(self, CharacterBody2D.new(), {position = Vector2(104, 8)}),
		CollisionShape2D.new(),
		{shape = circle}
	)
	rectangle(self, Vector2(120, 8), Vector2(16, 16)).collision_layer = 2
	rectangle(self, Vector2(136, 8), Vector2(16, 16)).set_meta("earwitness_ignore", true)
	expect(row_of(world_2d({collision_mask = 1}), 8, range(8, 144, 16)), "wwfwfwfff")


func test_a_guard_opens_a_door_on_its_patrol():
	layer(["#######", "#..#..#", "#.....#", "#######"])
	var world = tiled_world()
	var door = add(self, EarwitnessDoor2D.new(), {position = Vector2(112, 80)})
	var patrol = add(self, EarwitnessPatrol2D.new(), {wait = 5})
	for x in [48, 176]:
		add(patrol, Marker2D.new(), {position = Vector2(x, 48)})
	var npc = add(
		self, EarwitnessNpc2D.new(), {position = Vector2(48, 48), patrol = patrol, rotates = false}
	)
	var moves = watch(door.moved)
	steps(world, 780)
	expect(moves, [[true, npc], [false, npc]])
	expect_near(npc.position, Vector2(176, 48))
	expect(npc.rotation, 0.0)


func test_side_on_a_hunter_keeps_to_the_ground():
	layer(["........", "........", "########"])
	var world = tiled_world({side_view = true})
	var npc = add(self, EarwitnessNpc2D.new(), {position = Vector2(16, 64), rotates = false})
	npc.trigger(Vector2(240, 16))
	until_searching(world, npc)
	expect(npc.position.x > 160)
	expect_near(npc.position.y, 64.0, 1.0)


func test_a_level_past_the_limit_is_refused():
	rectangle(self, Vector2.ZERO, Vector2(1e6, 1e6))
	steps(world_2d(), 3)
	expect_logged(["so raise `cell_size`"])
