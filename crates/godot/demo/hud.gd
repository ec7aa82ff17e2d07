class_name Hud
extends CanvasLayer
## The noise meter and the captions.

const CAPTION_SECONDS := 3.5

## The seconds that each caption has left.
var captions: Dictionary[String, float] = {}

@onready var meter: ProgressBar = $Meter


func _process(delta: float) -> void:
	for caption: String in captions.keys():
		captions[caption] -= delta
		if captions[caption] <= 0:
			captions.erase(caption)
	($Captions as Label).text = "\n".join(captions.keys())


func add_caption(caption: String) -> void:
	captions[caption] = CAPTION_SECONDS


## The bar is full at the loudness from which the best-placed guard hears a step.
func show_player(actor: EarwitnessActor3D) -> void:
	var details := actor.get_details()
	if details.is_empty():
		return
	var noise := actor.get_noise_meter() if details.speed > 0 else {}
	meter.value = lerpf(meter.value, noise.get("fill", 0.0), 0.25)
	meter.modulate = Color.TOMATO if noise.get("is_heard", false) else Color.LIGHT_BLUE
	var words := "Noise: HEARD" if noise.get("is_heard", false) else "Noise"
	var status := "%s     Light %d%%     Bottles %d" % [words, 100 * details.light, actor.charges]
	($Status as Label).text = status


func show_verdict(words: String) -> void:
	($Verdict as Label).text = words
