## For timers, alarms and reminders alike.

none-set = No { kind } is set.
no-other = No other { kind } is set.
which-one = Which one?
could-not-tell = I could not tell which, so I left them as they are.
all-or-one = I could not tell which should go. Name one { kind }, or say "cancel all { kind }s except" and the one to keep.
too-many = { $most } timers, alarms and reminders are set, which is the limit. Cancel some first.
name-too-long = That is longer than { $most } characters. Say it more briefly.
only-while-running = It will only ring while voiced is running.

## Ringing.

ringing = { $kind ->
    [timer] Your { timer } is done.
    [alarm] It is { $time }. This is your { alarm }.
   *[reminder] This is your { entry }.
}
missed-timer = You missed your { timer }, which ended { $ago } ago.
missed-alarm = You missed your { entry } { at-moment }.

## Snoozing. A stranger may snooze, so $kinds is a list of `the-kind`, with no names.

# It is also the request that the button makes.
snooze-button = Snooze
snooze-proposal = Snooze { $kinds } for { $length }?
snoozed = Snoozed for { $length }.
snooze-too-long = I can snooze for up to a day.
snooze-nothing = Nothing has rung, so there is nothing to snooze.
snooze-undone = I cancelled the snooze of { $kinds }.

## Undoing.

undo-too-late = It is too late to undo that.
undo-too-late-for-some = It is too late for the other { $count }.
undo-count = I put back { $count } of them.
undo-ended = The { entry } has already ended.
undo-gone = The { entry } has already been cancelled.
undo-would-have-rung = The { entry } would have rung by now, so I cannot put it back.
undo-cancelled = I cancelled { $kind ->
    [timer] { the-timer }
   *[other] { your-alarm }
}.
undo-put-back = I put back { $kind ->
    [timer] { the-timer }, { $paused ->
        [yes] paused with
       *[no] with
    } { $left } left
   *[other] { your-alarm }
}.
