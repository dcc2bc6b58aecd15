## What the engines of the site say by themselves.

site-fault = the page and its engine disagree: { $cause }
    .hint = this is a fault in thermobook; please report it
site-no_book = there is no book yet
site-turn_ended = the turn has ended
site-cannot_edit = the form cannot change this part of the spec
    .hint = mend it in the text, or undo
site-too_many_answers = at most { $most } answers are shown at a time
    .hint = print them instead
