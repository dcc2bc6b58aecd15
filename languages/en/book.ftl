## Every word that thermobook prints, but for those in lessons.ftl. A spec's [labels] can replace any of them.

## Parts of a book
puzzles = Puzzles
contents = Contents
introduction = Introduction
lessons = How to solve
how_to_play = How to play
hints = Hints
answers = Answers
notes = Notes
continued = Puzzle { $number }, continued
first_hints = First hints: how to start
second_hints = Second hints: where it gets hard
third_hints = Third hints: the way on
week = Puzzles of the week
daily = Daily puzzles
reprint = Reprinted puzzles
copyright = Copyright © { $holder }. All rights reserved.
isbn = ISBN { $isbn }
volume = Volume { $volume }
published_by = Published by { $publisher }
promise = Every puzzle in this book has exactly one solution, and logic alone finds it.
promise_unique = Every puzzle in this book has exactly one solution.
promise_answers = Every puzzle in this book comes with its answer.
about_ids = Spoiled a page? The code under each puzzle rebuilds it. With the free program thermobook, type for example:
about_id_codes = The code under a puzzle belongs to that puzzle alone: quote it if a page is spoiled, and the very same puzzle can be printed again.
about_codes = Stuck, or spoiled a page? Scan the square code with a puzzle. It opens that puzzle at { $address }, where you can check your entries, get a hint or print it again.
answers_intro = Each answer carries the number and the code of its puzzle.
answers_intro_plain = Each answer carries the number of its puzzle.
hints_intro = A puzzle’s first hint gets you started. Above Easy, the second shows the grid where it gets hard, with the cells to look at marked, and the third explains the step from there. { $cell } means row 2, column 5.
hints_intro_some = Where the usual methods get anywhere, a first hint gets you started. Above Easy, a second shows the grid where it gets hard, with the cells to look at marked, and a third explains the step from there. { $cell } means row 2, column 5.
boxes_intro = Boxes are numbered as you read: from left to right, then down.
cages_intro = A cage is named by its number and the cell that holds that number.

## Captions
answer_on_page = Answer on page { $page }
answer_short = Answer p. { $page }
hint_and_answer = Hint p. { $hint }, answer p. { $page }
hint_alone = Hint p. { $hint }
hint_next = Next: p. { $page }
puzzle_on_page = page { $page }
number = No.
by = by { $setter }
level_number = Level { $level }
name = Name
date_line = Date
yesterdays_answer = Yesterday’s answer
answer_to = Answer to { $number }
one_puzzle = 1 puzzle
puzzle_count = { $count } puzzles
range = { $from } to { $to }
cell_run = { $from } to { $to }
and = { $first } and { $last }
or = { $first } or { $last }
starter = Starter
and_more = { $names } and more
mixed_puzzles = Mixed Puzzles
easy = Easy
medium = Medium
hard = Hard
expert = Expert
thermometers = Thermometers
thermo_sudoku = Thermo Sudoku
sudoku = Sudoku
diagonal = Diagonal Sudoku
jigsaw = Jigsaw Sudoku
killer = Killer Sudoku
samurai = Samurai Sudoku
futoshiki = Futoshiki
calcudoku = Calcudoku
slitherlink = Slitherlink
kakuro = Kakuro
skyscrapers = Skyscrapers
suguru = Suguru
binary = Binary Puzzle
star_battle = Star Battle
bridges = Bridges
nonogram = Nonogram
word_search = Word Search
word_fit = Word-Fit
crossword = Crossword
maze = Maze

## Dates
date = { $day } { $month } { $year }
date_without_year = { $day } { $month }
month_and_year = { $month } { $year }
weekday_and_date = { $weekday } { $date }
first_day = 1
monday = Monday
tuesday = Tuesday
wednesday = Wednesday
thursday = Thursday
friday = Friday
saturday = Saturday
sunday = Sunday
january = January
february = February
march = March
april = April
may = May
june = June
july = July
august = August
september = September
october = October
november = November
december = December

