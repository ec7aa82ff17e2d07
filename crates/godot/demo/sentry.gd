extends CharacterBody3D
## A guard that the game moves, with Godot's own body and navigation. The watchman needs no script.

const TURN_SPEED := 5.0

@onready var npc: EarwitnessNpc3D = $EarwitnessNpc3D
@onready var agent: NavigationAgent3D = $Agent


func _physics_process(delta: float) -> void:
	var facing := npc.get_desired_facing()
	velocity = Vector3.ZERO
	if npc.has_destination():
		agent.target_position = npc.get_destination()
		var way := (agent.get_next_path_position() - position) * Vector3(1, 0, 1)
		velocity = way.normalized() * npc.get_desired_speed()
		facing = way
	move_and_slide()
	if not facing.is_zero_approx():
		rotation.y = rotate_toward(rotation.y, atan2(-facing.x, -facing.z), TURN_SPEED * delta)
