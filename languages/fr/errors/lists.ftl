## A file of words.

lists-too_many = { $file } a plus de { $most } listes
    .hint = faites-en plusieurs parties
lists-no_words = { $file } n’a pas de mots
    .hint = mettez-en un par ligne
lists-pasted = cette liste
lists-only_a_title = cette liste n’a pas de mots
    .hint = mettez-les sous son titre, un par ligne
lists-only_a_header = ce tableau a un en-tête, mais pas de mots
    .hint = mettez un mot et sa définition sur chaque ligne en dessous
lists-open_quote = un guillemet de cette ligne n’est jamais fermé
    .hint = fermez-le, ou retirez-le
lists-no_workbook = { $file } n’est pas un classeur Excel ou OpenDocument, ou bien il est abîmé ou verrouillé
    .hint = enregistrez les mots en .xlsx, en CSV UTF-8 ou en texte brut ; un document Word ou Numbers n’est pas lu
lists-workbook_too_large = le texte de { $file } dépasse 1 Mo, la limite pour une liste de mots
    .hint = vérifiez que c’est le bon fichier, ou faites-en plusieurs parties

## Layouts and titles.

lists-several_readings = ces mots peuvent se lire de plusieurs façons
    .hint = ajoutez l’une de ces lignes à leur section :
        { $readings }
lists-reading = word_layout = "{ $layout }" donne { $lists }
lists-under_title = { $words } sous le titre { $title }
lists-more_words = { $first }, { $next }
lists-more_lists = { $first } ; { $next }
lists-more_readings =
    { $first }
    { $next }
lists-lines_above_numbers = plusieurs lignes précèdent cette liste numérotée, qui n’a de place que pour un titre
    .hint = retirez les autres
lists-if_words = mettez word_layout = "one-list", si ce sont des mots
lists-remark_or_word = { $line } peut être une remarque, ou l’un des mots
    .hint = retirez cette ligne ; ou, si c’est l’un des mots, la ligne vide au-dessus
lists-phrase_or_words = { $line } peut être une expression, ou { $count } mots
    .hint = mettez des virgules entre les mots
lists-if_phrases = mettez word_layout = "one-list", si chaque ligne est une expression
lists-untitled_column = la colonne { $column } a des mots, mais pas de titre
    .hint = écrivez-en un au-dessus
lists-ending = { $ending } est une terminaison, pas un mot
    .hint = écrivez le mot entier, ou omettez la terminaison

## Words and their clues.

lists-more_cells_than_header = cette ligne a plus de cellules que l’en-tête
    .hint = mettez entre guillemets droits une définition qui a une virgule
lists-quote_semicolon = mettez entre guillemets droits une définition qui a un point-virgule
lists-no_clue = { $line } n’a pas de définition, ou pas le séparateur des autres lignes
    .hint = écrivez toutes les lignes de la même façon ; si celle-ci prolonge la définition du dessus, réunissez-les
lists-unnamed_columns = ce tableau a plus de deux colonnes, et aucune ne s’appelle mot ou définition
    .hint = ajoutez une première ligne avec ces deux noms
lists-clues_first = les définitions semblent précéder les mots
    .hint = ajoutez une première ligne avec les noms définition et mot
lists-add_header_line = ajoutez en première ligne « définition{ $sign }mot »
lists-if_words_first = mettez word_layout = "pairs", si les mots viennent bien en premier
lists-word_or_start_of_clue = { $text } peut être un mot, ou un mot et le début de sa définition
    .hint = mettez deux-points après chaque mot
lists-if_comma_ends_word = mettez word_layout = "pairs", si la première virgule termine le mot
lists-header_or_word = cette ligne peut nommer les colonnes, ou être le mot { $word } avec la définition { $clue }
    .hint = si elle les nomme, écrivez à sa place mot et définition
lists-if_a_word = mettez word_layout = "pairs", si c’est un mot
lists-one_or_two = { $item } peut être une entrée ou deux
    .hint = pour deux, mettez une virgule entre elles ; pour une seule, mettez une virgule après
lists-sentence_in_cells = cette ligne a plusieurs cellules, et aucun en-tête ne dit laquelle est la phrase
    .hint = ajoutez un en-tête comme Citation,Auteur ; ou enregistrez les phrases en .txt, une par ligne
