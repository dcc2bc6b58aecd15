## A file of puzzles.

import-no_puzzle = { $file } holds no puzzle
import-other_kind = this puzzle is read as { $kind }, and its kind is said to be { $named }
    .hint = check that all of its clues are there, or name { $kind } as its kind
import-stray_rule = this line may be a rule, and cannot be read as one here
    .hint = put a rule just above its grid, as in "stars: 2"; start a title with #
import-too_many_puzzles = the file holds more than { $most } puzzles
    .hint = split it
import-game_id_of_several = this game ID could be one of { $kinds }
    .hint = say which: with --kind, or with kind in its section
import-damaged_game_id = this game ID is damaged or cut short
    .hint = copy all of it again
import-no_such_boxes = there is no sudoku with boxes of { $rows } rows and { $columns } columns
    .hint = in Solo, choose 2x2, 2x3, 2x4, 3x3, 3x4 or 4x4
import-link_without_puzzle = this link holds no puzzle that can be read, and thermobook fetches nothing
    .hint = open it, and paste the grid itself or its f-puzzles link; start a comment with #
import-damaged_link = the puzzle in this link is damaged or cut short
    .hint = copy the whole link again
import-missing_heading = this puzzle has no [{ $heading }]
    .hint = check that all of it was copied
import-too_few_row_clues = the grid has { $rows } rows, and { $clues } row clues
    .hint = give a clue for each row, or - if it is missing

## Rules and kinds that thermobook lacks.

import-unknown_rule = { $rule } is a rule that thermobook cannot read here
    .hint = a verdict without it would be wrong; remove it only if the puzzle does not need it
import-name_the_kind = if the puzzle is a plain { $kinds }, say so: with the key "kind" in JSON, or on a line above the grid
import-give_thermometers = give them as "thermometers", from the bulb: [[[0,0],[0,1]]] in JSON, r1c1 r1c2 in text
import-unknown_kind = { $kind } is a kind of puzzle that thermobook does not have
    .hint = leave this puzzle out
import-if_only_a_title = ; if this is only a title, start it with #
import-rules_of_solo = Solo's { $letters } together
import-rule_of_unequal = Unequal's Adjacent
import-two_kinds = { $first } with { $second }

## Formats that are not read.

import-foreign_format = { $what } is in { $format }, which thermobook does not read
import-this_link = this link
import-format_webpbn = the XML of webpbn
import-format_cwd = the .cwd format of nonograms
import-format_olsak = Olšák's .g format of nonograms
import-format_mk = the .mk or .nin format of nonograms
import-format_puzz_link = the format of puzz.link and PUZ-PRE
import-format_penpa = the format of Penpa
import-format_jpz = the XML of Crossword Compiler
import-format_xd = the .xd format of crosswords
import-export_as_non = export it as a .non file
import-type_as_text = type its clues as text

## A sudoku as text.

import-sudoku_or_regions = this could be a sudoku with no solution, or the regions of a jigsaw
    .hint = for a jigsaw, write a line "jigsaw", then the givens, then the regions
import-not_a_thermometer = { $label } is not a thermometer
    .hint = for another kind, put its name on a line above the grid
import-write_from_bulb = write a thermometer from its bulb, as in r2c5 r2c4 r2c3
import-uneven_boxes = the boxes of this row are not all as wide
    .hint = write 0 or . for each blank
import-wrong_line_length = this line has { $cells } cells, which fits no sudoku
    .hint = a row has { $row } cells, and a whole grid { $grid }; write 0 or . for each blank
import-thermometer_before_grid = this thermometer comes before any grid
    .hint = write the grid first, with . for each blank
import-neither_row_nor_thermometer = this is neither a row of a grid nor a thermometer
    .hint = write a thermometer from its bulb, as in r2c5 r2c4 r2c3; start a comment with #
import-too_few_rows = the grid has { $rows } rows, not { $side }
    .hint = write every row before the thermometers
import-two_puzzles_in_line = the puzzle here could be { $first } or { $second }
    .hint = put each puzzle on a line of its own, or head its column "puzzle"
import-no_whole_grid = this row holds no whole grid
    .hint = a 9x9 grid has 81 cells, with 0 or . for each blank
import-rounded_grid = a spreadsheet has taken this grid for a number, and rounded it
    .hint = format its column as text and paste the puzzles again, or write . for each blank
import-missing_pencil_mark = the pencil marks of { $cell } lack { $digit }, which the solution has there
    .hint = put it back, or give the grid without pencil marks
