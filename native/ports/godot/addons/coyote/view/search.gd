extends RefCounted
## How a node that shows a character finds it, when the game has not said which.


## The one that [param node] is under, or else the only one in its viewport, or else null.
static func character_for(node: Node) -> CoyoteCharacter:
	var above := node.get_parent()
	while above != null:
		if above is CoyoteCharacter:
			return above
		above = above.get_parent()
	var all := node.get_viewport().find_children("*", "CharacterBody2D", true, false).filter(_is_character)
	return all[0] if all.size() == 1 else null


static func _is_character(node: Node) -> bool:
	return node is CoyoteCharacter and not node.is_queued_for_deletion()
