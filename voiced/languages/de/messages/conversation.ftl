# What voiced says in a turn, when neither a model nor a tool has the words.

noted = Okay.
left-alone = Okay, dann nicht.
late-yes = Es ist keine Frage mehr offen, also habe ich nichts getan. Sag es bitte noch einmal.
not-done = Das konnte ich leider nicht tun.
locked = Der Bildschirm ist gesperrt. Bis du ihn entsperrst, kann ich nur bei Dingen wie Uhrzeit, Timern und Musik helfen.

## A turn has reached one of its limits.

ended =
    { $limit ->
        [iterations] Ich habe aufgehört, weil das zu viele Schritte brauchte.
        [tool_calls] Ich habe aufgehört, weil das zu viele Werkzeuge brauchte.
        [time] Ich habe aufgehört, weil das zu lange dauerte.
       *[retries] Mir ist leider keine gute Antwort gelungen.
    }

## Faults.

apology = Das hat leider nicht geklappt.
falling-back = Mein übliches Modell ist nicht erreichbar, deshalb antwortet das Ersatzmodell.
model-down = Mein Sprachmodell ist nicht erreichbar. Bis es wieder da ist, verstehe ich nur einfache Befehle.
too-long-for-model = Das ist zu lang für das Modell, das { $tokens } Token fasst. Gib ihm weniger.

## A tool's call.

# Its last words must not be a yes, or its own echo could confirm it.
confirm-call =
    { $arguments ->
        [none] { $action }. Soll ich das tun?
       *[other] { $action }, mit { $arguments }. Soll ich das tun?
    }
argument = { $name } `{ $value }`
secret-argument = { $name }
line-break = (neue Zeile)
no-value = nichts
# What a program's True and False are passed on as. They must pass `is_yes` and `is_no`.
answer =
    { $agrees ->
        [yes] ja
       *[no] nein
    }
not-allowed = Das ist nicht erlaubt.
plugin-forbids = Das Plugin { $plugin } erlaubt das nicht.
wrong-arguments = Die Angaben sind falsch. { $reason }
tool-failed = Das hat nicht geklappt.
result-cut = [Gekürzt: { $shown } von { $length } Zeichen werden gezeigt.]

## Undo.

nothing-to-undo = Es gibt nichts rückgängig zu machen.
cannot-undo = Meine letzte Aktion, „{ $action }“, kann ich nicht rückgängig machen.
undo-question = Meine letzte Änderung war „{ $action }“. Soll ich sie rückgängig machen?
undid = Ich habe „{ $action }“ rückgängig gemacht.

## The embedded model will not answer.

not-sure = Das weiß ich nicht.
ask-a-professional = Das kann ich nicht verlässlich beantworten. Bitte frag eine Fachperson, etwa in einer Arztpraxis, Tierarztpraxis oder Beratungsstelle. Im Notfall wähle sofort die 112.
check-that = Ich kann mich irren, frag also lieber eine Fachperson.
needs-the-larger-model = Das kann ich mit dem Startmodell nicht. `voiced models get` lädt ein größeres.

only-now = Das geht nur sofort.
one-at-a-time = Bitte nenn mir immer nur eine Sache.
needs-another-yes = Dafür hätte ich noch einmal dein Ja gebraucht.

guest-says = { $name } sagt: { $text }
guest-asks = { $name } fragt: { $text }