## Rules
rules_thermometers = Fill each thermometer from its round bulb, without a gap. It may stay empty, or be filled part of the way or to the tip. The numbers count the filled cells in each row and column.
rules_prefill = Some cells are done for you: dark is filled, and a cross is empty.
rules_some_prefill = In some puzzles a few cells are done for you: dark is filled, and a cross is empty.
rules_missing_clue = A row or column with no number may have any count.
rules_tangled = Where a thermometer branches, the numbers rise along each branch; one that passes under another goes on beyond it.
rules_thermo_sudoku = Fill the grid so that every row, column and bold box holds each number from 1 to { $size } once. Along a thermometer the numbers rise from the round bulb to the flat tip, though not always by one.
rules_sudoku = Fill the grid so that every row, column and bold box holds each number from 1 to { $size } once.
rules_diagonal = Fill the grid so that every row, column and bold box holds each number from 1 to { $size } once. So must both marked diagonals.
rules_jigsaw = Fill the grid so that every row, column and bold region holds each number from 1 to { $size } once.
rules_killer = Fill the grid so that every row, column and bold box holds each number from 1 to { $size } once. The numbers in a dashed cage are all different, and add up to the small number in its corner.
rules_samurai = Five sudoku overlap at their corner boxes. Fill each so that its rows, columns and bold boxes hold each number from 1 to 9 once. A shared box counts for both of its grids.
rules_futoshiki = Fill the squares so that every row and column holds each number from 1 to { $size } once. A sign between two squares points at the smaller number.
rules_calcudoku = Fill the grid so that every row and column holds each number from 1 to { $size } once. The numbers in a bold cage give the number in its corner by the sign beside it; for – and ÷, start with the larger. A number may come twice in a cage, but not in one row or column.
rules_slitherlink = Join neighbouring dots, across or down, into one closed loop that never touches or crosses itself. A number tells how many of the four sides of its cell the loop runs along. A cell with no number may have any count.
rules_kakuro = Write a digit from 1 to 9 in every white cell. Each run of white cells adds up to the number at its start: the one above the diagonal for a run across, and the one below it for a run down. No digit comes twice in a run.
rules_skyscrapers = Each cell is a tower. Give them heights from 1 to { $size }, each once in every row and column. A number outside the grid tells how many towers are seen from there: a tower hides all lower ones behind it.
rules_suguru = Fill each bold region with the numbers from 1 up to its number of cells: a region of four holds 1, 2, 3 and 4. Equal numbers never touch, not even at a corner.
rules_binary = Write 0 or 1 in every cell. Each row and column has as many 0s as 1s, and never three of the same side by side. No two rows are the same, and no two columns.
rules_star_battle = Put as many stars into each row, each column and each bold region as are shown above the grid. Stars never touch, not even at a corner.
rules_bridges = Join all islands into one group with straight bridges, across or down. The number of an island counts its bridges. Two islands share at most two, and a bridge never crosses another bridge or an island.
rules_nonogram = Shade some of the cells. The numbers of a row or a column give the lengths of its runs of shaded cells, in their order. At least one cell stays empty between two runs.
rules_word_search = Find each word of the list in the grid, and ring it. In easy puzzles words run to the right or down, in medium ones also diagonally, and in harder ones also backwards. Words may cross, and have no spaces in the grid.
rules_message = The letters that are left over, read row by row, begin with a message.
rules_message_some = In some puzzles the letters that are left over, read row by row, begin with a message.
rules_word_fit = Fit every word of the list into the grid, across or down, with one letter in each cell and no spaces. Each word is used once, and there is only one way.
rules_crossword = Write the answer to each clue from the cell with its number, across or down, with one letter in each cell. Any figures in brackets after a clue count the letters of its answer.
rules_maze = Go in at the arrow at the top, and find the way to the arrow at the bottom without crossing a wall.
rules_any_size = the size of the grid

## Places in a grid
row = row { $number }
column = column { $number }
box = box { $number }
row_mark = r{ $number }
column_mark = c{ $number }
thermometer = the thermometer from { $bulb } to { $tip }
diagonal_from = the diagonal from { $from } to { $to }
rows = rows { $first } to { $last }
columns = columns { $first } to { $last }
region_at = the region of { $cell }
box_at = the box of { $cell }
cage_at = the { $clue } cage at { $cell }
clue_at = the { $clue } at { $cell }
row_of_grid = row { $number } of the { $grid } grid
column_of_grid = column { $number } of the { $grid } grid
grid_top_left = top left
grid_top_right = top right
grid_middle = middle
grid_bottom_left = bottom left
grid_bottom_right = bottom right
side_above = above
side_left = left of
side_right = right of
side_below = below
sides_of = { $sides } { $cell }

