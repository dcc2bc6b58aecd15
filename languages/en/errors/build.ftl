## Dealing the puzzles.

build-repeats_puzzle = { $what } repeats puzzle { $number }
build-repeats_avoided = { $what } repeats a puzzle in { $file }, which is to be avoided
build-this_puzzle = this puzzle
build-this_picture = this picture
build-remove_repeated_id = remove this ID; a puzzle counts as the same when turned or mirrored
build-remove_repeat = remove it; a puzzle counts as the same when turned or mirrored
build-run_out = { $recipe } has run out of distinct puzzles after { $count }
    .hint = ask for fewer, or add another size, style or level
build-effort_not_met = none of { $count } puzzles of { $recipe } has an effort from { $least } to { $most }
build-other_size_or_level = choose another size or level

## Drawing a puzzle again.

build-named_exactly = puzzle { $number } cannot be drawn again: its section names it exactly
    .hint = remove it from redraw, and change it in its section
build-no_other_like_it = puzzle { $number } cannot be drawn again: there is no other like it
    .hint = remove it from redraw, and change its picture, words or size
build-redraw_unknown = redraw names { $name }, which the book does not have
build-redraw_moves = redraw moves puzzle { $from } to number { $to }, and { $from } is new

## Finding a puzzle.

build-no_such_number = the book has no puzzle { $number }
    .hint = choose from { $first } to { $last }
build-no_such_id = { $id } is not in this book
    .hint = check the spec, or leave out --book to print the puzzle on a sheet of its own
build-no_such_date = the book has no puzzle for { $date }
    .hint = its dates run from { $first } to { $last }
build-no_dates = the book's puzzles have no dates
    .hint = give the puzzle's number

## What was printed.

build-summary = { $count ->
    [one] { $count } verified puzzle, { $measures }
   *[other] { $count } verified puzzles, { $measures }
}
build-summary_of_booklet = { $book }; for the booklet load { $sheets }, and print on both sides, flipped on the short edge
build-summary_of_folded = { $book }; load { $sheets } to print on both sides
build-summary_of_extract = { $count ->
    [one] { $count } page from a book of { $book }
   *[other] { $count } pages from a book of { $book }
}
build-sheets = { $count ->
    [one] { $count } sheet of { $paper }
   *[other] { $count } sheets of { $paper }
}
build-summary_of_cover = a cover of { $size } with bleed, for { $measures }
build-summary_of_guide = a guide for a cover of { $size } with bleed, for { $measures }
build-not_bindable = { $shop } binds no book of { $pages } pages in this size
    .hint = give --pages from { $least } to { $most }
build-no_code = { $count ->
    [one] no QR code is printed for puzzle { $numbers }: it would be too dense to scan in the room there is
   *[other] no QR code is printed for puzzles { $numbers }: it would be too dense to scan in the room there is
}
build-more = { $count } more
build-about_puzzle = puzzle { $number } { $note }
build-about_titled_puzzle = puzzle { $number } ({ $title }) { $note }

## The next volume.

build-next_needs_isbn = it needs an ISBN of its own, and has no barcode until you add one
build-next_has_later_dates = its dates follow on; check that its titles still suit them
build-next_has_same_puzzles = it names the same puzzles or pictures as the book before; put new ones in their place
build-next_has_same_words = it has the same words as the book before, in new grids; put new ones in their place
build-not_copied = this value cannot be copied to the next volume
    .hint = put it in quotes

## A file for each puzzle.

build-nothing_to_name_by = puzzle { $number } has no { $placeholder } to be named by
    .hint = use --name "{ "{" }number{ "}" }"
build-unknown_placeholder = the name { $name } has an unknown placeholder
    .hint = use { "{" }number{ "}" }, { "{" }date{ "}" } or { "{" }id{ "}" }
build-no_plain_name = the name { $name } is no plain name of a file
    .hint = leave out / \ : * ? " < > | and a dot at the start; --dir names the folder
build-unusable_name = the name { $name } cannot be given to a file
    .hint = use one such as "puzzle-{ "{" }date{ "}" }", of at most { $most } characters
build-same_file = puzzles { $first } and { $second } would both be written to { $file }
    .hint = put { "{" }number{ "}" } into --name

## Checking a manifest.

build-listed_twice = puzzle { $puzzle } repeats { $earlier }
    .hint = build the book again
build-rebuilds_another = { $id } rebuilds another puzzle
    .hint = this is a fault in thermobook; please report it with the ID
build-overlaps = it lies on another grid of page { $page }
build-wrong_number = it has the number { $number } in the place of { $expected }
build-number_out_of_order = its number { $number } is out of order
build-topics_again = { $count ->
    [one] the topic { $title } comes again in this book or its series; more topics, or fewer puzzles, would avoid that
   *[other] { $count } puzzles have a topic that this book or its series has had already, such as { $title }; more topics, or fewer puzzles, would avoid that
}
build-only_crosswords = this format holds only crosswords, and here is a { $kind }
    .hint = export a spec or IDs of crosswords alone, or choose svg, png or pdf
build-letter_beyond_puz = a .puz file cannot hold { $letter } in a cell of this puzzle
build-choose_ipuz = choose the format ipuz
build-facts_again = { $topics }. A topic has only one sentence for cryptograms, so that may come twice
build-sign_beyond_puz = a .puz file cannot hold both { $letter } in a cell and { $sign } in a clue or a title
