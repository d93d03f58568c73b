"""English: its words as data, its messages, and the rules that data cannot hold."""