## Names of techniques
no_thermometer = No thermometer
flow = Flow
ceiling = Ceiling
squeeze = Squeeze
line_pair = Pair of lines
sandwich = Sandwich
crossing_lines = Crossing lines
what_if = What-if
window = Window
wall = Wall
hidden_single = Hidden single
naked_single = Naked single
ordered_sets = Ordered sets
order = Order
pointing = Pointing
claiming = Claiming
seen_by_all = Seen by all
naked_pair = Naked pair
hidden_pair = Hidden pair
naked_triple = Naked triple
x_wing = X-wing
hidden_triple = Hidden triple
xy_wing = XY-wing
xyz_wing = XYZ-wing
swordfish = Swordfish
denial = Denial
chain = Chain
cage = Cage
cage_claim = Cage claim
rule_of_45 = Rule of 45
leftovers = Leftovers
sign = Sign
fork = Fork

## What a step does: each stands for {result} below
do_fill = fill { $cells }
do_empty = leave { $cells } empty
do_fill_some = fill what must be filled
do_empty_some = cross out what must stay empty
do_write = write { $digit } in { $cell }
do_write_left = write { $digit } in { $cell }, where no other digit is left
do_strike = strike { $digits } from { $cells }
do_keep = keep only { $digits } in { $cells }
do_separator = { "; " }

## What-ifs in any kind
step_suppose = Suppose that you { $result }.
step_then = Then { $place } makes you { $result } ({ $technique }).
clash_rules = the rules cannot all be met

## Steps in Thermometers
needs = { $line } needs { $clue }
needs_more = { $line } needs { $missing } more to reach its { $clue }
step_no_thermometer = Mercury needs a thermometer, so { $result }.
step_flow_filled = The mercury at { $cell } comes from the bulb without a gap, so { $result }.
step_flow_empty = No mercury gets past the empty cell { $cell }, so { $result }.
step_squeeze_line = { $needs }, and has no open cell to spare, so { $result }.
step_squeeze = { $needs }, and the other thermometers can give at most { $others }, so the one with its bulb at { $bulb } must give at least { $rest }: { $result }.
step_squeeze_alone = { $needs }, and only the thermometer with its bulb at { $bulb } can still give any, so { $result }.
step_ceiling_zero = { $line } takes no mercury at all, so { $result }.
step_ceiling_line = { $line } has its { $clue } already, so { $result }.
step_ceiling = { $needs }, so the thermometer with its bulb at { $bulb } can add no more than { $missing } to it: { $result }.
compare_needs = { $lines } { $count ->
    [one] needs { $missing } more
   *[other] together need { $missing } more
}
compare_both = { $first }; { $second }.
some_rows = rows { $numbers }
some_columns = columns { $numbers }
compare_ties = { $count ->
    [one] The thermometer with its bulb at { $bulbs } ties a cell of { $tied } to a partner in { $partners }; partners fill first.
   *[other] The thermometers with bulbs at { $bulbs } tie cells of { $tied } to partners in { $partners }; partners fill first.
}
compare_own_partner = { $cells } { $count ->
    [one] is its own partner
   *[other] are their own partners
}.
compare_twice = { $cells } { $count ->
    [one] counts twice
   *[other] count twice
}.
step_compare_all = So untied cells must give { $given }, all they can: { $result }.
step_compare_most = So untied cells must give { $given } or more, which they cannot without { $cell }: { $result }.
step_compare_used_up = Untied cells give at most { $loose }, so partners take { $taken }, leaving none: { $result }.
step_compare_little_room = Untied cells give at most { $loose }, so partners take { $taken }, leaving { $slack }. Filling up to { $cell } takes more: { $result }.
step_suppose_filled = Suppose that you fill { $cells }.
step_suppose_empty = Suppose that you leave { $cells } empty.
step_then_filled = Then { $line } reaches its { $clue } only if you fill { $cells }.
step_then_empty = Then { $line } stays within its { $clue } only if you leave { $cells } empty.
step_with_flow = { $cells } (and so { $more } too)
step_what_if = But then { $clash }. So { $result }.
clash_too_many = { $line } holds at least { $count }, and may hold only { $clue }
clash_too_few = { $line } can hold at most { $count }, and needs { $clue }
clash_empty = { $line } stays empty, and needs { $clue }
clash_not_empty = { $line } gets mercury, and must stay empty
clash_cell = { $cell } must be both filled and empty
clash_off_thermometer = { $cell } is filled, but lies on no thermometer
clash_totals = the row clues add up to { $rows }, and the column clues to { $columns }

