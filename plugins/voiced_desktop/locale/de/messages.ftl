## The volume

by-percent = { $percent ->
    [none] {""}
   *[other] {" "}um { $percent } Prozent
}
volume = Die Lautstärke ist bei { $percent } Prozent.
volume-proposal = Soll ich die Lautstärke auf { $percent } Prozent stellen?
volume-up-proposal = Soll ich{ by-percent } lauter machen?
volume-down-proposal = Soll ich{ by-percent } leiser machen?
volume-restored =
    { $muted ->
        [yes] Die Lautstärke ist wieder bei { $percent } Prozent, und der Ton ist aus.
       *[no] Die Lautstärke ist wieder bei { $percent } Prozent.
    }
volume-not-kept = Ich konnte die Lautstärke vorher nicht auslesen und kann sie deshalb nicht zurückstellen.
volume-range = Die Lautstärke geht von 0 bis 100 Prozent.
volume-fixed = Bei diesem Lautsprecher kann ich die Lautstärke nicht einstellen. Nimm seinen eigenen Regler.
mute =
    { $muted ->
        [yes] Der Ton ist aus.
       *[no] Der Ton ist an.
    }
mute-proposal =
    { $muted ->
        [yes] Soll ich den Ton ausschalten?
       *[no] Soll ich den Ton wieder einschalten?
    }
mute-restored =
    { $muted ->
        [yes] Der Ton ist wieder aus.
       *[no] Der Ton ist wieder an.
    }

## Music

media-proposal =
    { $action ->
        [play] Soll ich weiterspielen?
        [pause] Soll ich die Wiedergabe anhalten?
        [next] Soll ich zum nächsten Titel springen?
       *[previous] Soll ich einen Titel zurückgehen?
    }
# $action is the key that was pressed to undo its opposite.
media-undone =
    { $action ->
        [play] Es läuft wieder.
        [pause] Es ist wieder angehalten.
        [next] Ich bin wieder einen Titel vorgegangen.
       *[previous] Ich bin einen Titel zurückgegangen.
    }
no-player = Es läuft kein Mediaplayer. Öffne zuerst einen.
music-cannot-search = Ich kann nur die Musik eines MPD-Servers durchsuchen, und es antwortet keiner. Starte sie in deinem Player, dann kann ich sie steuern.
song-none = Es läuft gerade nichts.
song-unknown = Der Player verrät nicht, was das ist.
song =
    { $artist ->
        [none] Das ist { $title }.
       *[other] Das ist { $title } von { $artist }.
    }
song-paused = { song } Die Wiedergabe ist angehalten.
music-proposal =
    { $name ->
        [none] Soll ich Musik abspielen?
       *[other] Soll ich { $name } abspielen?
    }
music-resumed =
    { $title ->
        [none] Es geht weiter.
       *[other] Ich spiele { $title }.
    }
music-started =
    { $title ->
        [none] Ich spiele deine Musik.
       *[other] Ich spiele { $title }.
    }
music-not-found = „{ $name }“ habe ich in deiner Musik nicht gefunden.
music-restored = Ich bin zum Lied von vorher zurückgegangen.
music-stopped = Ich habe die Musik gestoppt und aus der Warteschlange genommen.

## Applications, web pages and files

opening = Ich öffne { $name }.
open-proposal = Soll ich { $name } öffnen?
# How a request names one in full.
application-called = die { $name } App
application-which = Welches Programm?
application-not-found = Ein Programm namens { $name } ist nicht installiert.
url-proposal = Soll ich { $url } im Browser öffnen?
url-refused = Ich öffne nur Webadressen wie https://example.org.
none-opened = Ich habe nicht verstanden, was du meinst, und nichts geöffnet.
folder-called = den { $name } Ordner
folder-missing = Du hast keinen Ordner „{ $name }“.
file-found =
    { $folder ->
        [none] { $name } liegt in deinem persönlichen Ordner.
       *[other] { $name } liegt in { $folder }.
    }
file-not-found =
    { $searched_all ->
        [no] Ich habe „{ $name }“ in deinem persönlichen Ordner nicht gefunden. Er ist zu groß, um ihn ganz zu durchsuchen.
       *[yes] Ich habe „{ $name }“ in deinem persönlichen Ordner nicht gefunden.
    }
file-is-a-program = { $name } ist ein Programm, deshalb habe ich seinen Ordner geöffnet.
file-which =
    { $more ->
        [yes] Ich habe { $count } gefunden, das sind die neuesten. Was meinst du?
       *[no] Ich habe { $count } gefunden. Was meinst du?
    }
file-which-to-open =
    { $more ->
        [yes] Ich habe { $count } gefunden, das sind die neuesten. Was soll ich öffnen?
       *[no] Ich habe { $count } gefunden. Was soll ich öffnen?
    }
file-option =
    { $folder ->
        [none] { $name } in deinem persönlichen Ordner
       *[other] { $name } in { $folder }
    }

