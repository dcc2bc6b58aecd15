## The spec as a whole.

spec-no_section = { $file } has no section, so the book would be empty
spec-key_of_a_section = this key belongs in a section, below a line [[section]]
spec-key_of_the_book = this key is for the whole book: move it above the first [[section]]
spec-key_above_weekday = this key belongs to the section: move it above [section.weekday]
spec-empty_list = this list is empty
    .hint = put a value in it, or remove the line
spec-too_many_puzzles = this makes more than { $most } puzzles, the limit for a book
    .hint = split it into volumes
spec-too_many_redraws = redraw has more than { $most } numbers
    .hint = for so many other puzzles, change the seed

## Other books.

spec-avoids_itself = { $file } would have to avoid itself
    .hint = let each volume avoid only those before it
spec-too_many_avoided = this book avoids more than { $most } specs
    .hint = name the manifests of the earlier volumes in their place
spec-nothing_to_avoid = { $file } has no puzzles to avoid
    .hint = name the spec of an earlier book, or its manifest

## Texts, pictures and fonts.

spec-backslash_in_text = a backslash in this text was read as an escape
    .hint = write it twice, or put the text in single quotes
spec-plain_text = the { $key } is printed as plain text, because of its line { $line }: { $why }
spec-too_many_pictures = the book has more than { $most } pictures
    .hint = split it into volumes
spec-two_sided = this template makes a book whose pages have two sides
    .hint = remove one_sided, or choose the template home
spec-unknown_placeholder = the label { $label } has no placeholder { $placeholder }
    .hint = it has { $known }; write { "{{" } and { "}}" } for braces that stay
spec-font_lacks_digits = the font { $font } lacks digits
    .hint = name one that has 0 to 9
spec-too_many_fonts = this lists more than { $most } fonts
    .hint = keep those that the book needs
spec-font_without_file = this font has no file
    .hint = write { "{" } file = "Fonts.ttc", face = 2 { "}" }
spec-give_font_path = give the path of a font file, relative to the spec
spec-unknown_face = this file has no face { $face }
    .hint = write its name or number: { $faces }
spec-numbered_face = { $number } for { $face }

## Pages of the publisher's own.

spec-no_web_address = { $text } is not a web address
    .hint = write it as "https://example.org/page", with %20 for a space
spec-long_address = this address has { $length } characters, which makes too large a code
    .hint = use one of at most { $most }
spec-hash_in_play_url = play_url cannot have a # in it
    .hint = end it before the #, where each puzzle's ID goes
spec-too_many_pages = the book has more than { $most } pages of your own
    .hint = join some: a long text runs on over several pages
spec-page_text_and_file = this page has both text and a file
    .hint = keep one, or make two pages
spec-empty_page = this page has nothing to print

## The cover, the ISBN and the price.

spec-cover_without_title = without lettering or an image, the cover would have no title
spec-barcode_without_isbn = a barcode needs the book's ISBN
    .hint = add isbn at the top of the spec; or remove this line, and the shop prints its own
spec-ismn = { $text } is an ISMN, which is for printed music
    .hint = no ISBN starts with 979-0; compare it with the one you were given
spec-no_isbn = { $text } is not an ISBN
    .hint = an ISBN has 13 digits and starts with 978 or 979; an old one has 10
spec-isbn_typo = the ISBN { $text } fails its check digit
    .hint = a digit is wrong or two are swapped; compare it with the one you were given
spec-price_without_amount = the price { $price } has no amount that can be read
spec-price_in_any_dollars = the price { $price } does not say which dollars it is in
spec-price_without_currency = the price { $price } names no currency by its three letters
spec-write_price = write it as "12.99 USD" or "9.99 GBP"
spec-price_without_code = the price { $price } is printed only in words, since a barcode cannot hold it
spec-price_without_barcode = the price { $price } is printed only in words, since the cover has no barcode of its own

## The dates and the length of a section.

spec-days_without_dates = days needs dates, and this section has none
spec-put_weekday = put a weekday in it, or remove the line
spec-put_ids = put the IDs of the puzzles in it
spec-until_without_start = until needs a first day, and this section has none
spec-ends_before_start = this section would end on { $last }, before it starts on { $first }
    .hint = check the year, and where the section before it ends
spec-no_day_comes = none of this section's days comes from { $first } to { $last }
    .hint = let it end later
spec-no_length = this section does not say how many puzzles it has
spec-lengths_disagree = { $key } and { $other } disagree: { $key } makes { $count } puzzles, and { $other } makes { $other_count }
    .hint = remove one of the two, or make { $key } match
spec-own_material = what you have set
spec-weekday_without_dates = weekday entries need dates, and this section has none
spec-weekday_left_out = { $day } is not among this section's days
    .hint = add it to days, or remove this entry
spec-weekday_twice = { $day } is set twice
    .hint = keep one
spec-sorted_dates = a dated section cannot be sorted: each puzzle belongs to its day
    .hint = remove order, or remove start; a dated section can rise through [section.weekday]

## The puzzles of a section.

spec-signs_and_style = signs and style cannot both be set
    .hint = remove style, or give the calcudoku a section of its own
spec-beside_ids = { $key } has no effect beside ids, which name their puzzles exactly
    .hint = remove it, or move the IDs to a section of their own
spec-beside_own = { $key } has no effect beside { $other }, which gives puzzles of your own
    .hint = remove it, or move your puzzles to a section of their own
