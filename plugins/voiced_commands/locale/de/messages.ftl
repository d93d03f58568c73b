called = Befehl { $name }

## How a run went

running = Der Befehl { $name } läuft noch. Bisher: { $took }. Ich sage Bescheid, wenn er fertig ist.
succeeded = Der Befehl { $name } war erfolgreich. Dauer: { $took }.
failed = Der Befehl { $name } ist fehlgeschlagen. Dauer: { $took }.
killed = Der Befehl { $name } ist fehlgeschlagen, ein Signal hat ihn beendet. Dauer: { $took }.
stopped = Der Befehl { $name } wurde abgebrochen. Dauer: { $took }.
waiting = Ich habe { $name } noch nicht gestartet, denn der Befehl davor läuft noch.
skipped = Ich habe { $name } nicht gestartet, denn der Befehl davor ist nicht gelungen.
lost = Ich habe den Befehl { $name } aus den Augen verloren und weiß nicht, wie er ausgegangen ist.
ago = Das ist { $ago } her.
status = Der Exit-Code war { $status }.
it-said = In der Ausgabe steht: { $lines }.{ $more ->
    [0] {""}
    [one] {" "}Es gibt noch eine solche Zeile.
   *[other] {" "}Es gibt noch { $more } solche Zeilen.
}
it-said-nothing = Die Ausgabe verrät nicht, warum.
last-lines = Die Ausgabe von { $name } endet mit: { $lines }.
no-output = Von { $name } gibt es keine Ausgabe.
not-run = Ich habe keinen Lauf von { $name } gesehen.
nothing-run = Ich habe noch keinen Befehl laufen sehen. Starte einen mit `voiced watch` oder trag eigene in die Konfiguration ein.

## Which there are

commands = { $count ->
    [one] Dein Befehl heißt { $names }.
   *[other] Deine Befehle heißen { $names }.
}
no-commands = Du hast noch keine eigenen Befehle. Trag sie in der Konfiguration unter `plugins.commands.run` ein.
unknown = Du hast keinen Befehl namens { $name }. Trag ihn in der Konfiguration unter `plugins.commands.run` ein.
from-a-terminal = Du hast { $name } im Terminal gestartet. Ich führe nur die Befehle aus deiner Konfiguration aus.
now-running = Gerade läuft: { $names }.
none-running = Gerade läuft kein Befehl.

## Starting

run-proposal = Soll ich { $name }{ $values ->
    [none] {""}
   *[other] {" "}mit { $values }
} starten?
started = Ich starte { $name }{ $values ->
    [none] {""}
   *[other] {" "}mit { $values }
}.
queued = Wenn das gelingt, starte ich { $name }.
which = Welchen Befehl?
what-is = Was soll ich für { $value } einsetzen?
not-started = Ich habe nichts gestartet.
already-running = Der Befehl { $name } läuft schon.
restart-proposal = Der Befehl { $name } läuft noch. Soll ich ihn abbrechen und neu starten?
takes-no = Der Befehl { $name } kann mit { $value } nichts anfangen.
not-a-choice = Für { $value } geht nur eines davon: { $choices }.
like-an-option = Dieser Wert könnte als Option gelten, deshalb habe ich den Befehl nicht ausgeführt.
no-folder = Ich kann { $name } nicht starten, denn den Ordner `{ $folder }` gibt es nicht. Prüf die Konfiguration.
no-program = Ich kann { $name } nicht starten, denn ich finde das Programm `{ $program }` nicht. Gib in der Konfiguration den ganzen Pfad an.
no-room = Ich kann nicht in `{ $folder }` schreiben: { $reason }. Prüf XDG_RUNTIME_DIR.

## Stopping

stop-proposal = Soll ich { $name } abbrechen?
stopped-now = Ich habe { $name } abgebrochen. Was bis dahin erledigt war, bleibt so.
not-running = Der Befehl { $name } läuft gerade nicht.
not-stopped = Ich habe nichts abgebrochen.
will-not-stop = Der Befehl { $name } soll aufhören, läuft aber noch.
too-late = Der Befehl ist schon fertig, und was er getan hat, kann ich nicht zurücknehmen.
