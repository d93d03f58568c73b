proposal = { $values ->
    [none] { $tool }. ¿Lo hago?
   *[other] { $tool }: { $values }. ¿Lo hago?
}
cannot-wait = No puedo esperar a que termine, así que lo siguiente sería ahora. { $question }
cannot-do-part = No puedo hacer la parte «{ $words }». Sin ella: { $question }
what-is = ¿Qué pongo en { $name }?
offer = ¿{ $question }: { $options }?
which = Cuál
unknown-value = No conozco «{ $words }».
only-choice = ¿Te refieres a { $name }?
not-understood = No te he entendido, así que no he hecho nada.
left-the-rest = No he hecho el resto de lo que pedías.
cannot-do-the-rest = No puedo hacer el resto: «{ $words }».
done = Hecho.

cannot-do = No puedo hacer eso.
cannot-see = No lo sé, y no puedo consultarlo.
cannot-solve = No puedo calcular eso.
only-a-remark = Lo he tomado como un comentario, y no he cambiado nada.
kept = Vale, no he cambiado nada.
nothing-to-change = No sé qué quieres cambiar. Dime la petición completa.
nearest-ability = Lo más parecido que puedes pedirme es «{ $example }».
plugin-could = Un complemento podría añadirlo.
try-other-words = Si crees que debería saber hacerlo, dilo con otras palabras.
who-i-am = { $name ->
    [none] Soy un asistente de voz que funciona en este equipo. Puedes hablarme o escribirme.
   *[other] Soy { $name }, un asistente de voz que funciona en este equipo. Puedes hablarme o escribirme.
}
can-you = puedes { $words }
please = por favor, { $words }
all-the-things = { $kind ->
    [timer] todos los temporizadores
    [alarm] todas las alarmas
    [reminder] todos los recordatorios
   *[other] todos los { $kind }s
}
the-thing = { $kind ->
    [timer] el temporizador
    [alarm] la alarma
    [reminder] el recordatorio
    [list] la lista
    [note] la nota
    [event] el evento
    [window] la ventana
    [volume] el volumen
    [brightness] el brillo
    [music] la música
    [media] la música
   *[other] { $kind }
}
