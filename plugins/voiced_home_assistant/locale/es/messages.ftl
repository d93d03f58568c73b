not-set-up = Para controlar tu casa necesito Home Assistant. Ejecuta `voiced setup home_assistant`.
unreachable = No puedo conectar con Home Assistant en { $host }. Comprueba que está en marcha.
no-answer = Home Assistant no ha respondido.
no-answer-to-order = Home Assistant no ha respondido, así que no sé si lo ha hecho.

send-question = No sé qué haría Home Assistant con «{ $request }». ¿Se lo envío?
order-question =
    { $meaning ->
        [none] «{ $request }». ¿Lo hago?
       *[other] «{ $request }», es decir, { $meaning }. ¿Lo hago?
    }

done = Hecho.
failed-for = Ha fallado con { $devices }.
refused =
    { $speech ->
        [none] Home Assistant no ha podido hacerlo.
       *[other] Home Assistant dice: { $speech }
    }

cannot-undo = No puedo deshacer eso en Home Assistant. Pide lo contrario.
turned-back = He vuelto a { $devices }.
device-back =
    { $state ->
        [on] encender { $name }
       *[off] apagar { $name }
    }