import-sukaku = this puzzle rests on its pencil marks, as a Sukaku does, and thermobook lacks that rule
    .hint = give the grid with its givens alone
import-five_or_samurai = these could be five sudoku or one samurai: { $cause }
    .hint = for a samurai, compare the shared boxes, or write its 21 rows under a line "samurai"; for five sudoku, change their order
import-each_stands_alone = each has one solution alone
import-shared_boxes_differ = their shared boxes differ in a cell or two

## A sudoku in a spreadsheet.

import-wrong_sheet_width = this sheet has { $columns } columns of cells, which fits no sudoku
    .hint = a row has { $sides } cells; clear whatever lies beside the grid
import-doubtful_columns = the grid could lie in columns { $one } or { $other }
    .hint = write 0 or . in the blank cells of its first column
import-span = { $first } to { $last }
import-wrong_sheet_height = this sheet has { $rows } rows with digits, and a grid needs { $side }
    .hint = check that all of it was copied, and write 0 or . in a row that is all blank
import-doubtful_start = the grid could start on line { $one } or on line { $other }
    .hint = write 0 or . in the cells of a row that is all blank

## Thermometers as text.

import-write_positions = write thermometer.position for each, or - for a cell on none
import-position_twice = { $position } is at both { $first } and { $second }
    .hint = give each cell of a thermometer its own position
import-missing_position = thermometer { $number } has no position { $position }
    .hint = positions count from 1 at the bulb, without a gap
import-not_a_position = { $text } is not thermometer.position
    .hint = 3.1 is the bulb of thermometer 3; add * for known mercury, x for known air

## Nonograms in .non files.

import-nonogram_in_colour = this is a .non file of a nonogram in colour, which thermobook cannot print
    .hint = choose one in black and white
import-nonogram_lacks_key = this nonogram lacks its { $side } or its { $heading }
    .hint = check that all of it was copied
import-nonogram_miscounted = the { $side } is { $count }, and there are not as many { $heading }
    .hint = write a line for each, with 0 for an empty one

## Manifests.

import-not_a_manifest = { $file } is not a manifest
    .hint = `thermobook build SPEC --manifest FILE.json` writes one
import-not_a_number = { $value } is no number of a puzzle or a page
import-no_such_day = { $date } is not in the calendar
import-on_no_page = it is on no page
import-beyond_last_page = it is on page { $page } of { $pages }
import-wrong_box = its box cannot hold a grid of { $size }
import-page_or_box_alone = it has a page or a box without the other
import-later_manifest = this manifest has a format other than 1
    .hint = upgrade to a newer release of thermobook

## What was expected, where a file has something else or ends.

import-whole_json = whole JSON
import-list_of_puzzles = a list of puzzles
import-smaller_puzzle = a puzzle of less than 1 MB
import-a_thermometer = a thermometer
import-a_title = a title
import-its_grid = its grid
import-its_id = its ID
import-its_game_id = its game ID
import-its_link = its link
import-the_size = the size
import-row_of = row { $number } of { $count }
import-column_clues = the column clues
import-row_clues = the row clues
import-column = column
import-row = row
import-format_across_text = the text format of Across Lite
import-export_as_ipuz = export it as .ipuz or .puz
import-crossword_unprintable = this puzzle has { $what }, which we cannot print
    .hint = export a picture of it from the program that made it, and put that on a page of your own
import-bars = bars between its cells
import-divided_cells = divided cells
import-pictures_in_cells = pictures in its cells
import-labels_in_cells = labels in its cells
import-shapes_in_cells = other shapes than circles in its cells
import-clues_in_cells = its clues in its cells
import-other_than_crossword = another .ipuz kind than crossword
import-diagramless = a diagramless grid
import-cells_in_no_word = cells that are in no word
import-own_numbers = another numbering than the usual one
import-clues_without_words = clues that belong to no run of its grid
import-other_directions = clues in other directions than across and down
import-crossword_size = its grid is { $size }, and a crossword has 2 to { $most } cells each way
    .hint = give a smaller puzzle, with its dimensions
import-crossword_without_solution = its solution has no letter for { $cell }, so no answer could be printed
    .hint = save it again with its whole solution
import-crossword_without_clue = it has no clue for { $word }
    .hint = give every word a clue
import-puz_damaged = this .puz file is damaged or cut short
    .hint = download or save it again
import-puz_locked = its solution is locked, so no answer could be printed
    .hint = unlock it with its key in your crossword program, and save it again
import-puz_unsolved = it was saved without its solution, so no answer could be printed
    .hint = ask its setter for a file that has one
