## The volume

volume = El volumen está al { $percent } por ciento.
volume-proposal = ¿Pongo el volumen al { $percent } por ciento?
volume-up-proposal =
    { $percent ->
        [none] ¿Subo el volumen?
       *[other] ¿Subo el volumen un { $percent } por ciento?
    }
volume-down-proposal =
    { $percent ->
        [none] ¿Bajo el volumen?
       *[other] ¿Bajo el volumen un { $percent } por ciento?
    }
volume-restored =
    { $muted ->
        [yes] El volumen vuelve a estar al { $percent } por ciento, y silenciado.
       *[no] El volumen vuelve a estar al { $percent } por ciento.
    }
volume-not-kept = No pude leer el volumen anterior, así que no puedo restaurarlo.
volume-range = El volumen va del 0 al 100 por ciento.
volume-fixed = No puedo ajustar el volumen de este altavoz. Usa su propio control.
mute =
    { $muted ->
        [yes] El sonido está silenciado.
       *[no] El sonido está activado.
    }
mute-proposal =
    { $muted ->
        [yes] ¿Silencio los altavoces?
       *[no] ¿Vuelvo a activar el sonido?
    }
mute-restored =
    { $muted ->
        [yes] El sonido vuelve a estar silenciado.
       *[no] El sonido vuelve a estar activado.
    }

## Music

media-proposal =
    { $action ->
        [play] ¿Reanudo la reproducción?
        [pause] ¿Pauso lo que está sonando?
        [next] ¿Paso a la siguiente pista?
       *[previous] ¿Vuelvo a la pista anterior?
    }
media-undone =
    { $action ->
        [play] Vuelve a sonar.
        [pause] Vuelve a estar en pausa.
        [next] He vuelto a avanzar una pista.
       *[previous] He retrocedido una pista.
    }
no-player = No hay ningún reproductor abierto. Abre uno primero.
music-cannot-search = Solo puedo buscar música en un servidor MPD, y no responde ninguno. Ponla en tu reproductor, y podré controlarla.
song-none = No está sonando nada.
song-unknown = El reproductor no dice qué es.
song =
    { $artist ->
        [none] Es { $title }.
       *[other] Es { $title }, de { $artist }.
    }
song-paused =
    { $artist ->
        [none] Es { $title }, en pausa.
       *[other] Es { $title }, de { $artist }, en pausa.
    }
music-proposal =
    { $name ->
        [none] ¿Pongo música?
       *[other] ¿Pongo { $name }?
    }
music-resumed =
    { $title ->
        [none] Reproduciendo.
       *[other] Reproduciendo { $title }.
    }
music-started =
    { $title ->
        [none] Reproduciendo tu música.
       *[other] Reproduciendo { $title }.
    }
music-not-found = No encuentro { $name } en tu música.
music-restored = He vuelto a la canción de antes.
music-stopped = He parado esa música, y la he quitado de la cola.

## Applications, web pages and files

opening = Abriendo { $name }.
open-proposal = ¿Abro { $name }?
application-called = aplicación { $name }
application-which = ¿Cuál?
application-not-found = No hay ninguna aplicación instalada que se llame { $name }.
url-proposal = ¿Abro { $url } en el navegador?
url-refused = Solo abro direcciones web, como https://example.org.
none-opened = No he entendido cuál, así que no he abierto nada.
folder-called = la carpeta { $name }
folder-missing = No tienes ninguna carpeta { $name }.
file-found =
    { $folder ->
        [none] { $name } está en tu carpeta personal.
       *[other] { $name } está en { $folder }.
    }
file-not-found =
    { $searched_all ->
        [no] No encuentro «{ $name }» en tu carpeta personal, que es demasiado grande para revisarla entera.
       *[yes] No encuentro «{ $name }» en tu carpeta personal.
    }
file-is-a-program = { $name } es un programa, así que he abierto su carpeta.
file-which =
    { $more ->
        [yes] He encontrado { $count }. De los más recientes, ¿cuál?
       *[no] He encontrado { $count }. ¿Cuál?
    }
file-which-to-open =
    { $more ->
        [yes] He encontrado { $count }. De los más recientes, ¿cuál abro?
       *[no] He encontrado { $count }. ¿Cuál abro?
    }
file-option =
    { $folder ->
        [none] { $name } en tu carpeta personal
       *[other] { $name } en { $folder }
    }

## The lock, the brightness, the battery and do not disturb

