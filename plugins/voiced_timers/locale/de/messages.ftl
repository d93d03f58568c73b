## For timers, alarms and reminders alike.

none-set = Du hast gerade { no-kind }.
no-other = Sonst hast du { no-kind }.
which-one = Was meinst du?
could-not-tell = Ich habe nicht verstanden, was du meinst, und nichts geändert.
all-or-one = Ich weiß nicht, was weg soll. Nenn mir einen Namen, oder sag „lösche alle { kinds } außer“ und dann, was bleiben soll.
too-many = Es sind schon { $most } Timer, Wecker und Erinnerungen gestellt, mehr geht nicht. Lösche zuerst welche.
name-too-long = Das ist länger als { $most } Zeichen. Sag es kürzer.
only-while-running = Es klingelt nur, solange voiced läuft.

## Ringing.

ringing = { $kind ->
    [timer] Dein { timer } ist abgelaufen.
    [alarm] Es ist { $time }. Dein { alarm } klingelt.
   *[reminder] Ich soll dich erinnern: { $turned ->
        [none] „{ $name }“.
       *[other] Denk { $turned }.
    }
}
missed-timer = Du hast deinen { timer } verpasst. Das ist { $ago } her.
missed-alarm = Du hast { your-alarm } verpasst.

## Snoozing. A stranger may snooze, so $kinds is a list of `the-kind`, with no names.

# It is also the request that the button makes.
snooze-button = Schlummern
snooze-proposal = Soll ich { $kinds } { $length } schlummern lassen?
snoozed = Ich schlummere { $length } und klingle dann wieder.
snooze-too-long = Schlummern geht höchstens einen Tag lang.
snooze-nothing = Es hat nichts geklingelt, also gibt es nichts zum Schlummern.
snooze-undone = Ich habe das Schlummern für { $kinds } abgebrochen.

## Undoing.

undo-too-late = Das lässt sich nicht mehr rückgängig machen.
undo-too-late-for-some = { $count ->
    [one] Für einen weiteren Eintrag ist es zu spät.
   *[other] Für die anderen { $count } ist es zu spät.
}
undo-count = Ich habe { $count } davon wiederhergestellt.
undo-ended = { entry-as-subject } ist schon abgelaufen.
undo-gone = { entry-as-subject } ist schon gelöscht.
undo-would-have-rung = { entry-as-subject } hätte inzwischen geklingelt und lässt sich nicht wiederherstellen.
undo-cancelled = Ich habe { $kind ->
    [timer] { the-timer }
   *[other] { your-alarm }
} wieder gelöscht.
undo-put-back = { $kind ->
    [timer] Ich habe { the-timer } wiederhergestellt. { $paused ->
        [yes] Er ist angehalten und hat noch { $left }.
       *[no] Er läuft noch { $left }.
    }
   *[other] Ich habe { your-alarm } wiederhergestellt.
}
