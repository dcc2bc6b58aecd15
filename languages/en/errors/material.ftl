## Words.

material-topic_only_in_english = the topic { $topic } exists only in English
    .hint = `thermobook topics --language` lists those of each language
material-not_a_language_tag = { $tag } is no tag of a language
    .hint = write its two letters, such as "sv" for Swedish or "tr" for Turkish
material-joined_script = the script of { $word } joins several signs into one letter, and a cell holds one
    .hint = write the words in Latin, Greek or Cyrillic letters
material-not_a_letter = { $word } has { $sign } in it, and a grid holds only letters
    .hint = spell it out in letters, or remove it
material-word_too_short = { $word } is too short for a grid
material-word_too_long = { $word } is too long for a grid
material-word_lengths = give each word or phrase on its own, with 2 to { $most } letters
# The end of a list of words.
material-more_words = { $count } more

## Word searches.

material-no_room_for_words = a grid of { $size } has no room for { $words }
material-no_room_in_shape = this shape has no room for words in a grid of { $size }
material-mirrored_words = { $words } are each other backwards, so each could be found twice
    .hint = move one of them to another list, or choose a level below hard, where no word runs backwards
material-message_too_long = the message has { $count } letters, and the words leave at most { $most } cells of a { $size } grid
    .hint = shorten the message
material-read_twice = in every grid of { $size } a word can be read twice, or a rude one by chance
    .hint = leave out the shortest words, or change the message

## Words that cross.

material-crossword_without_words = a crossword needs words
    .hint = give words, each with its clue
material-only_word = { $word } has no other word to cross
    .hint = give a list of several words
material-no_shared_letter = no other word has a letter of { $words }, so they cannot cross
    .hint = add a word that shares a letter with each, or make a word search
material-cannot_cross = in a grid of { $size }, { $words } cannot cross the other words
    .hint = add long words that share letters with them, or split the list
material-no_word_fit_at_level = these words give no { $level } word-fit of { $size }
    .hint = remove level; a puzzle gets harder with more words of the same length
material-barely_fit = split the list, since its words barely fit into the grid

## Pictures and shapes.

material-no_such_picture = there is no built-in picture { $name }
material-list_of_pictures = `thermobook pictures` lists them; the name of a file has an ending, such as .png
material-nearest = did you mean { $name }? { $list }
material-picture_too_fine = the picture { $name } is too fine to be recognised at { $size }
    .hint = choose a larger size, or a picture with fewer and bolder shapes
material-picture_too_scattered = at { $size }, { $name } is too scattered to be solved a line at a time
    .hint = choose a picture with bolder shapes, or another size
material-picture_of_one_colour = at { $size }, the picture { $name } is all one colour
    .hint = choose a picture with a bold shape on a plain ground
material-picture_of_other_level = at { $size }, this picture is { $found } and not { $level }
    .hint = remove level, since a picture has its own
material-no_pattern = no pattern was found
# It follows "puzzle 3".
material-cells_changed = { $count ->
    [one] has { $count } cell changed, so that it can be solved a line at a time
   *[other] has { $count } cells changed, so that it can be solved a line at a time
}
material-plain_outline = the outline of the picture { $name } is a plain rectangle
    .hint = crop its frame away, or choose one figure on a plain ground
material-circle_with_shape = a circle has a shape already
    .hint = choose the style square or hexagon
material-shape_too_thin = at { $size }, this shape is too thin for a maze that is { $level }
    .hint = choose a larger size, a lower level or a fuller shape

## Layouts of thermometers.

material-no_thermo_sudoku = this file holds no 9x9 Thermo Sudoku
    .hint = give a grid, which may be empty, and its thermometers
material-no_sudoku_fits = no sudoku fits these thermometers
    .hint = shorten the longest, or turn some round
material-no_sudoku_at_level = no { $level } sudoku was found for these thermometers
    .hint = choose another level, or shorten the longest
## Topics, and the sizes of pictures.

material-no_such_topic = there is no topic or collection { $topic }
material-list_of_topics = `thermobook topics` lists them, and searches for any word
material-topic_comes_later = the topic { $topic } is new in edition { $edition }
material-topics_come_later = before edition { $edition }, the built-in topics do not have the words and spellings of { $language }
material-ages_come_later = before edition 3, no topic is written for children of an age
material-not_for_ages = { $topic } is not for the ages { $ages }
    .hint = choose a topic for those ages, or leave out ages
material-topics_of_age = these are near it: { $topics }
material-picture_of_other_size = the picture { $name } cannot be recognised at { $size }
material-sides_of_picture = choose the size { $sides }, or another picture
material-side_or_more = { $side } or more
material-list_of_drawings = `thermobook pictures --art` lists them; the name of a file has an ending, such as .png
material-no_outline = the picture { $name } has no one outline for dots to follow
    .hint = choose a picture of one thing, in one piece
material-no_room_for_dots = the outline of { $name } has no room for { $count } dots with their numbers
    .hint = choose fewer dots, or a fuller picture
material-only_in_english = the built-in words for { $kind } are English, and this book is in { $language }
    .hint = choose English, or another kind
material-give_clue_file = give your own answers and clues in a clue_file
material-give_dictionary = give a spelling list of that language as dictionary
material-topics_of_later_kind = { $kind } takes its topics from edition 3
material-too_many_letters = the words have more than { $most } different letters beside A to Z
    .hint = give words of one alphabet
material-no_bank = there are no built-in answers in { $language }
material-too_small_for_topic = a grid of { $size } has no room for a topic, which needs a side of { $least }
    .hint = choose a larger size, or no topic
material-few_words_fit = too few words of { $topic } fit into such a grid of { $size }
    .hint = choose another topic, or a larger crossword
material-unfit_for_dense = this grid takes words of { $least } to { $most } letters, so it has no place for { $words }
    .hint = leave out what does not fit, or choose a larger size
material-no_grid_around = no grid of { $size } could be filled around these { $count } words
    .hint = give fewer or shorter words, about five to a grid; or take a crossword with no style, which has only your words
material-bank_too_small = no grid of { $size } could be filled from the { $count } answers that suit it
    .hint = give more answers, above all short ones: a lattice of 13x13 needs about 2,000; or try another size; or name a short list as the word_file of a crossword with no style
material-try_british = the style british is far easier to fill
material-clue_too_long_for_cell = a cell has no room for the clue of { $words }
    .hint = keep to three lines of eleven characters
material-too_long_to_mix = { $word } is too long for a scramble
    .hint = keep to { $most } characters
material-cannot_be_mixed = every mix of { $word } is a word, or is rude
    .hint = leave it out
material-few_words_to_mix = only { $count } words of { $topic } can be mixed
    .hint = choose a size of at most that, or another topic
material-too_many_to_mix = a scramble has at most { $most } words, and this list has { $count }
    .hint = split the list
material-no_cryptogram = this sentence gives no { $level } cryptogram, since too many of its letters must be given before it has only one reading
    .hint = make it longer, use fewer names, or choose an easier level
material-too_long_for_line = { $word } is longer than a line of a cryptogram
    .hint = keep a word to { $most } characters, or put a hyphen into it
material-lines_of_cryptogram = a cryptogram has 1 to { $most } lines of { $width } characters
    .hint = give a shorter sentence
material-no_logic_grid = these categories give no { $level } logic grid
    .hint = choose another level
material-has_anagram = the same letters spell another word, and even a first letter would not settle which is meant: { $words }
    .hint = take another form, or leave such words out; or, for a class that knows the list, name its file as the dictionary too
