## What the engines of the site say by themselves.

site-fault = la page et son programme ne s’accordent pas : { $cause }
    .hint = c’est un défaut de thermobook ; merci de le signaler
site-no_book = il n’y a pas encore de livre
site-turn_ended = le travail a été interrompu
site-cannot_edit = le formulaire ne peut pas modifier cette partie
    .hint = corrigez-la dans le texte, ou annulez
site-too_many_answers = au plus { $most } solutions s’affichent à la fois
    .hint = imprimez-les plutôt
