"""Pieces of sentence that timers and alarms share."""

START = (
    "(set [up|me]|start|create|add|schedule|program|begin|put [on]|turn on|get [me]|give me"
    "|i (need|want|would like)|i'd like|can i (have|get))"
)
SET = f"(make|{START})"
DELETE = (
    "(cancel|delete|remove|clear|erase|disable|deactivate|unset|drop|forget|get rid of|take off"
    "|i (don't|do not|no longer) need)"
)
STOP = "(stop|end|kill|(turn|switch|shut) off)"
CANCEL = f"({DELETE}|{STOP})"
SHOW = (
    "(list [out]|show [me]|display|tell me [about]|(give|get|provide) me|read [me|out]|check [on]|review|report|confirm"
    "|let me know [about]|know [about]|see|remind me (of|about)|what are|what is)"
)
THE = "[the|my|that|this]"
ALL = "(all [of] [the|my]|any|every|both [of] [the|my])"
CALLED = "(called|named|labelled|labeled|titled|and (call|name|label) it)"
NAMED = f"(for [the|my]|on [the]|{CALLED})"
ONE_TIMER = f"{THE} ([{{which}}] timer|timer {NAMED} {{which}})"
ARE_SET = (
    "[[that|which] (i have|i've|i|you have|you|are|is|have been)] [currently|already] [got]"
    " [set [up]|scheduled|running|going|active|on] [currently]"
)
