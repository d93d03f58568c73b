"""Who has the floor: a pure state machine, (signal, now) -> commands. No I/O and no clock."""
