not-set-up = Um dein Zuhause zu steuern, brauche ich Home Assistant. Führe `voiced setup home_assistant` aus.
unreachable = Ich erreiche Home Assistant unter { $host } nicht. Prüfe, ob es läuft.
no-answer = Home Assistant hat nicht geantwortet.
no-answer-to-order = Home Assistant hat nicht geantwortet, deshalb weiß ich nicht, ob es geklappt hat.

send-question = Ich weiß nicht, was Home Assistant mit „{ $request }“ machen würde. Soll ich es senden?
# $meaning is the devices that the request calls by another name.
order-question =
    { $meaning ->
        [none] „{ $request }“: Soll ich das tun?
       *[other] „{ $request }“, also { $meaning }: Soll ich das tun?
    }

done = Erledigt.
failed-for = Nicht geklappt hat es bei: { $devices }.
refused =
    { $speech ->
        [none] Das konnte Home Assistant nicht.
       *[other] Home Assistant sagt: { $speech }
    }

cannot-undo = Das kann ich in Home Assistant nicht rückgängig machen. Sag mir stattdessen das Gegenteil.
turned-back = Ich habe { $devices }.
device-back =
    { $state ->
        [on] „{ $name }“ wieder eingeschaltet
       *[off] „{ $name }“ wieder ausgeschaltet
    }
