"""English: its words as data, its messages, and the rules that data cannot hold."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # mypy checks that each module has what its part needs.
    from voiced.language import agents, talk, understanding, voice
    from voiced.language.quantities import Quantities, Times
    from voiced.languages.en import (
        addressing,
        basics,
        choices,
        claims,
        conditions,
        dictation,
        moods,
        quantities,
        requests,
        speech,
        templates,
        times,
        turn_cues,
    )

    _addressing: agents.Addressing = addressing
    _basics: talk.Basics = basics
    _choices: talk.Choices = choices
    _claims: agents.Claims = claims
    _conditions: agents.Conditions = conditions
    _dictation: voice.Dictation = dictation
    _moods: understanding.Moods = moods
    _quantities: Quantities = quantities
    _requests: understanding.Requests = requests
    _speech: voice.Speech = speech
    _templates: understanding.Templates = templates
    _times: Times = times
    _turn_cues: talk.TurnCues = turn_cues
