## The lessons, which the player has no need of. A spec's [labels] can replace any of them.

lesson_try = When nothing else helps, pick a place with only two choices and suppose one of them. Follow what the other methods make of it, lightly in pencil. If a rule breaks, the other choice is right. If none does, you have learnt nothing: rub it out.
lesson_puzzle = A puzzle
lesson_answer = Its answer
lesson_before = Before
lesson_after = After
lesson_example = Example.
lesson_intro = You never need to guess. The methods on these pages, in the order given, solve the puzzles in this book. In the examples, { $cell } means row 2, column 3, and the cells to look at are marked.
lesson_intro_some = The methods on these pages take you a long way, but some puzzles in this book need more. In the examples, { $cell } means row 2, column 3, and the cells to look at are marked.
lesson_thermometers = Shade a cell when you know that it is filled, and put a cross in it when you know that it is empty. The crosses matter as much as the shading. A cell with neither is open. Begin with the highest and the lowest numbers.
lesson_squeeze = Look for a row or column with a high number, or later with few open cells to spare. Pick one thermometer in it, and count what all the others could give at the very most. What is still missing must come from the one you picked, starting from its bulb end.
lesson_ceiling = Look for a row or column that needs little, and a thermometer that has several cells in it, even apart. Mercury cannot rise so far that the line gets too much. Once a line has its number, all its other cells are empty.
lesson_flow = Mercury has no gaps. When you fill a cell, fill everything back to the bulb. When you cross out a cell, cross out everything on to the tip. This carries news into other rows and columns, so look at those next.
lesson_line_pair = When counting stops, pencil in what each line still needs, and compare neighbours, starting with the biggest gap. A cell of the needier line is tied if its thermometer first passes an open cell of the other line, its partner: it cannot fill before that does. Each partner serves only the next such cell along the tube, and cells left over are untied. Only untied cells can make up the gap. If there are exactly that many, fill them, and cross out the other line’s open cells that are not partners. This also works with no gap and no untied cell. Try a pair again after it has helped.
lesson_sandwich = If a line nearly makes a pair with each of its neighbours, try all three together. Add up what the two outer lines still need, and treat them as one line. A high number between two low ones is a good sign: the middle line has the tied cells. So is a low number between two high ones, with thermometers that run out to both sides: then the outer lines have the tied cells, and the middle line their partners. A hint may also set a line against two that lie on the same side of it.
lesson_crossing_lines = Mostly in small grids, a pair that nearly works may need a line that crosses both. Add it to one side of the pair. The cell where it crosses the other side is its own partner. The cell where it crosses its own side counts twice. Then look for a thermometer that would use up too much, or that cannot be spared.
lesson_what_if = When neither counting nor comparing helps, pick a thermometer, and suppose that it takes no more mercury, or that it is filled as far as it can be. Follow that in your head. If a row or column goes wrong, the opposite is true. That happens after four rounds of consequences at most.
lesson_sudoku = The digits that a cell can still take are its candidates. Pencil them in small where there are few, and strike them out as you learn more. Two cells see each other if they share a row, column or box: they cannot hold the same digit.
lesson_diagonal = Treat each diagonal like one more row: its cells see each other, and every digit needs a place in it. When you are stuck, look there first.
lesson_jigsaw = In a jigsaw, the regions take the place of the boxes in every method. A region is named by its first cell, as you read.
lesson_killer = In a killer, the cells of a cage see each other too.
lesson_samurai = No grid of a samurai can be finished alone. Go as far as you can in one, and carry the digits of its shared box into the next. Rows and columns are counted across the whole puzzle, from 1 to 21, but each ends where its own grid does.
lesson_lines = Pencil in small the digits that a cell can still take, its candidates, and strike them out as you learn more. There are no boxes here: two cells see each other, and must differ, only if they share a row or a column.
lesson_window = Begin with the longest thermometer. Each of its cells needs room for the lower digits before it and the higher ones after it. The longer the thermometer, the fewer digits are left for each cell.
lesson_wall = Next, look for digits that stand on a thermometer. Everything towards the bulb is lower, and everything towards the tip is higher. Whenever you write a digit on a thermometer, it is a new wall.
lesson_ordered_sets = Then compare neighbours on a thermometer. If they have the same candidates, the one nearer the bulb cannot take the highest, nor the other the lowest.
lesson_order = The same works for any neighbours on a thermometer. A cell must be above the lowest candidate of the one before it, and below the highest of the one after it. So whenever a cell loses its lowest or its highest candidate, look along the line.
lesson_hidden_single = Pick a digit and a box, row or column that lacks it. Rule out the cells that see that digit elsewhere. If one cell is left, the digit goes there.
lesson_naked_single = Pick a cell in a crowded part of the grid, and rule out every digit that it sees. If one digit is left, write it in.
lesson_pointing = If all the places for a digit in a box lie in one row or column, the rest of that line cannot have it.
lesson_claiming = This is pointing the other way round. If all the places for a digit in a row or column lie in one box, the rest of that box cannot have it.
lesson_seen_by_all = Find a digit that has only two or three places left in some group that must hold it. One of them is right. So a cell that sees all of them cannot have that digit, whichever way it sees each.
lesson_naked_pair = Two cells in a row, column or box with the same two candidates use both up, so no other cell there can have them.
lesson_hidden_pair = Look for two digits that fit only in the same two cells of a group that needs them both, such as a row. They take up those cells, so strike every other candidate there.
lesson_naked_triple = Three cells of a group that have only three digits between them use those up, even if no cell has all three. Strike them from the rest of the group.
lesson_hidden_triple = If three digits fit only in the same three cells of a group, these cells have no room for anything else. Look among the digits that have few places left.
lesson_x_wing = If a digit has only two places in each of two rows, and these lie in the same two columns, the two rows supply that digit to both columns. Strike it from the rest of the columns. Rows and columns can swap parts.
lesson_swordfish = This is an X-wing with three rows. If all their places for a digit lie in the same three columns, strike it from the rest of those columns. A row need not use all three.
lesson_xy_wing = Look for a cell with two candidates that sees two other such cells. If either choice forces the same digit into one of those two, no cell that sees both can hold that digit.
lesson_xyz_wing = This is an XY-wing whose first cell may also hold the shared digit itself. That digit is then in one of the three cells, so only a cell that sees all three loses it.
lesson_denial = Try the highest or the lowest candidate of a cell on a thermometer. It often leaves its neighbours there only one digit each. If these digits deny a cell beside the thermometer all its candidates, the one that you tried is wrong.
lesson_chain = Look for either-or pairs: a cell with two candidates, or a digit with two places in a row, column or box. Suppose that one half of a pair is false, and follow what that forces, through three pairs at most. Either the half that you supposed false is true after all, or the end of the chain is, so strike whatever both rule out.
lesson_hidden_single_in_lines = Pick a digit and a row or column that lacks it. Rule out the cells that cannot take it. If one cell is left, the digit goes there.
lesson_naked_pair_in_lines = Two cells in a row or column with the same two candidates use both up, so no other cell there can have them.
lesson_cage = Begin with cages whose sum is very low or very high for their size, since few sets of digits make it: 4 in two cells can only be 1+3. Pencil those digits in. Whenever a cell of a cage loses a candidate, check which sets still fit.
lesson_signed_cage = Write in the cages of one cell first. Then list the ways to make the number of each small cage: 15× in two cells can only be 3×5. Products and quotients usually have the fewest. Whenever a cell of a cage loses a candidate, check which ways still fit.
lesson_cage_claim = Sometimes every way to fill a cage has the same digit in it, although you cannot yet say where. A cell outside the cage that sees all its possible places cannot have that digit.
lesson_rule_of_45 = Every row, column and box adds up to 45 (21 in a 6×6, 10 in a 4×4). Take off the cages that lie wholly inside, and you have the sum of the other cells. Or add up all the cages that reach in, and the surplus is what sticks out. This also works for several rows or columns together.
lesson_rule_of_45_several = Often two or three cells are left over, and not one. You then know their sum, so treat them like a cage: list the ways to make it, and strike what is in none. They may hold the same digit twice, if they do not see each other.
lesson_leftovers = Take some neighbouring rows or columns, and as many regions that lie mostly in them. Both hold each digit equally often. So the cells by which the regions stick out hold the same digits as the cells that they leave uncovered. A digit that one group cannot have is out of the other too.
lesson_sign = The larger side of a sign cannot be 1, and the smaller side cannot be the highest number. Go on from there: a cell must be above the lowest candidate of a smaller neighbour, and below the highest candidate of a larger one. Chains of signs tell the most, so begin with the longest.
lesson_fork = Look for a cell that is larger than both its neighbours in a row or column. They must differ, so it needs room for two digits below it: it is at least 3. The same goes for a cell that is smaller than both.

