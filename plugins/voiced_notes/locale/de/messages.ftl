quoted = „{ $text }“
changed-since = Du hast das in { $file } inzwischen geändert, deshalb lasse ich es so.

## A list's name, which is a compound

list-name = { $list ->
    [einkauf] Einkaufsliste
    [einkaufs] Einkaufsliste
    [to-do] To-do-Liste
    [todo] To-do-Liste
    [aufgaben] Aufgabenliste
    [urlaub] Urlaubsliste
    [urlaubs] Urlaubsliste
    [arbeit] Arbeitsliste
    [arbeits] Arbeitsliste
    [pack] Packliste
    [wunsch] Wunschliste
   *[other] { COMPOUND($list) }-Liste
}
source-name = { $source ->
    [einkauf] Einkaufsliste
    [einkaufs] Einkaufsliste
    [to-do] To-do-Liste
    [todo] To-do-Liste
    [aufgaben] Aufgabenliste
    [urlaub] Urlaubsliste
    [urlaubs] Urlaubsliste
    [arbeit] Arbeitsliste
    [arbeits] Arbeitsliste
    [pack] Packliste
    [wunsch] Wunschliste
   *[other] { COMPOUND($source) }-Liste
}
target-name = { $target ->
    [einkauf] Einkaufsliste
    [einkaufs] Einkaufsliste
    [to-do] To-do-Liste
    [todo] To-do-Liste
    [aufgaben] Aufgabenliste
    [urlaub] Urlaubsliste
    [urlaubs] Urlaubsliste
    [arbeit] Arbeitsliste
    [arbeits] Arbeitsliste
    [pack] Packliste
    [wunsch] Wunschliste
   *[other] { COMPOUND($target) }-Liste
}

## How a request names a thing in full

list-called = die { $name } Liste
item-called = { $name } auf meiner Liste
note-called = die { $name } Notiz

## Notes

note-question =
    { $text ->
        [none] Soll ich eine Notiz anlegen?
       *[other] Soll ich „{ $text }“ notieren?
    }
ask-note = Was soll ich notieren?
nothing-noted = Das habe ich nicht verstanden und nichts notiert.
noted = Notiert: { $text }.
dated-note = { CAPITAL($day) }: { $text }
latest-notes = Die neuesten { $count } von { $total }:
no-notes =
    { $subject ->
        [none] Du hast keine Notizen.
       *[other] Du hast keine Notizen zu „{ $subject }“.
    }
note-gone = Diese Notiz gibt es nicht mehr.
which-note = Welche Notiz soll ich löschen?
say-which-note = Das könnte { $notes } sein. Sag mir, welche Notiz ich löschen soll.
delete-notes-question =
    { $count ->
        [1] Soll ich die Notiz „{ $text }“ löschen?
       *[other] Soll ich { $count } Notizen löschen?
    }
deleted-notes =
    { $count ->
        [1] Ich habe die Notiz „{ $text }“ gelöscht.
       *[other] Ich habe { $count } Notizen gelöscht.
    }
put-back-notes =
    { $count ->
        [1] Ich habe die Notiz „{ $text }“ wiederhergestellt.
       *[other] Ich habe { $count } Notizen wiederhergestellt.
    }

## Facts. One may have its verb last, as after "dass", so it is only ever quoted.

remember-question = Soll ich mir „{ $fact }“ merken?
remembered = Ich merke mir: „{ $fact }“.
remembered-again = Ich weiß wieder: „{ $fact }“.
remembered-instead = Ich merke mir: „{ $fact }“, statt { $old }.
facts = Du hast mir gesagt: { $facts }.
no-facts = Noch nichts.
still-in-the-history = Was du dazu gesagt hast, steht noch in einem gespeicherten Gespräch, das ich nicht vergessen kann. `voiced history delete` löscht es.
no-such-fact = So etwas habe ich mir nicht gemerkt.
say-which-fact = Das könnte { $facts } sein. Sag mir, was ich vergessen soll.
forget-secret-question = Soll ich vergessen, was du mir zu „{ $subject }“ gesagt hast?
forget-question = Soll ich „{ $fact }“ vergessen?
forgotten = Ich habe vergessen: „{ $fact }“.

## Answers from what is stored

not-told = Das weiß ich nicht. Du hast es mir nicht gesagt.
recalled =
    { $kind ->
        [note] Du hast notiert: „{ $text }“.
        [item] Auf deiner { list-name } steht „{ $text }“.
        [remark] Du hast { $day ->
            [heute] vorhin
            [gestern] gestern
           *[other] am { $day }
        } gesagt: „{ $text }“.
       *[fact] Du hast mir gesagt: „{ $text }“.
    }
days-away =
    { $days ->
        [0] Das ist heute.
        [1] Das { $is_past ->
            [yes] war gestern
           *[no] ist morgen
        }.
       *[other] Das { $is_past ->
            [yes] war vor { $days } Tagen
           *[no] ist in { $days } Tagen
        }.
    }
