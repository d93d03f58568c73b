out-of-range = Er kann zwischen 30 Sekunden und 15 Minuten dauern
ready = Dein Podcast ist fertig und dauert { $length }. Er liegt in [deinem Podcast-Ordner](<{ $file }>).
