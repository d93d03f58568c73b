moment = { $day } a las { $time }
planned = Haré «{ $request }» { $moment }.
until = Lo desharé { $moment }.
waiting = { $is_an_end ->
    [yes] «{ $request }» termina { $moment }.
   *[no] «{ $request }» está programado para { $moment }.
}
option = { $request }, { $moment }
cancelled = { $is_an_end ->
    [yes] Ya no desharé «{ $request }».
   *[no] He cancelado «{ $request }» para { $moment }.
}
cancel-one = { $is_an_end ->
    [yes] ¿Cancelo el final de «{ $request }»?
   *[no] ¿Cancelo «{ $request }» para { $moment }?
}
cancel-all = ¿Cancelo las { $count } acciones programadas?
which-plan = Cuál
none-cancelled = No he cancelado nada.
missed = { $is_an_end ->
    [yes] No estaba en marcha { $moment }, así que no deshice «{ $request }».
   *[no] No estaba en marcha { $moment }, así que no hice «{ $request }».
}
failed = { $is_an_end ->
    [yes] No he podido deshacer «{ $request }». { $reason }
   *[no] No he podido hacer «{ $request }». { $reason }
}
no-plans = No hay nada programado para más tarde.
no-such-plan = No hay nada así programado.
too-late = Eso ya no está pendiente.
how-long = ¿Durante cuánto tiempo?
no-length = No he entendido la duración, así que no he hecho nada.
cannot-be-undone = No podría deshacerlo después, así que no he hecho nada.
nothing-to-end = Eso no ha cambiado nada, así que no desharé nada más tarde.
too-many = Puedo guardar { $count } acciones programadas. Cancela una primero.
too-far = Dime un momento dentro del próximo año.
one-time-only = Dime un solo momento.
only-while-running = Solo ocurrirá mientras voiced esté en marcha.