no-past-requests = Dazu finde ich nichts in unseren Gesprächen.
past-request = Am { $day } hast du „{ $request }“ gesagt{ $reply ->
    [none] .
   *[other] , und ich habe geantwortet: { $reply }
}
past-requests = Du hast gesagt: { $requests }{ $more ->
    [0] .
    [1] , und davor noch etwas.
   *[other] , und davor noch { $more } andere Dinge.
}

## Which list, and which item

which-list = Welche Liste?
say-which-list = Sag mir, welche Liste: { $lists }.
ask-list-name = Wie soll die Liste heißen?
no-list-name = Ich habe keinen Namen verstanden und keine Liste angelegt.
bad-list-name = Der Name einer Liste darf bis zu 60 Buchstaben, Ziffern, Leerzeichen und Bindestriche haben.
no-such-list = Du hast keine { list-name }.
which-item = Was meinst du?
say-which-item = Das könnte { $items } sein. Sag mir, was du meinst.
items-on-list = { $items } auf deiner { list-name }
no-such-item =
    { $list ->
        [none] „{ $item }“ steht auf keiner Liste.
       *[other] „{ $item }“ steht nicht auf deiner { list-name }.
    }
it-has = Darauf steht: { $items }.
too-few-items =
    { $count ->
        [0] Auf deiner { list-name } steht nichts.
        [one] Auf deiner { list-name } steht nur ein Eintrag.
       *[other] Auf deiner { list-name } stehen nur { $count } Einträge.
    }

## Adding. $count is 0 where it is plain how the items were split.

as-items =
    { $count ->
        [0] { "" }
        [1] { " " }als einen Eintrag
       *[other] { " " }als { $count } Einträge
    }
add-question =
    { $list ->
        [none] Soll ich { $items }{ as-items } auf eine Liste setzen?
       *[other] Soll ich { $items }{ as-items } auf deine { list-name } setzen?
    }
list-exists-question = Du hast schon eine { list-name }. Soll ich die nehmen?
ask-items = Was soll auf die Liste?
nothing-added = Das habe ich nicht verstanden und nichts hinzugefügt.
added = Ich habe { $items }{ as-items } auf deine { list-name } gesetzt.
all-there-already = Das steht schon auf deiner { list-name }.
some-there-already = Schon darauf: { $items }.
took-back = Ich habe { $items } wieder von deiner { list-name } genommen.

## Reading

no-lists = Du hast noch keine Listen.
your-lists = Du hast diese Listen: { $lists }.
only-list = Du hast nur deine { list-name }.
contents = Auf deiner { list-name } steht: { $items }.
empty = Deine { list-name } ist leer.
all-lists-empty = Alle deine Listen sind leer.
found = Ja, du hast { $places }.
not-found =
    { $list ->
        [none] Nein, „{ $item }“ steht auf keiner Liste.
       *[other] Nein, „{ $item }“ steht nicht auf deiner { list-name }.
    }
you-have = Du hast { $counts }.
count-on-list =
    { $count ->
        [one] einen Eintrag auf deiner { list-name }
       *[other] { $count } Einträge auf deiner { list-name }
    }

## Taking off. $lines is how many nested lines would go too.

with-lines =
    { $lines ->
        [0] { "" }
        [one] { " " }samt einer Zeile darunter
       *[other] { " " }samt { $lines } Zeilen darunter
    }
removal = { $items }{ with-lines } auf deiner { list-name }
remove-question = Soll ich { $items }{ with-lines } von deiner { list-name } streichen?
tick-question = Soll ich { $items } auf deiner { list-name } abhaken?
say-what-to-move = Sag mir, was ich verschieben soll, etwa „verschieb die Milch auf die Partyliste“.
say-what-to-take =
    { $list ->
        [none] Sag mir, was ich von welcher Liste streichen soll.
       *[other] Sag mir, was ich von deiner { list-name } streichen soll.
    }
removed = Ich habe { $items } von deiner { list-name } gestrichen.
ticked = Ich habe { $items } auf deiner { list-name } abgehakt.
put-back = Ich habe { $items } wieder auf deine { list-name } gesetzt.
put-back-many = Ich habe { $count } Einträge wieder auf deine { list-name } gesetzt.

## Moving

move-question = Soll ich { $items } von deiner { source-name } auf deine { target-name } verschieben?
moved = Ich habe { $items } von deiner { source-name } auf deine { target-name } verschoben.
swap-question = Soll ich auf deiner { list-name } { $items }{ with-lines } durch { $new } ersetzen?
swapped = Ich habe auf deiner { list-name } { $items } durch { $new } ersetzt.
moved-back = Ich habe { $items } zurück auf deine { list-name } verschoben.

## Clearing

clear-question = Soll ich alles von deiner { list-name } streichen?
cleared = Deine { list-name } ist jetzt leer.
cleared-not-deleted = Deine { list-name } ist jetzt leer. Die Datei habe ich behalten, weil noch anderes darin steht.
delete-list-question = Soll ich deine { list-name } löschen?
deleted-list = Ich habe deine { list-name } gelöscht.
brought-back = Ich habe deine { list-name } wiederhergestellt.