lock-proposal = ¿Bloqueo la pantalla?
locking = Bloqueando la pantalla.
brightness = El brillo está al { $percent } por ciento.
brightness-proposal = ¿Pongo el brillo de la pantalla al { $percent } por ciento?
brightness-up-proposal =
    { $percent ->
        [none] ¿Subo el brillo de la pantalla?
       *[other] ¿Subo el brillo de la pantalla un { $percent } por ciento?
    }
brightness-down-proposal =
    { $percent ->
        [none] ¿Bajo el brillo de la pantalla?
       *[other] ¿Bajo el brillo de la pantalla un { $percent } por ciento?
    }
brightness-restored = El brillo vuelve a estar al { $percent } por ciento.
brightness-range = El brillo va del 0 al 100 por ciento.
brightness-fixed = No puedo ajustar el brillo de esta pantalla. Usa sus botones o sus ajustes.
battery-on-a-mac = No puedo leer la batería en macOS.
battery-none = Este equipo no tiene batería.
battery-full = La batería está llena.
battery =
    { $left ->
        [none] La batería está al { $percent } por ciento.
       *[other] La batería está al { $percent } por ciento, y durará aproximadamente { $left }.
    }
battery-charging =
    { $left ->
        [none] La batería está al { $percent } por ciento y cargándose.
       *[other] La batería está al { $percent } por ciento y cargándose. Estará llena en aproximadamente { $left }.
    }
do-not-disturb =
    { $on ->
        [yes] El modo no molestar está activado. Las alarmas seguirán sonando.
       *[no] El modo no molestar está desactivado.
    }
do-not-disturb-proposal =
    { $on ->
        [yes] ¿Activo el modo no molestar?
       *[no] ¿Desactivo el modo no molestar?
    }
do-not-disturb-restored =
    { $on ->
        [yes] El modo no molestar vuelve a estar activado.
       *[no] El modo no molestar vuelve a estar desactivado.
    }
do-not-disturb-unknown = No puedo cambiar el modo no molestar en { $server }. Puedo en GNOME, KDE, dunst y swaync.
do-not-disturb-failed = El escritorio no ha cambiado el modo no molestar. Puede que otro programa lo esté reteniendo.
# A ringing alarm's button. Pressing it makes this request.
stop-button = Parar

## The clipboard, the selection and the screen

consent =
    { $what ->
        [clipboard] Eso envía tu portapapeles a { $services }, ahora y siempre que lo pidas. ¿Lo hago?
        [selection] Eso envía el texto seleccionado a { $services }, ahora y siempre que lo pidas. ¿Lo hago?
       *[screen] Eso envía lo que hay en tu pantalla a { $services }, ahora y siempre que lo pidas. ¿Lo hago?
    }
clipboard-proposal = ¿Copio «{ $text }» al portapapeles?
clipboard-set = Ya está en el portapapeles.
clipboard-empty = No hay texto en el portapapeles.
clipboard-not-kept = Ya no tengo lo que había en el portapapeles, porque nunca lo guardo.
clipboard-changed = Se ha copiado otra cosa desde entonces, así que no he tocado el portapapeles.
clipboard-not-restored = No he podido restaurar el portapapeles: el escritorio no lo ha aceptado.
clipboard-partly-restored = He restaurado lo que habías copiado, pero solo en uno de sus formatos.
clipboard-cleared = He quitado ese texto del portapapeles.
clipboard-restored =
    { $is_text ->
        [yes] El texto anterior vuelve a estar en el portapapeles.
       *[no] Lo que habías copiado vuelve a estar en el portapapeles.
    }
