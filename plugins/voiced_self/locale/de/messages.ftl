nothing-said = Ich habe noch nichts gesagt.
things-to-say = Du kannst zum Beispiel sagen:
thing-to-say = „{ CAPITAL($words) }“.

speed-proposal = { $change ->
    [slower] Soll ich langsamer sprechen?
    [faster] Soll ich schneller sprechen?
   *[normal] Soll ich in meinem normalen Tempo sprechen?
}
speed-changed = { $change ->
    [slower] Okay, so ist es langsamer.
    [faster] Okay, so ist es schneller.
   *[normal] Das ist mein normales Tempo.
}
speed-limit = { $change ->
    [slower] Langsamer kann ich nicht.
   *[faster] Schneller kann ich nicht.
}
speed-restored = { $usual ->
    [yes] Ich spreche wieder in meinem normalen Tempo.
   *[no] Ich spreche wieder so schnell wie vorher.
}

voice-proposal = { $name ->
    [none] Soll ich meine Stimme wechseln?
   *[other] Soll ich zur Stimme { $name } wechseln?
}
voice-changed = Das ist die Stimme { $name }.
voice-restored = Ich spreche wieder mit der Stimme von vorher.
voice-unknown = Ich habe keine Stimme namens { $name }. Ich habe { $voices }.
no-other-voices = Ich kenne keine anderen Stimmen. Trag welche in plugins.self.voices ein.

start-over-proposal = Soll ich dieses Gespräch vergessen und ein neues beginnen?
started-over = Okay, wir fangen von vorn an.
mute-proposal = Soll ich das Mikrofon ausschalten, bis du es von Hand wieder einschaltest?
muted = Ich höre nicht mehr zu. Mit voiced unmute schaltest du mich wieder ein.
