"""`voiced chat`: the live conversation in a terminal, as a client of the control API."""
