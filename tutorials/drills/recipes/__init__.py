"""How each kind of drill is dealt: one recipe for each thing that catches people out."""
