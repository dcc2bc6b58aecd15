## What is chosen by name.

keyword-level = level
keyword-format = format
keyword-order = order
keyword-book = book
keyword-place_for_a_page = place for a page
keyword-part = part
keyword-stock = stock
keyword-weekday = weekday
keyword-audience = audience
keyword-word_layout = word_layout
keyword-key = key
keyword-language = language
keyword-colour = colour
keyword-theme = theme
keyword-template = template
keyword-lessons = choice of lessons
keyword-ages = ages
keyword-ink = ink
keyword-frame = frame
keyword-field = field
keyword-count_by = way to count