## Slitherlink
lesson_slitherlink = Draw a line between two dots when you know that the loop runs there, and put a small cross when you know that it does not. The crosses matter as much as the lines. A side with neither is open.
lesson_count = Begin by crossing out all four sides of each 0. Whenever a number has all its lines, cross out its other sides. Whenever it has only just enough open sides left, draw them all.
lesson_dot = A dot has two lines or none. So a line that has only one way to go on takes it. Where two lines meet, cross out the other ways. And a side that leads to a dead end gets a cross.
lesson_threes = Two 3s side by side always have a line between them, and one on the far side of each, like three rungs of a ladder. The middle rung never runs straight on, so put a cross at both its ends.
lesson_early_loop = There is only one loop. When the two ends of a line are one step apart, and there is more to do elsewhere, put a cross between them.
lesson_corner = Take the two sides that meet in a corner of a cell together. If nothing else can reach their dot, as in a corner of the grid, they are both lines or both crosses: a 3 then has both, and a 1 neither. If a line comes to the dot from outside, the corner has at most one line, so a 3 needs its two far sides.
lesson_along_diagonal = What you know of one corner of a number tells you about its opposite corner, and that tells about the next cell along the diagonal. A 3 has at least one line in every corner, which leaves at most one for the cell across the dot. So two 3s on a diagonal both need their far sides, even with 2s between them.
lesson_corridor = Where crosses leave a dot only one way on, the loop has no choice. Follow such a corridor with your eye. If it leads back to the line that you started from, and there are other lines elsewhere, cross out its entrance.
lesson_corners_meet = Two corners that share a side tell more together than apart. Between two 1s along a border or a row of crosses there is no line, since it would have to turn and give one of them two. With a 3 and a 1 there, the 3 takes the side along the border.
lesson_ways_round = A 3 can be drawn in four ways at most, and so can a 1; a 2 in six. Drop those that leave a loose end or close a loop too soon, and mark what the rest have in common, also just beyond the cell. A 2 in a corner of the grid always sends a line along each border.
lesson_inside_outside = Walk from cell to cell over sides that you know. Each line takes you into the loop or out of it, and a cross does not; beyond the grid you are outside. Neighbours on the same side have a cross between them, and others a line. You may also walk through a number that needs just one of its two open sides, which counts as one line.

