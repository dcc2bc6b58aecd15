## A file of words.

lists-too_many = { $file } has more than { $most } lists
    .hint = split it
lists-no_words = { $file } has no words
    .hint = put one on each line
lists-pasted = this list
lists-only_a_title = this list has no words
    .hint = put them below its title, one on each line
lists-only_a_header = this table has a header and no words
    .hint = put a word and its clue in each row below it
lists-open_quote = a double quote in this row is never closed
    .hint = close it, or remove it
lists-no_workbook = { $file } is no workbook of Excel or OpenDocument, or is damaged or locked
    .hint = save the words as .xlsx, as CSV UTF-8 or as plain text; a document of Word or Numbers is not read
lists-workbook_too_large = the text of { $file } is larger than 1 MB, the limit for a word file
    .hint = check that it is the right file, or split it

## Layouts and titles.

lists-several_readings = these words can be read in more than one way
    .hint = add one of these lines to its section:
        { $readings }
lists-reading = word_layout = "{ $layout }" gives { $lists }
lists-under_title = { $words } under the title { $title }
lists-more_words = { $first }, { $next }
lists-more_lists = { $first }; { $next }
lists-more_readings =
    { $first }
    { $next }
lists-lines_above_numbers = several lines stand above this numbered list, which has room for one title
    .hint = remove the others
lists-if_words = set word_layout = "one-list", if they are words
lists-remark_or_word = { $line } may be a remark, or one of the words
    .hint = remove it; or, if it is one of the words, remove the empty line above it
lists-phrase_or_words = { $line } may be one phrase, or { $count } words
    .hint = put commas between the words
lists-if_phrases = set word_layout = "one-list", if each line is one phrase
lists-untitled_column = column { $column } has words and no title
    .hint = write one above them
lists-ending = { $ending } is an ending, and no word
    .hint = write the whole word, or leave the ending out

## Words and their clues.

lists-more_cells_than_header = this row has more cells than the header
    .hint = put a clue with a comma in double quotes
lists-quote_semicolon = put a clue with a semicolon in double quotes
lists-no_clue = { $line } has no clue, or not the separator of the other lines
    .hint = write every line in the same way; if this one goes on with the clue above, join the two
lists-unnamed_columns = this table has more than two columns, and none named word and clue
    .hint = add a first row with those two names
lists-clues_first = the clues seem to stand before the words
    .hint = add a first row with the names clue and word
lists-add_header_line = add the first line "clue{ $sign }word"
lists-if_words_first = set word_layout = "pairs", if the words do come first
lists-word_or_start_of_clue = { $text } may be a word, or a word and the start of its clue
    .hint = put a colon after each word
lists-if_comma_ends_word = set word_layout = "pairs", if the first comma ends it
lists-header_or_word = this row may name the columns, or be the word { $word } with the clue { $clue }
    .hint = if it names them, write word and clue in its place
lists-if_a_word = set word_layout = "pairs", if it is a word
lists-one_or_two = { $item } may be one entry or two
    .hint = for two, put a comma between them; for one, put a comma after it
lists-sentence_in_cells = this row has several cells, and no header says which of them is the sentence
    .hint = add a first row that names the columns, as in Quote,Author; or save the sentences as .txt, one on each line
