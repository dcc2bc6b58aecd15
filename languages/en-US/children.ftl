## Only what differs from British English.

about_ids = Ruined a page? A grown-up can print it again from the code under the puzzle. The free program thermobook does it:
rules_thermometers = Color in the thermometers. Always start at the round end, and leave no gap. Some stay empty. Each number tells you how many squares to color in its line.
rules_nonogram = Color in some of the squares. Each number is a stripe of that many squares. The stripes come in the order of the numbers. Leave a gap between them.
rules_word_search = Find each word of the list, and circle it. Words go across or down. In harder puzzles they also go on the slant, or backward.
lesson_intro = Take a pencil and an eraser. In the pictures, look at the marked squares. What has changed?
lesson_intro_some = Take a pencil and an eraser. In the pictures, look at the marked squares. What has changed?
lesson_squeeze = Find a big number. Count the squares that are left in its line. Must you color some of them to get there?
lesson_ceiling = Find a line with a small number. Pretend to color a square, from the round end on. Are there too many in that line now? Then put an X in the square.
lesson_flow = Have you colored a square? Color back to the round end. Have you made a cross? Make crosses up to the tip.
lesson_line_pair = Find two lines side by side. Thermometers run from one into the other. Each colored square in the second line needs one in the first. Does the second line need more? Then the extra must come from its other squares.
lesson_crossing_lines = A square where two lines cross counts for both. Pretend to color it. Can the line next to it still get enough? If not, put an X in the square.
lesson_count = Put little Xs all round each 0. Does a number have all its fence? Cross out its other sides.
lesson_around_a_star = Have you drawn a star? Put an X in every square that touches it.
lesson_overlap = Begin with the biggest numbers. Slide the stripe to one end, and then to the other. Color the squares that it covers both times.
lesson_line_done = Has a line got all its stripes? Put an X in its other squares.
rules_dot_to_dot = Start at the circled dot. Connect the dots in order. What can you see?