## Kakuro
lesson_kakuro = Very low and very high sums can be made in only one way: in two cells 3 is 1+2, 4 is 1+3, 16 is 7+9 and 17 is 8+9; in three cells 6 is 1+2+3, 7 is 1+2+4, 23 is 6+8+9 and 24 is 7+8+9. Begin with those.
lesson_crossing = Look for two runs with few ways to make their sums, or a low sum that crosses a high one. List the digits that each can take. If they have only one in common, it goes where they cross.
lesson_last_cell = When a run has one cell left, take its digits from its sum, and write what remains. Then look at the run that crosses there.
lesson_sum_digits = Where a crossing leaves several digits, pencil them in small: they are the cell’s candidates. Whenever a run gets a digit, work out again what it still needs, and strike what no longer fits.
lesson_only_place = Some digits are in every way to make a sum: 8 in three cells always has a 1. If only one cell of the run can take such a digit, it goes there.
lesson_partners = When a run has two cells left, their candidates come in pairs that add up to what is missing. Strike any whose partner the other cell lacks.
lesson_least_and_most = Pick a cell, and add up the lowest candidates of the run’s other cells. What is left of the sum is the most that your cell can be. With their highest candidates you get the least.
lesson_pair = Two cells of a run with the same two candidates use both up, so no other cell of the run can have them.
lesson_fillings = List the sets of digits that make what a run still needs, and try to share out each among its cells. Drop a set if some cell can take none of it, or if two of its digits need the same cell. Keep only the candidates that some way uses.
lesson_patch = Look for a patch of open cells that hangs on to the rest by one cell. Add up what its runs across still need, and then what its runs down need. Both count the same cells, but for that one: it is the difference.