clipboard-in-the-way = No podía pegar sin perder parte de lo que has copiado. Copia antes texto sin formato.
selection-empty = No hay texto seleccionado. Selecciona algo y vuelve a pedírmelo.
rewrite-proposal = ¿Reescribo el texto seleccionado?
rewritten = Lo he reescrito.
rewrite-empty = El modelo no ha escrito nada, así que he dejado el texto como estaba.
rewrite-undone = He restaurado el texto anterior.
rewrite-not-kept = Ya no tengo el texto anterior, porque nunca lo guardo. Prueba a deshacer en la propia aplicación.
rewrite-too-long = Reescribo hasta { $most } caracteres cada vez. Selecciona menos.
rewrite-copied = { $obstacle } Por eso el texto nuevo está en el portapapeles.
rewrite-undo-copied = { $obstacle } El texto anterior está en el portapapeles.
rewrite-not-copied = { $obstacle } Lo que has copiado no es texto, así que tampoco he tocado el portapapeles. Copia algo de texto y vuelve a pedírmelo.
replace-moved = El foco ha pasado a otra ventana, y ahí no reemplazo nada.
replace-no-focus = No sé qué ventana tiene el foco, y no reemplazo nada a ciegas.
replace-in-terminal = No puedo reemplazar texto en una terminal.
replace-line-break = No pego saltos de línea en una ventana que podría ser una terminal.
replace-deselected = El texto ya no está seleccionado.
replace-selected-elsewhere = El texto no está seleccionado en la ventana activa.
replace-moved-meanwhile = El foco ha cambiado mientras pegaba, así que no sé si la ventana lo ha recibido.
replace-not-taken = La ventana no lo ha aceptado.
screen-no-text = No veo texto en la pantalla, y este modelo no puede mirar imágenes.
screen-text =
    { $more ->
        [yes] La pantalla empieza así: { $text }
       *[no] En la pantalla pone: { $text }
    }
screenshot-proposal = ¿Hago una captura de pantalla?
screenshot-deleted = He borrado la captura.
screenshot-saved = La captura está en { $pictures }, dentro de { $folder }.
screenshot-refused = El escritorio no me ha permitido hacer capturas. Ejecuta `voiced setup desktop`, y acepta cuando te pregunte.

## Dictation

dictation-proposal = ¿Empiezo a escribir lo que digas en la ventana activa?
dictation-no-line-break = He escrito un espacio en vez del salto de línea, porque esa ventana podría ser una terminal, que ejecutaría la línea.
erase-no-focus = No sé qué ventana tiene el foco, así que no he borrado nada.
erase-moved = El foco ya no estaba donde escribí, así que no he borrado nada.
erase-not-found = No he encontrado mis palabras junto al cursor, así que no he borrado nada.
erase-failed = No he borrado nada. { $reason }

## Windows

windows-hidden = Este escritorio no me deja ver sus ventanas. Puedo en GNOME, KDE, X11 y sway.
window-called = ventana de { $name }
window-unnamed = una ventana sin nombre
windows-of =
    { $count ->
        [one] { $application }
       *[other] { $application } ({ $count } ventanas)
    }
windows-open =
    { $open ->
        [none] No hay ninguna ventana abierta.
       *[other] Ventanas abiertas: { $open }.
    }
window-not-open =
    { $open ->
        [none] No hay ninguna ventana de { $name } abierta.
       *[other] No hay ninguna ventana de { $name } abierta. Ventanas abiertas: { $open }.
    }
window-gone = Esa ventana se ha cerrado.
window-no-focus = No sé qué ventana tiene el foco. Dime su nombre.
window-which = ¿Cuál?
window-option = { $title } en { $application }
window-none-chosen = No he entendido cuál, así que las he dejado como estaban.
switch-proposal =
    { $title ->
        [none] ¿Cambio a { $application }?
       *[other] ¿Cambio a la ventana «{ $title }»?
    }
switched = He cambiado a { $application }.
switched-back = He vuelto a { $application }.
switch-back-gone = La ventana anterior se ha cerrado.
close-proposal =
    { $title ->
        [none] ¿Cierro { $application }?
       *[other] ¿Cierro la ventana «{ $title }»?
    }
close-focused-proposal = ¿Cierro esta ventana?
close-quits-all = Eso cierra toda la aplicación, con todas sus ventanas. ¿Lo hago?
closed = He cerrado { $application }.
close-refused = { $application } no se ha cerrado. Puede que te esté preguntando algo.

## The panel item and the overlay

indicator =
    { $state ->
        [listening] Escuchando
        [dictating] Escribiendo lo que dices
        [thinking] Pensando
        [speaking] Hablando
        [ringing] Sonando
        [muted] Silenciado: el micrófono está cerrado
       *[idle] Listo: el micrófono está abierto
    }
indicator-failed = Algo ha fallado. `voiced status` dice qué.
indicator-recording = Transcribiendo. { $otherwise }
menu-stop-recording = Detener la transcripción
menu-listen = Hablar
menu-mute = Silenciar
menu-unmute = Activar el micrófono
menu-chat = Abrir el chat
menu-quit = Salir
hotkey-listen = Hablar con voiced
hotkey-dictate = Dictar
# A click on one of these answers with its word.
yes-button = Sí
no-button = No
