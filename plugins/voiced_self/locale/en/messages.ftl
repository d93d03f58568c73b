nothing-said = I have not said anything yet.
things-to-say = Here are some things to say.
thing-to-say = "{ CAPITAL($words) }".

speed-proposal = { $change ->
    [slower] Speak slower?
    [faster] Speak faster?
   *[normal] Speak at my usual speed?
}
speed-changed = { $change ->
    [slower] Okay, this is slower.
    [faster] Okay, this is faster.
   *[normal] This is my usual speed.
}
speed-limit = { $change ->
    [slower] I cannot go any slower.
   *[faster] I cannot go any faster.
}
speed-restored = { $usual ->
    [yes] I am back at my usual speed.
   *[no] I am back at the speed I had before.
}

voice-proposal = { $name ->
    [none] Change my voice?
   *[other] Change my voice to { $name }?
}
voice-changed = This is the voice called { $name }.
voice-restored = I am back to the voice I had before.
voice-unknown = I have no voice called { $name }. I have { $voices }.
no-other-voices = I know no other voices. List some in plugins.self.voices.

start-over-proposal = Forget this conversation and start a new one?
started-over = Okay, starting afresh.
mute-proposal = Turn off the microphone until you unmute it by hand?
muted = I have stopped listening. To start again, run voiced unmute.
