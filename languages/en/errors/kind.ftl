## What is missing or expected. Each is a noun in the nominative, with its article.

kind-its_grid = its grid
kind-its_stars = its stars
kind-row_of = row { $number } of { $rows }
kind-rows_of_regions = the rows of its regions
kind-a_cage = a cage
kind-a_sign = a sign
kind-a_cell = a cell of the grid
kind-a_passage = a passage between two rooms that share a wall
kind-cages = cages with "cells" and a "target"
kind-cells = cells that are [row, column]
kind-pairs_of_cells = pairs of cells, the smaller first
kind-revealed_cells = cells of the grid as [row, column, 1 for mercury or 0 for air]
kind-runs = runs with "cells" and "sum"
kind-thermometers = thermometers whose cells are [row, column]
kind-number_from_zero = a number from 0
kind-two_numbers = two numbers
kind-ones_and_zeros = { $count } ones and zeros
kind-maze_styles = square, hexagon or circle
kind-places_of_rooms = the row and column of each room, in their order
kind-list_of_words = a list of 1 to { $most } words
kind-row_and_column = a row and a column
kind-rows_of_one_length = rows of one length
kind-text = text

## The signs of each kind, as hints.

kind-digit_signs = write every row in full, with . for an open cell
kind-blanks = write 0 or . for each blank
kind-binary_signs = write every row in full, with 0, 1, and . for an open cell
kind-bridges_signs = write every row in full, with 1 to 8 for an island and . for water
kind-bridges_entries = write a line for each two islands, with the number of their bridges: r1c1 r1c4 2
kind-kakuro_signs = write every row in full, with # for a black cell and . for an open one
kind-kakuro_signs_with_sums = write . for an open cell, \ for a black one, and 16\7 for a sum of 16 down and 7 across
kind-nonogram_entries = write 1 for a shaded cell, 0 for an empty one and . if it is open
kind-region_signs = name the region of each cell by a letter, in { $rows } rows such as AABB
kind-skyscrapers_signs = write the grid with its clues around it, and . in the four corners and wherever there is no number
kind-slitherlink_signs = write every row in full, with 0 to 3 for a clue and . for a cell with none
kind-slitherlink_entries = write 1 for each cell inside the loop, 0 outside and . if it is open; or draw it as `solve` does, with x for a cross
kind-star_battle_entries = write * for a star, x for a cell with none and . if it is open
kind-thermometers_entries = write every row in full, with 1 for mercury, 0 for air and . for an open cell

## Grids, rows and cells.

kind-unreadable_size = a grid of { $size } cannot be read
kind-sides = a side has 1 to { $most } cells
kind-no_such_side = this kind of puzzle cannot be { $size }
    .hint = its sides run from { $least } to { $most }
kind-size_misstated = this grid is { $size }, and the line above it says { $first } by { $second }
    .hint = check that all of it was copied
kind-key_misstated = the grid is { $size }, which is not its { $key }
    .hint = check that all of it was copied
kind-row_miscounted = { $count ->
    [one] row { $number } has { $count } cell, not { $wanted }
   *[other] row { $number } has { $count } cells, not { $wanted }
}
kind-stray_sign = { $sign } is no cell of this grid
kind-not_a_cell = { $text } is not a cell
    .hint = r2c5 is row 2, column 5
kind-no_such_cell = the { $size } grid has no cell { $cell }
kind-first_cell = r1c1 is the top left cell; in JSON that is [0, 0]

## A reader's entries.

kind-takes_no_entries = entries cannot be typed in for this kind
    .hint = compare them with `show --solution`
kind-entries_miscounted = { $count ->
    [one] the entries have { $count } cell, and the puzzle has { $wanted }
   *[other] the entries have { $count } cells, and the puzzle has { $wanted }
}
kind-not_a_thermometers_entry = { $sign } is no entry of a Thermometers grid
kind-not_a_bridge = { $text } is not two islands and their bridges
kind-bridge_joins_nothing = { $text } does not join two neighbouring islands
kind-digit_in_black_cell = { $cell } is black, and has a digit
kind-drawing_lacks_dots = the drawing does not have the dots of a { $size } grid, on every second line