## The lock, the brightness, the battery and do not disturb

lock-proposal = Soll ich den Bildschirm sperren?
locking = Ich sperre den Bildschirm.
brightness = Die Helligkeit ist bei { $percent } Prozent.
brightness-proposal = Soll ich die Helligkeit des Bildschirms auf { $percent } Prozent stellen?
brightness-up-proposal = Soll ich den Bildschirm{ by-percent } heller machen?
brightness-down-proposal = Soll ich den Bildschirm{ by-percent } dunkler machen?
brightness-restored = Die Helligkeit ist wieder bei { $percent } Prozent.
brightness-range = Die Helligkeit geht von 0 bis 100 Prozent.
brightness-fixed = Bei diesem Bildschirm kann ich die Helligkeit nicht einstellen. Nimm seine eigenen Tasten oder Einstellungen.
battery-on-a-mac = Unter macOS kann ich den Akku nicht auslesen.
battery-none = Dieser Rechner hat keinen Akku.
battery-full = Der Akku ist voll.
battery =
    { $left ->
        [none] Der Akku ist bei { $percent } Prozent.
       *[other] Der Akku ist bei { $percent } Prozent und hält noch etwa { $left }.
    }
battery-charging =
    { $left ->
        [none] Der Akku ist bei { $percent } Prozent und lädt.
       *[other] Der Akku ist bei { $percent } Prozent und lädt noch etwa { $left }.
    }
do-not-disturb =
    { $on ->
        [yes] „Nicht stören“ ist an. Wecker klingeln trotzdem.
       *[no] „Nicht stören“ ist aus.
    }
do-not-disturb-proposal =
    { $on ->
        [yes] Soll ich „Nicht stören“ einschalten?
       *[no] Soll ich „Nicht stören“ ausschalten?
    }
do-not-disturb-restored =
    { $on ->
        [yes] „Nicht stören“ ist wieder an.
       *[no] „Nicht stören“ ist wieder aus.
    }
do-not-disturb-unknown = In { $server } kann ich „Nicht stören“ nicht umschalten. Das geht in GNOME, KDE, dunst und swaync.
do-not-disturb-failed = Der Desktop hat „Nicht stören“ nicht umgeschaltet. Vielleicht hält ein anderes Programm es fest.
# A ringing alarm's button. Pressing it makes this request.
stop-button = Stopp

## The clipboard, the selection and the screen

consent =
    { $what ->
        [clipboard] Dabei geht deine Zwischenablage
        [selection] Dabei geht dein markierter Text
       *[screen] Dabei geht der Inhalt deines Bildschirms
    } an { $services }, jetzt und immer, wenn du danach fragst. Soll ich das tun?
clipboard-proposal = Soll ich „{ $text }“ in die Zwischenablage kopieren?
clipboard-set = Es ist in der Zwischenablage.
clipboard-empty = In der Zwischenablage ist kein Text.
clipboard-not-kept = Den früheren Inhalt der Zwischenablage habe ich nicht mehr, weil ich ihn nie speichere.
clipboard-changed = Inzwischen wurde etwas anderes kopiert, deshalb lasse ich die Zwischenablage so.
clipboard-not-restored = Ich konnte die Zwischenablage nicht wiederherstellen: Der Desktop hat den Inhalt nicht angenommen.
clipboard-partly-restored = Was du kopiert hattest, ist wieder da, aber nur in einem seiner Formate.
clipboard-cleared = Ich habe den Text aus der Zwischenablage entfernt.
clipboard-restored =
    { $is_text ->
        [yes] Der frühere Text ist wieder in der Zwischenablage.
       *[no] Was du kopiert hattest, ist wieder in der Zwischenablage.
    }
clipboard-in-the-way = Beim Einfügen ginge ein Teil von dem verloren, was du kopiert hast. Kopiere zuerst einfachen Text.
selection-empty = Es ist kein Text markiert. Markiere etwas und frag noch einmal.
rewrite-proposal = Soll ich den markierten Text umschreiben?
rewritten = Ich habe ihn umgeschrieben.
rewrite-empty = Das Modell hat nichts geschrieben, deshalb bleibt der Text, wie er ist.
rewrite-undone = Ich habe den früheren Text wieder eingesetzt.
rewrite-not-kept = Den früheren Text habe ich nicht mehr, weil ich ihn nie speichere. Vielleicht hilft „Rückgängig“ im Programm.
rewrite-too-long = Ich schreibe höchstens { $most } Zeichen auf einmal um. Markiere weniger.
# In these three, $obstacle is one of the sentences that follow them.
rewrite-copied = { $obstacle } Der neue Text ist deshalb in der Zwischenablage.
rewrite-undo-copied = { $obstacle } Der frühere Text ist in der Zwischenablage.
rewrite-not-copied = { $obstacle } Was du kopiert hast, ist kein Text, deshalb lasse ich auch die Zwischenablage so. Kopiere einen Text und frag noch einmal.
replace-moved = Der Fokus liegt jetzt in einem anderen Fenster, und dort ersetze ich nichts.
replace-no-focus = Ich weiß nicht, welches Fenster den Fokus hat, und auf Verdacht ersetze ich nichts.
replace-in-terminal = In einem Terminal kann ich keinen Text ersetzen.
replace-line-break = In ein Fenster, das ein Terminal sein könnte, füge ich keinen Zeilenumbruch ein.
replace-deselected = Der Text ist nicht mehr markiert.
replace-selected-elsewhere = Der Text ist nicht im aktiven Fenster markiert.
replace-moved-meanwhile = Der Fokus hat beim Einfügen gewechselt, deshalb weiß ich nicht, ob es geklappt hat.
replace-not-taken = Das Fenster hat den Text nicht angenommen.
screen-no-text = Ich sehe keinen Text auf dem Bildschirm, und dieses Modell kann keine Bilder ansehen.
screen-text =
    { $more ->
        [yes] Der Text auf dem Bildschirm beginnt so: { $text }
       *[no] Auf dem Bildschirm steht: { $text }
    }
