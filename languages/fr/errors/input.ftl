## Names from a list.

input-unknown = nom inconnu ({ $what }) : { $text }
input-choose_from = choisissez { $choices }
input-did_you_mean = vouliez-vous dire « { $name } » ?
input-did_you_mean_or_choose = vouliez-vous dire « { $name } » ? Vous pouvez choisir { $choices }

## Languages.

# Follows the list of languages.
input-other_language = { "\u202F" }; pour une autre langue, remplacez les mots sous [labels]

## Numbers and lengths.

input-not_whole = { $text } n’est pas un nombre entier
input-out_of_range = { $text } est hors limites
input-write_whole = écrivez un nombre entier de { $least } à { $most }
input-not_boolean = { $text } n’est ni true ni false
    .hint = écrivez true (oui) ou false (non)
input-length_too_long = { $text } est trop long
input-no_unit = { $text } n’a pas d’unité
input-not_a_length = { $text } n’est pas une longueur
input-write_length = écrivez une longueur comme "12mm", "0.5in" ou "9pt"
input-add_unit = ajoutez in, mm ou cm : "{ $example }"
input-not_a_percentage = { $text } n’est pas un pourcentage
    .hint = écrivez-en un de "0%" à "100%"

## Dates.

input-not_a_date = { $text } n’est pas une date
input-short_year = la date { $text } est ambiguë sans une année à quatre chiffres
input-not_in_calendar = { $text } n’existe pas dans le calendrier
input-wrong_weekday = { $text } nomme le mauvais jour de la semaine : le { $date } est un { $weekday }
input-write_date = écrivez-la comme 2027-01-31 ou "31 janvier 2027"
input-date_out_of_range = la date { $date } est hors limites
    .hint = les dates vont de l’an { $first } à { $last }
input-day_or_month = la date { $text } est ambiguë : le jour et le mois pourraient être inversés
    .hint = écrivez { $first }, ou { $second }
input-date_reading = { $date } pour le { $day } { $month }

## Files.

input-not_utf8 = { $name } n’est pas du texte en UTF-8 : ce fichier a un ancien encodage, comme Windows-1252, ou n’est pas du texte
    .hint = vérifiez le nom, et enregistrez-le en texte brut UTF-8 ; dans le Bloc-notes : Fichier, Enregistrer sous, Encodage
input-save_csv_as_utf8 = enregistrez-le de nouveau en UTF-8 ; dans Excel : Fichier, Enregistrer sous, type « CSV UTF-8 »
input-file_too_large = { $name } ({ $what }) dépasse la limite de { $megabytes } Mo
    .hint = vérifiez que c’est le bon fichier, ou divisez-le
input-no_such_file = le fichier { $name } ({ $what }) manque
    .hint = vérifiez le nom et le dossier
input-is_a_folder = impossible de lire { $name } ({ $what }) : c’est un dossier
    .hint = indiquez un fichier qu’il contient
input-unreadable = impossible de lire { $name } ({ $what }) : { $error }
    .hint = vérifiez que le fichier peut s’ouvrir

## What a file is meant to be, with no article.

input-spec = description du livre
input-template = modèle
input-word_file = liste de mots
input-puzzle_file = fichier de grilles
input-picture = image
input-text_file = fichier texte
input-font = police
input-manifest = manifeste

## Lines of text.

input-line_too_long = cette ligne a plus de { $most } caractères
    .hint = mettez chaque grille sur sa propre ligne
input-ends_early = la grille s’arrête trop tôt ; il manque : { $what }
    .hint = vérifiez qu’elle a été copiée en entier

## XML.

input-xml_too_deep = ce XML est imbriqué sur plus de { $most } niveaux
    .hint = enregistrez-le de nouveau avec moins de groupes
input-damaged_xml = XML abîmé : { $error }
    .hint = enregistrez de nouveau le fichier

## JSON.

input-damaged_json = JSON abîmé : { $error }
    .hint = corrigez le JSON à cet endroit, ou recréez le fichier
input-straighten_quotes = ce sont des guillemets typographiques de traitement de texte ; utilisez des guillemets droits
input-cut_short = le fichier semble incomplet
input-expected = on attend ici : { $what }
    .hint = `thermobook generate --kind K --format json` affiche un exemple
input-text_or_number = du texte ou un nombre
input-a_list = une liste
input-plain_values = de simples nombres, du texte et des listes
input-puzzle_in_braces = une grille entre accolades
input-puzzle_with_key = une grille avec la clé "{ $key }"
input-join_or_keep_one = réunissez les deux, ou n’en gardez qu’une

## Keys and values in TOML.

input-set_twice = la clé { $key } est donnée deux fois
    .hint = n’en gardez qu’une
input-curly_quotes = les guillemets typographiques d’un traitement de texte ne peuvent pas entourer une valeur
    .hint = utilisez des guillemets droits : "{ $value }"
input-list_for_value = il faut ici une seule valeur, et non une liste
    .hint = retirez les crochets
input-table_for_value = il faut ici une valeur, et non une table
    .hint = écrivez-la ainsi : clé = "valeur"
input-unquoted_text = un texte doit être entre guillemets
    .hint = mettez-le entre guillemets droits doubles : clé = "texte"
input-text_too_long = ce texte a { $length } caractères
    .hint = ramenez-le à { $most }
input-backslash_in_path = une barre oblique inverse de ce chemin a été lue comme un code spécial
input-backslash_in_text = une barre oblique inverse de ce texte a été lue comme un code spécial
input-avoid_backslash = entre guillemets doubles, une barre oblique inverse commence un code spécial ; utilisez des apostrophes ('C:\fonts\my.ttf') ou des barres obliques
input-empty_path = ce chemin est vide
    .hint = indiquez un fichier, ou retirez la ligne
input-not_one_table = il faut ici une seule table de réglages
    .hint = utilisez un [titre], ou { "{" } clé = "valeur" { "}" }

## The syntax of TOML.

input-curly_closing_quote = un guillemet typographique de traitement de texte ne peut pas fermer une valeur
    .hint = utilisez des guillemets droits : "..."
input-duplicate_key = cette clé est donnée deux fois
    .hint = n’en gardez qu’une ; chaque nouvelle section commence par une ligne [[section]]
input-toml_too_deep = ceci est trop imbriqué
    .hint = la description d’un livre demande au plus une liste dans une table
input-no_closing_quote = ce texte n’a pas de guillemet fermant
    .hint = terminez-le par " ; pour un texte de plusieurs lignes, mettez """ avant et après
input-no_value = cette clé n’a pas de valeur
    .hint = donnez-lui-en une, entre guillemets si elle contient un #, qui sinon commence un commentaire ; ou retirez la ligne
input-stray_line = cette ligne n’est ni un réglage ni un titre
    .hint = écrivez clé = "valeur", ou commencez un commentaire par #
input-damaged_toml = cette ligne est illisible : { $error }
    .hint = une ligne contient une seule clé = "valeur", un [titre] ou un # commentaire ; une liste s’écrit [1, 2]
