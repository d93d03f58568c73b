consent =
    Voy a transcribir todo lo que oiga el micrófono y lo que suene en el ordenador{ $service ->
        [none] {""}
       *[other] , y para ello enviaré el audio a { $service }
    }. ¿Están de acuerdo todos los participantes?
not-started = Entonces no tomo notas.
started = Tomo notas hasta que me digas que pare.
started-with-microphone = Tomo notas hasta que me digas que pare. Aquí solo oigo el micrófono, no lo que suena en el ordenador.
already = Ya estoy tomando notas.
muted = El micrófono está silenciado. Actívalo primero.
only-while-running = Las notas de reunión solo funcionan con voiced en marcha. Inícialo con `voiced run`.
cannot-write = No puedo escribir en { $folder }: { $reason }. Indica otra carpeta en plugins.meetings.folder.
writing-failed = He dejado de tomar notas porque no puedo escribir en el archivo: { $reason }.
too-long = He dejado de tomar notas porque ya llevaba { $length }.
was-cut-off = Las notas de la reunión se cortaron al cerrarse voiced, y ahora no estoy tomando ninguna. Lo que tenía está en { $name }.

stop-proposal = ¿Dejo de tomar notas de la reunión?
not-taking-notes = No estoy tomando notas de ninguna reunión.
stopped = He parado y he guardado las notas de { $length }.
stopped-with-nothing = He parado. No he oído nada, así que no hay notas.
stopped-still-writing = Ya no grabo, y estoy terminando de escribir las últimas palabras.

no-notes = No estoy tomando notas de ninguna reunión, y aún no tengo ninguna.
under-way = Llevo { $length } tomando notas, en el archivo { $name } de { $folder }.
latest = Ahora no estoy tomando notas. Las últimas están en el archivo { $name } de { $folder }.

may-send = Para resumirla, la transcripción iría a { $model }, que no está en este ordenador. ¿La envío?
not-sent = Las notas se quedan aquí, sin resumen.
summarising = Estoy escribiendo un resumen y te aviso cuando esté.
summary-added = El resumen y las tareas ya están en las notas de la reunión.
summary-failed = Las notas de la reunión no tienen resumen. { $reason }
stop-first = Sigo tomando notas. Dime que pare y podré resumirlas.
needs-a-model = Para un resumen hace falta un modelo más grande. Elige uno con `voiced setup`.
model-changed = El modelo no está disponible. Vuelve a pedir el resumen más tarde.
model-wrote-nothing = El modelo no ha escrito nada.
model-too-wordy = La reunión es demasiado larga para este modelo.

heading = Reunión del { $day }, { $time }
speaker =
    { $source ->
        [microphone] Yo
       *[computer] Los demás
    }
words-lost = (Aquí falta algo.)
summary-heading = Resumen
actions-heading = Tareas
transcript-heading = Transcripción
