from upcard_api.routes.blueprint import Blueprint

blp = Blueprint("tally", "Numbered tally cards, and players' own cards.")