## Steps in a sudoku
step_naked_single = Every digit but { $digit } is ruled out for { $cell }, so { $result }.
step_hidden_single = In { $unit } only one cell can still take { $digit }, so { $result }.
step_window = { $thermometer } has { $length } cells, so its bulb holds 1 to { $most }, its tip { $length } to { $size }, and both bounds rise by one from cell to cell: { $result }.
step_window_full = { $thermometer } has a cell for every digit, so it runs from 1 to { $size } in order: { $result }.
step_wall = The { $digit } at { $cell } is a wall on its thermometer. Each cell towards the bulb is at least one lower than the last, and each towards the tip at least one higher: { $result }.
step_ordered_sets = The neighbours { $low } and { $high } can both hold only { $digits }, and { $low } is nearer the bulb, so it is the lower: { $result }.
step_order_above = On their thermometer { $high } is higher than { $low }, which is at least { $digit }: { $result }.
step_order_below = On their thermometer { $low } is lower than { $high }, which is at most { $digit }: { $result }.
step_locked = In { $unit }, every place for { $digit } also lies in { $other }, so the rest of { $other } cannot have it: { $result }.
step_seen_by_all = In { $unit }, { $digit } must go in { $cells }, so a cell that sees all of these cannot have it: { $result }.
step_naked_set = In { $unit }, the cells { $cells } can hold nothing but { $digits }, so they use these up: { $result }.
step_hidden_set = In { $unit }, the digits { $digits } fit only in { $cells }, which leaves no room there for others: { $result }.
step_fish = In { $lines }, { $digit } fits only where they cross { $others }. So no other cell of those crossing lines can have it: { $result }.
step_wing = The cell { $pivot } holds { $digits }. If it is { $first }, then { $first_wing } is { $digit }; if it is { $second }, then { $second_wing } is { $digit }. So one of those two is { $digit }, and a cell that sees both cannot be: { $result }.
step_wing_of_three = The cell { $pivot } holds { $digits }. If it is { $first }, then { $first_wing } is { $digit }; if it is { $second }, then { $second_wing } is { $digit }. So one of these three cells is { $digit }, and a cell that sees all three cannot be: { $result }.
step_denial = If { $cell } were { $digit }, the order along its thermometer would put { $digits } into { $cells }. The cell { $other } sees these and has no other candidates, so nothing would be left for it: { $result }.
step_chain_start = Suppose that { $cell } is not { $digit }.
step_chain_cell = Then { $cell } is { $digit }, its only other candidate.
step_chain_unit = Then { $cell } is { $digit }, the only other place for it in { $unit }.
step_chain_not = So { $cell } is not { $digit }.
step_chain_end = So { $first_cell } is { $first } or { $last_cell } is { $last }, and either way: { $result }.
step_so = So { $result }.
step_cage = { $cage } can only be { $ways }. Keep what fits each of its cells: { $result }.
step_cage_last = Only { $cell } is still open in { $cage }, which must be { $ways }: { $result }.
step_cage_alone = The cell { $cell } is a cage of its own, so it holds that number: { $result }.
step_cage_many = Some digits are in no way to fill { $cage } from what its cells can still take: { $result }.
step_cage_none = There is no way left to fill { $cage }: { $result }.
step_cage_claim = { $cage } can only be { $ways }, so it needs { $digit } in { $cells }. No cell that sees it there, wherever it goes, can have it too: { $result }.
step_cage_claim_many = Every way to fill { $cage } has { $digit } in { $cells }. No cell that sees it there, wherever it goes, can have it too: { $result }.
step_45_inside = The digits in { $area } add up to { $whole }. The cages that lie wholly inside make { $cages }, which leaves { $sum } for { $cells }.
step_45_outside = The digits in { $area } add up to { $whole }. The cages that reach in make { $cages }, which leaves { $sum } for what sticks out: { $cells }.
step_45_rest = Less the digits that are written, that is { $sum } for { $cells }.
step_leftovers = The regions that lie mostly in { $band } stick out by { $outside }, and leave { $inside } uncovered, so these two groups hold the same digits. There can only be { $digits } in { $those }: { $result }.
step_sign_above = By their sign, { $high } is larger than { $low }, which is at least { $digit }: { $result }.
step_sign_below = By their sign, { $low } is smaller than { $high }, which is at most { $digit }: { $result }.
step_sign_above_digit = By their sign, { $high } is larger than the { $digit } in { $low }: { $result }.
step_sign_below_digit = By their sign, { $low } is smaller than the { $digit } in { $high }: { $result }.
step_sign_not_lowest = By their sign, { $high } is larger than { $low }, so it cannot be the lowest number: { $result }.
step_sign_not_highest = By their sign, { $low } is smaller than { $high }, so it cannot be the highest number: { $result }.
step_fork_above = The cell { $cell } is larger than both { $first } and { $second }. These lie in one line, so it needs two different digits below it: { $result }.
step_fork_below = The cell { $cell } is smaller than both { $first } and { $second }. These lie in one line, so it needs two different digits above it: { $result }.
clash_no_digit = no digit is left for { $cell }
clash_no_place = { $unit } has no place left for { $digit }
clash_twice = { $unit } holds { $digit } twice

