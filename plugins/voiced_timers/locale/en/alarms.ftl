## Setting.

alarm-proposal = Set an alarm{ $naming ->
    [unnamed] {""}
    [waking] {""}
   *[other] {" "}called { $name }
}{ $moment ->
    [none] {""}
   *[other] {" "}for { $moment }
}?
alarm-set = { alarm } set for { $moment }.
reminder-proposal = Remind you { linked-task } { at-moment }?
# It still lacks its task or its time of day.
reminder-proposal-vague = Set a reminder{ $name ->
    [none] {""}
   *[other] {" "}{ linked-task }
}{ $moment ->
    [none] {""}
   *[other] {" "}for { $moment }
}?
reminder-only-once = This will ring only once.
reminder-ask-task = What should I remind you to do?
reminder-no-task = I did not catch what it is for, so I set no reminder.
reminder-set = I will remind you { linked-task } { at-moment }.
ask-when = For when?
ask-time = At what time?
no-time = I did not catch the time, so I set no { kind }.
say-the-time-too = I changed nothing. Say it again with the time of day.
unreadable-time = I could not read "{ $words }" as a time. Say something like "tomorrow at 7 am".
too-far = That is more than ten years away. Choose an earlier time.

## Finding and cancelling. $alarms is one or more of `an-alarm` or `your-alarm`, a count, or `one-of-the-alarms`.

alarms-listed = You have { $alarms }.
alarm-unknown = No { kind } fits "{ $which }". You have { $alarms }.
one-of-the-alarms = one of your { kind }s
nothing-rings = Nothing is ringing.
alarm-cancel-proposal = Cancel { $alarms }?
alarm-skip-proposal = Skip { $alarms } on { $days }?
alarm-cancel-and-skip-proposal = Cancel { $gone }, and skip { $alarms } on { $days }?
alarm-cancelled = I cancelled { $alarms }.
alarm-skipped = I will skip { your-alarm } on { $days }.
alarm-stopped = It has stopped. To cancel another { kind }, say its name or its time.

## Moving. $to is the new moment.

move-proposal = Move { $alarms }{ $to ->
    [none] {""}
   *[other] {" "}to { $to }
}?
move-by-proposal = Move { $alarms } { $by } { $earlier ->
    [yes] earlier
   *[no] later
}?
move-once-proposal = Move { $day }'s { entry } to { $to }?
move-ask-when = To when?
move-no-time = I did not catch the time, so I left the { kind } as it is.
move-passed = That time has passed, so I left the { kind } as it is.
move-other-days = That would put it on other days. Say the days and the time that you want.
move-several-days = I can move one day of it, or every day. Say which day.
moved = I moved your { entry } to { $to }.
moved-once = I moved { $day }'s { entry } to { $to }. The other days stay as they are.
