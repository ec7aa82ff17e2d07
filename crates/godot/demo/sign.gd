extends Label3D
## A mark over a guard's head.

const MARKS: Dictionary[StringName, String] = {
	&"noticed": "?",
	&"investigating": "??",
	&"searching": "...",
	&"watching": "!",
	&"pursuing": "!",
	&"locked": "!!",
	&"attacking": "!!",
}


func _ready() -> void:
	var npc: EarwitnessNpc3D = get_parent()
	npc.state_changed.connect(func(state: StringName) -> void: text = MARKS.get(state, ""))
