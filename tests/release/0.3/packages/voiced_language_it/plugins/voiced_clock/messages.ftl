time-now = Sono le { $time }.