spec-no_efforts = this is no range of efforts
spec-write_efforts = write the least and the most, as in effort = [4, 6]
spec-effort_with_material = effort has no effect on puzzles from your own words or pictures
    .hint = remove it
spec-no_such_size = there is no { $kind } of size { $size }
spec-no_style = a { $kind } has no style and no prefill
    .hint = remove that line

## A setter's own puzzles.

spec-names_no_puzzle = this names no puzzle
    .hint = add one, or remove the section
spec-by_without_own = by is for puzzles of your own, and this section has none
    .hint = add file = "...", or name the book's author at the top
spec-long_credit = this puzzle's title or author has more than { $most } characters
    .hint = shorten it
spec-unread_words = this puzzle comes with words that thermobook does not read: "{ $words }"
    .hint = if they add nothing to the usual rules of { $kind }, write kind = "{ $kind }" in its section; if they do, it cannot be proved
spec-no_grid = this puzzle has no grid
spec-file_and_grid = this puzzle has both a file and a grid
    .hint = keep one
spec-title_for_several = this title is for one puzzle, and here are several
    .hint = give each a table of its own, or remove the title

## Words and pictures for puzzles.

spec-kind_takes_none = { $key } has no effect on this kind of puzzle
    .hint = set kind to { $kinds }
spec-words_twice = this section has its words twice over
    .hint = keep one of topic, words and word_file
spec-no_own_words = { $key } is for your own words, and this section has none
    .hint = add words or word_file, or remove it
spec-too_few_puzzles = this section has { $count } puzzles for { $least } lists, messages or pictures
    .hint = remove count, to get one for each
spec-picture_count = this names { $count } pictures, and a section takes 1 to { $most }
    .hint = name PNG, JPEG or SVG files, or a folder that has some
spec-style_with_picture = a puzzle with a picture cannot be { $style }
    .hint = remove style
spec-size_works = size = "{ $size }" works; or remove size
spec-make_room = split the list, or choose a larger size or a fuller shape
spec-no_other_grid = these words give no other grid after { $count }
    .hint = ask for fewer, or add words
spec-too_many_messages = this section has more than { $most } messages
    .hint = split it
spec-empty_message = this message has no letters
    .hint = write one, or remove the line
spec-doubtful_title = { $title } is the title of its list; if it is one of the words, set word_layout = "one-list"
spec-word_with_heading = { $word } looks like a word with a heading or a clue
    .hint = keep only the word; if it is one phrase, remove the colon or the dash
spec-no_clue = { $word } has no clue
    .hint = write a colon and a clue after each word, as in "otter: It floats on its back"; or fill the column clue
spec-long_clue = this clue has more than { $most } characters
    .hint = shorten it
spec-word_twice = { $word } comes twice in its list, and is used once
spec-same_in_grid = { $words } would be the same in the grid
    .hint = keep one, or move the other to another list
spec-too_many_words = this list has more than { $most } words, the limit for a puzzle
    .hint = split it: in a file, a line such as "# Part 2" starts a new list
spec-long_title = this title has more than { $most } characters
    .hint = shorten it
spec-no_words = this list has no words
    .hint = put some in it
spec-one_phrase = this list has only the one phrase { $phrase }
    .hint = put commas or line breaks between its words
## Ink and decor.

spec-colour_in_black = the colour of the decor is not printed, since the ink is black; for colour, set ink = "colour"
spec-decor_without_topics = no puzzle has a topic of edition 3, so the decor has no topic's picture or fact to print; name pictures and notes of your own
spec-or_picture_file = or name a picture's file, with its ending
spec-note_twice = both note and note_file are set
    .hint = keep one of them
spec-too_many_in_turn = there are more than { $most } of these
    .hint = keep only as many as the book has pages
spec-no_notes = { $file } has no text
    .hint = write a note on each line
spec-not_a_story = a story has two drawings, and may have a title
    .hint = write it as in story = [["honeybee", "sunflower"]], or story = true; words to print above the puzzles go into text
spec-story_needs_page = a maze with a story needs a page to itself
    .hint = remove per_page
spec-colour_on_cream = colour is printed on white paper only
    .hint = choose white for the cover's stock, or black ink
spec-colour_and_outline = a book with no grey has no colour either
    .hint = remove outline, or choose black ink
spec-bleed_without_shop = only a print shop trims its pages, and this template names none that prints with bleed
spec-beside_own_style = { $key } cannot stand beside { $other }
    .hint = keep one of them
spec-too_many_texts = a section has at most { $most } sentences
    .hint = split them among several sections
spec-size_of_own_material = your own material makes this { $kind } of the size { $size }
    .hint = leave size out
spec-text_is_not_coded = text is printed as it stands, above a cryptogram of ours; to put a sentence of your own into code, write texts
spec-clues_too_hard = the built-in clues are written for adults, and children of { $ages } could not solve them
    .hint = give words of your own with their clues, as a crossword with no style; or a clue_file
spec-clues_for_adults = the built-in clues are written for adults, so children may need help with some
spec-topic_with_bank = a grid that is filled from a clue_file takes no topic
    .hint = leave out one of the two
spec-style_with_categories = the style { $style } chooses among our stories, and your categories take the place of a story
    .hint = leave out style, and put a story of your own into text
spec-key_among_categories = this key belongs to the section, and is no category
    .hint = move it above [section.categories]
spec-table_of_a_section = this table belongs to a section: write [section.{ $key }]
spec-try_clue_file = to fill grids from it, name it as the clue_file; or split it, with a line such as "# Part 2"
