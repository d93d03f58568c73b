"""The spoken conversation. It feeds the floor what is heard and typed, and carries out the floor's commands."""
