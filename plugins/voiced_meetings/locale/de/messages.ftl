consent =
    Ich schreibe alles mit, was das Mikrofon hört und der Computer abspielt{ $service ->
        [none] {""}
       *[other] , und schicke den Ton dafür an { $service }
    }. Sind alle in der Besprechung damit einverstanden?
not-started = Dann schreibe ich nicht mit.
started = Ich schreibe mit, bis du mich stoppst.
started-with-microphone = Ich schreibe mit, bis du mich stoppst. Hier höre ich nur das Mikrofon, nicht den Ton des Computers.
already = Ich schreibe schon mit.
muted = Das Mikrofon ist aus. Schalte es zuerst ein.
only-while-running = Mitschreiben geht nur, solange voiced läuft. Starte es mit `voiced run`.
cannot-write = Ich kann in { $folder } nicht schreiben: { $reason }. Setze plugins.meetings.folder auf einen anderen Ordner.
writing-failed = Ich schreibe nicht mehr mit, weil sich die Datei nicht schreiben lässt: { $reason }.
too-long = Ich schreibe nicht mehr mit, denn die Höchstdauer ist erreicht: { $length }.
was-cut-off = Die Mitschrift brach ab, als voiced beendet wurde, und ich schreibe jetzt nicht mit. Was ich hatte, steht in { $name }.

stop-proposal = Soll ich die Mitschrift beenden?
not-taking-notes = Ich schreibe gerade nicht mit.
stopped = Die Mitschrift ist beendet und gespeichert. Dauer: { $length }.
stopped-with-nothing = Die Mitschrift ist beendet. Ich habe nichts gehört, also gibt es kein Protokoll.
stopped-still-writing = Ich nehme nichts mehr auf und schreibe noch die letzten Worte nieder.

no-notes = Ich schreibe gerade nicht mit und habe noch kein Protokoll.
under-way = Ich schreibe mit, bisher { $length }, in die Datei { $name } in { $folder }.
latest = Ich schreibe gerade nicht mit. Das letzte Protokoll ist { $name } in { $folder }.

may-send = Für eine Zusammenfassung ginge die Mitschrift an { $model }, das nicht auf diesem Computer läuft. Soll ich sie senden?
not-sent = Das Protokoll bleibt hier, ohne Zusammenfassung.
summarising = Ich schreibe eine Zusammenfassung und sage dir, wenn sie fertig ist.
summary-added = Die Zusammenfassung und die Aufgaben stehen jetzt im Protokoll.
summary-failed = Das Protokoll hat keine Zusammenfassung. { $reason }
stop-first = Ich schreibe noch mit. Beende die Mitschrift, dann kann ich sie zusammenfassen.
needs-a-model = Für eine Zusammenfassung brauche ich ein größeres Modell. Wähle eins mit `voiced setup`.
model-changed = Das Modell ist nicht erreichbar. Frag später noch einmal nach der Zusammenfassung.
model-wrote-nothing = Das Modell hat nichts geschrieben.
model-too-wordy = Die Besprechung ist für dieses Modell zu lang.

heading = Besprechung am { $day }, { $time }
speaker =
    { $source ->
        [microphone] Ich
       *[computer] Andere
    }
words-lost = (Hier fehlt etwas.)
summary-heading = Zusammenfassung
actions-heading = Aufgaben
transcript-heading = Mitschrift
