## For one who fills in the studio’s form: these name its fields, in the place of a spec’s keys and of commands.

remedy-fewer_to_a_page = { $most } to a page would fit; or empty this field
remedy-smaller_size = sizes up to { $side }×{ $side } would fit
remedy-per_page_everywhere = set “Puzzles to a page” to { $count } in every section
remedy-larger_paper = choose a larger paper under Look
remedy-larger_paper_such_as = choose a larger paper under Look, such as { $name }
remedy-larger_paper_at_home = set “Made for” to a home printer, and choose a larger paper under Look
remedy-print_at_home = for a few pages, set “Made for” to a home printer
remedy-large_print_at_home = for a few pages, set “Made for” to large print at home
remedy-print_at_a_shop = under Look, set “Made for” to a shop
remedy-add_font = remove it, or add a font that has it under Look
remedy-add_start = fill in “First day”
remedy-add_count = fill in “How many”
remedy-add_section = add a section under Puzzles
remedy-usual_effort = the usual range is { $least } to { $most }
remedy-later_edition = set “Generators” to edition { $edition }; that changes the other puzzles too
remedy-add_front_art = choose art for the front, or print the title
remedy-fill_page = give it a text, a picture or a QR code
remedy-add_grid = paste a line of digits, a grid or a link, or choose a file
remedy-use_known_form = paste a line of digits, a grid or a link, or choose a file
remedy-check_copy = check that it was copied rightly

## Lists of words.

lists-several_readings =
    .hint = choose the right reading under “As they were read”
lists-if_words = choose the right reading under “As they were read”
lists-if_phrases = choose the right reading under “As they were read”
lists-if_words_first = choose the right reading under “As they were read”
lists-if_comma_ends_word = choose the right reading under “As they were read”
lists-if_a_word = choose the right reading under “As they were read”
spec-doubtful_title = { $title } is the title of its list; if it is one of the words, choose “All are words”
spec-too_few_puzzles =
    .hint = empty “How many”, to get one for each
