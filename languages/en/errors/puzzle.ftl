## A puzzle that cannot be printed.

puzzle-full = this grid is full, so it is no puzzle
    .hint = if it is the answer to the one above, write "Solution:" before it
puzzle-no_solution = this puzzle has no solution: { $cause }
puzzle-every_way_fails = every way to fill the grid fails
puzzle-several_solutions = this puzzle has several solutions; two of them differ in { $places }
    .hint = add a clue that decides one of these
puzzle-unproved = the search for this puzzle's solutions passed its budget, so it cannot be proved
    .hint = add a clue, or leave it out
# $cause is one of the two entries below.
puzzle-misstated = the solution that is stated for this puzzle { $cause }
    .hint = the puzzle or its solution has a typo; compare both with the original
puzzle-differs = differs from the true one in { $places }
puzzle-miscounted = has too few or too many cells, or a digit that the grid cannot hold

## In a list of places.

puzzle-line = the line { $place }
puzzle-more_cells = { $count } more cells
puzzle-more_lines = { $count } more lines

## Notes on a level. Each follows "puzzle 3".

puzzle-level_unproved = is printed as { $printed }, and our logic does not finish it
puzzle-level_differs = is printed as { $printed }, and we find it { $found }
puzzle-no_level = is printed with no level, since our logic does not finish it

## Links and formats.

puzzle-link_damaged = the puzzle in this link is damaged or cut short
    .hint = scan the code again, or copy the whole link
puzzle-link_from_later_release = this link is from a later release
    .hint = upgrade thermobook
puzzle-link_not_unique = the puzzle in this link does not have exactly one solution
puzzle-no_sudokupad_link = no link exists for { $id }: SudokuPad cannot play { $kind }
    .hint = use --format svg for a picture, or `thermobook reprint` for a page
puzzle-not_one_line = { $kind } puzzles cannot be written as one line of digits
    .hint = use --format csv or json, which also have a puzzle on each line

## A proof that fails.

puzzle-solvers_disagree = logic and the search reach different answers to this puzzle
    .hint = this is a fault in thermobook; please report it with the puzzle
puzzle-made_wrongly = this puzzle failed verification
    .hint = this is a fault in thermobook; please report it, and use another seed meanwhile
puzzle-failed_verification = puzzle { $id } failed verification: { $what }
    .hint = this is a fault in thermobook; please report it with the ID, and use another seed meanwhile
# Of a manifest. $name is an ID, or the entry below.
puzzle-false_claim = puzzle { $name }: { $what }
    .hint = do not print from this file; build the book again
puzzle-on_line = on line { $line }

## What fails, after the colon of those two.

puzzle-generator_gave_up = its generator gave up
puzzle-wrong_answer = the stated answer is not its solution
puzzle-has_none = it has no solution
puzzle-has_several = it has several solutions
puzzle-over_budget = the search for solutions passed its budget
puzzle-beyond_logic = logic does not finish it
puzzle-logic_differs = logic reaches another answer
puzzle-not_of_level = it is not { $level }
puzzle-of_other_level = it is { $found }, not { $level }
puzzle-other_than_its_id = its ID rebuilds another puzzle
puzzle-mislabelled = it is labelled wrongly: it is { $recipe }, effort { $effort }
puzzle-kind_or_grade_mislabelled = its kind or its grade is labelled wrongly
