## Paper.

layout-not_a_measure = { $text } is not a width and a height
    .hint = write it as "6x9in" or "148x210mm"
layout-unknown_paper = unknown paper { $text }
layout-give_measure = Give a measure such as "6x9in" or "148x210mm", or one of: { $names }
layout-paper_out_of_range = the paper { $text } is out of range
    .hint = each side runs from 2 in (51 mm) to 100 in (2540 mm)

## Templates.

# Follows the list of templates.
layout-or_template_file = , or give the path of a TOML file
layout-templates_in_circle = templates extend each other in a circle: { $names }
    .hint = let one of them extend a built-in template, such as "home" or "kdp"
layout-too_many_templates = more than { $most } templates extend each other
    .hint = merge some of them
layout-length_out_of_range = { $key } is out of range
    .hint = it runs from { $least }pt to { $most }pt

## Print shops. The first two entries stand for a shop's name, as the subject of a sentence.

layout-the_shop = the print shop
layout-the_template = the template
layout-unlisted_trim = { $paper } is not among the trims that { $shop } is known to print; the nearest is { $nearest }
layout-trim_not_printed = { $shop } does not print a trim of { $paper }
layout-choose_listed_trim = choose one such as "{ $nearest }"; it has { $trims }
layout-choose_trim_in_range = choose a paper { $narrowest } to { $widest } in wide and { $lowest } to { $highest } in high, such as "{ $example }"

## A book's measures.

layout-pages_of = { $count ->
    [one] { $count } page of { $paper }
   *[other] { $count } pages of { $paper }
}
layout-inches_and_mm = { $inches } in ({ $mm } mm)
layout-spine_on_white = { $pages }, spine { $spine } on white paper
layout-spine_on_cream = { $pages }, spine { $spine } on cream paper

## What does not fit.

layout-no_room = a page of { $paper } has no room inside its margins and running head
    .hint = choose smaller margins or type, or shorter titles
layout-puzzle_captions_too_wide = the captions of a puzzle are wider than a page of { $paper }
layout-answer_captions_too_wide = the captions of an answer are wider than a page of { $paper }
layout-choose_smaller_captions = choose smaller type or shorter labels
layout-puzzle_too_large = a puzzle ({ $grid }) does not fit on a page of { $paper } with cells of { $cell } mm or more
layout-answer_too_large = an answer ({ $grid }) does not fit on a page of { $paper } with cells of { $cell } mm or more
layout-too_many_puzzles = { $count } puzzles of up to { $size } do not fit on a page of { $paper } with cells of { $cell } mm or more
layout-too_many_answers = { $count } answers of up to { $size } do not fit on a page of { $paper } with cells of { $cell } mm or more
layout-clipping_too_narrow = { $width } mm is too narrow for puzzle { $number }, a { $size }, to be solved in
    .hint = --width { $enough }mm would fit

## Preflight: where a finding is.

layout-on_page = page { $page }: { $what }
layout-preflight_page = preflight, page { $page }: { $what }
layout-preflight_pages = preflight, page { $page } (and on { $more } more): { $what }
layout-preflight_cover = preflight, cover: { $what }

## Preflight: the whole book.

layout-too_few_pages = preflight: the book has { $pages } pages, and { $shop } needs at least { $least }
layout-add_puzzles = { $count ->
    [one] add { $count } puzzle to the last section
   *[other] add { $count } puzzles to the last section
}
layout-too_many_pages = preflight: the book has { $pages } pages, and { $shop } binds at most { $most } of { $paper }
layout-split_book = split the book into volumes of at most { $most } puzzles
layout-title_too_long = preflight: the title and subtitle have { $length } characters, and { $shop } takes { $most }
    .hint = shorten them by { $excess }
layout-blank_run = preflight, page { $page }: { $count } blank in a row, and { $shop } allows { $most }
    .hint = add or remove a puzzle before it, or set facing_pages = false in the template
layout-navigation_refused = preflight: { $shop } takes no links or bookmarks
    .hint = turn them off under [pdf] in the template

## Preflight: a page.

