# What voiced says about speaking and listening.

hold-on = Einen Moment.
speaking-again = Okay, ich antworte wieder laut.
text-only = Okay, nur noch Text.
ringing-while-locked = Ein Wecker oder eine Erinnerung ist fällig. Mehr sage ich, wenn der Bildschirm entsperrt ist.
cannot-hear = Ich kann nichts hören. { $reason }
voice-is-fixed = Die Stimme von { $synthesizer } kann ich nicht ändern. Das geht in den Einstellungen dort.
voice-of-another-language = Diese Stimme spricht kein Deutsch.
# What `voiced setup` and `voiced doctor` have the voice say. It should last about five seconds.
voice-sample = So klinge ich, und ich prüfe gerade, ob meine eigene Stimme über das Mikrofon zu mir zurückkommt.
not-polished = Das Diktat wurde nicht überarbeitet. { $reason }
dictation-kept = `voiced dictate --last` gibt den Text aus.

## Said in place of what is only shown.

reply-on-screen = Die Antwort steht auf dem Bildschirm.
code-on-screen = Der Code steht auf dem Bildschirm.
list-on-screen = Der Rest der Liste steht auf dem Bildschirm.
