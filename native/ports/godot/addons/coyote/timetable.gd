extends RefCounted
## Where something that goes from stop to stop is, at any time.

var _route := PackedVector2Array()
var _speed: float
var _pause: float
var _phase: float
var _period := 0.0


## The arguments after [param start] are those of a [CoyotePlatform].
func _init(start: Vector2, stops: PackedVector2Array, speed: float, pause: float, phase: float, loops: bool) -> void:
	_speed = speed
	_pause = pause
	_phase = phase
	var way := PackedVector2Array([Vector2.ZERO]) + stops
	var back := way.slice(0, 1 if loops else -1)
	back.reverse()
	_route = Transform2D(0.0, start) * (way + back)
	for leg in _route.size() - 1:
		_period += pause + _route[leg].distance_to(_route[leg + 1]) / speed


func place_at(seconds: float) -> Vector2:
	var left := fposmod(seconds + _phase * _period, _period) if _period > 0 else 0.0
	for leg in _route.size() - 1:
		var takes := _route[leg].distance_to(_route[leg + 1]) / _speed
		left -= _pause
		if left <= 0 or left < takes:
			return _route[leg].move_toward(_route[leg + 1], maxf(left, 0.0) * _speed)
		left -= takes
	return _route[0]
