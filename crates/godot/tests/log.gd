extends Logger
## Every error and warning since it was last asked.

var lines = []


func _log_error(_function, _file, _line, code, rationale, _notify, _type, _backtraces):
	lines.append(code + rationale)


func take():
	var taken = lines
	lines = []
	return taken
