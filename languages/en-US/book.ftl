## Only what differs from British English.

date = { $month } { $day }, { $year }
date_without_year = { $month } { $day }
weekday_and_date = { $weekday }, { $date }
about_ids = Ruined a page? The code under each puzzle rebuilds it. With the free program thermobook, type for example:
about_id_codes = The code under a puzzle belongs to that puzzle alone: quote it if a page is ruined, and the very same puzzle can be printed again.
about_codes = Stuck, or ruined a page? Scan the square code with a puzzle. It opens that puzzle at { $address }, where you can check your entries, get a hint or print it again.
rules_prefill = Some cells are done for you: dark is filled, and an X is empty.
rules_some_prefill = In some puzzles a few cells are done for you: dark is filled, and an X is empty.
rules_slitherlink = Join neighboring dots, across or down, into one closed loop that never touches or crosses itself. A number tells how many of the four sides of its cell the loop runs along. A cell with no number may have any count.
rules_word_search = Find each word of the list in the grid, and circle it. In easy puzzles words run to the right or down, in medium ones also diagonally, and in harder ones also backward. Words may cross, and have no spaces in the grid.
rules_crossword = Write the answer to each clue from the cell with its number, across or down, with one letter in each cell. Any numbers in parentheses after a clue count the letters of its answer.
step_wall = The { $digit } at { $cell } is a wall on its thermometer. Each cell toward the bulb is at least one lower than the last, and each toward the tip at least one higher: { $result }.
step_ordered_sets = The neighbors { $low } and { $high } can both hold only { $digits }, and { $low } is nearer the bulb, so it is the lower: { $result }.
do_cross = put an X { $sides }
step_threes = The 3s at { $first } and { $second } are neighbors, so the loop winds round them like an S or a Z.
step_sides_clue = Toward those two ends, { $clue } thus has { $lines }.
clash_edge = there must be both a line and an X { $sides }
step_one_each_way = { $island } cannot do without any of its neighbors, even with two bridges to each of the others.
pictures_credit = Pictures after Phosphor Icons, © 2023 Phosphor Icons, MIT license: github.com/phosphor-icons/core/blob/main/LICENSE
drawings_credit = Drawings from Fluent Emoji, © Microsoft Corporation, MIT license: github.com/microsoft/fluentui-emoji/blob/main/LICENSE
do_cross_out = put an X in { $cells }
rules_dot_to_dot = Start at the circled dot, and connect the dots in order with straight lines to find the picture.
