## Names from a list.

input-unknown = unknown { $what } { $text }
input-choose_from = choose from { $choices }
input-did_you_mean = did you mean "{ $name }"?
input-did_you_mean_or_choose = did you mean "{ $name }"? You can choose from { $choices }

## Languages.

# Follows the list of languages.
input-other_language = ; for another language, replace the words under [labels]

## Numbers and lengths.

input-not_whole = { $text } is not a whole number
input-out_of_range = { $text } is out of range
input-write_whole = write a whole number from { $least } to { $most }
input-not_boolean = { $text } is neither true nor false
    .hint = write true or false
input-length_too_long = { $text } is too long
input-no_unit = { $text } has no unit
input-not_a_length = { $text } is not a length
input-write_length = write a length such as "12mm", "0.5in" or "9pt"
input-add_unit = add in, mm or cm: "{ $example }"
input-not_a_percentage = { $text } is not a percentage
    .hint = write one from "0%" to "100%"

## Dates.

input-not_a_date = { $text } is not a date
input-short_year = { $text } is ambiguous without a year of four digits
input-not_in_calendar = { $text } is not in the calendar
input-wrong_weekday = { $text } names the wrong weekday: { $date } is a { $weekday }
input-write_date = write it as 2027-01-31 or "31 January 2027"
input-date_out_of_range = the date { $date } is out of range
    .hint = dates run from the year { $first } to { $last }
input-day_or_month = { $text } is ambiguous: its day and month could be swapped
    .hint = write { $first }, or { $second }
input-date_reading = { $date } for { $day } { $month }

## Files.

input-not_utf8 = { $name } is not text in UTF-8: it is in an old encoding such as Windows-1252, or no text at all
    .hint = check the name, and save it as plain text with UTF-8; in Notepad: File, Save as, Encoding
input-save_csv_as_utf8 = save it again with UTF-8; in Excel: File, Save As, and the type "CSV UTF-8"
input-file_too_large = { $name } is larger than { $megabytes } MB, the limit for a { $what }
    .hint = check that it is the right file, or split it
input-no_such_file = cannot read the { $what } { $name }: there is no such file
    .hint = check the name and the folder
input-is_a_folder = cannot read the { $what } { $name }: it is a folder
    .hint = name a file inside it
input-unreadable = cannot read the { $what } { $name }: { $error }
    .hint = check that the file can be opened

## What a file is meant to be, with no article.

input-spec = spec
input-template = template
input-word_file = word file
input-puzzle_file = puzzle file
input-picture = picture
input-text_file = text file
input-font = font
input-manifest = manifest

## Lines of text.

input-line_too_long = this line is longer than { $most } characters
    .hint = put each puzzle on a line of its own
input-ends_early = the puzzle ends before { $what }
    .hint = check that all of it was copied

## XML.

input-xml_too_deep = this XML is nested more than { $most } deep
    .hint = save it again with fewer groups
input-damaged_xml = damaged XML: { $error }
    .hint = save the file again

## JSON.

input-damaged_json = damaged JSON: { $error }
    .hint = mend the JSON here, or write the file again
input-straighten_quotes = these are curly quotes, as a word processor makes them; use straight ones
input-cut_short = the file seems to have been cut short
input-expected = expected { $what } here
    .hint = `thermobook generate --kind K --format json` prints an example
input-text_or_number = text or a number
input-a_list = a list
input-plain_values = plain numbers, text and lists
input-puzzle_in_braces = a puzzle in braces
input-puzzle_with_key = a puzzle with the key "{ $key }"
input-join_or_keep_one = join the two, or keep one

## Keys and values in TOML.

input-set_twice = { $key } is set twice
    .hint = keep one
input-curly_quotes = curly quotes, as a word processor makes them, cannot enclose a value
    .hint = use straight ones: "{ $value }"
input-list_for_value = one value is needed here, not a list
    .hint = remove the square brackets
input-table_for_value = a value is needed here, not a table
    .hint = write it as key = "value"
input-unquoted_text = text needs quotes around it
    .hint = write it in straight double quotes: key = "text"
input-text_too_long = this text has { $length } characters
    .hint = shorten it to { $most }
input-backslash_in_path = a backslash in this path was read as an escape
input-backslash_in_text = a backslash in this text was read as an escape
input-avoid_backslash = in double quotes a backslash starts an escape; use single quotes ('C:\fonts\my.ttf') or forward slashes
input-empty_path = this path is empty
    .hint = name a file, or remove the line
input-not_one_table = one table of settings is needed here
    .hint = use a [heading], or { "{" } key = "value" { "}" }

## The syntax of TOML.

input-curly_closing_quote = a curly quote, as a word processor makes it, cannot close a value
    .hint = use straight quotes: "..."
input-duplicate_key = this key is set twice
    .hint = keep one; each new section starts with a line [[section]]
input-toml_too_deep = this is nested too deeply
    .hint = a spec needs no more than a list inside a table
input-no_closing_quote = this text has no closing quote
    .hint = end it with "; for text of several lines, put """ before and after
input-no_value = this key has no value
    .hint = give it one, in quotes if it has a #, which else starts a comment; or remove the line
input-stray_line = this line is neither a setting nor a heading
    .hint = write key = "value", or start a comment with #
input-damaged_toml = { $error }
    .hint = a line holds one key = "value", a [heading] or a # comment; a list is written [1, 2]
