## Files.

font-not_a_font = the font { $name } is not a font
font-for_the_web = the font { $name } is a web font (WOFF)
font-damaged = the font { $name } is damaged or cut short
font-no_outlines = the font { $name } has no outlines that a PDF can hold
font-use_truetype = use a TrueType or OpenType file: .ttf, .otf or .ttc
font-variable = the font { $name } is a variable font from which no regular and bold can be made
    .hint = name its static files, such as Regular and Bold; a download has them in a folder "static"
font-restricted = the font { $name } has a licence that forbids embedding it
font-bitmaps_only = the font { $name } has a licence that forbids embedding its outlines
font-use_embeddable = use another font, or ask its maker for a copy that may be embedded
font-not_embedded = the font { $name } is damaged, and cannot be embedded
    .hint = use another copy of it, or another font

## Characters. A script has its name in Unicode, which is English.

font-character = { $character } (U+{ $code })
font-right_to_left = { $character } runs right to left, which thermobook cannot set properly
font-right_to_left_script = { $character } is { $script }, written right to left, which thermobook cannot set properly
font-unknown_script = { $character } belongs to the { $script } script, which thermobook cannot set properly
font-use_other_script = write this text in another script
font-control_character = the control character { $character } cannot be printed
    .hint = if a backslash was meant, write it twice or put the text in single quotes
font-character_lacking = no font has the character { $character }
