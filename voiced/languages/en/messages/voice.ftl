# What voiced says about speaking and listening.

hold-on = One moment.
speaking-again = Okay, I'll speak my replies.
text-only = Okay, text only.
ringing-while-locked = You have an alarm or a reminder. I will say more when the screen is unlocked.
cannot-hear = I cannot hear. { $reason }
voice-is-fixed = I cannot change the voice of { $synthesizer }. Use its own settings.
not-polished = The dictation was not polished. { $reason }
dictation-kept = `voiced dictate --last` prints the text.

## Said in place of what is only shown.

reply-on-screen = The reply is on screen.
code-on-screen = The code is on screen.
list-on-screen = The rest of the list is on screen.
voice-of-another-language = That voice does not speak this language.
# What `voiced setup` and `voiced doctor` have the voice say. It should last about five seconds.
voice-sample = This is how I sound, and I am checking whether my own voice comes back to me through the microphone.