## Hints
hint_start = Start with { $place }.
hint_start_digit = Only one cell in { $place } can still take { $digit }. Rule out the others.
hint_naked_single = The cells that { $cell } sees hold every digit but one.
hint_suppose_filled = Suppose that this thermometer is filled as far as it still can be.
hint_suppose_empty = Suppose that this thermometer takes no more mercury.
hint_follow = Follow that through { $lines }.
hint_breaks = Then { $line } goes wrong.
hint_clash = But then { $clash }.
hint_then = Next, look at { $places }.
hint_separator = { ", then at " }
hint_hardest = Look at { $place }.
hint_idea = { $technique }: { $reason }
hint_notes = Take as done by easier steps: { $result }.
hint_more_notes = Simpler steps then let you { $result }.
hint_step = { $result }.
entries_right = All your entries are right.
entries_wrong = Wrong: { $cells }.

## Clues and marks in words, for a reader who cannot see the grid
clue_row = { $count } filled in this row
clue_column = { $count } filled in this column
clue_thermometer = thermometer from its bulb: { $cells }
clue_cage = cage { $clue }: { $cells }
clue_less = { $low } is less than { $high }
clue_region = region { $number }
shade_filled = filled
shade_empty = empty
no_line = no line
one_line = one line
two_lines = two lines

## Sums
sums = Sums with only one way
sums_cells = Cells
sums_digits = Sum: digits

## Slitherlink
count = Count
dot = Dot
threes = Two 3s
early_loop = No early loop
corner = Corner
along_diagonal = Along a diagonal
inside_outside = Inside and outside
corridor = Corridor
corners_meet = Corners that meet
ways_round = Ways round a number
corner_of = the { $corner } corner of { $cell }
corner_top_left = top left
corner_top_right = top right
corner_bottom_left = bottom left
corner_bottom_right = bottom right
the_outside = outside the grid
route_separator = { " – " }
just_one_line = just one line
at_most_one_line = at most one line
at_least_one_line = at least one line
two_lines_or_none = two lines or none
do_draw = draw the loop { $sides }
do_cross = put a cross { $sides }
step_count_zero = { $clue } takes no line at all.
step_count_full = { $clue } has all the lines that it may have.
step_count_short = { $clue } has no open side to spare.
step_dot_dead_end = A line to { $dot } could not go on from there.
step_dot_go_on = The line that reaches { $dot } has only one way to go on.
step_dot_full = The loop passes { $dot } already, and never branches.
step_threes = The 3s at { $first } and { $second } are neighbours, so the loop winds round them like an S or a Z.
step_early_loop = { $first } and { $second } are the two ends of one line. To join them would close the loop too soon.
step_loop_closed = The loop is closed, and there is only one.
step_corner_dot = By what else meets at its dot, { $corner } has { $lines }.
step_corner_clue = For the { $clue } to be right, { $corner } has { $lines }.
step_corner_rim = At { $dot } the loop can neither end nor branch.
step_corners_meet = { $place } must suit all of that at once.
step_ways_round = Go through the ways to draw the sides of { $clue }. Those that leave no loose end, and close no loop too soon, agree in part.
step_corridor = A line that sets out { $sides } finds no turning off, and closes the loop too soon.
step_sides_through = To pass through { $cells } by its two open sides crosses the loop once, since just one of them is a line.
step_sides_odd = The walk { $route } crosses the loop an odd number of times: one of its ends is inside the loop, and the other outside.
step_sides_even = The walk { $route } crosses the loop an even number of times: its ends lie on the same side of the loop.
step_sides_clue = Towards those two ends, { $clue } thus has { $lines }.
clash_many_lines = { $clue } has too many lines
clash_few_lines = { $clue } cannot get enough lines
clash_branch = the loop branches at { $dot }
clash_loose_end = a line ends at { $dot }
clash_early_loop = a loop through { $dot } closes too soon
clash_corner = no number of lines suits { $corner }
clash_both_sides = { $cell } lies both inside the loop and outside it
clash_edge = there must be both a line and a cross { $sides }

