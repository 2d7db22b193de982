extends RefCounted
## A character's collision shapes, as the one upright box that moves. They are read, so a game may swap, move or free them.

## The standing box, from the node's origin, in the world's pixels.
var bounds := Rect2()
## Whether any shape is enabled.
var is_solid := false
## Whether they are one rectangle.
var are_the_box := true
## The share of their height that a crouch takes away.
var squash := 0.0

var _node: CharacterBody2D
var _scale := Vector2.ONE
# The node's transform, with only its scale.
var _upright := Transform2D.IDENTITY
# The owner of a shape that is the box, which is enabled only for a moment. It is made when it is first needed.
var _stand_in := -1


func _init(node: CharacterBody2D) -> void:
	_node = node


## The rectangle around the enabled shapes of [param node], after [param to]. With none, it has no area.
static func around(node: CollisionObject2D, to: Transform2D) -> Rect2:
	var all := Rect2(to.origin, Vector2.ZERO)
	for holder in node.get_shape_owners():
		if node.is_shape_owner_disabled(holder):
			continue
		for index in node.shape_owner_get_shape_count(holder):
			var rect := to * node.shape_owner_get_transform(holder) * node.shape_owner_get_shape(holder, index).get_rect()
			all = all.merge(rect) if all.has_area() else rect
	return all


## Returns whether [member bounds] has changed. With no shape, it stays as it was.
func measure() -> bool:
	var place := _node.global_transform
	if place.x != _upright.x or place.y != _upright.y:
		_scale = Vector2(place.x.length(), place.y.length())
		if place.determinant() < 0:
			_scale *= Vector2(-1, 1) if place.y.y > 0 else Vector2(1, -1)
		_upright = Transform2D.IDENTITY.scaled(_scale)
	var now := around(_node, _upright)
	is_solid = now.has_area()
	if not is_solid or now == bounds or now.is_equal_approx(bounds):
		return false
	bounds = now
	are_the_box = _is_one_rectangle()
	return true


## Makes the first CollisionShape2D a rectangle of [param size], about its own place. If it never had one, it adds one.
func resize(size: Vector2) -> void:
	var collider: CollisionShape2D = null
	for child in _node.get_children():
		if collider == null and child is CollisionShape2D:
			collider = child
	if collider == null and bounds.has_area():
		return
	if collider == null:
		collider = CollisionShape2D.new()
		collider.name = &"CollisionShape2D"
		_node.add_child(collider)
	if not (collider.shape is RectangleShape2D and collider.shape.get_rect().size == size):
		# A scene's shape is shared by all of its instances.
		var rectangle := RectangleShape2D.new()
		rectangle.size = size
		collider.shape = rectangle


## Has the physics see the shapes shorter by [param lowered] pixels, on the same feet. Their nodes stay as they are.
func lower(lowered: float) -> void:
	squash = lowered / bounds.size.y
	var press := Transform2D(0.0, Vector2(1, 1 - squash), 0.0, Vector2(0, squash * bounds.end.y / _scale.y))
	for holder in _node.get_shape_owners():
		for index in _node.shape_owner_get_shape_count(holder):
			var place := press * _node.shape_owner_get_transform(holder)
			PhysicsServer2D.body_set_shape_transform(_node.get_rid(), _node.shape_owner_get_shape_index(holder, index), place)


## Only move_and_slide can set is_on_floor(), is_on_wall() and the slide collisions. So it is given a short move toward
## [param way], which is then taken back. It changes the node's velocity.
func tell_godot_of_contacts(way: Vector2, seconds: float) -> void:
	# On a slope or an edge, the box touches where a round shape does not.
	var needs_box := is_solid and not are_the_box
	if needs_box:
		_enable_stand_in()
	var place := _node.transform
	_node.velocity = way * _node.safe_margin / seconds
	_node.move_and_slide()
	_node.transform = place
	if needs_box:
		_node.shape_owner_set_disabled(_stand_in, true)


func _is_one_rectangle() -> bool:
	var count := 0
	for holder in _node.get_shape_owners():
		if not _node.is_shape_owner_disabled(holder) and _node.shape_owner_get_shape_count(holder) > 0:
			count += 1 if _node.shape_owner_get_shape(holder, 0) is RectangleShape2D else 2
	return count < 2


func _enable_stand_in() -> void:
	if _stand_in < 0:
		_stand_in = _node.create_shape_owner(_node)
		_node.shape_owner_add_shape(_stand_in, RectangleShape2D.new())
	var box := bounds.grow_side(SIDE_TOP, -squash * bounds.size.y)
	var rectangle := _node.shape_owner_get_shape(_stand_in, 0) as RectangleShape2D
	rectangle.size = box.size / _scale.abs()
	_node.shape_owner_set_transform(_stand_in, Transform2D(0.0, box.get_center() / _scale))
	_node.shape_owner_set_disabled(_stand_in, false)