## Sudokus.

kind-no_such_sudoku = there is no sudoku of size { $size }
kind-sudoku_miscounted = a { $size } sudoku has { $wanted } cells, and this has { $count }
    .hint = check its size and its rows
kind-not_a_digit = { $sign } is not a sudoku digit
    .hint = use 1 to 9, A to G for 10 to 16, and 0 or . for a blank; start a comment with #
kind-digit_too_high = { $digit } is too high for a { $side }x{ $side } sudoku
    .hint = its digits are 1 to { $side }
kind-no_such_samurai = there is no samurai of size { $size }
    .hint = its size is { $side }
kind-samurai_miscounted = a samurai has { $wanted } rows, and this has { $count }
    .hint = check its rows
kind-digit_outside_samurai = { $cell } has a digit, and lies in none of the five grids
    .hint = leave it blank

## Regions.

kind-regions_miscounted = { $count ->
    [one] the regions cover { $count } cell, not { $wanted }
   *[other] the regions cover { $count } cells, not { $wanted }
}
kind-too_many_regions = this grid has more than { $most } regions
kind-wrong_number_of_regions = { $count ->
    [one] this grid has { $count } region, and needs { $wanted }
   *[other] this grid has { $count } regions, and needs { $wanted }
}
kind-region_in_pieces = the region of { $cell } is not in one piece
    .hint = its cells must hang together by their sides
kind-region_wrong_size = { $count ->
    [one] the region of { $cell } has { $count } cell, not { $wanted }
   *[other] the region of { $cell } has { $count } cells, not { $wanted }
}
kind-region_too_large = the region of { $cell } has { $count } cells, and there are only nine digits
kind-digit_too_high_for_region = the digit in { $cell } is too high for a region of { $count }
    .hint = check the digit and its region

## Cages.

kind-no_cage = this puzzle has no cage
    .hint = in text, write a line such as 12+: r1c1 r1c2 for each
kind-not_a_cage_sign = { $sign } is not the sign of a cage
    .hint = write +, -, * or /
kind-cage_cell_twice = cage { $number } has { $cell } twice
    .hint = list each of its cells once
kind-cage_too_large = cage { $number } has { $count } cells
    .hint = a cage can have { $most }
kind-cage_in_pieces = cage { $number } is not in one piece
    .hint = list cells that hang together by their sides
kind-cages_overlap = cage { $number } overlaps cage { $other } at { $cell }
    .hint = a cell lies in one cage at most
kind-cage_without_number = cage { $number } has no number, which is a rule that thermobook lacks
    .hint = give its number, as in 12: r1c1 r1c2
kind-cage_no_sum = cage { $number } is no sum
    .hint = a killer has only sums; is this a calcudoku?
kind-cage_without_sign = cage { $number } has no sign
    .hint = write +, -, * or / with its number
kind-cage_sign_for_two = cage { $number } has - or / and more than two cells
    .hint = those signs are for two cells

## Thermometers.

kind-thermometer_leaves_grid = thermometer { $number } leaves the { $size } grid at { $cell }
kind-thermometer_cell_twice = thermometer { $number } passes through { $cell } twice
    .hint = list each of its cells once, from the bulb
kind-thermometer_jumps = thermometer { $number } jumps from { $from } to { $to }
    .hint = list every cell on the way, from the bulb
kind-thermometer_diagonal = thermometer { $number } jumps diagonally from { $from } to { $to }
    .hint = only in a sudoku may it step diagonally
kind-thermometers_overlap = thermometer { $number } overlaps thermometer { $other } at { $cell }
    .hint = only in a sudoku may they share cells
kind-thermometer_empty = thermometer { $number } has no cells
    .hint = list its cells from the bulb, or remove it
kind-too_many_thermometers = thermometer { $number } is one too many
    .hint = a sudoku can have { $most } thermometers
kind-thermometers_clue = a clue is a count of cells, or - if it is missing
# $what is one of the two nouns below.
kind-clues_miscounted = wrong number of { $what } clues: { $count } where the grid needs { $wanted }
    .hint = give one for each; a missing one is - in text and null in JSON
