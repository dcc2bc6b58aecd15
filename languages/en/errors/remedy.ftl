## Ways out that name a key of a spec, or a command.

remedy-fewer_to_a_page = per_page = { $most } would fit; or remove per_page
remedy-smaller_size = sizes up to { $side }x{ $side } would fit
remedy-per_page_everywhere = set per_page = { $count } in every section
remedy-larger_paper = choose a larger paper
remedy-larger_paper_such_as = choose a larger paper, such as "{ $name }"
remedy-larger_paper_at_home = use the template "home" and choose a larger paper
remedy-print_at_home = for a few pages, use template = "home"
remedy-large_print_at_home = for a few pages, use template = "large-print-home"
remedy-print_at_a_shop = set template = "kdp", "lulu" or "large-print" in the spec
remedy-add_font = name a font file that has it with the key font, as in font = "MyFont.ttf", or remove it
remedy-add_start = add a line such as start = 2027-01-01 at the top of the spec, or in this section
remedy-add_count = add count = 10, until = 2027-03-31 or ids = [...]
remedy-add_section = add the two lines [[section]] and count = 10; `thermobook init` writes an example
remedy-usual_effort = the usual range is effort = [{ $least }, { $most }]
remedy-later_edition = add edition = { $edition } at the top of the spec, or --edition { $edition }; that changes the other puzzles too
remedy-add_front_art = add image = "front.jpg", or remove this line
remedy-fill_page = give it text, a file, an image or a qr
remedy-add_grid = add file = "..." or grid = "..."
remedy-use_known_form = `thermobook solve --help` shows the forms that can be read
remedy-check_copy = check that it was copied rightly; `thermobook solve --steps` shows how far logic gets
