noted = Vale.
left-alone = Vale, no lo hago.
late-yes = Ya no espero ninguna respuesta, así que no he hecho nada. Pídemelo otra vez.
not-done = Lo siento, no he podido hacerlo.
locked = La pantalla está bloqueada. Hasta que la desbloquees, solo puedo ayudarte con cosas como la hora, los temporizadores y la música.

ended =
    { $limit ->
        [iterations] He parado, porque hacían falta demasiados pasos.
        [tool_calls] He parado, porque hacían falta demasiadas herramientas.
        [time] He parado, porque estaba tardando demasiado.
       *[retries] Lo siento, no he dado con una buena respuesta.
    }

apology = Lo siento, no ha funcionado.
falling-back = Mi modelo habitual no responde, así que contesta el de reserva.
model-down = Mi modelo de lenguaje no responde. Hasta que vuelva, solo puedo seguir órdenes sencillas.
too-long-for-model = Es demasiado largo para el modelo, que admite { $tokens } tokens. Dale menos texto.

# Its last words must not be a yes, or its own echo could confirm it.
confirm-call =
    { $arguments ->
        [none] { $action }. ¿Lo hago?
       *[other] { $action }, con { $arguments }. ¿Lo hago?
    }
argument = { $name } `{ $value }`
secret-argument = el valor de { $name }
line-break = (nueva línea)
no-value = nada
answer =
    { $agrees ->
        [yes] sí
       *[no] no
    }
not-allowed = Eso no está permitido.
plugin-forbids = El complemento { $plugin } no lo permite.
wrong-arguments = Los argumentos no son correctos. { $reason }
tool-failed = No ha funcionado.
result-cut = [Recortado: se muestran { $shown } de { $length } caracteres.]

nothing-to-undo = No hay nada que deshacer.
cannot-undo = No puedo deshacer lo último que hice, que fue «{ $action }».
undo-question = Mi último cambio fue «{ $action }». ¿Lo deshago?
undid = He deshecho «{ $action }».

not-sure = No lo sé.
ask-a-professional = No puedo responder a eso con seguridad. Consulta a un profesional, como un médico, un veterinario o un asesor. Si es una emergencia, pide ayuda ya.
check-that = Puedo equivocarme, así que consúltalo con un profesional.
needs-the-larger-model = No puedo hacer eso con el modelo inicial. `voiced models get` descarga uno más grande.

only-now = Eso solo se puede hacer ahora.
one-at-a-time = Pídeme una sola cosa cada vez.
needs-another-yes = Necesitaba otra confirmación.

guest-says = { $name } dice: { $text }
guest-asks = { $name } pregunta: { $text }