kind-row = row
kind-column = column

## Futoshiki.

kind-not_a_sign = this is not a sign between two cells
    .hint = write it as r1c1 < r1c2
kind-no_neighbours = { $one } and { $other } are no neighbours
    .hint = a sign stands between two cells that share a side
kind-two_signs = there are two signs between { $one } and { $other }
    .hint = keep the right one

## Kakuro.

kind-run_too_long = the run from { $cell } has { $count } cells, and there are only nine digits
    .hint = check that no black cell is missing
kind-not_a_run = [{ $run }] is no run of this grid
    .hint = a run reaches from one black cell to the next
kind-sum_without_cell = the sum of { $run } has no cell to stand in
    .hint = start the grid with a row and a column of #
kind-two_sums = { $run } has two sums
    .hint = keep one
kind-sum_without_run = a sum in { $cell } has no white cell behind it

## Nonograms.

kind-nonogram_lacks_clues = this nonogram lacks the clues of its rows or of its columns
    .hint = write "rows", a line of numbers for each row, "columns" and a line for each column; 0 is an empty line
kind-row_overfull = the runs of row { $number } need more than its { $count } cells
kind-column_overfull = the runs of column { $number } need more than its { $count } cells
kind-check_runs = check the clue, and that no row or column is missing

## Skyscrapers.

kind-skyscrapers_not_square = this grid is { $size }, and skyscrapers stand in a square
kind-height_too_high = a grid of { $size } cannot have a { $number }
    .hint = heights and clues run from 1 to { $side }
kind-edge_miscounted = { $count ->
    [one] { $key } has { $count } clue, not { $wanted }
   *[other] { $key } has { $count } clues, not { $wanted }
}
    .hint = write null where there is none
kind-number_in_corner = this grid has a number in a corner, where no clue can stand

## Other kinds.

kind-binary_odd_side = a grid of { $size } cannot have as many 0s as 1s in each line
kind-no_islands_in_line = no two islands of this grid lie in one row or column
kind-no_such_maze = there is no such maze of size { $size }
kind-grid_unlike_words = the grid does not have the cells and letters of its words
    .hint = write # for no cell, and . for an empty one
kind-word_not_straight = { $word } does not run from { $from } to { $to }
    .hint = a word runs in a straight line, a letter in each cell

## Game IDs of Simon Tatham's puzzles, whose menus are in English.

kind-damaged_game_id = this game ID is damaged, or cut short
    .hint = copy all of it again, from Specific in the Game menu
kind-unruly_equal_lines = this game of Unruly allows equal rows and columns, and a binary puzzle does not
    .hint = tick "Unique rows and columns" under Custom in its Type menu
kind-bridges_other_rules = this game of Bridges has other rules than the usual ones
    .hint = under Custom in its Type menu, allow loops and at most 2 bridges in each direction
kind-pattern_with_givens = this game of Pattern has cells that are given
    .hint = choose one with clues alone
kind-loopy_not_squares = this game of Loopy is not on a grid of squares
    .hint = choose Squares in its Type menu
kind-a_spot = two numbers from 0 to 1
kind-enough_dots = 10 to 120 different dots, or up to 26 with letters
kind-a_spot_for_each_dot = a place for the number of each dot
kind-code_of_solution = a number from 1 to 26 for each of the 26 letters of the solution, and 0 for a block
kind-word_of_letters = a word of 2 to { $most } letters
kind-code_of_text = the text in capitals, with one sign for each letter and another for each other
kind-unequal_categories = { $name } has { $count } items, and { $first } has { $wanted }
    .hint = give every category equally many
kind-count_of_categories = a logic grid has { $least } to { $most } categories, each with { $least } to { $items } items
    .hint = give the people first, and then what they have
kind-unfit_item = { $item } cannot be a label of a logic grid
    .hint = give 1 to { $most } characters, with no braces
kind-item_twice = { $item } comes twice, so a clue could mean either
    .hint = give each item a name of its own
kind-a_logic_clue = a clue of the type same, differ, either, pairs or before, with as many different items as that takes
kind-list_of_clues = a list of at most { $most } clues