## Skyscrapers and Suguru
lesson_taken = Where no digit can be written at once, pencil in the candidates. Whenever you write a digit, strike it from every cell that sees it.
lesson_one_or_all = Begin with the lowest and highest clues. Beside a 1 stands the tallest tower. A clue as high as the grid is wide sees them all: 1, 2, 3 and so on.
lesson_distance = Tall towers keep away from high clues. With a clue of 3, the tallest cannot stand in the first two cells, nor the second tallest in the first. This often leaves the tallest only one place.
lesson_last_towers = Only the towers up to the tallest count for a clue. Once no more than three of them are open, try the few orders that are left, and count what is seen.
lesson_one_end = Pick a candidate near a clue, and ask how many towers would be seen at least and at most. A 1 beside a 2, for one, needs the tallest right behind it. Strike what cannot give the clue.
lesson_both_ends = A line with two clues must suit both, and a height that one side needs is lost to the other. List its orders, starting from the places of the tallest, and keep only what occurs in them.
lesson_suguru = Two cells see each other, and must differ, if they touch or share a region. The digits that a cell can still take are its candidates. A region is named by its first cell, as you read.
lesson_hidden_single_in_region = Pick a region and a digit that it lacks. Rule out its cells that touch that digit. If one cell is left, the digit goes there.
lesson_naked_single_in_region = Pick a cell, and list the digits that its region lacks. Rule out those in the eight cells around it. If one is left, write it in.
lesson_touches_all = Find a digit with few places left in its region. One of them is right, so a cell outside that touches them all cannot have that digit.
lesson_naked_pair_in_region = Two cells of a region with the same two candidates use both up, so no other cell there can have them.
lesson_hidden_pair_in_region = Two digits that fit only in the same two cells of a region take up those cells. Strike every other candidate there.
lesson_across_regions = Pairs and triples work across borders too. If two cells see each other and have the same two candidates, a cell that sees both can have neither. The same holds for three cells with three digits between them.

## Binary
lesson_no_three = Two equal digits side by side have the other digit at both ends. Two with one cell between them have the other digit there.
lesson_half = Count the digits of a row or column that is nearly full. Once half of it is one digit, the rest is the other.
lesson_last_of_a_digit = When a line lacks just one 1, look for three cells side by side that have no 1 yet. It must go among them, so the other open cells are 0. The same goes for the last 0.
lesson_twin_lines = When a line has two cells left, compare it with the finished ones. If one of them agrees so far, fill the two cells the other way round.
lesson_rest_of_line = Any three cells side by side need both digits. Mark off such groups that still lack the scarcer digit. If there are as many as the line has of it to give, no cell outside them gets one.
lesson_near_twins = A line with up to six open cells has few ways to be filled. Drop those that would repeat a finished line, and write what the others have in common.

