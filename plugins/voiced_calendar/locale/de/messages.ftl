### $when is a time as it stands in a sentence, "am Freitag um 15 Uhr". $bare is the same without "am".
### A title's gender is not known, so it is quoted wherever it would need an article.

## Events and times

event-called = den { $name } Termin
untitled = Termin ohne Titel
declined = { $title } (abgesagt)
event-when = { $title } { $when }

on-day = am { $day }
day-at-time = { $day } um { $time }
part-name = { $part ->
    [morning] Vormittag
    [afternoon] Nachmittag
    [evening] Abend
   *[night] Nacht
}
part-of-today = heute { part-name }
part-of-day = { $day } { $part ->
    [morning] vormittags
    [afternoon] nachmittags
    [evening] abends
   *[night] nachts
}
now = jetzt
later-today = im Rest des Tages
week = { $ahead ->
    [-1] letzte Woche
    [1] nächste Woche
   *[0] diese Woche
}
weekend = { $ahead ->
    [-1] letztes Wochenende
    [1] nächstes Wochenende
   *[0] dieses Wochenende
}
month = { $ahead ->
    [-1] letzten Monat
    [1] nächsten Monat
   *[0] diesen Monat
}
next-days = in den nächsten { $count } Tagen
from-day-to-day = von { $first } bis { $last }
from-time-to-time = { $when } bis { $end }
part-from-time = { $day } { $side ->
    [after] ab
   *[before] vor
} { $time }
others = { $count } weitere
unknown-time = Ich weiß nicht, wann „{ $said }“ ist. Nenn mir einen Tag, etwa „Freitag“ oder „5. März“.

## What is on

nothing-on = Du hast { $bare } keine Termine.
you-have = { $when } hast du: { $events }.
more-events = Danach { $count ->
    [one] kommt noch ein Termin.
   *[other] kommen noch { $count } Termine.
}
listed-all-day = { $title } (ganztägig)
listed-until = { $title } bis { $end }
listed-at = { $title } um { $time }
listed-at-until = { $title } von { $time } bis { $end }

ask-look-up = Soll ich in deinem Kalender nach „{ $name }“ suchen?
ask-look-up-next = Soll ich deinen nächsten Termin nachsehen?
no-next-event = Ich habe { $when } keinen Termin gefunden.
no-next-event-like = Ich habe { $when } keinen Termin wie „{ $name }“ gefunden.
coming-year = in den nächsten zwölf Monaten
event-is = { $title } { $begun ->
    [yes] läuft gerade
   *[no] ist { $when }
}{ $until ->
    [none] {""}
   *[other] , bis { $until }
}{ $has_place ->
    [yes] . Ort: { $place }.
   *[no] .
}

event-place = { $kind ->
    [place] { $event }. Ort: { $place }.
    [both] { $event }. Ort: { $place }, und online bei { $host }.
    [online] { $event } findet online statt, bei { $host }.
   *[unknown] Für { $event } steht kein Ort im Kalender.
}
guests = { $event }.
no-guests = Für { $event } steht sonst niemand im Kalender.
guests-coming = { $names } { $count ->
    [one] kommt.
   *[other] kommen.
}
guests-maybe = { $names } { $count ->
    [one] kommt
   *[other] kommen
} vielleicht.
guests-invited = { $names } { $count ->
    [one] hat
   *[other] haben
} noch nicht geantwortet.
guests-declined = { $names } { $count ->
    [one] hat
   *[other] haben
} abgesagt.

gap = { $day ->
    [none] {""}
   *[other] { $day }{" "}
}von { $start } bis { $end }
gap-called = am { $day } von { $start } bis { $end }
free-at = Du hast { $times } Zeit.
no-gap = Du hast { $when } nicht { $length } am Stück frei{ $events ->
    [none] .
   *[other] . Ganztägig eingetragen: { $events }.
}
next-gap = Die nächste Lücke ist { $times }.

free = Du hast { $when } Zeit.
free-though = Du hast { $when } Zeit, im Kalender steht allerdings: { $events }.
busy = { CAPITAL($when) } hast du schon etwas vor: { $events }.
starts-soon = { $title } beginnt um { $time }.

## Changes

only-readable = Ich kann deine Kalender nur lesen. Um einen zu ändern, brauche ich ihn als Datei oder über CalDAV.
event-only-readable = „{ $title }“ steht in einem Kalender, den ich nur lesen kann.
needs-time = „{ $when }“ ist zu ungenau. Sag es noch einmal mit einer Uhrzeit.
too-often = Einen Termin, der sich { $repeats } wiederholt, kann ich nicht eintragen.
two-lengths = Das sind zwei Angaben zur Dauer: { $one } und { $other }. Sag es noch einmal mit einer.
new-event = „{ $title }“ { $when }{ $lasts ->
    [until] {" "}bis { $end }
    [days] { $days ->
        [one] {" "}ganztägig
       *[other] {" "}für { $days } Tage
    }
   *[hour] {""}
}{ $repeats ->
    [none] {""}
   *[other] {" "}und dann { $repeats }
}
ask-add = Soll ich { $event } eintragen?
added = Ich habe { $event } eingetragen.
undid-add = Ich habe „{ $title }“ wieder aus deinem Kalender gelöscht.

not-found = Ich habe{ $when ->
    [none] {""}
   *[other] {" "}{ $when }
} nichts in deinem Kalender gefunden.
not-found-like = Ich habe{ $when ->
    [none] {""}
   *[other] {" "}{ $when }
} nichts wie „{ $name }“ in deinem Kalender gefunden.
several-fit = Es passen { $count } Termine: { $events }. Sag es noch einmal mit dem Namen oder der Uhrzeit.

