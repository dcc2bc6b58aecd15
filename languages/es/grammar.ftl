## What any text is made of.

# Of two entries, for one thing and for more. An entry that needs further forms chooses among them itself.
grammar-by_count = { $count ->
    [one] { $one }
   *[other] { $other }
}
grammar-quoted = «{ $text }»
grammar-either = { $first }; o { $second }
grammar-within = { $place }: { $what }
grammar-joined = { $first }{ $second }
