# What voiced says about a request that it was unsure of, or cannot carry out.

proposal = { $values ->
    [none] { $tool }. Soll ich das tun?
   *[other] { $tool }: { $values }. Soll ich das tun?
}
cannot-wait = Ich kann nicht warten, bis das fertig ist. Der nächste Teil käme also sofort. { $question }
cannot-do-part = Den Teil „{ $words }“ kann ich nicht umsetzen. Ohne ihn: { $question }
what-is = Was soll ich für „{ $name }“ nehmen?
offer = { $question }: { $options }?
which = Was meinst du mit „{ $name }“
unknown-value = „{ $words }“ kenne ich nicht.
only-choice = Meinst du { $name }?
not-understood = Das habe ich nicht verstanden und deshalb nichts getan.
left-the-rest = Den Rest deiner Bitte habe ich ausgelassen.
cannot-do-the-rest = Den Rest kann ich nicht: „{ $words }“.
done = Erledigt.

cannot-do = Das kann ich nicht.
cannot-see = Das weiß ich nicht, und ich kann es nicht nachsehen.
cannot-solve = Das kann ich nicht ausrechnen.
only-a-remark = Ich habe das als Bemerkung verstanden und nichts geändert.
kept = Okay, ich habe nichts geändert.
nothing-to-change = Ich weiß nicht, was ich ändern soll. Sag es bitte als ganzen Satz.
nearest-ability = Was ich kann, ist zum Beispiel: „{ $example }“.
plugin-could = Ein Plugin könnte das ergänzen.
try-other-words = Falls ich das können sollte, versuch es mit anderen Worten.
who-i-am = { $name ->
    [none] Ich bin ein Sprachassistent, der auf diesem Computer läuft. Du kannst mit mir sprechen oder mir schreiben.
   *[other] Ich bin { $name }, ein Sprachassistent, der auf diesem Computer läuft. Du kannst mit mir sprechen oder mir schreiben.
}
# What a tool with no examples is taken to be asked with.
can-you = kannst du { $words }
please = bitte { $words }
all-the-things = alle { $kind ->
    [alarm] Wecker
    [reminder] Erinnerungen
   *[other] { $kind }
}
the-thing = { $kind ->
    [Erinnerung] die
    [Liste] die
    [Notiz] die
   *[other] den
} { $kind }