## Kakuro
last_cell = Last cell
crossing = Crossing
sum_digits = Digits of a sum
only_place = Only place
partners = Partners
least_and_most = Least and most
pair = Pair
fillings = Fillings
patch = Sums over a patch
run_across = the { $sum } across from { $cell }
run_down = the { $sum } down from { $cell }
patch_at = the patch around { $cell }
clue_run = { $run } to { $last }
runs_intro = A run is named by its sum and its first white cell.
step_last_cell = { $run } has only one open cell, which takes what is missing.
step_run_needs = { $run } still needs { $sum }.
step_run_ways = { $run } can only be { $ways }.
step_rest_ways = What { $run } still needs can only be { $ways }.
step_run_only = { $run } has room only for { $digits }.
step_run_lacks = No open cell of { $run } can be { $digits }.
step_crossing = Where they cross, only one digit suits both.
step_only_place = { $run } cannot do without { $digit }, and only one of its cells can take that.
step_partners = { $cells } add up to { $sum }, so each candidate of the one needs its partner in the other.
step_least = Apart from { $cell }, the lowest candidates in { $run } add up to { $sum }.
step_most = Apart from { $cell }, the highest candidates in { $run } add up to only { $sum }.
step_pair = { $cells } can hold only { $digits }, which uses these up for { $run }.
step_fillings = With the candidates that it has, { $run } can be finished only by { $ways }. Try each of these in its cells, and keep only the digits that some way uses.
step_fillings_many = Some candidates of { $run } are in no way to fill it.
step_patch = What is open across from { $rows } adds up to { $across }. What is open down from { $columns } adds up to { $down }. These are the same cells but for one, which is the difference.
clash_run = { $run } cannot get its sum
clash_run_twice = { $run } holds a digit twice

## Skyscrapers and Suguru
taken = Taken digits
one_or_all = One or all
distance = Distance from the edge
last_towers = Last towers
one_end = View from one end
both_ends = View from both ends
across_regions = Across regions
clue_left = the { $clue } left of row { $number }
clue_right = the { $clue } right of row { $number }
clue_above = the { $clue } above column { $number }
clue_below = the { $clue } below column { $number }
step_only_cell = In { $unit } only one cell can still take { $digit }.
step_only_digit = Every digit but one is ruled out for { $cell }.
step_only_cells = In { $unit }, the digits { $digits } fit only in { $cells }.
step_taken = { $unit } has { $digits } already.
step_sees_one = { $clue } sees only one tower, which must hide all the others.
step_sees_all = { $clue } sees every tower, so they rise like stairs.
step_distance = { $clue } needs room for taller towers further on: the first is at most { $height }, and each next at most one more.
step_view_ways = For { $clue } to be right, the towers from there to the tallest can only be { $ways }.
step_view_many = With some of the candidates, { $clue } would see too many towers or too few.
step_views_ways = To suit both its clues, { $line } can only be { $ways }.
step_views_many = Some candidates of { $line } are in no order that suits both its clues.
step_two_lines = In { $lines }, { $digit } fits only where they cross { $others }. That is the only { $digit } of each of those.
step_no_touching = No other { $digit } may touch the one in { $cell }.
step_touches_all = In { $unit }, { $digit } must go in { $cells }. A cell that touches all of these cannot have it.
step_across_regions = { $cells } must differ and can hold only { $digits }. A cell that sees all of them can have none of these.
clash_view = no order of the towers in { $line } suits its clues

