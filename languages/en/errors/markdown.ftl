## What a page cannot show.

markdown-html = HTML cannot be set in a book
    .hint = use Markdown, such as *italics* and **bold**; write \< for the sign itself
markdown-footnote = a footnote cannot be set in a book
    .hint = put the remark in brackets
markdown-struck_out = text that is struck out cannot be set in a book
    .hint = remove it, or write \~ for the sign itself
markdown-raw_block = a block for another program cannot be set in a book
    .hint = remove it; \newpage works on a line of its own
markdown-too_long = this text is longer than 1 MB
    .hint = split it into several pages

## New pages.

markdown-shared_page = this text shares its page, so no new one can start in it
    .hint = remove this line, or move the text to a [[page]]
markdown-break_among_text = { $command } stands among other text
    .hint = put it on a line of its own

## Tables.

markdown-wide_table = a table of more than { $most } columns cannot be set in a book
    .hint = split it, or make it a picture
markdown-long_row = this row has more cells than the head of its table
    .hint = add a column to the head; write \| for the sign itself

## Pictures.

markdown-picture_in_table = a picture in a table cannot be set in a book
    .hint = put it above or below the table
markdown-picture_from_web = a picture from the web cannot be set in a book
    .hint = save it beside the spec, and name that file
markdown-picture_without_address = the address of this picture is missing
    .hint = check that the end of the text was copied too; write \! for the sign itself
markdown-damaged_picture = the data of this picture are damaged
    .hint = export the text again
markdown-unknown_attribute = a picture cannot be given { $name }
    .hint = remove it; a picture takes width and height, as in { "{" }width=50%{ "}" }
markdown-no_picture_size = { $size } is no size for a picture
    .hint = write 1% to 100%, or such as 5cm or 300px

## Other programs' marks. Each of the nouns goes into the first entry.

markdown-foreign = { $what } cannot be set in a book
    .hint = remove it, or put it between backticks to print it as it is
markdown-fenced_block = a fenced block
markdown-definitions = a list of definitions
markdown-drawn_table = a table with drawn borders
markdown-table_without_bars = a table without bars between its columns
markdown-callout = a callout
markdown-contents = a table of contents
markdown-template_tag = a template's tag
markdown-formula = a formula in TeX
markdown-tex_command = the TeX command { $command }
markdown-rich_text = rich text (RTF)
markdown-title_block = a title block
markdown-json_front_matter = front matter in JSON
markdown-note_link = a link to another note
markdown-highlight = highlighted text
markdown-inline_footnote = a footnote
markdown-comment = a comment between %%
