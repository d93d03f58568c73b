nothing-said = Todavía no he dicho nada.
things-to-say = Puedes decirme cosas como estas.
thing-to-say = «{ CAPITAL($words) }».

speed-proposal = { $change ->
    [slower] ¿Hablo más despacio?
    [faster] ¿Hablo más rápido?
   *[normal] ¿Hablo a mi velocidad habitual?
}
speed-changed = { $change ->
    [slower] Vale, así es más despacio.
    [faster] Vale, así es más rápido.
   *[normal] Esta es mi velocidad habitual.
}
speed-limit = { $change ->
    [slower] No puedo ir más despacio.
   *[faster] No puedo ir más rápido.
}
speed-restored = { $usual ->
    [yes] He vuelto a mi velocidad habitual.
   *[no] He vuelto a la velocidad de antes.
}

voice-proposal = { $name ->
    [none] ¿Cambio de voz?
   *[other] ¿Cambio a la voz { $name }?
}
voice-changed = Esta es la voz que se llama { $name }.
voice-restored = He vuelto a la voz de antes.
voice-unknown = No tengo ninguna voz que se llame { $name }. Tengo { $voices }.
no-other-voices = No conozco otras voces. Añade alguna en plugins.self.voices.

start-over-proposal = ¿Olvido esta conversación y empiezo otra?
started-over = Vale, empezamos de cero.
mute-proposal = ¿Apago el micrófono hasta que lo actives a mano?
muted = He dejado de escuchar. Para que vuelva a hacerlo, ejecuta voiced unmute.
