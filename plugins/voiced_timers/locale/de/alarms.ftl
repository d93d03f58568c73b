## Setting.

alarm-proposal = Soll ich einen { alarm }{ $moment ->
    [none] {""}
   *[other] {" "}für { $moment }
} stellen?
alarm-set = Der { alarm } ist { for-moment } gestellt.
reminder-proposal = Soll ich dich { $moment } an „{ $name }“ erinnern?
# It still lacks its task or its time of day.
reminder-proposal-vague = Soll ich eine Erinnerung{ $name ->
    [none] {""}
   *[other] {" "}„{ $name }“
}{ $moment ->
    [none] {""}
   *[other] {" "}für { $moment }
} anlegen?
reminder-only-once = Das klingelt nur einmal.
reminder-ask-task = Woran soll ich dich erinnern?
reminder-no-task = Ich habe nicht verstanden, worum es geht, und keine Erinnerung angelegt.
reminder-set = Ich erinnere dich { $moment } { linked-task }.
ask-when = Für wann?
ask-time = Um wie viel Uhr?
no-time = Ich habe die Zeit nicht verstanden und { no-kind } gestellt.
say-the-time-too = Ich habe nichts geändert. Sag es noch einmal mit der Uhrzeit.
unreadable-time = „{ $words }“ verstehe ich nicht als Zeit. Sag zum Beispiel „morgen um 7 Uhr“.
too-far = Das ist mehr als zehn Jahre entfernt. Wähle einen früheren Zeitpunkt.

## Finding and cancelling. $alarms is in the accusative.

alarms-listed = Du hast { $alarms }.
alarm-unknown = Zu „{ $which }“ finde ich { no-kind }. Du hast { $alarms }.
one-of-the-alarms = { $kind ->
    [reminder] eine deiner Erinnerungen
   *[alarm] einen deiner Wecker
}
nothing-rings = Es klingelt gerade nichts.
alarm-cancel-proposal = Soll ich { $alarms } löschen?
alarm-skip-proposal = Soll ich { $alarms } am { $days } auslassen?
alarm-cancel-and-skip-proposal = Soll ich { $gone } löschen und { $alarms } am { $days } auslassen?
alarm-cancelled = Ich habe { $alarms } gelöscht.
alarm-skipped = Am { $days } lasse ich { your-alarm } aus.
alarm-stopped = Es klingelt nicht mehr. Wenn ich noch etwas löschen soll, nenn mir den Namen oder die Uhrzeit.

## Moving. $to is the new moment.

move-proposal = Soll ich { $alarms }{ $to ->
    [none] {""}
   *[other] {" "}auf { $to }
} verschieben?
move-by-proposal = Soll ich { $alarms } um { $by } nach { $earlier ->
    [yes] vorn
   *[no] hinten
} verschieben?
move-once-proposal = Soll ich { your-entry } nur am { $day } auf { $to } verschieben?
move-ask-when = Auf wann?
move-no-time = Ich habe die Zeit nicht verstanden und { the-kind } nicht geändert.
move-passed = Diese Zeit ist schon vorbei, deshalb habe ich { the-kind } nicht geändert.
move-other-days = Damit würden sich die Tage ändern. Nenn mir die Tage und die Uhrzeit.
move-several-days = Ich kann einen einzelnen Tag verschieben oder alle. Sag mir, welchen Tag.
moved = Ich habe { your-entry } auf { $to } verschoben.
moved-once = Ich habe { your-entry } am { $day } auf { $to } verschoben. Die anderen Tage bleiben, wie sie sind.
