"""Speech to text: the transcribers and the wake detector. Knows no devices."""
