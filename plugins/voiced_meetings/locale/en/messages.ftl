consent =
    I will write down all that the microphone hears and the computer plays{ $service ->
        [none] {""}
       *[other] , and send the sound to { $service } for that
    }. Has everyone in the meeting agreed to be transcribed?
not-started = Then I am not taking notes.
started = Taking notes until you tell me to stop.
started-with-microphone = Taking notes until you tell me to stop. Here I can hear only the microphone, not what the computer plays.
already = I am already taking notes.
muted = The microphone is muted. Unmute it first.
only-while-running = Meeting notes only work while voiced is running. Start it with `voiced run`.
cannot-write = I cannot write in { $folder }: { $reason }. Set plugins.meetings.folder to another folder.
writing-failed = I have stopped taking notes, as the file cannot be written: { $reason }.
too-long = I have stopped taking meeting notes, as it has been { $length }.
was-cut-off = The meeting notes ended when voiced stopped, and I am not taking any now. What I had is in { $name }.

stop-proposal = Stop taking meeting notes?
not-taking-notes = I am not taking meeting notes.
stopped = I have stopped, and saved the notes of { $length }.
stopped-with-nothing = I have stopped. I heard nothing, so there are no notes.
stopped-still-writing = I have stopped recording, and am still writing the last words down.

no-notes = I am not taking meeting notes, and have none yet.
under-way = I have been taking notes for { $length }, into { $name } in { $folder }.
latest = I am not taking notes now. The latest are { $name } in { $folder }.

may-send = For a summary, the transcript would go to { $model }, which is not on this computer. Shall I send it?
not-sent = The notes stay here, without a summary.
summarising = I am writing a summary, and will tell you when it is there.
summary-added = The summary and the actions are now in the meeting notes.
summary-failed = The meeting notes have no summary. { $reason }
stop-first = I am still taking notes. Tell me to stop, and I can summarise them.
needs-a-model = A summary needs a larger model. Choose one with `voiced setup`.
model-changed = The model is not available. Ask for the summary again later.
model-wrote-nothing = The model wrote nothing.
model-too-wordy = The meeting is too long for this model.

# In the file.
heading = Meeting on { $day }, { $time }
speaker =
    { $source ->
        [microphone] Me
       *[computer] Others
    }
words-lost = (Something is missing here.)
summary-heading = Summary
actions-heading = Actions
transcript-heading = Transcript
