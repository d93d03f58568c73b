"""English: its words as data, its messages, and the rules that data cannot hold."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # mypy checks that each module has what its part needs.
    from voiced.language import talk
    from voiced.languages.en import basics, choices, sayable, turn_cues

    _basics: talk.Basics = basics
    _choices: talk.Choices = choices
    _sayable: talk.Sayable = sayable
    _turn_cues: talk.TurnCues = turn_cues