layout-the_text = the text { $text }
layout-a_figure = a figure
layout-in_margin = { $what } reaches { $inches } in into the margin that { $owner } needs
layout-overlap = { $first } and { $second } overlap
layout-grids_touch = two grids are less than { $gap } mm apart
layout-stranded_heading = { $text } is parted from what it names
layout-small_cell = a cell of { $cell } mm is under the { $least } mm to write in
layout-thin_line = a line of { $width } pt is thinner than the { $least } pt that { $owner } needs
layout-small_type = type of { $size } pt is smaller than the { $least } pt that { $owner } needs
layout-characters_lacking = no font has every character of { $text }
layout-faint_band = a band of { $percent }% is too faint to show a clue
layout-dark_band = a band of { $percent }% is too dark for what is printed on it
layout-dark_tint = a tint of { $percent }% is too dark for what is printed on it
layout-light_tint = a tint of { $percent }% is lighter than the { $least }% that { $owner } needs

## Preflight: what mends a page. Those that start with a noun follow "choose a larger paper; or".

layout-widen_margins = widen the template's [margins]
layout-smaller_type = smaller type
layout-smaller_type_or_labels = smaller type or shorter labels
layout-raise_type = raise the sizes under [type] in the template
layout-raise_line = raise line under [grid] in the template
layout-raise_tint = raise tint and band under [grid] in the template, or set outline = true
layout-set_band = set band = "25%" under [grid] in the template
layout-set_tint = set tint = "22%" under [grid] in the template
layout-set_outline = for a printer with no grey, set outline = true
layout-fewer_puzzles = put fewer puzzles on a page
layout-other_digit_font = this font has only digits that dip below the line; choose another for digit_font

## The cover.

layout-cover_without_shop = this book's template is not for a print shop, so its cover has no spine or bleed to go by
# Follows the list of colours.
layout-or_hex_colour = { " " }(or write a colour such as "#1b62b0")
layout-badge_too_long = the words of the badge do not fit in it
    .hint = shorten them
layout-blurb_too_long = the blurb does not fit on the back of the cover
    .hint = shorten it
layout-no_room_for_picture = the title, subtitle and author leave no room for the picture on the cover
    .hint = shorten them
layout-no_room_for_barcode = the template's area for a barcode is too small for one
    .hint = set barcode = "2x1.2in" under [shop] in the template
layout-no_room_for_price = the template's area for a barcode has no room for a price
    .hint = set barcode = "2x1.2in" under [shop] in the template, or remove price
layout-isbn_without_barcode = the ISBN { $isbn } has no barcode: { $error }
layout-too_few_pages_for_spine = the spine has no text: { $shop } allows it from { $least } pages
layout-spine_too_narrow = the spine has no text: at { $width } in, the title does not fit in { $size } pt type
layout-volume_too_long = the volume does not fit on the spine

## What is printed on the guide for a cover.

layout-guide_front = Front
layout-guide_pages = { $shop }, { $pages } pages
layout-guide_width = Whole width: { $length }
layout-guide_height = Whole height: { $length }
layout-guide_spine = Spine: { $length }
layout-guide_art = Art for the front: { $width } x { $height } pixels
layout-guide_back = Back
layout-guide_white = White: safe for words
layout-guide_grey = Grey: too near an edge or a fold
layout-guide_pink = Pink: cut off or wrapped around
layout-guide_dashes = Dashes: folds
layout-guide_barcode = Barcode

## The PDF.

layout-pdf_failed = the PDF could not be put together: { $error }
    .hint = this is a fault in thermobook; please report it with the spec
layout-no_such_ink = the template has no figures of { $shop } for the ink { $ink }
    .hint = choose { $inks }, or another template
layout-no_room_for_pictures = on { $paper }, these puzzles leave no room for a heading with its pictures
    .hint = choose a smaller size, or leave out the frame, the note, the picture or the story
layout-no_room_for_decor = on { $paper }, the frame and the longest note leave no room for puzzles
    .hint = shorten the notes, or leave out the frame
layout-the_decor = the decor
layout-clues_in_large_print = an arrowword's clues stand in its cells, which have no room for large print
    .hint = choose a crossword, whose clues stand beside it; or a template with smaller type
layout-leave_out_decor = less decor leaves more room
