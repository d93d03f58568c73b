called = el comando { $name }

## How a run went

running = El comando { $name } sigue en marcha. Lleva { $took }. Te aviso cuando termine.
succeeded = El comando { $name } ha terminado bien, en { $took }.
failed = El comando { $name } ha fallado tras { $took }.
killed = El comando { $name } ha fallado tras { $took }: lo ha matado una señal.
stopped = El comando { $name } se ha detenido tras { $took }.
waiting = Aún no he ejecutado { $name }, porque el comando anterior sigue en marcha.
skipped = No he ejecutado { $name }, porque el comando anterior no salió bien.
lost = He perdido de vista el comando { $name }, así que no sé cómo ha terminado.
ago = Fue hace { $ago }.
status = El código de salida fue { $status }.
it-said = La salida dice: { $lines }.{ $more ->
    [0] {""}
    [one] {" "}Hay otra línea así.
   *[other] {" "}Hay { $more } líneas más así.
}
it-said-nothing = La salida no dice por qué.
last-lines = La salida de { $name } termina con: { $lines }.
no-output = El comando { $name } no ha escrito nada.
not-run = No he visto ejecutarse el comando { $name }.
nothing-run = Aún no he visto ejecutarse ningún comando. Lanza uno con `voiced watch`, o añade los tuyos a la configuración.

## Which there are

commands = { $count ->
    [one] Tu comando es { $names }.
   *[other] Tus comandos son { $names }.
}
no-commands = Aún no tienes comandos propios. Añádelos a la configuración, en `plugins.commands.run`.
unknown = No tienes ningún comando llamado { $name }. Añádelo a la configuración, en `plugins.commands.run`.
from-a-terminal = Lanzaste { $name } en una terminal. Solo ejecuto los comandos de tu configuración.
now-running = En marcha: { $names }.
none-running = No hay ningún comando en marcha.

## Starting

run-proposal = ¿Ejecuto { $name }{ $values ->
    [none] {""}
   *[other] {" "}con { $values }
}?
started = Ejecutando { $name }{ $values ->
    [none] {""}
   *[other] {" "}con { $values }
}.
queued = Si sale bien, ejecutaré { $name }.
which = ¿Qué comando?
what-is = ¿Qué pongo en { $value }?
not-started = No he ejecutado nada.
already-running = El comando { $name } ya está en marcha.
restart-proposal = El comando { $name } sigue en marcha. ¿Lo detengo y lo vuelvo a lanzar?
takes-no = El comando { $name } no admite { $value }.
not-a-choice = Para { $value } hay que elegir entre { $choices }.
like-an-option = Ese valor podría tomarse por una opción, así que no he ejecutado el comando.
no-folder = No puedo ejecutar { $name }, porque la carpeta `{ $folder }` no existe. Revisa la configuración.
no-program = No puedo ejecutar { $name }, porque no encuentro el programa `{ $program }`. Pon su ruta completa en la configuración.
no-room = No puedo escribir en `{ $folder }`: { $reason }. Revisa XDG_RUNTIME_DIR.

## Stopping

stop-proposal = ¿Detengo { $name }?
stopped-now = He detenido { $name }. Lo que ya estaba hecho se queda así.
not-running = El comando { $name } no está en marcha.
not-stopped = No he detenido nada.
will-not-stop = He pedido que se detenga { $name }, pero sigue en marcha.
too-late = Ese comando ya ha terminado, y no puedo deshacer lo que hizo.