## Binary
no_three = Pairs and gaps
half = Counting
last_of_a_digit = The last 0 or 1
twin_lines = Twin lines
rest_of_line = Rest of a line
near_twins = Near twins
step_side_by_side = { $cells } both hold { $digit }, and a third may not stand beside them.
step_gap = { $cells } both hold { $digit }, and a third may not stand between them.
step_half = Half of { $line } is { $digit } already.
step_last_of_a_digit = { $line } takes just one more { $digit }, and needs it to keep three of the other digit apart.
step_rest_of_line = { $line } takes { $digit } just { $count } more times, and needs each to keep three of the other digit apart.
step_twins = { $line } must not become the same as { $others }.
clash_three = { $line } has { $digit } three times side by side
clash_half = more than half of { $line } is { $digit }
clash_line = { $line } cannot be finished
clash_twins = { $line } must be the same as { $others }

## Star Battle
around_a_star = Around a star
last_places = Last places
in_one_line = Region in a line
tight_spot = Tight spot
in_two_lines = Regions in two lines
room_for_stars = Room for the stars
in_more_lines = Regions in more lines
blocks = Blocks of four
shares = Shares
a_star = a star
clue_stars = stars in each row, column and region: { $count }
do_star = put a star in { $cells }
step_around_a_star = No star may touch the one in { $cell }.
step_stars_done = { $unit } takes no more stars.
step_last_places = { $unit } has no open cell to spare.
step_needs_star = { $unit } still needs a star.
step_needs_stars = { $unit } still needs { $count } stars.
step_ways_use = Every way to manage that has a cell in common.
step_ways_rule_out = Whichever way that goes, some cells then touch a star or lie in a full row, column or region.
step_within = All that is open of { $regions } lies within { $band }. That takes every star that is missing there, and leaves none for the other cells.
step_reaching = What is missing in { $band } can come only from { $regions }, which leaves no star for elsewhere.
step_blocks = In { $band }, the open cells fit into as many blocks of four as stars are missing: { $count }. So there is one in { $cells }.
step_share_in = Stars missing in { $band }: { $missing }. The other regions can give at most { $others }, so { $region } has at least { $count } there.
step_share_out = Stars missing in { $band }: { $missing }. The other regions must give at least { $others }, so { $region } has at least { $count } elsewhere.
clash_star = { $cell } must have a star and cannot
clash_many_stars = { $unit } has too many stars
clash_few_stars = there is no room for the stars of { $unit }
clash_band = the regions cannot give { $band } the right number of stars

## Bridges
full_island = Full island
one_each_way = One each way
no_crossing = No crossing
capacity = Capacity
closed_pair = No closed pair
closed_group = No closed group
way_out = Only way out
do_two_bridges = draw two bridges { $spans }
do_one_bridge = draw just one bridge { $spans }
do_first_bridge = draw at least one bridge { $spans }
do_no_second_bridge = allow at most one bridge { $spans }
do_no_bridge = rule out a bridge { $spans }
step_island_done = { $island } has all the bridges that it may have.
step_island_needs_all = { $island } needs every bridge that it can still get.
step_no_crossing = Nothing may cross the bridge { $span }.
step_one_each_way = { $island } cannot do without any of its neighbours, even with two bridges to each of the others.
step_others_at_most = Apart from the way to { $cell }, { $island } can get at most { $count }.
step_others_at_least = Apart from the way to { $cell }, { $island } has { $count } already.
step_closed_pair = If { $first } and { $second } gave each other all their bridges, they would be cut off from the rest.
step_closed_group = There is a way to finish { $island } that fills every island of its group, and so cuts that group off.
step_way_out = The islands around { $cell } have only one way left to the others.
clash_span = no number of bridges fits { $span }
clash_many_bridges = { $island } has too many bridges
clash_few_bridges = { $island } cannot get enough bridges
clash_cut_off = { $island } is cut off from other islands

## Words and pictures
across = Across
down = Down
letter_count = { $count } letters
from_to = from { $from } to { $to }
sample_crossword = cat: It purrs; tea: A hot drink; rain: It falls from clouds; star: It shines at night; nest: A bird’s home
pictures_credit = Pictures after Phosphor Icons, © 2023 Phosphor Icons, MIT licence: github.com/phosphor-icons/core/blob/main/LICENSE
drawings_credit = Drawings from Fluent Emoji, © Microsoft Corporation, MIT licence: github.com/microsoft/fluentui-emoji/blob/main/LICENSE

