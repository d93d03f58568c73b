greeting = Hallo, { $person }!
