"""The rules of Indian rummy, with no Django import."""
