"""Tasks that the server marks, shared by lessons and drills."""
