coin =
    { $heads ->
        [yes] Heads.
       *[no] Tails.
    }
coins = Heads: { $heads }. Tails: { $tails }.
coins-range = I can flip 1 to { $most } coins.
die = I rolled { $total }.
dice = I rolled { $rolls }, which makes { $total }.
many-dice = The { $count } dice add up to { $total }.
dice-plus = Plus { $plus } is { $total }.
dice-range = I can roll 1 to { $most } dice, with 2 to { $sides } sides.
dice-unknown = I do not know the dice { $dice }. Say something like "2d6".