## Star Battle
lesson_star_battle = Put a small cross in each cell that can have no star; a cell with neither is open. Most of the work is crosses. Begin with the smallest regions. A region is named by its first cell, as you read.
lesson_around_a_star = Whenever you set a star, cross out all cells that touch it.
lesson_last_places = A row, column or region with only just enough open cells gets a star in each. Once it has its stars, cross out the rest of it.
lesson_in_one_line = A region that lies within one row or column takes that line’s stars, so cross out the rest of the line. And a line that lies within one region takes the region’s.
lesson_tight_spot = Look at a region or line with very few open cells. A star nearby that touched them all, or left them too little room, cannot be: cross out that cell.
lesson_in_two_lines = Two regions that lie within two neighbouring lines take all their stars. And if only two regions reach into two lines, they have none left for elsewhere.
lesson_room_for_stars = A star rules out its neighbours, and may finish its row, column and region. Ask of a cell whether a star there would leave some larger region or line too little room.
lesson_in_more_lines = The same count works for three lines and three regions, or more. Start from an edge of the grid, and add one line at a time.
lesson_blocks = A block of 2×2 cells holds one star at most. Cover the open cells of two neighbouring lines with such blocks. If it takes as many as the lines lack stars, each block has one.
lesson_shares = Take some neighbouring lines, and a region that lies partly in them. Count what the other regions can or must give those lines. What is left tells how many stars your region has inside, and outside.

## Bridges
lesson_bridges = Draw a bridge as soon as you know that there is at least one; a second can join it later. Tick an island when it is full. In the examples, a small cross marks a way that takes no bridge.
lesson_full_island = Begin with islands that need all they can get: a 4 with two neighbours, a 6 with three, an 8, or any island with only one. An island that is full is no neighbour any more. One that lacks a single bridge can take only one.
lesson_one_each_way = A 3 with two neighbours, a 5 with three and a 7 with four have at least one bridge to each.
lesson_no_crossing = Each new bridge blocks the ways that would cross it. Look again at the islands on both sides, which have lost a neighbour.
lesson_closed_pair = All islands must hang together. So two 1s are never joined, and two 2s never by two bridges.
lesson_capacity = Pick one neighbour of an island, and count what the others can still take: a 1 takes only one. What is missing must go to the neighbour that you picked.
lesson_closed_group = Look for a group of joined islands that is nearly full. Its last bridges must not all stay within it, or lead only to islands that they would fill.
lesson_way_out = Follow the edge of a group of islands. If only one way can still lead out of it, that way has a bridge.

## Nonogram
lesson_nonogram = Work on one row or column at a time, and put a cross in each cell that must stay empty. What a row gives helps the columns that cross it, so go over them in turn. The harder a puzzle, the more often you must go round.
lesson_overlap = Push all runs of a line as far to one end as they go, and then to the other. A cell that the same run covers both times is shaded. Start with the largest numbers.
lesson_line_done = Once all runs of a line are shaded, the rest of it stays empty. These crosses shorten the room in the lines that cross it.
lesson_out_of_reach = A cell stays empty if no run can cover it: it lies too far from a run that is begun, in a gap that is too short, or right beside a run that is whole.
lesson_every_way = A shaded cell may belong to one run or to another. Try each. A cell beside it that is shaded in every case is shaded.

## Logic grid
lesson_logic_grid = Every two categories of a logic grid meet in one block of boxes. When it is solved, each row and each column of a block has just one dot. Read the clues again whenever you have new marks, since most have more to tell later.
lesson_plain_clue = Start with the clues that say outright what goes together or does not. “Neither … nor” gives two crosses.
lesson_one_each = As soon as you have a dot, cross out the rest of its row and its column within that block.
lesson_last_box = When a row or a column of a block has crosses in all its boxes but one, that box has the dot.
lesson_in_order = A clue that compares is about two different people. The earlier one cannot be last, nor the later one first. It may be by any amount.
lesson_carry_over = Two items with a dot are one person’s. Copy every mark that one of them has to the other.
lesson_exact_distance = A clue with “exactly” ties two places together. Cross out each place of the one whose partner is crossed out for the other, or does not exist.
lesson_either_or = Just one of the two is true. If they are of one category, all its other items are out. Once one of the two is settled, so is the other.
lesson_two_pairs = “Of these two, one did this and the other that” is about two different people. Each of them has just one of the two things, so read it as an either-or for each of its four items.
lesson_nothing_shared = Compare what two items have left in a third category. If nothing there is open for both, they cannot go together.