screenshot-proposal = Soll ich einen Screenshot machen?
screenshot-deleted = Ich habe den Screenshot gelöscht.
screenshot-saved = Der Screenshot liegt in { $pictures }, unter { $folder }.
screenshot-refused = Der Desktop erlaubt mir keine Screenshots. Führe `voiced setup desktop` aus und stimme der Frage zu.

## Dictation

dictation-proposal = Soll ich ins aktive Fenster tippen, was du sagst?
dictation-no-line-break = Statt des Zeilenumbruchs habe ich ein Leerzeichen getippt, denn ein Terminal würde die Zeile ausführen.
erase-no-focus = Ich weiß nicht, welches Fenster den Fokus hat, und habe nichts gelöscht.
erase-moved = Der Fokus war nicht mehr dort, wo ich getippt hatte, deshalb habe ich nichts gelöscht.
erase-not-found = Ich habe meine Wörter am Cursor nicht gefunden und nichts gelöscht.
erase-failed = Ich habe nichts gelöscht. { $reason }

## Windows

windows-hidden = Dieser Desktop zeigt mir seine Fenster nicht. Das geht mit GNOME, KDE, X11 und sway.
# How a request names one in full.
window-called = das { $name } Fenster
window-unnamed = ein Fenster ohne Namen
# One item of $open in the next two.
windows-of =
    { $count ->
        [one] { $application }
       *[other] { $application } ({ $count } Fenster)
    }
windows-open =
    { $open ->
        [none] Es ist kein Fenster offen.
       *[other] Gerade offen: { $open }.
    }
window-not-open =
    { $open ->
        [none] Es ist kein { COMPOUND($name) }-Fenster offen.
       *[other] Es ist kein { COMPOUND($name) }-Fenster offen. Gerade offen: { $open }.
    }
window-gone = Dieses Fenster wurde geschlossen.
window-no-focus = Ich weiß nicht, welches Fenster den Fokus hat. Sag mir seinen Namen.
window-which = Welches Fenster?
window-option = { $title } in { $application }
window-none-chosen = Ich habe nicht verstanden, welches, und nichts geändert.
switch-proposal =
    { $title ->
        [none] Soll ich zu { $application } wechseln?
       *[other] Soll ich zum Fenster „{ $title }“ wechseln?
    }
switched = Ich bin zu { $application } gewechselt.
switched-back = Ich bin zurück zu { $application } gewechselt.
switch-back-gone = Das vorige Fenster wurde geschlossen.
close-proposal =
    { $title ->
        [none] Soll ich { $application } schließen?
       *[other] Soll ich das Fenster „{ $title }“ schließen?
    }
close-focused-proposal = Soll ich dieses Fenster schließen?
close-quits-all = Das beendet das ganze Programm mit allen seinen Fenstern. Soll ich das tun?
closed = Ich habe { $application } geschlossen.
close-refused = { $application } ist noch offen. Vielleicht fragt es dich etwas.

## The panel item and the overlay

indicator =
    { $state ->
        [listening] Hört zu
        [dictating] Tippt, was du sagst
        [thinking] Denkt nach
        [speaking] Spricht
        [ringing] Klingelt
        [muted] Stumm: Das Mikrofon ist aus
       *[idle] Bereit: Das Mikrofon ist an
    }
indicator-failed = Etwas ist fehlgeschlagen. `voiced status` sagt, was.
indicator-recording = Schreibt mit. { $otherwise }
menu-stop-recording = Mitschrift beenden
menu-listen = Sprechen
menu-mute = Mikrofon aus
menu-unmute = Mikrofon an
menu-chat = Chat öffnen
menu-quit = Beenden
hotkey-listen = Mit voiced sprechen
hotkey-dictate = Diktieren
# A click on one of these answers with its word.
yes-button = Ja
no-button = Nein
