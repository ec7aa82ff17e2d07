class_name Burglar
extends CharacterBody3D
## The player. Its footsteps come from how it moves, so only doors and bottles need code.

const CROUCH_SPEED := 1.3
const WALK_SPEED := 1.9
const RUN_SPEED := 4.0
const ARM := 2.0
const THROW := 8.0

@onready var actor: EarwitnessActor3D = $EarwitnessActor3D
@onready var body: Node3D = $Body
@onready var aim: Node3D = $Aim


func _physics_process(_delta: float) -> void:
	if Input.is_action_just_pressed("crouch"):
		actor.stance = &"standing" if actor.stance == &"crouching" else &"crouching"
		body.scale.y = 0.6 if actor.stance == &"crouching" else 1.0
		body.position.y = 0.85 * body.scale.y
	var stick := Input.get_vector("left", "right", "up", "down")
	var way := Vector3(stick.x, 0, stick.y)
	velocity = way * _speed()
	move_and_slide()
	if not way.is_zero_approx():
		look_at(position + way)

	aim.global_position = _landing_place()
	aim.visible = actor.charges > 0
	if Input.is_action_just_pressed("throw"):
		actor.throw_distraction(&"bottle", aim.global_position)
	if Input.is_action_just_pressed("use"):
		_use_door()


func _speed() -> float:
	if actor.stance == &"crouching":
		return CROUCH_SPEED
	return RUN_SPEED if Input.is_action_pressed("run") else WALK_SPEED


## Straight ahead, or short of the first wall.
func _landing_place() -> Vector3:
	var hand := position + Vector3.UP * 1.4
	var ray := PhysicsRayQueryParameters3D.create(hand, hand - basis.z * THROW, 1, [get_rid()])
	var struck := get_world_3d().direct_space_state.intersect_ray(ray)
	var end: Vector3 = struck.position + basis.z * 0.4 if struck else ray.to
	return Vector3(end.x, position.y, end.z)


func _use_door() -> void:
	for door: EarwitnessDoor3D in $"../Doors".get_children():
		if door.position.distance_to(position) < ARM:
			actor.use_door(door, not door.open)
