greeting = Hello, { $person }!
