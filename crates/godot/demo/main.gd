class_name Heist
extends Node3D
## Take the idol without being struck.

## Empty while the game goes on.
var verdict := ""

@onready var world: EarwitnessWorld3D = $World
@onready var player: Burglar = $Player
@onready var hud: Hud = $Hud


func _ready() -> void:
	($Idol as Area3D).body_entered.connect(_on_idol_touched)
	player.actor.was_hit.connect(func(_by: Node) -> void: _end("Caught!"))
	world.cue_raised.connect(_on_cue)


func _process(_delta: float) -> void:
	hud.show_player(player.actor)
	if Input.is_action_just_pressed("debug"):
		world.debug_draw = not world.debug_draw
	if Input.is_action_just_pressed("restart"):
		get_tree().reload_current_scene()


func _on_idol_touched(body: Node3D) -> void:
	if body == player:
		($Idol as Area3D).hide()
		_end("The idol is yours.")


## A player is shown what one with good ears would know: noises that reach them, and guards' moods.
func _on_cue(cue: Dictionary) -> void:
	var is_near: bool = player.position.distance_to(cue.point) <= cue.ring.radius
	var is_own_step: bool = cue.actor == player.actor and cue.caption.key == "sound.footstep"
	if cue.event == &"noise" and is_near and not is_own_step:
		hud.add_caption("[%s]" % cue.caption.text)
	elif cue.event in [&"state", &"spotted"]:
		var guard: Node = cue.actor
		hud.add_caption("%s: %s" % [get_path_to(guard).get_name(0), cue.caption.text])


func _end(words: String) -> void:
	if verdict.is_empty():
		verdict = words
		hud.show_verdict(words + "\nPress R to play again.")
		player.set_physics_process(false)
		world.auto_step = false
		$Sentry.set_physics_process(false)
