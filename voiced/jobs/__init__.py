"""Work that goes on outside a turn: starting it, following it, asking about it, and announcing its result."""