ask-cancel = Soll ich „{ $title }“ { $when } { $repeats ->
    [yes] nur dieses eine Mal absagen?
   *[no] absagen?
}
cancelled = Ich habe „{ $title }“ { $when } abgesagt.
undid-cancel = Ich habe „{ $title }“ { $when } wieder eingetragen.

clashes = Das überschneidet sich mit: { $events }.

ask-cancel-all = Soll ich { $count ->
    [one] diesen Termin
   *[other] diese { $count } Termine
} absagen{ $repeats ->
    [yes] , ohne die übrigen Wiederholungen
   *[no] {""}
}: { $events }?
cancelled-all = Ich habe abgesagt: { $events }.
not-cancelled = „{ $title }“ konnte ich nicht absagen: { $reason }
not-put-back = „{ $title }“ konnte ich nicht wieder eintragen: { $reason }
nothing-to-cancel = Du hast { $when } keine Termine zum Absagen.
cancel-all-when = Sag es noch einmal mit einem Tag oder einer Zeit, etwa „morgen“ oder „heute Nachmittag“.
too-many-to-cancel = Das sind { $count } Termine, und ich sage höchstens { $most } auf einmal ab. Nenn mir weniger Tage.

needs-destination = Ich brauche einen Tag oder eine Uhrzeit, etwa „Freitag um 15 Uhr“, und nicht „{ $said }“.
only-organiser-moves = Bei „{ $title }“ bist du Gast. Verschieben kann den Termin nur, wer ihn organisiert.
moves-only-yours = Du bist Gast, deshalb wird der Termin nur in deinem Kalender verschoben.
ask-move = Soll ich „{ $title }“ { $when } { $repeats ->
    [yes] nur dieses eine Mal auf
   *[no] auf
} { $to } verschieben?
moved = Ich habe „{ $title }“ auf { $to } verschoben.
undid-move = Ich habe „{ $title }“ wieder auf { $bare } gelegt.

calendar-gone = Der Kalender { $name } ist nicht mehr eingerichtet.
calendar-left-alone = Dieser Kalender ist unvollständig oder beschädigt, deshalb habe ich ihn nicht geändert. Exportiere ihn neu.
event-left-alone = Ich kann „{ $title }“ nicht vollständig lesen und habe nichts geändert. Ändere den Termin in deinem Kalender.
changed-elsewhere = Dieser Termin wurde woanders geändert, deshalb habe ich ihn so gelassen. Sag es noch einmal.

## Who is emailed

mail-to = { $to ->
    [organiser] die einladende Person
    [guests] { $count ->
        [one] den Gast
       *[other] die { $count } Gäste
    }
   *[others] die anderen Beteiligten
}
mail-told = { $declines ->
    [yes] eine Absage
   *[no] eine E-Mail
} an { mail-to }
mail-warning = Dabei geht { $sure ->
    [yes] { mail-told }
   *[no] möglicherweise { mail-told }
}. Auch das Rückgängigmachen { $sure ->
    [yes] löst eine E-Mail aus.
   *[no] kann eine E-Mail auslösen.
}
mails-warning = Bei { $count ->
    [one] einem
   *[other] { $count }
} davon geht { $sure ->
    [yes] eine E-Mail
   *[no] möglicherweise eine E-Mail
} an die Beteiligten, auch beim Rückgängigmachen.
mails-report = Bei { $count ->
    [one] einem
   *[other] { $count }
} davon geht{ $sure ->
    [yes] {""}
   *[no] {" "}möglicherweise
}{ $again ->
    [yes] {" "}erneut
   *[no] {""}
} eine E-Mail an die Beteiligten.
mail-report = Dabei geht{ $sure ->
    [yes] {""}
   *[no] {" "}möglicherweise
}{ $again ->
    [yes] {" "}erneut
   *[no] {""}
} eine E-Mail an { mail-to }.

## Joining a meeting

no-meeting = Jetzt und in der nächsten Stunde ist kein Meeting.
no-link = „{ $title }“ hat keinen Link.
ask-link = Der Link von „{ $title }“ führt zu { $host }. Soll ich ihn öffnen?

## What could not be read. $calendar is a file's name, or else calendar-at.

calendar-at = bei { $host }
still-loading = Ich lade den Kalender { $calendar } noch. Frag gleich noch einmal.
slow = Der Kalender { $calendar } antwortet nur langsam.
from-copy = Das stammt aus meiner Kopie, die { $recent ->
    [yes] weniger als eine Minute
   *[no] { $age }
} alt ist.
unreachable = Ich erreiche den Kalender { $calendar } nicht.
unreadable = Ich kann den Kalender { $calendar } nicht lesen ({ $reason }).
unwritable = Ich kann nicht in den Kalender { $calendar } schreiben: { $reason }.
came-cut-short = Der Kalender { $calendar } kam unvollständig an.
server-error = Der Kalender { $calendar } hat mit dem Fehler { $status } geantwortet.
change-refused = Der Kalender { $calendar } hat die Änderung mit dem Fehler { $status } abgelehnt.
gap-damaged = Der Kalender { $calendar } ist unvollständig oder beschädigt
gap-empty = Der Kalender { $calendar } ist eine leere Datei
gap-unread = Ich konnte { $names } im Kalender { $calendar } nicht vollständig lesen
gap-more = { $count ->
    [one] einen weiteren Termin
   *[other] { $count } weitere Termine
}
may-have-missed = { $gap }, deshalb fehlt vielleicht etwas.