## Nonogram
overlap = Overlap
line_done = Finished line
out_of_reach = Out of reach
every_way = Either way
do_shade = shade { $cells }
do_cross_out = put a cross in { $cells }
step_overlap = In { $line }, the run of { $run } lies somewhere from { $from } to { $to }. It covers the middle of that wherever it lies.
step_run_fixed = In { $line }, the run of { $run } can start only at { $from }.
step_line_done = Nothing more is to be shaded in { $line }.
step_out_of_reach = However the runs of { $line } lie, there are cells that none of them covers.
step_every_way = However the runs of { $line } lie, there are cells that one or another of them covers.
clash_runs = the runs of { $line } do not fit
## Decor
did_you_know = Did you know? { $fact }
done_box = Done
time_line = Time
story_of_two = Help the { $from } find the { $to }
story_plain = Find the way
dot_to_dot = Dot-to-Dot
rules_dot_to_dot = Start at the ringed dot, and join the dots in order with straight lines to find the picture.
for_ages = Ages { $ages }
belongs_to = This book belongs to
in_large_print = Large print, easy on the eyes
with_hints = Hints for when you are stuck
with_answers = All the answers at the back

## Arrowwords and codes
arrowword = Arrowword
codeword = Codeword
rules_arrowword = The clues stand in the grid. Write each answer from its arrow on, in the direction of the arrow’s point, with one letter in each cell.
rules_codeword = Each number stands for one letter, and all 26 letters occur. A few are given. Find the others, so that every run of cells, across or down, is a word. The boxes below the grid keep track of the code.
only_word = Only word
coded_word = the word { $signs }
step_only_word = So far { $place } reads { $shown }, and only one word fits that.
step_word_is = It is { $word }.
do_decode = write { $letter } for every { $sign }

## Scrambles and cryptograms
scramble = Word Scramble
rules_scramble = Put the letters of each row in order, and write their word in its boxes. Some first letters may be given. If there are rings, their letters make one more word of the topic.
from_the_rings = Make one more word from the ringed letters
ringed = ringed
cryptogram = Cryptogram
rules_cryptogram = A sentence is written in code. Each letter below a line stands for another letter, always the same one and never itself. Some may be given. Short words and double letters are a good way in.
one_more_letter = One more letter
coded_letter = the letter { $sign }
step_stands_for = The letter { $sign } stands for { $letter }.
step_commonest_sign = No open letter comes more often than { $sign }.

## Logic grid
logic_grid = Logic Grid
rules_logic_grid = Work out from the clues who goes with what. Each has one item of every category, and no two share one. Put a dot into a box where two items go together, and a cross where they do not.
cross_mark = Cross
box_of = { $one } with { $other }
boxes_of = the boxes of { $one }
clue_number = clue { $clue }
do_dot_box = put a dot where { $one } meets { $others }
do_cross_box = put a cross where { $one } meets { $others }
clash_of_clues = the clues cannot agree about { $one }
one_each = One each
plain_clue = Plain clue
last_box = Last box
in_order = Before and after
carry_over = Carrying over
exact_distance = Exact distance
either_or = Either or
two_pairs = Two pairs
nothing_shared = Nothing in common
step_clue_joins = By clue { $clue }, { $one } goes with { $other }.
step_clue_parts = By clue { $clue }, { $one } cannot go with { $others }.
step_one_each = A dot joins { $one } and { $other }, and nobody has two of a category.
step_carry_cross = A dot joins { $one } and { $other }, and { $other } does not go with { $others }.
step_carry_dot = A dot joins { $one } and { $other }, and { $other } goes with { $others }.
step_last_box = Under { $category }, only one box is left for { $one }.
step_places = Clue { $clue } compares { $one } with { $other }, and { $other } can only go with { $places }.
step_one_of = By clue { $clue }, { $one } goes with just one of { $first } and { $second }.
step_it_is = That one is { $first }.
step_it_is_not = It is not { $first }.
step_nothing_shared = All that is left for { $one } is { $places }, and for { $other } it is { $others }, so they cannot be one person’s.
