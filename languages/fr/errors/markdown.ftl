## What a page cannot show.

markdown-html = le HTML ne peut pas être composé dans un livre
    .hint = utilisez Markdown, comme *italique* et **gras** ; écrivez \< pour le signe lui-même
markdown-footnote = une note de bas de page ne peut pas être composée dans un livre
    .hint = mettez la remarque entre parenthèses
markdown-struck_out = un texte barré ne peut pas être composé dans un livre
    .hint = retirez-le, ou écrivez \~ pour le signe lui-même
markdown-raw_block = un bloc destiné à un autre programme ne peut pas être composé dans un livre
    .hint = retirez-le ; \newpage fonctionne seul sur sa ligne
markdown-too_long = ce texte dépasse 1 Mo
    .hint = répartissez-le sur plusieurs pages

## New pages.

markdown-shared_page = ce texte partage sa page : il ne peut pas en commencer une autre
    .hint = retirez cette ligne, ou mettez le texte sur une page à vous ([[page]])
markdown-break_among_text = { $command } est au milieu d’un texte
    .hint = mettez-le seul sur sa ligne

## Tables.

markdown-wide_table = un tableau de plus de { $most } colonnes ne peut pas être composé dans un livre
    .hint = partagez-le, ou faites-en une image
markdown-long_row = cette ligne a plus de cellules que l’en-tête de son tableau
    .hint = ajoutez une colonne à l’en-tête ; écrivez \| pour le signe lui-même

## Pictures.

markdown-picture_in_table = une image dans un tableau ne peut pas être composée dans un livre
    .hint = mettez-la au-dessus ou au-dessous du tableau
markdown-picture_from_web = une image du web ne peut pas être composée dans un livre
    .hint = enregistrez-la à côté du fichier .toml, et indiquez le fichier de l’image
markdown-picture_without_address = l’adresse de cette image manque
    .hint = vérifiez que la fin du texte a aussi été copiée ; écrivez \! pour le signe lui-même
markdown-damaged_picture = les données de cette image sont abîmées
    .hint = exportez de nouveau le texte
markdown-unknown_attribute = une image ne peut pas recevoir { $name }
    .hint = retirez-le ; une image prend width et height, comme { "{" }width=50%{ "}" }
markdown-no_picture_size = { $size } n’est pas une taille d’image
    .hint = écrivez de 1% à 100%, ou par exemple 5cm ou 300px

## Other programs' marks. Each of the nouns goes into the first entry.

markdown-foreign = un livre ne peut pas contenir { $what }
    .hint = retirez ce passage, ou mettez-le entre accents graves (`) pour l’imprimer tel quel
markdown-fenced_block = un bloc délimité
markdown-definitions = une liste de définitions
markdown-drawn_table = un tableau aux bordures dessinées
markdown-table_without_bars = un tableau sans barres entre ses colonnes
markdown-callout = un encadré
markdown-contents = une table des matières
markdown-template_tag = une balise de modèle
markdown-formula = une formule en TeX
markdown-tex_command = la commande TeX { $command }
markdown-rich_text = du texte enrichi (RTF)
markdown-title_block = un bloc de titre
markdown-json_front_matter = un en-tête en JSON
markdown-note_link = un lien vers une autre note
markdown-highlight = du texte surligné
markdown-inline_footnote = une note de bas de page
markdown-comment = un commentaire entre %%
